/** What can be done in the game on the board. No move is ever erased: a new one starts a new line. */
import { batch, computed } from "@preact/signals";
import { type Game, type Move, Player, type Tree, type TreeNode } from "libuttt/manual";
import { PERSON } from "../words.js";
import { note, place, replaced, save, setup } from "./current.js";
import { moveKey } from "./names.js";
import type { Setup } from "./shelf.js";

const MOST_LINES = 100;

export const game = computed(() => place.value.tree.game());
export const levels = computed(() => setup.value.levels);
export const isFinished = computed(() => game.value.outcome !== "ongoing");
export const hasPerson = computed(() => Player.some((player) => levels.value[player] === PERSON));

const isComputersTurn = computed(
  () => !isFinished.value && levels.value[game.value.turn] !== PERSON,
);

/** Whether nothing will happen until somebody presses Go on. */
export const isWaiting = computed(() => {
  const { isPaused, timeLeft } = setup.value;
  return isPaused && !isFinished.value && (isComputersTurn.value || timeLeft !== null);
});

export const computerMayMove = computed(() => isComputersTurn.value && !isWaiting.value);
export const personMayMove = computed(
  () => !isFinished.value && !isComputersTurn.value && !isWaiting.value,
);

/** In a match there are no hints and no going back, until it has been decided. */
export const isStrict = computed(() => setup.value.isMatch && !isFinished.value);

/** Change the setup, and first the tree if `move` is given. */
export function change(changes: Partial<Setup>, move?: (tree: Tree) => unknown): void {
  batch(() => {
    const { tree } = place.value;
    if (move) {
      move(tree);
      place.value = { tree };
    }
    setup.value = { ...setup.value, ...changes };
    note.value = null;
    save();
  });
}

/** Against the computer, Undo and Redo stop only at the person's turns. */
function isStop(node: TreeNode): boolean {
  return !hasPerson.value || levels.value[node.game().turn] === PERSON;
}

const undoNode = computed(() => {
  let node = place.value.tree.current.parent;
  while (node && !isStop(node)) node = node.parent;
  return node;
});

export const canUndo = computed(() => undoNode.value !== null);
export const canRedo = computed(() => place.value.tree.current.children.length > 0);

/** Looking back ends a match, and the computer does not move while there is more to look at. */
function travel(move: (tree: Tree) => unknown, changes: Partial<Setup> = {}): void {
  batch(() => {
    change({ isMatch: false, ...(isFinished.value && { timeLeft: null }), ...changes }, move);
    change({ isPaused: !hasPerson.value || (canRedo.value && isComputersTurn.value) });
  });
}

export function goTo(node: TreeNode, changes?: Partial<Setup>): void {
  travel((tree) => {
    tree.current = node;
  }, changes);
}

export function undo(): void {
  if (undoNode.value) goTo(undoNode.value);
}

export function redo(): void {
  travel((tree) => {
    while (tree.forward() && !isStop(tree.current));
  });
}

export function play(move: Move): void {
  const level = levels.value[game.value.turn];
  const after = game.value.copy();
  after.play(move);
  const { [moveKey(after)]: _, ...computerMoves } = setup.value.computerMoves;
  if (level === PERSON) replaced.value = null;
  else computerMoves[moveKey(after)] = level;
  change({ computerMoves, isPaused: false }, (tree) => {
    const node = tree.play(move);
    // A retry is only a variation on the game that was played.
    if (!setup.value.retried) node.makeMainLine();
  });
}

export function setLevel(player: Player, level: number): void {
  change({ levels: { ...levels.value, [player]: level }, isPaused: false });
}

/** The ends of the game's lines, with the main one first. */
export const lineEnds = computed(() => {
  const ends: TreeNode[] = [];
  const waiting = [place.value.tree.root];
  for (let node = waiting.pop(); node && ends.length < MOST_LINES; node = waiting.pop()) {
    const { children } = node;
    if (children.length === 0) ends.push(node);
    waiting.push(...[...children].reverse());
  }
  return ends;
});

/** The game that Redo leads to in the end. */
export function gameAhead(tree: Tree): Game {
  const scout = tree.copy();
  while (scout.forward());
  return scout.game();
}

/** Find where a game ends in the tree, if the tree holds it. */
export function nodeOf(line: Game): TreeNode | null {
  let node: TreeNode | undefined = place.value.tree.root;
  for (const move of line.moves) node = node?.children.find((child) => child.move === move);
  return node?.game().dumps("code") === line.dumps("code") ? node : null;
}
