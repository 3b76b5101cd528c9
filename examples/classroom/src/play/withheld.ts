/** What no view may advise on or show: an undecided match that is without hints, or is paused. */
import { computed } from "@preact/signals";
import type { Game } from "libuttt/manual";
import { say } from "../language.js";
import { revision } from "../storage.js";
import { hasClocks, keptSittings } from "./shelf.js";

export interface Withheld {
  /** Of the match. */
  id: string;
  isHidden: boolean;
  reason: string;
}

const guarded = computed(() => {
  revision.value;
  return keptSittings((kept) => kept.isMatch || hasClocks(kept))
    .filter(({ match, setup }) => setup.isMatch || match.isPaused)
    .map(({ id, match }) => ({ id, game: match.game, isHidden: match.isPaused }))
    .filter(({ game }) => game.lastMove !== null && !game.isOver);
});

function find(isAbout: (game: Game) => boolean): Withheld | null {
  const found = guarded.value.find(({ game }) => isAbout(game));
  if (!found) return null;
  const reason = found.isHidden ? say("app.withheld.paused") : say("app.withheld.match");
  return { id: found.id, isHidden: found.isHidden, reason };
}

/** Find the match that stands at this position. */
export function withheldPosition(position: Game): Withheld | null {
  return find((game) => game.samePosition(position));
}

/** The same for a whole line, which may also be an earlier or a later stage of the match. */
export function withheldLine(line: Game): Withheld | null {
  return find((game) => {
    const ply = Math.min(game.moves.length, line.moves.length);
    const isStage = ply > 0 && !line.isOver && game.at(ply).samePosition(line.at(ply));
    return isStage || game.samePosition(line);
  });
}
