/** The package in a browser: ready as soon as it is imported. */
import { hasSimd, init } from "./library.js";

// Bundlers recognise this form of URL, and copy the files.
const url = hasSimd()
  ? new URL("./simd.wasm", import.meta.url)
  : new URL("./plain.wasm", import.meta.url);
const response = await fetch(url);
if (!response.ok) throw new Error(`libuttt cannot load ${url}: status ${response.status}`);
await init(await response.arrayBuffer());

export * from "./index.js";
