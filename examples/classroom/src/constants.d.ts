/** Filled in by build.js. The two builds of the library are deflated, and then in base 64. */
declare const SIMD_WASM: string;
declare const PLAIN_WASM: string;
declare const WORKER_SCRIPT: string;
