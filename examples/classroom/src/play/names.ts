/** Who gets the credit. A name belongs to the person, or the computer, that it was given to. */
import { type Game, Player, type Tree } from "libuttt/manual";
import { say } from "../language.js";
import { PERSON } from "../words.js";
import type { Setup } from "./sitting.js";

export const LONGEST_NAME = 24;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Identifies the last move of a game, in `Setup.computerMoves`. */
export function moveKey(game: Game): string {
  return game.positionHash().toString(36);
}

/** The level that made each of a player's moves, from the last back to the first. */
function levelsOf(game: Game, player: Player, setup: Setup): number[] {
  const levels = [];
  for (const line = game.copy(); line.lastMove !== null; line.undo()) {
    if (line.mark(line.lastMove) !== player) continue;
    levels.push(setup.computerMoves[moveKey(line)] ?? PERSON);
  }
  return levels;
}

function fullName(game: Game, player: Player, setup: Setup, level: number): string {
  const name = game.tags.get(player)?.trim();
  if (!name) return player;
  if ((level === PERSON) === (setup.namedLevels[player] === PERSON)) return name;
  return level === PERSON ? player : say("app.level.computer", { level });
}

/** Shorten a name, and keep one that runs from right to left apart from the sentence around it. */
export function asShown(name: string): string {
  const letters = [...name];
  const short =
    letters.slice(0, LONGEST_NAME).join("") + (letters.length > LONGEST_NAME ? "…" : "");
  return RIGHT_TO_LEFT.test(short) ? `\u2068${short}\u2069` : short;
}

/** Name whoever holds a side now. */
export function holderOf(game: Game, player: Player, setup: Setup): string {
  return asShown(fullName(game, player, setup, setup.levels[player]));
}

/** Whether a person made a game's last move. */
export function isByPerson(game: Game, setup: Setup): boolean {
  return !(moveKey(game) in setup.computerMoves);
}

export function hasComputerMoves(game: Game, player: Player, setup: Setup): boolean {
  return levelsOf(game, player, setup).some((level) => level !== PERSON);
}

/** Name whoever made a side's last move. */
export function moverOf(game: Game, player: Player, setup: Setup): string {
  const level = levelsOf(game, player, setup)[0] ?? setup.levels[player];
  return asShown(fullName(game, player, setup, level));
}

/** Name all who have moved for a side. */
export function teamOf(game: Game, player: Player, setup: Setup): string {
  const levels = levelsOf(game, player, setup).reverse();
  const names = new Set(levels.map((level) => fullName(game, player, setup, level)));
  const [first = fullName(game, player, setup, setup.levels[player]), ...rest] = names;
  return rest.reduce((before, after) => say("app.names.both", { before, after }), first);
}

/** Rewrite the names in a copy that is to be saved or printed, so that they are true of `line`. */
export function credit<Copy extends Game | Tree>(copy: Copy, line: Game, setup: Setup): Copy {
  for (const player of Player) {
    if (line.tags.has(player)) copy.tags.set(player, teamOf(line, player, setup));
  }
  return copy;
}
