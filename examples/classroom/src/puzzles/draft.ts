/** A position that is being set up. It lives in the address, and need not make sense yet. */
import { computed } from "@preact/signals";
import { type View, viewOf } from "libuttt/board";
import {
  type coach,
  Game,
  loads,
  Move,
  PLACE_NAMES,
  type Player,
  type Rules,
} from "libuttt/manual";
import { numberIn, query, withQuery } from "../address.js";
import { orObjection } from "../files.js";
import { language, say } from "../language.js";
import { recall, remember, revision } from "../storage.js";
import { theme } from "../theme.js";
import { type Choices, chosen, KINDS, PLACES, PLAYERS, RULES } from "../words.js";
import { puzzleOf } from "./own.js";

const KEY = "puzzle-draft";

export interface Draft {
  /** X, O or a dot for each square. */
  marks: string;
  turn: Player;
  /** A board's name, or "any". */
  target: string;
  rules: Rules;
  kind: coach.PuzzleKind | "any";
  answer: Move | null;
}

export const EMPTY: Draft = {
  marks: ".".repeat(81),
  turn: "X",
  target: "any",
  rules: "standard",
  kind: "any",
  answer: null,
};

export const TARGETS: Choices<string> = [
  ["any", () => say("app.editor.any-board")],
  ...PLACES.map(
    (place, board) => [PLACE_NAMES[board] as string, () => say(`place.${place}`)] as const,
  ),
];

/** A position that was set up has no last move to ask about. */
export const DRAFT_KINDS: Choices<Draft["kind"]> = [
  ["any", () => say("app.editor.any-kind")],
  ...KINDS.filter(([kind]) => kind !== "target"),
];

/** An address that has no position shows the last one that was set up. */
export const draft = computed((): Draft => {
  revision.value;
  const kept = new URLSearchParams(String(recall(KEY) ?? "").replace(/^[^?]*/, ""));
  const given = (name: keyof Draft) => (String(query.value) ? query.value : kept).get(name);
  return {
    marks: given("marks")?.match(/^[XO.]{81}$/)?.[0] ?? EMPTY.marks,
    turn: chosen(PLAYERS, given("turn")) ?? EMPTY.turn,
    target: chosen(TARGETS, given("target")) ?? EMPTY.target,
    rules: chosen(RULES, given("rules")) ?? EMPTY.rules,
    kind: chosen(DRAFT_KINDS, given("kind")) ?? EMPTY.kind,
    answer: numberIn(given("answer"), 80, 0) ?? null,
  };
});

/** Keep a draft, and get its address. */
export function keepDraft(draft: Draft): string {
  const place = withQuery("editor", draft, EMPTY);
  remember(KEY, place);
  return place;
}

export function draftOf(game: Game): Draft {
  const marks = [...EMPTY.marks].map((dot, square) => game.mark(square) ?? dot).join("");
  const target = PLACE_NAMES[game.position.target ?? -1] ?? "any";
  return { ...EMPTY, marks, turn: game.turn, target, rules: game.rules };
}

/** The draft as a game, or else why it is none. */
export const position = computed(() => {
  const { marks, turn, target, rules } = draft.value;
  const rows = marks.match(/.{9}/g)?.join("/");
  return orObjection(() =>
    loads(`${rows} ${turn} ${target}`, { format: "position", rules, language: language.value }),
  );
});

/** The draft as a puzzle, or else why it is none. */
export const puzzle = computed(() => {
  const game = position.value;
  if (typeof game === "string") return game;
  const { kind, answer } = draft.value;
  return puzzleOf(game, { kind: kind === "any" ? undefined : kind, answer: answer ?? undefined });
});

/** The library draws no impossible position, so its marks are laid over an empty board. */
export const view = computed((): View => {
  const { marks, answer } = draft.value;
  const found = typeof puzzle.value === "string" ? null : puzzle.value.move;
  const star = answer ?? found;
  const game = typeof position.value === "string" ? null : position.value;
  const picture = { stars: star === null ? [] : [star], playable: game?.target != null };
  const shown = viewOf(game ?? new Game({ language: language.value }), {
    mode: "point",
    theme: theme.value,
    picture,
  });
  if (game) return shown;
  const squares = shown.squares.map((facts, square) => {
    const player = chosen(PLAYERS, marks[square]);
    if (!player) return facts;
    const board = say(`board.${PLACES[Move.board(square)]}`);
    const cell = say(`cell.${PLACES[Move.cell(square)]}`);
    return { ...facts, draft: player, label: say("square.marked", { board, cell, player }) };
  });
  return { ...shown, squares };
});
