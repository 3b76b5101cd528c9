import { init } from "libuttt/manual";
import { render } from "preact";
import { unpackWasm } from "./wasm.js";

async function start(root: HTMLElement) {
  try {
    await init(unpackWasm());
    // Only now, because these modules make games as they load.
    const { App } = await import("./app.js");
    render(<App />, root);
  } catch (error) {
    root.textContent = "Sorry, the game cannot start in this browser. Please try a newer one.";
    throw error;
  }
}

start(document.getElementById("app") as HTMLElement);
