/** A game in the app: the match that was played, a tree of every line that was tried, and a setup. */
import { type Game, Match, type Player, Tree, type TreeNode } from "libuttt/manual";
import { PERSON } from "../words.js";

export type Seats<T> = Record<Player, T>;

export interface Setup {
  /** For each player, the computer's level or PERSON. */
  levels: Seats<number>;
  /** The levels when the names were given, which tell whose names they are. */
  namedLevels: Seats<number>;
  /** The level that made each of the computer's moves, by the hash of the position after it. */
  computerMoves: Record<string, number>;
  /** Whether hints and undo are off until the match is decided. */
  isMatch: boolean;
  /** Whether the computer is waiting to be told to go on. */
  isPaused: boolean;
  /** The review from which another move is being tried. */
  retried: { code: string; number: number } | null;
  /** The id of what the reader had to say about the record. */
  warning: string | null;
}

/** Only the match says what happened. The tree's main line copies it. */
export interface Sitting {
  match: Match;
  tree: Tree;
  setup: Setup;
}

const TWO_PEOPLE = { X: PERSON, O: PERSON };

export const USUAL_SETUP: Setup = {
  levels: TWO_PEOPLE,
  namedLevels: TWO_PEOPLE,
  computerMoves: {},
  isMatch: false,
  isPaused: false,
  retried: null,
  warning: null,
};

export function sittingOf(match: Match, changes?: Partial<Setup>): Sitting {
  return { match, tree: new Tree(match.game), setup: { ...USUAL_SETUP, ...changes } };
}

/** The main line is taken for the game that was played. */
export function sittingOfTree(tree: Tree, changes?: Partial<Setup>): Sitting {
  return { match: Match.fromGame(tree.end.game()), tree, setup: { ...USUAL_SETUP, ...changes } };
}

/** Find where a line ends in a tree, if the tree holds it. */
export function nodeOf(tree: Tree, line: Game): TreeNode | null {
  if (!tree.root.game().samePosition(line.at(0))) return null;
  let node: TreeNode | undefined = tree.root;
  for (const move of line.moves) node = node?.children.find((child) => child.move === move);
  return node ?? null;
}

/** Make the match the tree's main line, and get its last node. */
export function copyMatch(match: Match, tree: Tree): TreeNode {
  const { game } = match;
  let node = tree.root;
  for (const move of game.moves) {
    node = node.add(move);
    // Without a clock, nobody wants each move's time in the file.
    if (match.time !== null) node.comments = game.comments(node.ply);
  }
  node.makeMainLine();
  node.declareResult(game.declaredResult);
  const reason = game.tags.get("Termination");
  if (reason && game.isOver) tree.tags.set("Termination", reason);
  return node;
}

/** A tree to save, whose main line goes no further than the match did. */
export function treeToSave({ match, tree }: Sitting): Tree {
  const copy = tree.copy();
  for (const beyond of copyMatch(match, copy).children) beyond.remove();
  copyMatch(match, copy);
  return copy;
}

/** Undo would stop a clock, and Retry would show a move's worth, so some games allow neither. */
export function allowsLookingBack({ match, setup }: Sitting): boolean {
  return match.game.isOver || (!setup.isMatch && match.time === null);
}
