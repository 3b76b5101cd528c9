import assert from "node:assert/strict";
import { test } from "node:test";
import { coach, Language, loads, Move, palette, printables, Swiss, squareAt } from "libuttt";
import { played, projectFile, X_CAN_WIN_CENTRE } from "./support.js";

test("a wrong answer has a reason and an escape, whichever puzzle was used last", () => {
  const puzzle = coach.puzzle("forcing", { seed: 1 });
  const wrong = puzzle.game.legalMoves().find((move) => move !== puzzle.move) as Move;
  coach.puzzle("block");
  assert.match(puzzle.explain(wrong), /escapes/);
  assert.equal(puzzle.explain(puzzle.hint.move), "");
  assert.equal(puzzle.refutation(puzzle.hint.move), null);
  assert.throws(() => puzzle.after(wrong), /escapes/);
  puzzle.game.play(wrong);
  assert.ok(puzzle.game.isLegal(puzzle.refutation(wrong) as Move));
});

test("a win is played out", () => {
  const first = coach.puzzle("win-in-3", { seed: 2 });
  const steps: coach.AnyPuzzle[] = [];
  for (let step: coach.AnyPuzzle | null = first; step; step = step.after(step.move as Move)) {
    steps.push(step);
    coach.puzzle("target");
  }
  const last = steps.at(-1) as coach.AnyPuzzle;
  assert.deepEqual(
    steps.map(({ kind }) => kind),
    ["win-in-3", "win-in-2", "win-in-1"],
  );
  assert.deepEqual([...last.game.moves, last.move], [...first.game.moves, ...first.line]);
  for (const kind of ["target", "block", "forcing"] as const) {
    const puzzle = coach.puzzle(kind);
    assert.equal(puzzle.after(puzzle.hint.move), null);
  }
});

test("a position of one's own is checked, and printed", () => {
  const game = played(X_CAN_WIN_CENTRE);
  const puzzle = coach.ownPuzzle(game);
  assert.throws(() => coach.ownPuzzle(game, { answer: "C/S" }), /C\/S is not the answer/);
  game.tags.set("Puzzle", "block");
  assert.throws(() => coach.ownPuzzle(game), /no move that answers/);
  game.play("C/S");
  assert.deepEqual([puzzle.kind, puzzle.move], ["win-board", Move.from("C/N")]);
  const { pages } = printables.puzzles({ own: Array(7).fill(puzzle), key: false });
  assert.deepEqual(
    pages.map((page) => page.split("Which cell wins").length - 1),
    [6, 1],
  );
  assert.throws(() => printables.puzzles({ own: [{ ...puzzle }] }), TypeError);
});

test("a seed that is drawn is kept", () => {
  const { seed, game } = coach.puzzle("block", { seed: null });
  assert.ok(game.equals(coach.puzzle("block", { seed }).game));
  assert.notEqual(seed, coach.puzzle("block", { seed: null }).seed);
});

