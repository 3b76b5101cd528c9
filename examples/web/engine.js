// A message that arrived while a plain import was still loading would be lost.
const library = import("./node_modules/libuttt/dist/browser.js");

addEventListener("message", async ({ data: code }) => {
  const { Engine, loads } = await library;
  postMessage(new Engine({ level: 4, seed: null }).bestMove(loads(code)));
});
