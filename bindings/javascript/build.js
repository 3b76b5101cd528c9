// Generates src/generated from the headers, and compiles the C library to dist/simd.wasm and
// dist/plain.wasm, unless they are up to date.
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

/**
 * @param {string} script
 * @param {string[]} operands
 */
function generate(script, ...operands) {
  execFileSync("python3", ["-B", `${TOP}/tools/generate/${script}`, ...operands]);
}

const GENERATED = "node_modules/.generated";
const declarations = ["exports", "wrappers", "enums"].map((name) => `src/generated/${name}.ts`);
generate("words.py", `${TOP}/lib/words/po`, GENERATED);
generate("declare.py", `${GENERATED}/layouts.c`, ...declarations);

const folders = [`${TOP}/include`, `${TOP}/lib`, GENERATED];
const inputs = [...folders.flatMap(filesUnder), "glue.c"].filter((file) =>
  /\.(c|h|inc)$/.test(file),
);

// Only the calls that the hand-written sources use are exported, so the linker drops the rest.
const sources = filesUnder("src").filter((file) => !file.startsWith(path.join("src", "generated")));
const code = sources.map((file) => fs.readFileSync(file, "utf8")).join("");
const exported = ["calloc", "free", ...new Set(code.match(/(?<=\.)(uttt|glue)_\w+/g))];

const compiler = process.env.UTTT_WASM_CC ?? "clang";
const options = [
  ...["--target=wasm32-wasi", "-mexec-model=reactor", "-std=c11", "-O2", "-Wall", "-Wextra"],
  ...folders.map((folder) => `-I${folder}`),
  // With the stack at the bottom of memory, an overflow traps instead of overwriting data.
  `-Wl,--stack-first,-z,stack-size=${2 ** 20}`,
  // Below 2 GiB, an address reaches JavaScript as a positive number.
  `-Wl,--max-memory=${2 ** 31}`,
  "-Wl,--allow-undefined,--strip-all",
  ...exported.map((name) => `-Wl,--export=${name}`),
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

// For src/wasm-bundled.ts.
for (const file of Object.keys(VARIANTS)) {
  const base64 = fs.readFileSync(file, "base64");
  const module = `export const base64: string = "${base64}";\n`;
  fs.writeFileSync(`src/generated/${path.basename(file, ".wasm")}.ts`, module);
}
