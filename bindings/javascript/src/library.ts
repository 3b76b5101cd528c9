import { Machine } from "./machine.js";
import type { Pointer } from "./memory.js";

/** A module with one function, which uses a SIMD instruction. */
const SIMD_PROBE = new Uint8Array([
  ...[0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0], // magic number and version
  ...[1, 5, 1, 0x60, 0, 1, 0x7b], // one type, () -> v128
  ...[3, 2, 1, 0], // one function, of that type
  ...[10, 8, 1, 6, 0, 0x41, 0, 0xfd, 0x0f, 0x0b], // its code: i8x16.splat(0)
]);

/** The machine that holds every game. */
export let main: Machine = new Proxy({} as Machine, {
  get() {
    throw new Error('await init() before any other use of "libuttt/manual"');
  },
});

/** The version of the library, such as "1.2.3". */
export let version = "";

/** The names of the nine boards, or of the nine cells in a board: "NW", "N", "NE" and so on. */
export let PLACE_NAMES: readonly string[] = [];

/** The same in words: "top left" and so on. */
export let PLACE_WORDS: readonly string[] = [];

/** The codes of the languages that are built in, with "en" first. */
export let LANGUAGES: readonly string[] = [];

/** Ask whether simd.wasm can run here. Otherwise plain.wasm gives the same results, more slowly. */
export function hasSimd(): boolean {
  return WebAssembly.validate(SIMD_PROBE);
}

function builtInCode(index: number): Pointer {
  const language = main.c.uttt_language_built_in(index);
  return language && main.c.uttt_language_code(language);
}

async function load(module: WebAssembly.Module): Promise<void> {
  const machine = version ? main : new Machine();
  await machine.load(module);
  if (version) return;
  main = machine;
  version = main.call.uttt_version();
  PLACE_NAMES = Object.freeze(main.strings(main.c.uttt_place_name));
  PLACE_WORDS = Object.freeze(main.strings(main.c.uttt_place_words));
  LANGUAGES = Object.freeze(main.strings(builtInCode));
}

/** The core and the whole library may be imported at once, and take turns to load. */
let loading: Promise<unknown> = Promise.resolve();

/** Start the library from simd.wasm or plain.wasm. Once it has started, this does nothing. */
export async function init(wasm: BufferSource | WebAssembly.Module): Promise<void> {
  const module = wasm instanceof WebAssembly.Module ? wasm : await WebAssembly.compile(wasm);
  const turn = loading.then(() => load(module));
  loading = turn.catch(() => {});
  await turn;
}
