/** Loaded first, this makes the tests use the build without SIMD. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { init } from "libuttt/manual";

await init(readFileSync(createRequire(import.meta.url).resolve("libuttt/plain.wasm")));
