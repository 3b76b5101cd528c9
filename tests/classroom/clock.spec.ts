import { loads } from "./library.js";
import { APP, expect, NO_HINTS, stopTime, TWO_MINUTES, test } from "./support.js";

test.beforeEach(async ({ app, page }) => {
  await stopTime(page);
  await app.start(TWO_MINUTES);
  await app.play("C/C");
});

test("a clock runs on through another view and a reload", async ({ app, page }) => {
  await expect(app.button("Undo")).toHaveCount(0);
  await app.press("Print");
  await page.clock.fastForward(20_000);
  await app.press("Play", "Games");
  await page.clock.fastForward(10_000);
  await page.reload();
  await page.clock.fastForward(500);
  await page.reload();
  await page.clock.fastForward(500);
  await app.press("Play");
  await expect(app.clocks).toHaveText(["2:00", "1:29"]);
  await app.play("C/N");
  expect(loads(await app.save()).moveTimes).toEqual([0, 31]);
});

test("a pause stops the clock, and hides the position everywhere", async ({ app, page }) => {
  const boards = page.locator('uttt-board, main svg[role="img"]');
  await page.clock.fastForward(30_000);
  await app.press("Pause");
  await page.reload();
  await page.clock.fastForward(600_000);
  await expect(app.clocks).toHaveText(["2:00", "1:30"]);
  await expect(page.locator("main")).not.toContainText("centre");
  const code = loads("C/C").dumps("code");
  for (const address of [`game=${code}`, "games", "print/game", `review/${code}`]) {
    await app.visit(address);
    await expect(page.locator("main")).toContainText(/is paused|Moves so far: 1/);
    await expect(boards).toHaveCount(0);
  }
  await app.visit("editor");
  await app.press("Start from the game in Play");
  await expect(app.coach).toContainText("hidden while");
  await expect(app.marks).toHaveCount(0);
  await app.press("Play", "Go on");
  await page.clock.fastForward(5000);
  await expect(app.clocks).toHaveText(["2:00", "1:25"]);
  await expect(app.marks).toHaveCount(1);
});

test("a match that was left in a closed browser comes back paused", async ({ app, page }) => {
  const other = await app.openTab();
  await other.page.goto("about:blank");
  await page.clock.fastForward(30_000);
  await expect(app.clocks).toHaveText(["2:00", "1:30"]);
  await page.close();
  await other.page.clock.fastForward(86_400_000);
  await other.page.goto(APP);
  await expect(other.banner).toContainText("Paused");
  await expect(other.clocks).toHaveText(["2:00", "1:30"]);
});

test("a match that is left for another game is paused", async ({ app, page }) => {
  await page.clock.fastForward(30_000);
  await app.press("New game", "Start");
  await page.clock.fastForward(600_000);
  await app.press("Bring back the last game");
  await expect(app.banner).toContainText("Paused");
  await expect(app.clocks).toHaveText(["2:00", "1:30"]);
});

test("a loss on time is one everywhere, and stays one", async ({ app, page }) => {
  const sentence = "O ran out of time, so X wins.";
  await app.play("C/N N/S");
  await page.clock.fastForward(121_000);
  await expect(app.banner).toHaveText(`Ann wins!${sentence}`);
  await page.clock.resume();
  await app.press("Undo");
  await app.play("N/W W/W");
  await expect(app.banner).toContainText("Practice");
  const saved = await app.save();
  expect(saved).toMatch(/Termination "time".*Result "1-0".*\(2\. N\/W W\/W\)\s+1-0\n$/s);

  await app.press("Games");
  await expect(app.cards).toContainText([sentence]);
  await app.press("Play", "Review");
  await expect(app.banner).toContainText(sentence);
  await app.press("Done", "Share");
  const code = await page.getByLabel("Code").inputValue();
  expect(loads(code).status).toBe(sentence);
});

test("the computer moves while its clock runs, whatever the view", async ({ app, page }) => {
  await app.start({ ...NO_HINTS, ...TWO_MINUTES, "Who plays O": "Computer 1 (easiest)" });
  await app.play("C/C");
  await app.press("Games");
  await page.clock.resume();
  await expect(app.cards.first()).toContainText("Moves so far: 2");
});

test("the clocks that release 1.1 stored are there", async ({ app, page }) => {
  await app.press("Pause");
  await app.restore("app-clocks-1.1.json");
  const tab = await app.openTab("#games");
  await expect(tab.cards).toHaveText([
    /Cy against Di.*so far: 3/,
    /Al against Bo.*O ran out of time/,
  ]);
  await tab.cards.first().click();
  await page.clock.fastForward(600_000);
  await expect(tab.clocks).toHaveText(["2:53", "2:48"]);
  await tab.press("Go on");
  await expect(tab.button("Hint")).toHaveCount(0);
  await tab.play("S/S");
  await expect(tab.marks).toHaveCount(4);
});
