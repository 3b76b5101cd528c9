import assert from "node:assert/strict";
import { test } from "node:test";
import { coach, Game, LANGUAGES, Language, loadAll, loads, printables } from "libuttt";

const MUST_PLAY = "status.must-play";
const english = Language.from("en");
const loud = new Language(
  "x-loud",
  new Map([...english.texts].map(([id, text]) => [id, `«${text}»`])),
);

test("English is built in, and the default", () => {
  assert.equal(LANGUAGES[0], "en");
  assert.deepEqual([new Game().language, new Game({ language: "EN" }).language], ["en", "en"]);
});

test("a language is its code, and says messages", () => {
  const texts = { [MUST_PLAY]: "{board}: {player}! {not one}" };
  const welsh = new Language("cy", texts);
  assert.deepEqual([`${welsh}`, JSON.stringify(welsh), welsh.code], ["cy", '"cy"', "cy"]);
  assert.equal(welsh.say(MUST_PLAY, { player: "{board}$&", board: 4 }), "4: {board}$&! {not one}");
  assert.deepEqual(welsh.texts, new Map([...english.texts, ...Object.entries(texts)]));
  assert.equal(new Language("cy", { ...texts }), welsh);
});

test("a game follows its language, and equality does not", () => {
  const game = new Game({ language: loud });
  game.reset();
  assert.equal(game.copy().language, loud);
  assert.equal(game.status, "«X may play in any board.»");
  assert.ok(game.equals(new Game()));
  assert.throws(() => loads("C/C", { language: loud }).play("N/N"), { message: /^«/ });
  assert.throws(() => game.play("nonsense"), { message: /^«/, cause: /^reading\./ });
  assert.throws(() => loads("C/C C/Q", { language: loud }), { message: /^«/ });
  game.language = "en";
  assert.equal(game.status, "X may play in any board.");
});

test("readers, puzzles and pages take a language", () => {
  const records = loads("C/C").dumps().repeat(2);
  const games = loadAll(records, { language: loud });
  assert.deepEqual(
    games.map((game) => game.language === loud),
    [true, true],
  );
  const puzzle = coach.puzzle("block", { language: loud });
  assert.ok(puzzle.language === loud && puzzle.game.language === loud);
  assert.match(puzzle.question, /^«/);
  assert.match(printables.rules({ language: loud }).pages.join(), /«/);
  assert.doesNotMatch(printables.rules().pages.join(), /«/);
});

test("a parked game keeps its language", () => {
  const game = new Game({ language: loud });
  for (let count = 0; count < 10_000; count++) new Game();
  assert.equal(game.status, "«X may play in any board.»");
  assert.equal(game.language, loud);
});

test("the outcome allows for a declared result", () => {
  const game = new Game();
  assert.deepEqual([game.outcome, game.outcomeText], ["ongoing", game.status]);
  game.declareResult("O");
  assert.deepEqual([game.outcome, game.outcomeText], ["O", "O was declared the winner."]);
});

test("squares have labels", () => {
  const label = "centre board, top left cell: empty";
  assert.equal(new Game().squareLabel("C/NW", { withDestination: false }), label);
  assert.equal(new Game().squareLabel("C/NW"), `${label}. Sends to the top left board`);
});

test("a list of codes finds its first language, with Traditional Chinese last", () => {
  assert.equal(Language.from("zh-TW,zh,it,de").code, "de");
  assert.equal(new Game({ language: "zh-Hant" }).language, "zh");
});

test("a refusal and a warning give their place in the language", (t) => {
  assert.throws(() => loads("C/NW C/C", { language: "de" }), /^ParseError: Zeile 1, Spalte 6: /);
  const warn = t.mock.method(console, "warn", () => {});
  const cutShort = loads("C/NW NW/C").dumps().replace(/\*\n$/, "");
  loads(cutShort, { language: "es" });
  assert.match(String(warn.mock.calls[0]?.arguments), /^libuttt: línea \d+, columna \d+: /);
});

test("a mistake is named", () => {
  assert.throws(() => new Game({ language: "xx" }), /RangeError.*"xx"/);
  assert.throws(() => new Game({ language: null as never }), /TypeError.*null/);
  assert.throws(() => new Language("no way"), /"no way"/);
  assert.throws(() => new Language("cy", { "no.such": "?" }), /"no.such"/);
  assert.throws(() => new Language("cy", { [MUST_PLAY]: "{who}" }), /"who"/);
  assert.throws(() => english.text("no.such"), /"no.such"/);
  assert.throws(() => english.say(MUST_PLAY, { player: "X" }), /"board"/);
  assert.throws(() => english.say(MUST_PLAY, { player: "X", bord: "C" }), /"bord"/);
});
