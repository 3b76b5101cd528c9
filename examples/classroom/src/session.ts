/** The game being played, and who plays it. No game here is changed once it is in a signal. */
import { batch, computed, effect, signal } from "@preact/signals";
import { Game, loads, type Move, Player } from "libuttt/manual";
import type { Note } from "./parts/coach.js";
import { recall, remember } from "./storage.js";
import { LEVELS } from "./words.js";

export const PERSON = 0;

interface Session {
  /** The game, with the moves that Redo would bring back. */
  whole: Game;
  /** How many of its moves are on the board. */
  ply: number;
  /** For each player, the computer's level or PERSON. */
  levels: Record<Player, number>;
}

/** In JSON, a game is its record. */
type Stored = Omit<Session, "whole"> & { whole: string };

const TWO_PEOPLE = { X: PERSON, O: PERSON };

function restore(): Session {
  try {
    const { whole: record, ply, levels } = recall("game") as Stored;
    const whole = loads(record);
    const isSound =
      Number.isInteger(ply) &&
      ply >= 0 &&
      ply <= whole.moves.length &&
      Player.every((player) => LEVELS.some(([level]) => level === levels[player]));
    if (isSound) return { whole, ply, levels };
  } catch {
    // Nothing is stored, or it is damaged.
  }
  return { whole: new Game(), ply: 0, levels: TWO_PEOPLE };
}

export function gameAt(whole: Game, ply: number): Game {
  const game = whole.copy();
  for (let count = game.moves.length; count > ply; count--) game.undo();
  return game;
}

const session = signal(restore());
effect(() => remember("game", session.value));

export const game = computed(() => gameAt(session.value.whole, session.value.ply));
export const levels = computed(() => session.value.levels);

/** What the coach has to say about the last thing that happened. */
export const note = signal<Note | null>(null);

/** The session that a new or opened game has just taken the place of. */
export const replaced = signal<Session | null>(null);

function change(changes: Partial<Session>): void {
  batch(() => {
    session.value = { ...session.value, ...changes };
    note.value = null;
  });
}

/** The plies at which Undo and Redo stop: against the computer, only the person's turns. */
const stops = computed(() => {
  const { whole, levels } = session.value;
  const count = whole.moves.length;
  const isWatching = Player.every((player) => levels[player] !== PERSON);
  return Array.from({ length: count + 1 }, (_, ply) => ply).filter(
    (ply) => isWatching || ply === count || levels[gameAt(whole, ply).turn] === PERSON,
  );
});

export const undoPly = computed(() => stops.value.filter((ply) => ply < session.value.ply).pop());
export const redoPly = computed(() => stops.value.find((ply) => ply > session.value.ply));

/** The computer never writes over moves that Redo could bring back. */
export const computerMayMove = computed(
  () =>
    levels.value[game.value.turn] !== PERSON && !game.value.isOver && redoPly.value === undefined,
);

export function goTo(ply: number | undefined): void {
  if (ply !== undefined) change({ ply });
}

export function play(move: Move): void {
  const whole = game.value.copy();
  whole.play(move);
  if (levels.value[game.value.turn] === PERSON) replaced.value = null;
  change({ whole, ply: whole.moves.length });
}

export function setLevel(player: Player, level: number): void {
  const takesOver = level !== PERSON && player === game.value.turn;
  change({ levels: { ...levels.value, [player]: level }, ...(takesOver && { whole: game.value }) });
}

export function begin(whole: Game, players: Session["levels"] = TWO_PEOPLE): void {
  if (session.value.whole.moves.length > 0) replaced.value = session.value;
  change({ whole, ply: whole.moves.length, levels: players });
}

export function bringBack(): void {
  if (replaced.value) change(replaced.value);
  replaced.value = null;
}
