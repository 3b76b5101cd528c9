import { bytesOfBase64 } from "./convert.js";

/**
 * The WebAssembly for a bundler, inside a module. A bundler may move the package's scripts and leave
 * its other files behind, as Vite's development server does.
 */
export async function loadWasm(simd: boolean): Promise<BufferSource> {
  const { base64 } = await (simd ? import("./generated/simd.js") : import("./generated/plain.js"));
  return bytesOfBase64(base64);
}
