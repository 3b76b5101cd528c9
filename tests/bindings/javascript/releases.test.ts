/** The texts that earlier releases saved hold what those releases read in them. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, loadAll, Move, Swiss, Tree } from "libuttt";
import { projectFile } from "./support.js";

function sample(release: string, name: string): Buffer {
  return projectFile(`tests/data/releases/${release}/${name}`);
}

function recorded(release: string, name: string) {
  return JSON.parse(sample(release, "facts.json").toString())[name];
}

function expectGames(games: Game[], release: string, name: string): void {
  const facts = games.map((game) => ({
    rules: game.rules,
    first: game.first,
    declared_result: game.declaredResult,
    tags: [...game.tags],
    moves: game.moves.map(Move.name).join(" "),
    hash: Number(game.positionHash()), // as JSON.parse rounds it
    comments: Array.from({ length: game.moves.length + 1 }, (_, ply) => [
      ply,
      game.comments(ply),
    ]).filter(([, texts]) => String(texts)),
  }));
  const then: { language?: unknown }[] = recorded(release, name);
  assert.deepEqual(
    facts,
    then.map(({ language: _, ...rest }) => rest),
  );
}

for (const release of ["1.0", "1.1"]) {
  test(`the records, positions and codes of ${release}`, () => {
    for (const name of ["records.uttt", "positions.txt", "codes.txt"]) {
      expectGames(loadAll(sample(release, name)), release, name);
    }
  });
}

test("the plain data, trees and class tournaments of 1.1", () => {
  const data = JSON.parse(sample("1.1", "dicts.json").toString());
  const games = Array.from(data, (each: Parameters<typeof Game.fromDict>[0]) =>
    Game.fromDict(each),
  );
  expectGames(games, "1.1", "dicts.json");

  const trees = sample("1.1", "trees.uttt");
  const again = Tree.loadAll(trees).map((tree) => tree.dumps());
  assert.equal(again.join("\n"), trees.toString());

  for (const name of ["swiss-0.json", "swiss-1.json"]) {
    const swiss = Swiss.loads(sample("1.1", name).toString());
    assert.deepEqual(JSON.parse(swiss.dumps()), recorded("1.1", name).saved);
  }
});
