import { Swiss } from "./library.js";
import { CLASS, expect, test } from "./support.js";

test.use({ viewport: { width: 1024, height: 768 } });

test("a class plays a tournament", async ({ app, page }) => {
  const rows = page.locator("tbody tr");
  await app.press("Class", "Pair round 1");
  await expect(app.coach).toContainText("fewer than two are here");
  await page
    .getByLabel("Names")
    .fill(`${CLASS.map((name, at) => `${at + 1}. ${name}`).join("\r\n")}\n\n`);
  await app.button("Pair round 1").dblclick();
  await expect(rows).toHaveCount(14);
  await expect(rows.last()).toContainText("Rests this round");

  await test.step("one arrives and two leave as the round is read out", async () => {
    await app.press("Players");
    await page.getByLabel("Names").fill("<i>Zoë</i>");
    await app.press("Add names");
    for (const name of CLASS.slice(0, 2)) await page.getByLabel(name, { exact: true }).uncheck();
    await app.press("Round", "Somebody came or left? Pair this round again");
    await expect(rows).toHaveCount(13);
    await expect(page.locator("tbody")).toContainText("<i>Zoë</i>");
  });

  await test.step("results are needed, outlast a reload, and can be corrected", async () => {
    await app.press("Pair round 2");
    await expect(app.coach).toContainText("Enter every result");
    for (const winner of await page.locator("tbody button.X").all()) await winner.click();
    await app.press("Pair round 2");
    await page.reload();
    await expect(app.banner).toContainText("Round 2");
    await app.choose("Round", "1");
    await app.press("Draw");
  });

  const file = await app.save();
  const { standings, rounds } = Swiss.loads(file);
  expect(rounds[0].map(({ result }) => result)).toEqual(["draw", ...Array(12).fill("X")]);

  await test.step("the pairings print, and the standings fit the projector", async () => {
    await page.locator(".tools").getByRole("button", { name: "Print" }).click();
    await expect(page.locator(".page")).toContainText("Round 1");
    await app.visit("class/standings");
    await expect(page.locator("tbody th")).toHaveText(standings.map(({ name }) => name));
    await expect(rows.last()).toBeInViewport({ ratio: 1 });
  });

  await test.step("a new tournament or a wrong file loses nothing", async () => {
    await app.upload("1. C/C");
    await expect(app.coach).toContainText("not a saved tournament");
    await app.upload(Buffer.from(file.replace('"name": "', '"name": "Zoë '), "latin1"));
    await expect(app.coach).toContainText("Save it again as UTF-8");
    await app.press("New");
    await expect(page.getByRole("checkbox")).toHaveCount(0);
    await app.press("Bring back the tournament before this one");
    expect(await app.save()).toBe(file);
    await app.press("New");
    await app.upload(`\ufeff${file}`);
    await expect(app.banner).toContainText("Round 2");
  });
});
