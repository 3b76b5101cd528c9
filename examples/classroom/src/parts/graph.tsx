import { coach, type Game } from "libuttt/manual";
import { say } from "../language.js";
import { theme } from "../theme.js";
import { Picture } from "./board.js";

interface Props {
  game: Game;
  verdicts: coach.Verdict[];
  /** The move that is shown, from 1. */
  number: number;
  onChange(number: number): void;
}

/** The library's graph of who was ahead, with a slider laid over it to pick a move. */
export function Graph({ game, verdicts, number, onChange }: Props) {
  const svg = coach.graph(game, verdicts, { theme: theme.value, cursor: number, compact: true });
  return (
    <div class="graph">
      <Picture class="curve" svg={svg} />
      <input
        type="range"
        aria-label={say("graph.move")}
        aria-valuetext={say("controls.move-of", { number, count: verdicts.length })}
        min={0}
        max={verdicts.length}
        value={number}
        onInput={({ currentTarget: slider }) => {
          slider.valueAsNumber = Math.max(1, slider.valueAsNumber);
          onChange(slider.valueAsNumber);
        }}
      />
    </div>
  );
}
