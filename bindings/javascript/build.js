// Generates src/generated from the headers, and compiles the C library to WebAssembly, unless that
// is up to date: whole as dist/simd.wasm and dist/plain.wasm, and its core for src/core.ts.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { deflateSync } from "node:zlib";

process.chdir(fileURLToPath(new URL(".", import.meta.url)));

const TOP = "../..";
const WORK = "node_modules/.generated";
const MEBIBYTE = 2 ** 20;

// The whole library's stack and data lie in the first 3 MiB. The core takes those for the far end
// of its stack, which it never reaches, so the two fit in one memory: see src/machine.ts.
const WHOLE = { stack: MEBIBYTE, memory: 3 * MEBIBYTE, entry: "index", lacks: [], areas: [] };
const CORE = {
  stack: WHOLE.memory + MEBIBYTE,
  memory: WHOLE.memory + 2 * MEBIBYTE,
  entry: "core-index",
  lacks: ["solver", "engine", "coach", "class"],
  areas: ["board", "errors", "game", "grammar", "match", "pictures", "reading", "rules"],
};
const BUILDS = [
  { ...WHOLE, output: "dist/simd.wasm", flags: ["-O2", "-msimd128"] },
  { ...WHOLE, output: "dist/plain.wasm", flags: ["-O2"] },
  { ...CORE, output: `${WORK}/core.wasm`, flags: ["-Oz", "-flto", "-Wl,--compress-relocations"] },
];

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

/**
 * List the C calls that a module and its imports use. The linker drops all the others.
 * @param {string} entry
 */
function callsFrom(entry) {
  const modules = new Set([entry]);
  const calls = new Set(["calloc", "realloc", "free"]);
  for (const name of modules) {
    const code = fs.readFileSync(`src/${name}.ts`, "utf8");
    for (const other of code.match(/(?<=from "\.\/)[\w-]+(?=\.js")/g) ?? []) modules.add(other);
    for (const call of code.match(/(?<=\.)(uttt|glue)_\w+/g) ?? []) calls.add(call);
  }
  return [...calls];
}

/** @param {(typeof BUILDS)[number]} build */
function compile({ stack, memory, entry, lacks, areas, output, flags }) {
  const name = path.basename(output, ".wasm");
  const generated = `${WORK}/${name}`;
  generate("words.py", `${TOP}/lib/words/po`, generated, ...areas);
  generate("declare.py", `${generated}/layouts.c`);

  const folders = [`${TOP}/include`, `${TOP}/lib`, generated];
  const unwanted = [...lacks, "base/memory.c"].map((part) => path.join(TOP, "lib", part));
  const inputs = [...folders.flatMap(filesUnder), "glue.c", "glue_handles.c"].filter((file) =>
    /\.(c|h|inc)$/.test(file),
  );
  const compiler = process.env.UTTT_WASM_CC ?? "clang";
  const options = [
    ...["--target=wasm32-wasi", "-mexec-model=reactor", "-std=c11", "-Wall", "-Wextra", ...flags],
    ...folders.map((folder) => `-I${folder}`),
    // With the stack at the bottom of memory, an overflow traps instead of overwriting data.
    `-Wl,--stack-first,-z,stack-size=${stack}`,
    // Below 2 GiB, an address reaches JavaScript as a positive number.
    `-Wl,--import-memory,--initial-memory=${memory},--max-memory=${2 ** 31}`,
    "-Wl,--allow-undefined,--strip-all",
    ...callsFrom(entry).map((call) => `-Wl,--export-if-defined=${call},--undefined=${call}`),
    ...inputs.filter((file) => file.endsWith(".c") && !unwanted.some((it) => file.startsWith(it))),
  ];

  const hash = createHash("sha256").update(JSON.stringify([compiler, options]));
  for (const file of inputs) hash.update(fs.readFileSync(file));
  const [stamp, stampFile] = [hash.digest("hex"), `${generated}.stamp`];
  if (![output, stampFile].every(fs.existsSync) || fs.readFileSync(stampFile, "utf8") !== stamp) {
    fs.rmSync(stampFile, { force: true });
    execFileSync(compiler, [...options, "-o", output], { stdio: "inherit" });
    fs.writeFileSync(stampFile, stamp);
  }
}

/**
 * Put bytes in a module, for src/wasm-bundled.ts or src/core.ts.
 * @param {string} name
 * @param {Buffer} bytes
 */
function embed(name, bytes) {
  const module = `export const base64: string = "${bytes.toString("base64")}";\n`;
  fs.writeFileSync(`src/generated/${name}.ts`, module);
}

generate("declare.py", ...["exports", "wrappers", "enums"].map((it) => `src/generated/${it}.ts`));
fs.mkdirSync("dist", { recursive: true });
fs.copyFileSync(`${TOP}/LICENSE`, "dist/LICENSE");
for (const build of BUILDS) compile(build);
for (const name of ["simd", "plain"]) embed(name, fs.readFileSync(`dist/${name}.wasm`));
// A server's gzip does a third worse on base 64 than on the bytes, so the core is deflated first.
// Less memory makes shorter blocks, whose codes follow the changes from one language to the next.
embed("core", deflateSync(fs.readFileSync(`${WORK}/core.wasm`), { level: 9, memLevel: 6 }));
