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
    const failure = document.getElementById("failure") as HTMLElement;
    failure.hidden = false;
    // A supplied language that the library refused is its author's to mend.
    if (error instanceof RangeError || error instanceof SyntaxError)
      failure.textContent = `${error}`;
    throw error;
  }
}

start(document.getElementById("app") as HTMLElement);
