import { check, follower, type Progress } from "./calls.js";
import { cString, listOf, memberOf, nodeLimit, numberOf, only, wrongType } from "./convert.js";
import { boardMove, Game, gameOf, handleOf } from "./game.js";
import { GameResult } from "./game-result.js";
import { Result } from "./generated/enums.js";
import { type LanguageLike, languageAt, languagePointer } from "./language.js";
import { main } from "./library.js";
import { allocated, type Pointer } from "./memory.js";
import type { Move, MoveLike } from "./move.js";
import {
  type Kind,
  type ReadAllOptions,
  type ReadOptions,
  readAll,
  readOnly,
  type Text,
} from "./reading.js";
import { Tags } from "./tags.js";

const ROOT = 0;

const finalizer = new FinalizationRegistry<Pointer>((tree) => main.c.uttt_tree_free(tree));

/** A C tree, and its nodes' objects. It is freed once the tree and all of them are collected. */
class TreeHandle {
  readonly #nodes = new Map<number, TreeNode>();
  #pointer: Pointer = 0;

  constructor(pointer: Pointer) {
    this.replace(allocated(pointer));
  }

  get pointer(): Pointer {
    if (!this.#pointer) throw new RangeError("this tree has been freed");
    return this.#pointer;
  }

  /** Take over another C tree, or 0 for none. */
  replace(pointer: Pointer): void {
    finalizer.unregister(this);
    main.c.uttt_tree_free(this.#pointer);
    this.#pointer = pointer;
    if (pointer) finalizer.register(this, pointer, this);
  }

  node(number: number): TreeNode {
    const node = this.#nodes.get(check(number)) ?? new TreeNode(this, number);
    this.#nodes.set(number, node);
    return node;
  }
}

let placeOf: (node: TreeNode) => [tree: Pointer, node: number];

/**
 * A place in a `Tree`: the game after some moves. One place always has the same object.
 *
 * Using a node that has been removed throws `RangeError`.
 */
export class TreeNode {
  readonly #handle: TreeHandle;
  readonly #number: number;

  static {
    placeOf = (node) => node.#place;
  }

  /** @internal */
  constructor(handle: TreeHandle, number: number) {
    this.#handle = handle;
    this.#number = number;
  }

  /** The move that leads here; null at the root. */
  get move(): Move | null {
    return this.#number === ROOT ? null : main.c.uttt_tree_move(...this.#place);
  }

  /** How many moves lead here. */
  get ply(): number {
    return main.c.uttt_tree_ply(...this.#place);
  }

  /** The node before the move; null at the root. */
  get parent(): TreeNode | null {
    if (this.#number === ROOT) return null;
    return this.#handle.node(main.c.uttt_tree_parent(...this.#place));
  }

  /** The moves that have been tried here. The first goes on with this node's line. */
  get children(): TreeNode[] {
    const place = this.#place;
    return Array.from({ length: main.c.uttt_tree_child_count(...place) }, (_, index) =>
      this.#handle.node(main.c.uttt_tree_child(...place, index)),
    );
  }

  /** The last node of this one's line. */
  get lineEnd(): TreeNode {
    return this.#handle.node(main.c.uttt_tree_line_end(...this.#place));
  }

  /** Make the game that leads here, with the tags, its comments and any declared result. */
  game(): Game {
    const game = gameOf(main.c.uttt_game_new(0));
    check(main.c.uttt_tree_game(...this.#place, handleOf(game).pointer));
    return game;
  }

  /** Get the child for a move, new or not. A new one comes last. */
  add(move: MoveLike): TreeNode {
    const number = boardMove(this.game(), move);
    return this.#handle.node(main.c.uttt_tree_add(...this.#place, number));
  }

  /**
   * Let the innermost variation that holds this node replace the line that it leaves.
   *
   * Returns false if the node is on the main line already.
   */
  promote(): boolean {
    return main.c.uttt_tree_promote(...this.#place) > 0;
  }

  /** Promote this node until it is on the main line. */
  makeMainLine(): void {
    if (this.promote()) this.makeMainLine();
  }

  /** Remove this node and all that follows it. The root cannot be removed. */
  remove(): void {
    main.c.uttt_tree_remove(...this.#placeOfMove("removed"));
  }

  /** The comments after the move, in a new list. It may be set. */
  get comments(): string[] {
    const place = this.#place;
    return main.strings((index) => main.c.uttt_tree_comment(...place, index));
  }

  set comments(comments: Iterable<string>) {
    const texts = listOf("the comments", comments).map((text) => cString("a comment", text));
    main.c.uttt_tree_clear_comments(...this.#place);
    for (const text of texts) this.addComment(text);
  }

  /** Add a comment after the move. */
  addComment(text: string): void {
    main.call.uttt_tree_add_comment(...this.#place, cString("a comment", text));
  }

  /** The move's mark, or "". Set it to "!", "?", "!!", "??", "!?", "?!" or PGN's "$14". */
  get mark(): string {
    return main.string(main.c.uttt_tree_mark(...this.#place));
  }

  set mark(mark: string) {
    const [place, text] = [this.#placeOfMove("marked"), cString("a mark", mark)];
    if (main.during((frame) => main.c.uttt_tree_set_mark(...place, frame.text(text)))) {
      throw new RangeError(`a mark is !, ?, !!, ??, !?, ?! or $1 to $255, not "${mark}"`);
    }
  }

  /** The result of a resignation, forfeit or agreed draw here; "ongoing" if there is none. */
  get declaredResult(): GameResult {
    return memberOf(GameResult, main.c.uttt_tree_declared_result(...this.#place));
  }

  /** Declare a result here. It stays with this node even if moves are added after it. */
  declareResult(result: Result): void {
    check(main.c.uttt_tree_declare_result(...this.#place, numberOf("a result", Result, result)));
  }

  get #place(): [tree: Pointer, node: number] {
    if (main.c.uttt_tree_ply(this.#handle.pointer, this.#number) < 0) {
      throw new RangeError("this node has been removed from its tree");
    }
    return [this.#handle.pointer, this.#number];
  }

  #placeOfMove(purpose: string): [tree: Pointer, node: number] {
    if (this.#number !== ROOT) return this.#place;
    throw new RangeError(`the root has no move, and cannot be ${purpose}`);
  }

  /** @internal Keeps Vue from making a proxy, which would lack the private members. */
  get [Symbol.toStringTag](): string {
    return "TreeNode";
  }
}

function treeOf(pointer: Pointer): Tree {
  return new Tree(new TreeHandle(pointer) as unknown as Game);
}

const TREE: Kind<Tree> = {
  read: (...values) => main.c.uttt_tree_read(...values),
  next: (...values) => main.c.uttt_reader_next_tree(...values),
  free: (...values) => main.c.uttt_tree_free(...values),
  longest: 96 * 2 ** 20,
  from(game) {
    const tree = main.c.uttt_tree_new(game);
    main.c.uttt_game_free(game);
    return allocated(tree);
  },
  wrap: treeOf,
};

/** A game with its variations, comments and marks, and a current place in it. */
export class Tree {
  readonly #handle: TreeHandle;

  /** Copy all that a game holds, by default a new one. Its last move is the current node. */
  constructor(game: Game = new Game()) {
    this.#handle =
      game instanceof TreeHandle
        ? game
        : new TreeHandle(main.c.uttt_tree_new(handleOf(game).pointer));
  }

  /** Read a tree, as `loads` reads a game. The end of its main line is the current node. */
  static loads(text: Text, options: ReadOptions = {}): Tree {
    return readOnly(TREE, text, options);
  }

  /** Read all the trees in a text, as `loadAll` reads games. */
  static loadAll(text: Text, options: ReadAllOptions = {}): Tree[] {
    return readAll(TREE, text, options);
  }

  /** Write a record: "uttt 1" if that of a game can hold the tree, or else "uttt 2". */
  dumps(): string {
    return main.call.uttt_tree_write(this.#tree);
  }

  /** Make an independent copy, with the same place. */
  copy(): Tree {
    return treeOf(main.c.uttt_tree_copy(this.#tree));
  }

  /** Compare all that the records would hold. The place does not matter. */
  equals(other: Tree): boolean {
    if (!(other instanceof Tree)) throw wrongType("the other tree", "a Tree", other);
    return main.c.uttt_tree_equal(this.#tree, other.#tree) > 0;
  }

  /** Give the memory back now, as a long loop should. Otherwise the collector does, later. */
  free(): void {
    this.#handle.replace(0);
  }

  /** How many nodes there are, the root included. */
  get size(): number {
    return main.c.uttt_tree_count(this.#tree);
  }

  /** The start, before any move. */
  get root(): TreeNode {
    return this.#handle.node(ROOT);
  }

  /** The last node of the main line. */
  get end(): TreeNode {
    return this.root.lineEnd;
  }

  /** The place that a board would show. It may be set to any node of the tree. */
  get current(): TreeNode {
    return this.#handle.node(main.c.uttt_tree_current(this.#tree));
  }

  set current(node: TreeNode) {
    if (!(node instanceof TreeNode)) throw wrongType("the current node", "a TreeNode", node);
    const [tree, number] = placeOf(node);
    if (tree !== this.#tree) throw new RangeError("this node belongs to another tree");
    main.c.uttt_tree_go(tree, number);
  }

  /** Make the game at the current node. */
  game(): Game {
    return this.current.game();
  }

  /** Go on from the current node by a move. Any other line from there is kept. */
  play(move: MoveLike): TreeNode {
    this.current = this.current.add(move);
    return this.current;
  }

  /** Go back by one move, losing nothing. Returns false at the root. */
  back(): boolean {
    return main.c.uttt_tree_back(this.#tree) > 0;
  }

  /** Go forward along the line that was last followed. Returns false at its end. */
  forward(): boolean {
    return main.c.uttt_tree_forward(this.#tree) > 0;
  }

  /** The current node and the line ahead as a short text, to keep beside the record and set. */
  get bookmark(): string {
    return main.call.uttt_tree_bookmark(this.#tree);
  }

  set bookmark(bookmark: string) {
    const text = cString("a bookmark", bookmark);
    if (main.during((frame) => main.c.uttt_tree_go_to_bookmark(this.#tree, frame.text(text)))) {
      throw new RangeError(`"${bookmark}" is not a place in this tree`);
    }
  }

  /** The tags that all lines share. */
  get tags(): Tags {
    return new Tags(this.#handle, "tree");
  }

  /** The language of the games that come from the tree. It may be set. */
  get language(): LanguageLike {
    return languageAt(main.c.uttt_tree_language(this.#tree));
  }

  set language(language: LanguageLike) {
    main.c.uttt_tree_set_language(this.#tree, languagePointer(language));
  }

  /**
   * Review the main line, and write the review into the tree.
   *
   * Each error gets a mark, a comment and the better line as a variation, and the last move gets
   * the summary. The options are those of `coach.review`. Throws `RangeError` if there are no moves.
   */
  annotate(options: { nodes?: number; progress?: Progress } = {}): void {
    const limits = { nodes: nodeLimit(only(options, "nodes", "progress").nodes) };
    const progress = follower(options.progress) && options.progress;
    const half = (start: number) => follower(progress && ((done) => progress(start + done / 2)));
    const annotated = this.copy(); // a user's code runs meanwhile
    const review = handleOf(this.end.game()).withSnapshot((game) =>
      main.call.uttt_coach_review(game, limits, half(0)),
    );
    try {
      main.call.uttt_review_annotate(review, annotated.#tree, limits, half(0.5));
      this.#handle.replace(allocated(main.c.uttt_tree_copy(annotated.#tree)));
    } finally {
      main.c.uttt_review_free(review);
      annotated.free();
    }
  }

  /** The record. */
  toString(): string {
    return this.dumps();
  }

  /** The record, so that `JSON.stringify` keeps the whole tree for `Tree.loads`. */
  toJSON(): string {
    return this.dumps();
  }

  get #tree(): Pointer {
    return this.#handle.pointer;
  }

  /** @internal Keeps Vue from making a proxy, which would lack the private members. */
  get [Symbol.toStringTag](): string {
    return "Tree";
  }
}
