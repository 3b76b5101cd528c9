import { inflateSync } from "fflate";
import { hasSimd } from "libuttt/manual";

/** Unpack the build of the library that suits this browser. */
export function unpackWasm(): Uint8Array<ArrayBuffer> {
  const deflated = atob(hasSimd() ? SIMD_WASM : PLAIN_WASM);
  return new Uint8Array(inflateSync(Uint8Array.from(deflated, (byte) => byte.charCodeAt(0))));
}
