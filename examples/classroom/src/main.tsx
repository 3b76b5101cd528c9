import { init } from "libuttt/manual";
import { render } from "preact";
import { askToPersist } from "./storage.js";
import { unpackWasm } from "./wasm.js";

async function start(root: HTMLElement) {
  let hasLibrary = false;
  try {
    await init(unpackWasm());
    hasLibrary = true;
    // Only now, because these modules make games as they load.
    const { App } = await import("./app.js");
    render(<App />, root);
    // Not before the first tap, as Firefox puts the question to the user.
    addEventListener("click", askToPersist, { once: true, capture: true });
  } catch (error) {
    const failure = document.getElementById("failure") as HTMLElement;
    failure.hidden = false;
    // A supplied language that the library refused is its author's to mend.
    if (hasLibrary && (error instanceof RangeError || error instanceof SyntaxError))
      failure.textContent = `${error}`;
    throw error;
  }
}

start(document.getElementById("app") as HTMLElement);
