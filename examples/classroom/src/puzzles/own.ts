/** A teacher's own puzzles. Each is a record, with the optional tags Puzzle and Answer. */
import { computed } from "@preact/signals";
import { coach, type Game, loadAll, loads, Move } from "libuttt/manual";
import { numberIn } from "../address.js";
import { COACH_NODES } from "../effort.js";
import { orObjection } from "../files.js";
import { language, say } from "../language.js";
import { withheldPosition } from "../play/withheld.js";
import { recall, remember, revision } from "../storage.js";

const KEY = "own-puzzles";

/** Make a puzzle of a position, or say why not. Its answer would be advice in a match. */
export function puzzleOf(game: Game, options?: Parameters<typeof coach.ownPuzzle>[1]) {
  return withheldPosition(game)?.reason ?? orObjection(() => coach.ownPuzzle(game, options));
}

/** Likewise for an error, from the numbers of the move that was played and of the better one. */
export function retryOf(game: Game, moves: string[]): coach.AnyPuzzle | string {
  const [move = -1, best = -1] = moves.map((part) => numberIn(part, 80, 0));
  if (!(move >= 0 && best >= 0)) return say("app.puzzles.slip", { name: moves.join("/") });
  const objection = withheldPosition(game)?.reason || game.explain(move) || game.explain(best);
  return (
    objection || orObjection(() => coach.retryPuzzle(game, move, best, { nodes: COACH_NODES }))
  );
}

export function recordOf(puzzle: coach.AnyPuzzle): string {
  const game = puzzle.game.copy();
  game.tags.set("Puzzle", puzzle.kind);
  if (puzzle.move !== null) game.tags.set("Answer", Move.name(puzzle.move));
  return game.dumps();
}

/** It does not give the answer away, as there is only one for the library to find. */
export function addressOf(puzzle: coach.AnyPuzzle): string {
  return `puzzles/own/${puzzle.game.dumps("code")}/${puzzle.kind}`;
}

/** Read all the puzzles in a file, or say which is the first that is none. */
export function readPuzzles(bytes: ArrayBuffer): coach.AnyPuzzle[] | string {
  let warning = "";
  const onWarning = ({ message }: { message: string }) => {
    warning ||= message;
  };
  const games = orObjection(() => loadAll(bytes, { language: language.value, onWarning }));
  if (typeof games === "string") return games;
  // A record that was cut short would make another puzzle than the one that was meant.
  if (warning) return warning;
  const puzzles = [];
  for (const game of games) {
    const puzzle = puzzleOf(game);
    if (typeof puzzle === "string") {
      return say("app.own.refused", { number: puzzles.length + 1, message: puzzle });
    }
    puzzles.push(puzzle);
  }
  return puzzles.length > 0 ? puzzles : say("reading.empty");
}

const records = computed(() => {
  revision.value;
  const stored = recall(KEY);
  return JSON.stringify(Array.isArray(stored) ? stored : []);
});

/** The puzzles that have been put on the teacher's own worksheet. */
export const worksheet = computed(() =>
  (JSON.parse(records.value) as unknown[])
    .map((record) =>
      orObjection(() => coach.ownPuzzle(loads(String(record), { language: language.value }))),
    )
    .filter((puzzle) => typeof puzzle !== "string"),
);

export function setWorksheet(puzzles: coach.AnyPuzzle[]): void {
  remember(KEY, [...new Set(puzzles.map(recordOf))]);
}
