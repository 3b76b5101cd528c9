import assert from "node:assert/strict";
import { test } from "node:test";
import {
  IllegalMoveError,
  loadAll,
  loads,
  Move,
  ParseError,
  type ParseWarning,
  Tree,
  type TreeNode,
} from "libuttt";

const TEXT = "1. C/C C/NW (1... C/N! {quiet} 2. N/C) 2. NW/SE";

function variationOf(tree: Tree): TreeNode {
  return tree.root.children[0]?.children[1] as TreeNode;
}

test("a record gives nodes and their games", () => {
  const tree = Tree.loads(TEXT);
  const node = variationOf(tree);
  assert.deepEqual([node.move, node.mark, node.comments], [Move.from("C/N"), "!", ["quiet"]]);
  assert.ok(node.game().equals(loads("C/C C/N {quiet}")));
  assert.equal(node.add("N/C"), node.lineEnd);
  assert.equal(node.parent?.parent, tree.root);
  assert.throws(() => node.add("SE/SE"), IllegalMoveError);
  tree.tags.set("X", "Zoë");
  assert.ok(Tree.loads(tree.dumps()).equals(tree));
  assert.equal(tree.game().tags.get("X"), "Zoë");
  assert.throws(() => loads(tree.dumps()), /Tree/);
});

test("undo and redo keep all that a game holds, and a bookmark restores the place", () => {
  const game = loads('[X "Ann"] C/C {one} C/NW {two} 0-1');
  const tree = new Tree(game);
  assert.deepEqual([tree.back(), tree.back(), tree.back()], [true, true, false]);
  assert.deepEqual([tree.forward(), tree.forward(), tree.forward()], [true, true, false]);
  assert.equal(tree.game().dumps(), game.dumps());
  tree.back();
  tree.play("C/N");
  tree.back();
  const restored = Tree.loads(tree.dumps());
  restored.bookmark = tree.bookmark;
  restored.forward();
  assert.equal(restored.current, variationOf(restored));
  assert.equal(restored.end.declaredResult, "O");
});

test("a variation is promoted or removed, and what is gone says so", () => {
  const tree = Tree.loads(TEXT);
  const node = variationOf(tree);
  node.makeMainLine();
  assert.equal(tree.end.parent, node);
  node.remove();
  assert.equal(tree.size, 4);
  assert.throws(() => node.game(), /removed/);
  tree.free();
  tree.free();
  assert.throws(() => tree.dumps(), /freed/);
});

test("a review is written into a tree", () => {
  const tree = Tree.loads("N/S S/N N/C C/N N/E", { rules: "first-board" });
  const missed = tree.end;
  tree.annotate({ nodes: 200 });
  assert.match(missed.mark, /^\?/);
  assert.equal(missed.parent?.children[1]?.move, Move.from("N/N"));
});

test("a warning is passed on, and a refusal has the game so far", (context) => {
  const cut = loads("C/C C/NW").dumps().slice(0, -4);
  const heard: ParseWarning[] = [];
  const errors: ParseError[] = [];
  const trees = Tree.loadAll(`C/C C/C *\n\n${cut}`, {
    onWarning: (warning) => heard.push(warning),
    onError: (error) => errors.push(error),
  });
  assert.deepEqual([trees.length, heard[0]?.cause, heard[0]?.record], [1, "reading.cut-short", 2]);
  assert.ok(errors[0] instanceof ParseError && errors[0].gameSoFar?.equals(loads("C/C")));
  const warn = context.mock.method(console, "warn", () => {});
  loads(cut);
  loadAll(cut);
  assert.equal(warn.mock.callCount(), 2);
});
