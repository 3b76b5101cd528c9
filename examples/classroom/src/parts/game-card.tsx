import type { Game } from "libuttt/manual";
import { say } from "../language.js";
import { asShown, teamOf } from "../play/names.js";
import type { Setup } from "../play/sitting.js";
import { withheldPosition } from "../play/withheld.js";
import { CoveredBoard, StillBoard } from "./board.js";

interface Props {
  game: Game;
  setup: Setup;
  /** What tells it from others in its list. */
  detail: string;
  onOpen(): void;
}

/** A game in a list, which opens when it is pressed. */
export function GameCard({ game, setup, detail, onOpen }: Props) {
  const [x, o] = [asShown(teamOf(game, "X", setup)), asShown(teamOf(game, "O", setup))];
  const count = game.moves.length;
  const isHidden = !game.isOver && withheldPosition(game)?.isHidden;
  return (
    <button type="button" class="card" onClick={onOpen}>
      <span aria-hidden="true">
        {isHidden ? <CoveredBoard class="picture" /> : <StillBoard class="picture" game={game} />}
      </span>
      <span>
        <b>{say("review.heading", { x, o })}</b>
        <span>{game.isOver ? game.status : say("app.games.unfinished", { count })}</span>
        {setup.warning && <span class="refusal">{say(setup.warning)}</span>}
        <span class="aside">{detail}</span>
      </span>
    </button>
  );
}
