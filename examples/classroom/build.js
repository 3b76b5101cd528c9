// node build.js OUTPUT.html: packs the app, its worker and the library into one file.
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
 * @param {Record<string, string>} [constants] Those of src/constants.d.ts.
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

/** @param {string} name */
function packed(name) {
  const file = createRequire(import.meta.url).resolve(`libuttt/${name}`);
  return deflateRawSync(fs.readFileSync(file), { level: 9 }).toString("base64");
}

function licences() {
  const folders = ["libuttt/dist", "preact", "@preact/signals", "fflate"];
  return folders
    .map((folder) => `${folder}\n\n${fs.readFileSync(`node_modules/${folder}/LICENSE`, "utf8")}`)
    .join("\n\n");
}

const script = bundle("src/main.tsx", {
  SIMD_WASM: packed("simd.wasm"),
  PLAIN_WASM: packed("plain.wasm"),
  WORKER_SCRIPT: bundle("src/worker.ts"),
});
const parts = `<style>${bundle("src/style.css")}</style>
<script>${script}</script>
<!--\n${licences()}-->`;

fs.mkdirSync(path.dirname(output), { recursive: true });
fs.writeFileSync(
  output,
  fs
    .readFileSync("src/index.html", "utf8")
    .replace("<!-- build.js puts the app here. -->", () => parts),
);
