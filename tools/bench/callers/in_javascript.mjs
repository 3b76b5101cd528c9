// JavaScript's part of ./dev bench calls. It prints a line for each feature, with its seconds.
import fs from "node:fs";
import { pathToFileURL } from "node:url";
import { boardOf } from "./board_by_hand.mjs";

// Long enough for the compiler to warm up, and for collecting garbage to count.
const LEAST_SECONDS = 0.03;
const [entry, amount, wanted] = process.argv.slice(2);
const count = Number(amount);
const uttt = await import(pathToFileURL(entry).href);
const { coach, Engine, Game, Match, Position, printables, Swiss, Tree } = uttt;

const game = uttt.loads(fs.readFileSync("game.uttt"));
const { moves, position, grid, turn, target } = game;
const [move] = game.legalMoves();
const [record, code, data] = [game.dumps(), game.dumps("code"), game.toDict()];
const file = fs.readFileSync("games.uttt");
const games = uttt.loadAll(file).slice(0, 4);
const [tree, engine, byHand] = [new Tree(game), new Engine({ level: 3 }), boardOf(position)];
const variations = tree.dumps();
const names = Array.from({ length: Math.min(count, 64) }, (_, number) => `Player ${number}`);

function replay() {
  const again = new Game();
  for (const played of moves) again.play(played);
}

function randomGame() {
  const played = new Game();
  for (let legal = played.legalMoves(); legal.length; legal = played.legalMoves()) {
    played.play(legal[Math.floor(Math.random() * legal.length)]);
  }
}

/** Count the leaves at which the game goes on. */
function search(node, depth) {
  if (depth === 0 || node.isOver) return node.isOver ? 0 : 1;
  let leaves = 0;
  for (const child of node.legalMoves()) leaves += search(node.after(child), depth - 1);
  return leaves;
}

function referee() {
  const match = new Match({ time: 300, increment: 2 });
  for (const [ply, played] of moves.entries()) match.play("XO"[ply % 2], played, { now: ply });
}

const features = {
  "replay a game": replay,
  "random game": randomGame,
  "legal moves": () => game.legalMoves(),
  "play and undo": () => [game.play(move), game.undo()],
  copy: () => game.copy(),
  status: () => game.status,
  grid: () => game.grid,
  hash: () => game.positionHash(),
  "canonical form": () => position.canonical(),
  "position of a game": () => game.position,
  "position from a grid": () => Position.fromGrid(grid, { turn, target }),
  "search of positions": () => search(position, 3),
  "search of a board by hand": () => byHand.search(3),
  playout: () => position.playout({ seed: 1 }),
  "write a record": () => game.dumps(),
  "read a record": () => uttt.loads(record),
  "write a code": () => game.dumps("code"),
  "read a code": () => uttt.loads(code),
  "read many games": () => uttt.loadAll(file),
  "write plain data": () => game.toDict(),
  "read plain data": () => Game.fromDict(data),
  "write a tree": () => tree.dumps(),
  "read a tree": () => Tree.loads(variations).free(),
  "board as text": () => game.toText(),
  "board as SVG": () => game.toSvg(),
  "first move of an engine": () => new Engine({ level: 3 }).bestMove(game),
  "search by level": () => engine.bestMove(game),
  "search by nodes": () => engine.analyse(game, { nodes: 10 * count }),
  "opening book": () => uttt.openingBook(new Position()),
  solve: () => uttt.solve(game, { nodes: 100 * count }),
  "describe a move": () => coach.describe(game, move),
  hint: () => coach.hint(game, { nodes: 10 * count }),
  review: () => coach.review(game, { nodes: count }),
  puzzle: () => coach.puzzle("block", { seed: 1 }),
  worksheet: () => printables.puzzles({ count: 6, seed: 1 }),
  "game sheet": () => printables.game(game),
  "pair a class": () => new Swiss(names).pair(),
  perft: () => game.perft(4),
  // A baseline may be older.
  ...(Match && {
    "referee a match": referee,
    "report on a class": () => coach.progress(games, { nodes: count }),
  }),
};

function secondsFor(feature, times) {
  const before = process.cpuUsage();
  for (let time = 0; time < times; time++) feature();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

if (search(position, 3) !== byHand.search(3)) throw new Error("the two searches disagree");
for (const [name, feature] of Object.entries(features)) {
  if (!name.includes(wanted)) continue;
  let times = 1;
  while (secondsFor(feature, times) < LEAST_SECONDS) times *= 2;
  // One long run, as the least of several could leave out work that comes in bursts.
  console.log(`${name}\t${secondsFor(feature, 4 * times) / (4 * times)}`);
  await new Promise(setImmediate); // Finalizers run only between tasks.
}
