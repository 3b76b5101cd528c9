import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as uttt from "libuttt";
import * as manual from "libuttt/manual";
import { projectFile } from "./support.js";

function run(script: string, ...flags: string[]): string {
  const command = [...flags, "--input-type=module", "--eval", script];
  return execFileSync(process.execPath, command, { encoding: "utf8", stdio: "pipe" });
}

test("the package has the library's version", () => {
  const { version } = JSON.parse(readFileSync("node_modules/libuttt/package.json", "utf8"));
  assert.equal(version, uttt.version);
});

test("the enums list the members of the headers, in order", () => {
  const headers = ["core", "game", "text", "engine", "coach", "draw"]
    .map((name) => projectFile(`include/uttt/${name}.h`))
    .join();
  const enums = {
    PLAYER: uttt.Player,
    RULES: uttt.Rules,
    RESULT: uttt.Result,
    ENDING: uttt.Ending,
    BOARD: uttt.BoardState,
    FORMAT: uttt.Format,
    STRATEGY: uttt.Strategy,
    DRAW_THEME: uttt.DrawTheme,
    PAPER: uttt.printables.Paper,
    THEME: uttt.coach.Theme,
    GRADE: uttt.coach.Grade,
    PUZZLE: uttt.coach.PuzzleKind,
    DIFFICULTY: uttt.coach.Difficulty,
  };
  for (const [prefix, members] of Object.entries(enums)) {
    const inC = [...headers.matchAll(new RegExp(`UTTT_${prefix}_(\\w+?)(?:_WINS)? = \\d`, "g"))]
      .map(([, name]) => name)
      .filter((name) => name !== "NONE");
    assert.deepEqual(
      members.map((name) => name.toUpperCase().replaceAll("-", "_")),
      inC,
    );
  }
});

/** List the exports, those of their namespaces, and the members of their classes and enums. */
function namesIn(space: object, prefix = ""): string[] {
  return Object.entries(space).flatMap(([key, value]) => {
    const name = prefix + key;
    if (Array.isArray(value)) return [name, ...value.map((member) => `${name} ${member}`)];
    if (typeof value === "object") return namesIn(value, `${name}.`);
    const members = Object.getOwnPropertyNames(value.prototype ?? {});
    return [name, ...members.filter((key) => key !== "constructor").map((key) => `${name}.${key}`)];
  });
}

test("the names are those of the snapshot, which only gains lines", () => {
  const promised = projectFile("tools/interface/javascript.txt").toString().trim().split("\n");
  assert.deepEqual(namesIn(manual).sort(), promised);
});

test("the builds with and without SIMD search alike", () => {
  const script = `import { Engine, loads } from "libuttt";
    console.log(new Engine().analyse(loads("C/C"), { nodes: 3000 }).scores);`;
  assert.ok(manual.hasSimd());
  assert.equal(run(script, "--import", "./plain.js"), run(script));
});

test("the manual entry says when init is forgotten", () => {
  assert.throws(() => run('import { Game } from "libuttt/manual"; new Game();'), /await init\(\)/);
});

test("the manual page's first example runs", () => {
  const example = projectFile("docs/javascript.md")
    .toString()
    .match(/```js\n(.*?)```/s)?.[1];
  assert.match(run(example ?? ""), /^O must play in the top left board\./);
});
