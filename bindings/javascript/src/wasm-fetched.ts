/** The WebAssembly for a page with no bundler. package.json gives a bundler wasm-bundled.ts. */
export async function loadWasm(simd: boolean): Promise<BufferSource> {
  const url = simd
    ? new URL("./simd.wasm", import.meta.url)
    : new URL("./plain.wasm", import.meta.url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`libuttt cannot load ${url}: status ${response.status}`);
  return response.arrayBuffer();
}
