/** The core, in Node or in a browser: ready as soon as it is imported. */
import { bytesOfBase64 } from "./convert.js";
import { base64 } from "./generated/core.js";
import { init, version } from "./library.js";

if (!version) {
  const deflated = new Blob([bytesOfBase64(base64)]).stream();
  await init(
    await new Response(deflated.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer(),
  );
}

export * from "./core-index.js";
