import { readFileSync } from "node:fs";
import { APP, expect, test, X_CAN_WIN_CENTRE } from "./support.js";

test("a game survives a reload, with its players and its redo", async ({ app, page }) => {
  await app.play(X_CAN_WIN_CENTRE);
  await app.choose("Who plays O", "Computer 5");
  await app.press("Undo");
  await page.reload();
  await expect(app.marks).toHaveCount(2);
  await expect(page.getByLabel("Who plays O")).toHaveValue("5");
  await app.press("Redo");
  await expect(app.marks).toHaveCount(4);
});

test("it starts with damaged storage, and with none", async ({ app, page }) => {
  await page.evaluate(() => localStorage.setItem("uttt-classroom:game", '{"whole":"C/C","ply":9}'));
  await page.reload();
  await expect(app.legalSquares).toHaveCount(81);
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { value: null }));
  await page.reload();
  await app.play("C/C");
  await expect(app.marks).toHaveCount(1);
});

test("a link carries a game, and a damaged one changes nothing", async ({ app, page }) => {
  await app.play(X_CAN_WIN_CENTRE);
  await app.press("Share");
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  expect(link).toBe(`${APP}#game=${await page.getByLabel("Code").inputValue()}`);
  await app.press("Close", "Undo");

  for (const damaged of [link.slice(0, -1), `${APP}#game=%E0%A4`, `${APP}#game=`]) {
    await page.goto("about:blank");
    await page.goto(damaged);
    await expect(app.coach).toContainText(/That link could not be opened.*has not changed/);
    await expect(app.marks).toHaveCount(3);
  }
  await page.goto(link);
  await expect(app.marks).toHaveCount(4);
  await app.play("C/N");
  await page.reload();
  await expect(app.marks).toHaveCount(5);
  await app.paste(link);
  await expect(app.marks).toHaveCount(4);
});

test("a record is saved and opened, and a damaged one changes nothing", async ({ app, page }) => {
  await app.paste('[X "Zoë"] C/C {bold} C/NW');
  await app.press("Undo", "Undo", "Redo", "Redo");
  const [download] = await Promise.all([page.waitForEvent("download"), app.press("Save")]);
  const record = readFileSync(await download.path());
  expect(record.toString()).toMatch(/\[X "Zoë"\].*1\. C\/C \{bold\}.* C\/NW/s);

  await app.play("NW/NW");
  await app.press("Open");
  await app.upload("C/C\nN/N");
  await expect(page.getByRole("alert")).toContainText(/could not be opened\. Line 2: /);
  await app.upload(Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 0x0d]));
  await expect(page.getByRole("alert")).toContainText(/could not be opened\. Line 1: /);
  await expect(app.marks).toHaveCount(3);
  await app.upload(record);
  await expect(app.marks).toHaveCount(2);
  await expect(app.banner).toContainText("Zoë's turn");
});

test("a game that was replaced can be brought back", async ({ app }) => {
  await app.play("C/C C/N");
  await app.press("New game", "Start");
  await expect(app.marks).toHaveCount(0);
  await app.press("Bring back the last game");
  await expect(app.marks).toHaveCount(2);
});
