/** The computer's moves and hints, for as long as the board is shown. */
import { signal } from "@preact/signals";
import type { Game } from "libuttt/manual";
import { useEffect, useState } from "preact/hooks";
import { type HintStep, nextStep } from "../parts/hints.js";
import { think } from "../think.js";
import { PERSON } from "../words.js";
import { note } from "./current.js";
import { change, computerMayMove, game, levels, play } from "./session.js";

/** An answer that came at once would hide where the person's own move sent it. */
const COMPUTER_PAUSE_MS = 700;

const lastHint = signal<{ position: Game; shown: HintStep } | null>(null);

export function useComputer(): void {
  const position = game.value;
  const level = computerMayMove.value ? levels.value[position.turn] : PERSON;
  useEffect(() => {
    if (level === PERSON) return;
    const due = performance.now() + COMPUTER_PAUSE_MS;
    const isWanted = () => game.value === position && computerMayMove.value;
    let timer = 0;
    const stop = think(
      "move",
      { code: position.dumps("code"), level },
      {
        onAnswer(move) {
          timer = setTimeout(() => isWanted() && play(move), due - performance.now());
        },
        onFailure(text) {
          change({ isPaused: true });
          note.value = { tone: "problem", text };
        },
      },
    );
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [position, level]);
}

export function useHint() {
  const [asked, setAsked] = useState<Game | null>(null);
  const position = game.value;
  const hint = lastHint.value?.position === position ? lastHint.value.shown : null;
  useEffect(() => {
    if (asked !== position) return;
    return think(
      "hint",
      { code: position.dumps("code") },
      {
        onAnswer(answer) {
          setAsked(null);
          lastHint.value = { position, shown: nextStep(answer, null) };
        },
        onFailure(text) {
          setAsked(null);
          note.value = { tone: "problem", text };
        },
      },
    );
  }, [asked, position]);

  const askForHint = () => {
    note.value = null;
    if (hint) lastHint.value = { position, shown: nextStep(hint.hint, hint) };
    else setAsked(position);
  };
  return { hint, isThinking: asked === position, askForHint };
}
