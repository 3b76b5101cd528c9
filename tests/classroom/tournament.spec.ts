import { Swiss } from "./library.js";
import { type App, CLASS, expect, test, X_CAN_WIN_CENTRE } from "./support.js";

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
    await app.press("All tournaments");
    await app.cards.click();
    expect(await app.save()).toBe(file);
    await app.press("New");
    await app.upload(`\ufeff${file}`);
    await expect(app.banner).toContainText("Round 2");
  });
});

const LONG_NAMES = Array.from({ length: 27 }, (_, at) => `Castillo Santos, Adrián ${at + 1}`);

async function addClass(app: App, names: string) {
  await app.page.getByLabel("Names").fill(names);
  await app.press("Add names");
}

const playersOf = async (app: App) => Swiss.loads(await app.save()).players;

test("every class is kept, whatever is pressed twice", async ({ app, page }) => {
  await app.press("Class");
  await page.getByLabel("What the tournament is called").fill("4A <b>");
  await addClass(app, "Ann, Ben");
  await page.getByLabel("Names").fill("Typed and forgotten");
  await app.visit("print/certificate");
  await app.press("Use the names in the class tournament");
  await app.press("Class", "New");
  await expect(page.getByLabel("Names")).toHaveValue("");
  await addClass(app, "Cy, Di, Eve");
  const file = await app.save();
  await app.visit("print/certificate");
  await expect(page.getByLabel("Names")).toHaveValue("");

  await app.press("Class");
  for (let twice = 0; twice < 2; twice++) await app.button("New").click({ force: true });
  for (let twice = 0; twice < 2; twice++) {
    await app.upload(file);
    await expect(page.getByRole("checkbox")).toHaveCount(3);
  }
  await page.reload();
  await app.press("All tournaments");
  await expect(app.cards).toHaveText([/Cy · Di · Eve.*Players: 3/, /4A <b>.*Players: 2/]);
  await app.button("Delete this tournament").last().click();
  await expect(app.cards).toHaveCount(1);
  await app.press("Bring the tournament back");
  await app.cards.last().click();
  expect(await playersOf(app)).toEqual(["Ann", "Ben"]);
});

test("both tournaments that release 1.1 kept are listed once", async ({ app, page }) => {
  await page.evaluate(
    (texts) => {
      for (const [key, text] of Object.entries(texts)) {
        localStorage.setItem(`uttt-classroom:${key}`, JSON.stringify(text));
      }
    },
    { tournament: new Swiss("Cy, Di").dumps(), "earlier-tournament": new Swiss("Ann").dumps() },
  );
  await page.reload();
  await app.press("Class");
  await addClass(app, "Eve");
  await page.reload();
  await app.press("All tournaments");
  await expect(app.cards).toHaveText([/Cy · Di · Eve/, /Ann/]);
});

test("a pasted list is shown, and is put right with a tap", async ({ app, page }) => {
  const tick = (text: string) => page.getByRole("checkbox", { name: text, exact: true });
  await app.press("Class");
  await page.getByLabel("Names").fill("Name\tMail\nAnn Lee\tann@example.org\nBem\tb@example.org");
  await tick("Mail").uncheck();
  await tick("Name").last().uncheck();
  await app.press("Add names");
  await page.getByLabel("Names").fill("Okafor, Chidi");
  await expect(tick("Chidi")).toBeVisible();
  await app.press("This is one name", "Add names");
  await addClass(app, "小明，小红");
  expect(await playersOf(app)).toEqual(["Ann Lee", "Bem", "Okafor, Chidi", "小明", "小红"]);

  await app.press("Change 小红", "Remove from the tournament", "Pair round 1");
  for (const winner of await page.locator("tbody button.X").all()) await winner.click();
  await app.press("Players", "Change Bem", "Remove from the tournament");
  await expect(page.getByRole("alert")).toContainText("has played");
  await page.getByRole("dialog").getByLabel("Name", { exact: true }).fill("Ben");
  await app.press("Rename");
  expect(await playersOf(app)).toEqual(["Ann Lee", "Ben", "Okafor, Chidi", "小明"]);
});

