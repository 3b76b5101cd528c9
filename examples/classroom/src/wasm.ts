import { inflateSync } from "fflate";
import { hasSimd } from "libuttt/manual";

function unpack(packed: string): Uint8Array {
  return inflateSync(Uint8Array.from(atob(packed), (byte) => byte.charCodeAt(0)));
}

/** Unpack the build of the library that suits this browser. */
export function unpackWasm(): Uint8Array<ArrayBuffer> {
  const start = unpack(hasSimd() ? SIMD_WASM_START : PLAIN_WASM_START);
  const end = unpack(WASM_END);
  const whole = new Uint8Array(start.length + end.length);
  whole.set(start);
  whole.set(end, start.length);
  return whole;
}
