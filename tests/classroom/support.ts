import { pathToFileURL } from "node:url";
import { test as base, expect, type Page } from "@playwright/test";

export const APP = pathToFileURL(process.env.UTTT_APP ?? "").href;

/** X has NW and NE in the centre board, and is to move there. */
export const X_CAN_WIN_CENTRE = "C/NW NW/C C/NE NE/C";

const PLACES = ["NW", "N", "NE", "W", "C", "E", "SW", "S", "SE"];

/** The app, as its user sees it. */
export class App {
  constructor(readonly page: Page) {}

  get banner() {
    return this.page.locator(".banner");
  }

  get coach() {
    return this.page.locator(".coach");
  }

  get marks() {
    return this.page.locator('[data-square]:not([aria-label*="empty"])');
  }

  get legalSquares() {
    return this.page.locator('[data-square][aria-disabled="false"]');
  }

  button(name: string) {
    return this.page.getByRole("button", { name, exact: true });
  }

  square(name: string) {
    const [board, cell] = name.split("/").map((place) => PLACES.indexOf(place));
    const row = 3 * Math.floor(board / 3) + Math.floor(cell / 3);
    return this.page.locator(`[data-square="${9 * row + 3 * (board % 3) + (cell % 3)}"]`);
  }

  async press(...names: string[]) {
    for (const name of names) await this.button(name).first().click();
  }

  async choose(label: string, choice: string) {
    await this.page.getByLabel(label, { exact: true }).last().selectOption({ label: choice });
  }

  /** Forced, because an illegal square can be tapped too. */
  async play(moves: string) {
    for (const move of moves.split(" ")) await this.square(move).click({ force: true });
  }

  async paste(text: string) {
    await this.press("Open");
    await this.page.getByLabel("Or paste").fill(text);
    await this.page.getByRole("dialog").getByRole("button", { name: "Open", exact: true }).click();
  }

  async upload(bytes: string | Buffer) {
    const file = { name: "game.txt", mimeType: "text/plain", buffer: Buffer.from(bytes) };
    await this.page.getByLabel("Choose a saved game").setInputFiles(file);
  }
}

/** Every test opens the app from disk, offline, and fails on any request or error. */
export const test = base.extend<{ app: App }>({
  app: async ({ page, context }, use) => {
    const faults: string[] = [];
    await context.setOffline(true);
    context.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(APP) && !/^(blob|data):/.test(url)) faults.push(`request: ${url}`);
    });
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    await page.goto(APP);
    await page.getByRole("grid").waitFor();
    await use(new App(page));
    expect(faults).toEqual([]);
  },
});

export { expect };
