/** The package in Node: ready as soon as it is imported. */
import { readFile } from "node:fs/promises";
import { hasSimd, init } from "./library.js";

await init(await readFile(new URL(hasSimd() ? "simd.wasm" : "plain.wasm", import.meta.url)));

export * from "./index.js";
