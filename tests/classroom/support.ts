import { readFileSync } from "node:fs";
import { test as base, expect, type Page } from "@playwright/test";
import { APP, squareNumber } from "./games.js";

export * from "./games.js";

export const NO_HINTS = { "Hints and undo": "Off (a match)" };
export const TWO_MINUTES = { "Clock for each": "2 minutes" };

/** From now on, time passes in every tab only when the test says so. */
export async function stopTime(page: Page) {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 3_600_000);
}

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
    return this.page.locator(`[data-square="${squareNumber(name)}"]`);
  }

  async press(...names: string[]) {
    for (const name of names) await this.button(name).first().click();
  }

  async choose(label: string, choice: string) {
    await this.page
      .getByRole("combobox", { name: label, exact: true })
      .last()
      .selectOption({ label: choice });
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

  /** Go to an address, as a link within the page would. */
  async visit(address: string) {
    await this.page.goto(`${APP}#${address}`);
  }

  async save() {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press("Save")]);
    return readFileSync(await download.path(), "utf8");
  }

  async openTab(address = "") {
    const page = await this.page.context().newPage();
    await page.goto(APP + address);
    return new App(page);
  }

  get cards() {
    return this.page.locator(".card");
  }

  get clocks() {
    return this.page.getByRole("timer");
  }

  /** Start a game between Ann and Ben, with these choices in the dialog. */
  async start(choices: Record<string, string> = {}) {
    await this.press("New game");
    for (const [label, choice] of Object.entries(choices)) await this.choose(label, choice);
    await this.page.getByLabel("X's name").fill("Ann");
    await this.page.getByLabel("O's name").fill("Ben");
    await this.press("Start");
  }

  /** Put in the browser what a release of the app stored, and get all else that it saved. */
  async restore(sample: string) {
    const path = `${process.env.UTTT_SOURCE}/tests/data/saved/${sample}`;
    const saved = JSON.parse(readFileSync(path, "utf8"));
    await this.page.evaluate((storage: Record<string, string>) => {
      localStorage.clear();
      for (const [key, text] of Object.entries(storage)) localStorage.setItem(key, text);
    }, saved.storage);
    return saved;
  }

  async upload(bytes: string | Buffer) {
    const file = { name: "game.txt", mimeType: "text/plain", buffer: Buffer.from(bytes) };
    await this.page.locator("input[type=file]").setInputFiles(file);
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