test("a slip in a round changes no place", async ({ app, page }) => {
  await app.press("Class");
  await addClass(app, "Ann, Ben, Cy, Di, Eve");
  await app.press("Pair round 1");
  await page.locator("tbody button.X").first().click();
  await app.button("Not played").last().click();
  const before = await app.save();
  await app.press("Standings");
  await expect(page.locator("thead")).toContainText(/Opponents' points.*Rests/);
  const places = await page.locator("tbody").innerText();

  await app.press("Pair round 2");
  await app.choose("Round", "1");
  await page.locator("tbody button.X").first().click();
  await app.press("Standings");
  expect(await page.locator("tbody").innerText()).toBe(places);
  await app.press("Round", "Paired by mistake? Take this round back");
  expect(await app.save()).toBe(before);
});

test("Print follows the rounds, and keeps its paper", async ({ app, page }) => {
  const printRound = () => page.locator(".tools").getByRole("button", { name: "Print" }).click();
  await app.press("Class");
  await addClass(app, "Ann, Ben, Cy");
  await app.press("Pair round 1", "Draw");
  await printRound();
  await app.choose("Paper", "Letter");
  await app.press("Class", "Pair round 2", "Print");
  await expect(page.locator(".page")).toContainText("Round 2");
  await app.choose("Round", "1");
  await expect(page.locator(".page")).toContainText("Round 1");
  await app.press("Class");
  await printRound();
  await expect(page.getByLabel("Paper")).toHaveValue("letter");
});

test("27 long names fit the projector, in the teacher's language", async ({ app, page }) => {
  const projector = await app.openTab("#class");
  await app.press("Class");
  await page.getByLabel("Names").fill(LONG_NAMES.join("\n"));
  await app.press("Pair round 1");
  await app.choose("Language", "Deutsch");
  await expect(projector.page.locator("html")).toHaveAttribute("lang", "de");
  for (const part of ["round", "standings"]) {
    await projector.visit(`class/${part}`);
    await expect(projector.page.locator(`.sheet tbody tr`).last()).toBeInViewport({ ratio: 1 });
  }
});

test("the report tells a child what to practise, from her own games", async ({ app, page }) => {
  await app.visit("progress");
  await expect(app.coach).toContainText("Finish a game");
  await app.press("Play");
  await app.paste(`[X "Ann <3"] [O "Ben"] [Rules "first-board"] ${X_CAN_WIN_CENTRE} C/S S/C C/N`);
  await app.press("Games", "Progress report");
  await expect(app.banner).toContainText("Games: 1. Players: 2.");
  await expect(page.locator(".page")).toHaveText([/Ann <3.*Ben/s]);
  await app.choose("Show", "The class and each child");
  await expect(page.locator(".page")).toHaveCount(3);
  expect((await page.pdf({ preferCSSPageSize: true })).toString("latin1")).toContain("/Count 3");
  await app.choose("Show", "Ann <3");
  await expect(page.locator(".page")).toHaveText([/Missed a win of the game/]);
  await page.reload();
  await app.press("Puzzle 1");
  await expect(app.banner).toContainText("In the game, X played C/S.");
  await app.play("C/N");
  await expect(app.coach).toContainText("Well done!");
  await app.press("Back", "Your next lesson: Win the game");
  await expect(app.banner).toContainText("Step 5");
});

test("a later look at an old game does not move it in the report", async ({ app, page }) => {
  await app.visit("play");
  for (const name of ["Ann", "Ben"]) {
    await app.paste(`[X "${name}"] [O "Cy"] [Rules "first-board"] ${X_CAN_WIN_CENTRE} C/N`);
  }
  await app.press("Games");
  await page.locator(".card", { hasText: "Ann" }).click();
  await app.press("Undo", "Games");
  await expect(page.locator(".card")).toHaveText([/Ann/, /Ben/]);
  await app.press("Progress report");
  await expect(page.locator(".page")).toHaveText([/Ann.*Cy.*Ben/s]);
});
