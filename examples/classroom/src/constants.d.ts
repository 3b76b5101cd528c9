/** Filled in by build.js. The parts of the library's two builds are deflated, in base 64. */
declare const SIMD_WASM_START: string;
declare const PLAIN_WASM_START: string;
declare const WASM_END: string;
declare const WORKER_SCRIPT: string;
/** The messages "app.*", from po/, by the code of a language and then by id. */
declare const OWN_WORDS: Record<string, Record<string, string>>;
