/** The computer's moves and hints. */
import { signal } from "@preact/signals";
import type { Game } from "libuttt/manual";
import { useEffect, useState } from "preact/hooks";
import { type HintStep, nextStep } from "../parts/hints.js";
import { think } from "../think.js";
import { PERSON } from "../words.js";
import { running } from "./clock.js";
import { isFollowing, note } from "./current.js";
import { computerMayMove, game, levels, play, setPaused } from "./session.js";
import { withheldPosition } from "./withheld.js";

/** An answer that came at once would hide where the person's own move sent it. */
const COMPUTER_PAUSE_MS = 700;

/** A tab that follows leaves the move to the one that plays, and takes over only if none comes. */
const FOLLOWER_PAUSE_MS = 4000;

const lastHint = signal<{ position: Game; shown: HintStep } | null>(null);

/** The computer plays while the board is shown, and wherever the user is while its clock runs. */
export function useComputer(isBoardShown: boolean): void {
  const position = game.value;
  const mayMove = computerMayMove.value && (isBoardShown || running.value !== null);
  const level = mayMove ? levels.value[position.turn] : PERSON;
  useEffect(() => {
    if (level === PERSON) return;
    const due = performance.now() + COMPUTER_PAUSE_MS;
    const isWanted = () => game.value === position && computerMayMove.value;
    let timer = 0;
    let stop = () => {};
    const start = () => {
      stop = think(
        "move",
        { code: position.dumps("code"), level },
        {
          onAnswer(move) {
            timer = setTimeout(() => isWanted() && play(move), due - performance.now());
          },
          onFailure(text) {
            setPaused(true);
            note.value = { tone: "problem", text };
          },
        },
      );
    };
    if (isFollowing.peek()) timer = setTimeout(start, FOLLOWER_PAUSE_MS);
    else start();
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
    const withheld = withheldPosition(position);
    note.value = withheld && { tone: "problem", text: withheld.reason };
    if (withheld) return;
    if (hint) lastHint.value = { position, shown: nextStep(hint.hint, hint) };
    else setAsked(position);
  };
  return { hint, isThinking: asked === position, askForHint };
}
