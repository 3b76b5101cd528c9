import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import * as uttt from "libuttt";
import * as manual from "libuttt/manual";
import { projectFile, top } from "./support.js";

function run(script: string, ...flags: string[]): string {
  const command = [...flags, "--input-type=module", "--eval", script];
  return execFileSync(process.execPath, command, { encoding: "utf8", stdio: "pipe" });
}

test("the package has the library's version", () => {
  const { version } = createRequire(import.meta.url)("libuttt/package.json");
  assert.equal(version, uttt.version);
});

test("the enums list the members of the headers, in order", () => {
  const headers = ["core", "game", "text", "engine", "coach", "puzzle", "draw"]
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

function complaintsAbout(folder: string): string {
  const script = `${top}/tools/interface/javascript.mjs`;
  const { stdout, stderr } = spawnSync(process.execPath, [script, folder], { encoding: "utf8" });
  return stdout + stderr;
}

test("the names, options and types are those of the snapshot", () => {
  assert.equal(complaintsAbout("node_modules/libuttt"), "");
});

test("the snapshot shows an option that is lost, narrowed or newly required", () => {
  cpSync("node_modules/libuttt", "changed", { recursive: true });
  const changed = readFileSync("changed/dist/engine.d.ts", "utf8")
    .replace("everyMove?:", "allMoves?:")
    .replace("seed?: number | bigint", "seed?: number")
    .replace("depth?:", "depth:");
  writeFileSync("changed/dist/engine.d.ts", changed);
  const complaints = complaintsAbout("changed").split("\n");
  assert.ok(complaints.includes("lost: Engine.analyse() #2.everyMove: true"));
  assert.ok(complaints.includes("lost: new Engine() #1.seed: bigint"));
  assert.ok(complaints.includes("demanded: new Engine() #1.depth (required)"));
});

test("the WebAssembly opens and reads no file", () => {
  const module = new WebAssembly.Module(readFileSync("node_modules/libuttt/dist/simd.wasm"));
  const imports = WebAssembly.Module.imports(module).map(({ name }) => name);
  assert.ok(imports.includes("clock_time_get"));
  assert.deepEqual(
    imports.filter((name) => /^(path_|fd_(read|prestat|sync))/.test(name)),
    [],
  );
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
