/** The package in a browser: ready as soon as it is imported. */
import { hasSimd, init } from "./library.js";
import { loadWasm } from "./wasm-fetched.js";

await init(await loadWasm(hasSimd()));

export * from "./index.js";
