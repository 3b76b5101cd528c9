/** What can be done in the game on the board. No move is ever erased: a new one starts a new line. */
import { computed } from "@preact/signals";
import { type Game, Match, type Move, Player, type TreeNode, type When } from "libuttt/manual";
import { say } from "../language.js";
import { PERSON } from "../words.js";
import { commit, follow, note, replaced, sitting } from "./current.js";
import { moveKey } from "./names.js";
import { allowsLookingBack, copyMatch, nodeOf, type Setup, type Sitting } from "./sitting.js";

const MOST_LINES = 100;

/** What the board shows, and what happened. They differ in a look back and in practice. */
export const game = computed(() => sitting.value.tree.game());
export const played = computed(() => sitting.value.match.game);

export const setup = computed(() => sitting.value.setup);
export const levels = computed(() => setup.value.levels);
export const hasPerson = computed(() => Player.some((player) => levels.value[player] === PERSON));

function isStartOf(line: Game, whole: Game): boolean {
  const { moves } = whole;
  return line.moves.every((move, index) => move === moves[index]);
}

export const isPractice = computed(() => !isStartOf(game.value, played.value));
export const isAtLastMove = computed(
  () => !isPractice.value && game.value.moves.length === played.value.moves.length,
);

const isComputersTurn = computed(
  () => !game.value.isOver && levels.value[game.value.turn] !== PERSON,
);

/** Whether nothing will happen until somebody presses Go on. */
export const isWaiting = computed(
  () => sitting.value.match.isPaused || (setup.value.isPaused && isComputersTurn.value),
);

export const computerMayMove = computed(() => isComputersTurn.value && !isWaiting.value);
export const personMayMove = computed(
  () => !game.value.isOver && !isComputersTurn.value && !isWaiting.value,
);

/** In a match there are no hints, until it has been decided. */
export const isStrict = computed(() => setup.value.isMatch && !played.value.isOver);
export const mayLookBack = computed(() => allowsLookingBack(sitting.value));

/**
 * Let time pass. Returns false if the game is no longer the one on the screen, as a flag has fallen
 * or another tab has changed it.
 */
export function catchUp(when: When): boolean {
  if (follow()) return false;
  const { match, tree } = sitting.peek();
  if (!match.runningClock) return true;
  match.update(when);
  if (match.runningClock) return true;
  copyMatch(match, tree);
  commit(sitting.peek());
  return false;
}

/** Change the game, and its setup by what `action` returns. This tab takes over. */
function act(action: (changed: Sitting, when: When) => Partial<Setup> | undefined): void {
  const when = { now: Date.now() / 1000 };
  if (!catchUp(when)) return;
  const changed = { ...sitting.peek() };
  changed.setup = { ...changed.setup, ...action(changed, when) };
  commit(changed);
}

/** Against the computer, Undo and Redo stop only at the person's turns. */
function isStop(node: TreeNode): boolean {
  return !hasPerson.value || levels.value[node.game().turn] === PERSON;
}

const undoNode = computed(() => {
  let node = sitting.value.tree.current.parent;
  while (node && !isStop(node)) node = node.parent;
  return node;
});

export const canUndo = computed(() => undoNode.value !== null);
export const canRedo = computed(() => sitting.value.tree.current.children.length > 0);

/** Looking changes nothing that happened. The computer waits while there is more to look at. */
function travel(move: (changed: Sitting) => unknown, changes: Partial<Setup> = {}): void {
  if (!mayLookBack.value) return;
  act((changed) => {
    move(changed);
    const { current } = changed.tree;
    const isComputers = (changes.levels ?? levels.value)[current.game().turn] !== PERSON;
    const isPaused = !hasPerson.value || (current.children.length > 0 && isComputers);
    return { ...changes, isPaused };
  });
}

export function goTo(line: Game, changes?: Partial<Setup>): void {
  travel(({ tree }) => {
    tree.current = nodeOf(tree, line) ?? tree.current;
  }, changes);
}

export function undo(): void {
  if (undoNode.value) goTo(undoNode.value.game());
}

export function redo(): void {
  travel(({ tree }) => {
    while (tree.forward() && !isStop(tree.current));
  });
}

/** Note who made a move, unless it only repeats one of the game that was played. */
function credited(after: Game, level: number): Setup["computerMoves"] {
  const { computerMoves } = setup.value;
  const ply = after.moves.length;
  if (ply <= played.value.moves.length && played.value.at(ply).samePosition(after)) {
    return computerMoves;
  }
  const { [moveKey(after)]: _, ...others } = computerMoves;
  return level === PERSON ? others : { ...others, [moveKey(after)]: level };
}

/**
 * A move after the match's last goes into the match. So does one that takes back part of an
 * undecided game. Any other, after the end or in a retry, is only a side line.
 */
export function play(move: Move): void {
  const [{ turn }, after] = [game.value, game.value.copy()];
  after.play(move);
  const level = levels.value[turn];
  const computerMoves = credited(after, level);
  const isTakeBack =
    !played.value.isOver && !setup.value.retried && !isStartOf(after, played.value);
  if (level === PERSON) replaced.value = null;

  act((changed, when) => {
    if (!isAtLastMove.value && !isTakeBack) {
      changed.tree.play(move);
      return { computerMoves, isPaused: false };
    }
    if (!isAtLastMove.value) changed.match = Match.fromGame(game.value);
    changed.match.play(turn, move, when);
    changed.tree.current = copyMatch(changed.match, changed.tree);
    return { computerMoves, isPaused: false, retried: null, warning: null };
  });
}

export function setLevel(player: Player, level: number): void {
  act(() => ({ levels: { ...levels.value, [player]: level }, isPaused: false }));
}

export function setPaused(isPaused: boolean): void {
  act(({ match }, when) => {
    if (isPaused && match.time !== null && !played.value.isOver) match.pause(when);
    if (!isPaused && match.isPaused) match.resume(when);
    return { isPaused };
  });
}

/** Do something that may decide the match, and show where it stands. */
export function decide(action: (match: Match, when: When) => void): void {
  if (played.value.isOver) return;
  act(({ match, tree }, when) => {
    action(match, when);
    tree.current = copyMatch(match, tree);
    return undefined;
  });
}

/** The computer answers at once. It agrees only when it can no longer make a line. */
export function offerDraw(player: Player): void {
  const other = player === "X" ? "O" : "X";
  const isToComputer = levels.value[other] !== PERSON;
  const isDeclined = isToComputer && played.value.linePossible(other);
  decide((match, when) => {
    match.offerDraw(player, when);
    if (isDeclined) match.declineDraw(other, when);
    else if (isToComputer && match.drawOffer) match.acceptDraw(other, when);
  });
  if (isDeclined) note.value = { tone: "plain", text: say("app.play.computer-plays-on") };
}

/** The game's lines, with the main one first. */
export const lines = computed(() => {
  const ends: Game[] = [];
  const waiting = [sitting.value.tree.root];
  for (let node = waiting.pop(); node && ends.length < MOST_LINES; node = waiting.pop()) {
    const { children } = node;
    if (children.length === 0) ends.push(node.game());
    waiting.push(...[...children].reverse());
  }
  return ends;
});

/** The game that Redo leads to in the end. */
export const lineAhead = computed(() => {
  const scout = sitting.value.tree.copy();
  while (scout.forward());
  return scout.game();
});
