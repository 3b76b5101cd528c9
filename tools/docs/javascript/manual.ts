/**
 * All the names of `libuttt`, for a program that supplies the WebAssembly itself, and these too.
 * @module libuttt/manual
 */
export * from "../../../bindings/javascript/src/manual.js";