test("a class tournament is played, corrected, saved and printed", () => {
  const swiss = new Swiss("1. Ann\n2. Sam\n3. Sam\n", { seed: 3 });
  const [game, bye] = swiss.pair();
  assert.deepEqual([swiss.players, bye?.o], [["Ann", "Sam", "Sam (2)"], null]);
  assert.throws(() => swiss.pair(), { message: swiss.language.say("swiss.needs-results") });
  assert.throws(() => swiss.setResult(2, "O"), /from 1 to 1/);
  swiss.setResult(1, "X");
  assert.throws(() => swiss.removeRound(), { message: swiss.language.say("swiss.has-results") });
  swiss.addPlayer("<Zoë>");
  const copy = Swiss.loads(`\ufeff${swiss.dumps()}`);
  assert.deepEqual(copy.pair(), swiss.pair());
  swiss.setResult(1, "O", { round: 1 });
  assert.equal(swiss.standings.find(({ name }) => name === game?.o)?.wins, 1);
  assert.match(printables.pairings(swiss).pages.join(), /&#60;Zoë&#62;/);
  assert.doesNotMatch(printables.pairings(swiss, { round: 1 }).pages.join(), /Zoë/);
  assert.match(printables.standings(swiss).pages.join(), /Sam \(2\)/);
});

test("a saved tournament opens whole, and nothing else does", () => {
  const text = projectFile("tests/data/saved/swiss-1.json").toString();
  assert.deepEqual(JSON.parse(Swiss.loads(text).dumps()), JSON.parse(text));
  const say = (id: string) => ({ message: Language.from("en").say(id) });
  assert.throws(() => Swiss.loads(text.replace("swiss 1", "swiss 3")), say("swiss.later-version"));
  for (const bad of ["", "null", "[".repeat(1e5)]) {
    assert.throws(() => Swiss.loads(bad), say("swiss.bad-file"));
  }
  assert.throws(() => Swiss.loads(text.slice(0, -9)), say("swiss.file.not-json"));
  const { players, rounds } = JSON.parse(text);
  const causes: [object, RegExp][] = [
    [{ seed: "-1" }, /seed is missing or wrong/],
    [{ rounds: [[{ ...rounds[0][0], result: "tie" }]] }, /rounds\[0\]\[0\]\.result is missing/],
    [{ players: [...players, players[0]] }, /twice/],
    [{ players: [] }, /round 1 has .+, who is not among/],
    [{ rounds: [rounds[0], rounds[0]] }, /round 2 has no game, /],
  ];
  for (const [change, cause] of causes) {
    assert.throws(() => Swiss.loads(JSON.stringify({ ...JSON.parse(text), ...change })), cause);
  }
});

test("the rest of the pack is laid out", () => {
  assert.equal(printables.lessons().pages.length, 3);
  assert.equal(printables.certificate().pages.length, printables.Award.length);
  const [, ben] = printables.certificate({ names: ["Ann", "Ben"], award: "effort" }).pages;
  assert.match(ben ?? "", />Ben</);
  assert.match(printables.scoresheet({ rules: "first-board" }).pages.join(), /First-board rules/);
});

test("an app is given the pictures' colours, squares and graph", () => {
  const game = played(X_CAN_WIN_CENTRE);
  assert.ok(game.toSvg({ theme: "dark" }).includes(palette("dark").x as string));
  assert.deepEqual([squareAt(225, 225), squareAt(-1, 0)], [Move.from("C/C"), null]);
  const { verdicts } = coach.review(game, { nodes: 50 });
  assert.notEqual(coach.graph(game, verdicts, { cursor: 2 }), coach.graph(game, verdicts));
  assert.throws(() => coach.graph(game, verdicts.slice(1)), /a verdict on each move/);
});

test("a tournament has a name, and its players can be put right", () => {
  const swiss = new Swiss("Name，Bem，Cy，Di，Eve", { name: "4B" });
  swiss.removePlayer("Name");
  assert.equal(swiss.renamePlayer("Bem", "Ben"), "Ben");
  const [first] = swiss.pair();
  swiss.setResult(1, "X");
  assert.equal(JSON.parse(swiss.dumps()).format, "uttt-swiss 1");
  swiss.setResult(2, "unplayed");
  assert.throws(() => swiss.removePlayer(first?.x ?? ""), /has played/);
  const again = Swiss.loads(swiss.dumps());
  assert.deepEqual([again.name, again.players], ["4B", ["Ben", "Cy", "Di", "Eve"]]);
  assert.deepEqual(
    again.standings.map(({ points }) => points),
    [1, 0, 0, 0],
  );
  const saved = projectFile("tests/data/saved/swiss-2.json").toString();
  assert.equal(Swiss.loads(saved).dumps(), saved);
});

test("a report sums up a player's errors, and sets them again", () => {
  const game = loads('[X "Ann"] [Rules "first-board"] C/NW NW/C C/NE NE/C C/S S/C C/N');
  const shares: number[] = [];
  const report = coach.progress([game, game], {
    nodes: 400,
    progress: (done) => shares.push(done),
  });
  const ann = report.get("Ann") as coach.PlayerReport;
  assert.deepEqual([...report.keys()], ["Ann", "O"]);
  assert.deepEqual([ann.wins, ann.causes["missed-win"], ann.lesson], [2, 2, "win-game"]);
  assert.deepEqual(
    ann.history.map(({ side, moves }) => [side, moves]),
    [
      ["X", 4],
      ["X", 4],
    ],
  );
  assert.equal(shares.at(-1), 1);
  const [puzzle] = ann.puzzles;
  assert.ok(puzzle?.isRightSquare("C/N") && !puzzle.isRightSquare("C/S"));
  assert.equal(printables.report(report).pages.length, 3);
  assert.match(
    printables.report(report, { names: "Ann", overview: false }).pages.join(),
    /Missed a win/,
  );
  assert.throws(() => printables.report(report, { names: "Bob" }), /no player called/);

  const review = coach.review(game, { nodes: 400 });
  const data = JSON.parse(JSON.stringify(review.toDict()));
  assert.deepEqual([data.verdicts[4].cause, data.verdicts[6].cause], ["missed-win", null]);
  assert.deepEqual(data.verdicts[4].best_themes, [...(review.verdicts[4]?.bestThemes ?? [])]);
  assert.ok(!Object.keys(review).includes("toDict"));
});
