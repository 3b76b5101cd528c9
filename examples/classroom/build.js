// node build.js OUTPUT.html: packs the app, its worker and the library into one file.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { deflateRawSync } from "node:zlib";
import { buildSync } from "esbuild";

const output = path.resolve(process.argv[2] ?? "dist/classroom.html");
process.chdir(fileURLToPath(new URL(".", import.meta.url)));

const BROWSERS = ["chrome100", "firefox100", "safari15.4"];

/**
 * @param {string} entry
 * @param {Record<string, unknown>} [constants] Those of src/constants.d.ts.
 */
function bundle(entry, constants = {}) {
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    // A page that is opened from disk cannot start a worker that is a module.
    format: "iife",
    target: BROWSERS,
    define: Object.fromEntries(
      Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
  });
  return outputFiles.map((file) => file.text).join("");
}

/** The two builds end in the same data, which is the net and the library's words. That is packed once. */
function packedWasm() {
  const resolve = createRequire(import.meta.url).resolve;
  const simd = fs.readFileSync(resolve("libuttt/simd.wasm"));
  const plain = fs.readFileSync(resolve("libuttt/plain.wasm"));
  let shared = 0;
  while (shared < simd.length && simd.at(-1 - shared) === plain.at(-1 - shared)) shared++;

  /** @param {Buffer} bytes */
  const packed = (bytes) => deflateRawSync(bytes, { level: 9 }).toString("base64");
  return {
    SIMD_WASM_START: packed(simd.subarray(0, simd.length - shared)),
    PLAIN_WASM_START: packed(plain.subarray(0, plain.length - shared)),
    WASM_END: packed(simd.subarray(simd.length - shared)),
  };
}

function ownWords() {
  const command = ["-B", "../../tools/generate/own_words.py", "po"];
  return JSON.parse(execFileSync("python3", command, { encoding: "utf8" }));
}

function licences() {
  const folders = ["libuttt/dist", "preact", "@preact/signals", "fflate"];
  return folders
    .map((folder) => `${folder}\n\n${fs.readFileSync(`node_modules/${folder}/LICENSE`, "utf8")}`)
    .join("\n\n");
}

const words = ownWords();

/**
 * Without the library, the page cannot choose a language.
 * @param {string} id
 */
function inEveryLanguage(id) {
  /** @param {string} text */
  const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return Object.entries(words)
    .filter(([, texts]) => texts[id])
    .map(([code, texts]) => `<p lang="${code}" dir="auto">${escaped(texts[id])}</p>`)
    .join("");
}

const script = bundle("src/main.tsx", {
  ...packedWasm(),
  OWN_WORDS: words,
  WORKER_SCRIPT: bundle("src/worker.ts"),
});
const parts = `<style>${bundle("src/style.css")}</style>
<div id="failure" class="apology" hidden>${inEveryLanguage("app.start.failed")}</div>
<noscript><div class="apology">${inEveryLanguage("app.start.no-script")}</div></noscript>
<script>${script}</script>
<!--\n${licences()}-->`;

fs.mkdirSync(path.dirname(output), { recursive: true });
fs.writeFileSync(
  output,
  fs
    .readFileSync("src/index.html", "utf8")
    .replace("<!-- build.js puts the app here. -->", () => parts),
);
