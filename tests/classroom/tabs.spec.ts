import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { loads } from "./library.js";
import { APP, expect, NO_HINTS, stopTime, THREE_IN_A_ROW, TWO_MINUTES, test } from "./support.js";

test("a match is one match in two tabs", async ({ app, page }) => {
  await stopTime(page);
  await app.start({ ...NO_HINTS, ...TWO_MINUTES });
  const [first, ...rest] = THREE_IN_A_ROW.split(" ");
  await app.play(first);
  await page.clock.fastForward(10_000);
  const second = await app.openTab();
  await page.clock.fastForward(10_000);
  await expect(second.clocks).toHaveText(["2:00", "1:40"]);
  await second.press("Pause");
  await expect(app.banner).toContainText("Paused");
  await app.press("Go on");
  await app.play(rest.join(" "));
  await page.clock.fastForward(600_000);
  await expect(second.banner).toContainText("Ann wins!");
  await second.press("Games");
  await expect(second.cards).toHaveText([/X wins with three boards in a row/]);
});

test("a second tab follows or takes over, and looking makes no copy", async ({ app, page }) => {
  await app.start();
  await app.play("C/C");
  const second = await app.openTab();
  await app.play("C/N");
  await expect(second.marks).toHaveCount(2);
  await second.play("N/S");
  await expect(app.marks).toHaveCount(3);
  await second.visit(`game=${loads("C/C C/N N/S").dumps("code")}`);
  await expect(second.banner).toContainText("Ben's turn");
  await second.press("Games");
  await expect(second.cards).toHaveText([/Moves so far: 3/]);

  await test.step("another game in one tab leaves the other tab's alone", async () => {
    await second.visit(`game=${loads("N/N").dumps("code")}`);
    await expect(second.marks).toHaveCount(1);
    await page.reload();
    await expect(app.marks).toHaveCount(3);
  });
});

test("the computer goes on when the tab that played is closed", async ({ app, page }) => {
  await app.choose("Who plays O", "Computer 1 (easiest)");
  await page.evaluate("Worker = class { postMessage() {} terminate() {} }");
  const second = await app.openTab();
  await second.legalSquares.first().waitFor();
  await app.play("C/C");
  await expect(second.marks).toHaveCount(1);
  await page.close();
  await expect(second.marks).toHaveCount(2);
});

/** Playwright makes every page believe that it is in front, so this talks to Chromium itself. */
class Browser {
  readonly #child: ChildProcess;
  readonly #waiting = new Map<number, (result: never) => void>();
  #heard = "";

  constructor(profile: string) {
    const flags = ["--headless", "--no-sandbox", "--remote-debugging-pipe", "--no-first-run"];
    const quiet = ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND"];
    this.#child = spawn(
      process.env.UTTT_CHROMIUM ?? "",
      [...flags, ...quiet, "--lang=en-GB", `--user-data-dir=${profile}`, "about:blank"],
      { stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"] },
    );
    this.#child.stdio[4]?.on("data", (data) => {
      const messages = (this.#heard + data).split("\0");
      this.#heard = messages.pop() ?? "";
      for (const { id, result } of messages.map((text) => JSON.parse(text))) {
        this.#waiting.get(id)?.(result as never);
      }
    });
  }

  send<Result>(method: string, params: object, sessionId?: string): Promise<Result> {
    const id = this.#waiting.size + 1;
    const pipe = this.#child.stdio[3] as NodeJS.WritableStream;
    pipe.write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }

  /** Open a tab in front of the others, and get the means to run a script in it. */
  async open(url: string) {
    const { targetId } = await this.send<{ targetId: string }>("Target.createTarget", { url });
    const { sessionId } = await this.send<{ sessionId: string }>("Target.attachToTarget", {
      targetId,
      flatten: true,
    });
    type Answer = { result?: { value: unknown } } | undefined;
    return async (expression: string) =>
      (await this.send<Answer>("Runtime.evaluate", { expression }, sessionId))?.result?.value;
  }

  async close() {
    const exit = once(this.#child, "exit");
    this.#child.kill();
    await exit;
  }
}

test("a clock runs on in a tab that is really hidden", async ({ app, page }, info) => {
  await app.start({ "Clock for each": "15 minutes" });
  await app.play("C/C");
  await app.press("Pause");
  const stored = await page.evaluate(() => JSON.stringify(localStorage));
  const text = (selector: string) => `document.querySelector("${selector}")?.textContent`;

  const browser = new Browser(info.outputPath("profile"));
  try {
    const setUp = await browser.open(APP);
    await expect.poll(() => setUp(text(".banner"))).toContain("turn");
    await setUp(
      `localStorage.clear(); Object.assign(localStorage, ${stored}); location = "about:blank"`,
    );
    const tab = await browser.open(APP);
    await expect.poll(() => tab(text(".banner"))).toContain("Paused");
    await tab('document.querySelector(".button.primary").click()');
    await browser.open("about:blank");
    await expect.poll(() => tab("document.visibilityState")).toBe("hidden");

    // Its own timers, slowed as they are, must notice that the time has gone.
    await tab("{ const now = Date.now; Date.now = () => now() + 900_000; }");
    const games = await browser.open(`${APP}#games`);
    await expect.poll(() => games(text(".card"))).toContain("O ran out of time");
    expect(await tab("document.visibilityState")).toBe("hidden");
  } finally {
    await browser.close();
  }
});
