/** The package for a program that supplies the WebAssembly itself, by calling `init`. */
export * from "./index.js";
export { hasSimd, init } from "./library.js";
