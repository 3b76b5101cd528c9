/**
 * The WebAssembly for a bundler, inside a module. A bundler may move the package's scripts and leave
 * its other files behind, as Vite's development server does.
 */
export async function loadWasm(simd: boolean): Promise<BufferSource> {
  const { base64 } = await (simd ? import("./generated/simd.js") : import("./generated/plain.js"));
  return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
}
