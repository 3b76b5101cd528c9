// Compiles the C library to dist/simd.wasm and dist/plain.wasm, unless they are up to date.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL(".", import.meta.url)));

const TOP = "../..";
const STAMP = "node_modules/.wasm-stamp";
const VARIANTS = { "dist/simd.wasm": ["-msimd128"], "dist/plain.wasm": [] };

/**
 * @param {string} folder
 * @returns {string[]}
 */
function filesUnder(folder) {
  return fs
    .readdirSync(folder)
    .sort()
    .map((name) => path.join(folder, name))
    .flatMap((file) => (fs.statSync(file).isDirectory() ? filesUnder(file) : [file]));
}

const GENERATED = "node_modules/.generated";
execFileSync("python3", ["-B", `${TOP}/tools/generate/words.py`, `${TOP}/lib/words/po`, GENERATED]);

const folders = [`${TOP}/include`, `${TOP}/lib`, GENERATED];
const inputs = [...folders.flatMap(filesUnder), "glue.c"].filter((file) =>
  /\.(c|h|inc)$/.test(file),
);

// Only what TypeScript declares is exported, so the linker drops the rest, and all file access.
const exported = fs.readFileSync("src/exports.ts", "utf8").match(/(?<=^ {2})\w+(?=\()/gm) ?? [];

const compiler = process.env.UTTT_WASM_CC ?? "clang";
const options = [
  ...["--target=wasm32-wasi", "-mexec-model=reactor", "-std=c11", "-O2", "-Wall", "-Wextra"],
  ...folders.map((folder) => `-I${folder}`),
  // With the stack at the bottom of memory, an overflow traps instead of overwriting data.
  `-Wl,--stack-first,-z,stack-size=${2 ** 20}`,
  // Below 2 GiB, an address reaches JavaScript as a positive number.
  `-Wl,--max-memory=${2 ** 31}`,
  "-Wl,--allow-undefined,--strip-all",
  ...exported.filter((name) => name !== "_initialize").map((name) => `-Wl,--export=${name}`),
  ...inputs.filter((file) => file.endsWith(".c")),
];

const hash = createHash("sha256").update(JSON.stringify([compiler, options, VARIANTS]));
for (const file of inputs) hash.update(fs.readFileSync(file));
const stamp = hash.digest("hex");
const isCurrent =
  [STAMP, ...Object.keys(VARIANTS)].every(fs.existsSync) &&
  fs.readFileSync(STAMP, "utf8") === stamp;

fs.mkdirSync("dist", { recursive: true });
fs.copyFileSync(`${TOP}/LICENSE`, "dist/LICENSE");
if (!isCurrent) {
  fs.rmSync(STAMP, { force: true });
  for (const [output, flags] of Object.entries(VARIANTS)) {
    execFileSync(compiler, [...options, ...flags, "-o", output], { stdio: "inherit" });
  }
  fs.writeFileSync(STAMP, stamp);
}
