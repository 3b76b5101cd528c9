import { loads } from "./library.js";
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
  await page.evaluate(() => {
    for (const key of Object.keys(localStorage)) localStorage.setItem(key, '{"record":"C/C C/C"}');
    localStorage.setItem("uttt-classroom:game", '{"whole":"C/C","ply":9}');
  });
  await page.reload();
  await expect(app.legalSquares).toHaveCount(81);
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { value: null }));
  await page.reload();
  await app.play("C/C");
  await expect(app.marks).toHaveCount(1);
  await expect(page.getByRole("alert")).toContainText("not keeping your work");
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
  const record = await app.save();
  expect(record).toMatch(/\[X "Zoë"\].*1\. C\/C \{bold\}.* C\/NW/s);

  await app.play("NW/NW");
  await app.press("Open");
  await app.upload("C/C\nN/N");
  await expect(page.getByRole("alert")).toContainText(/could not be opened\. Line 2: /);
  await app.upload(Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 0x0d]));
  await expect(page.getByRole("alert")).toContainText(/could not be opened\. Line 1: /);
  await app.upload(Buffer.from('[X "Zoë"] C/C', "latin1"));
  await expect(page.getByRole("alert")).toContainText('in Excel, choose "CSV UTF-8"');
  await expect(app.marks).toHaveCount(3);
  await app.upload(record);
  await expect(app.marks).toHaveCount(2);
  await expect(app.banner).toContainText("Zoë's turn");
});

test("a game that was replaced can be brought back", async ({ app, page }) => {
  await app.play("C/C C/N");
  await app.press("New game", "Start");
  await expect(app.marks).toHaveCount(0);
  await app.press("Bring back the last game");
  await expect(app.marks).toHaveCount(2);

  await test.step("and after two files and a reload, it is on the list", async () => {
    for (const record of ['[X "Ben"] N/N', '[X "Cy"] S/S']) {
      await app.press("Open");
      await app.upload(record);
      await expect(page.getByRole("dialog")).toHaveCount(0);
    }
    await page.reload();
    await app.press("Games");
    const cards = page.locator(".card b");
    await expect(cards).toHaveText(["Cy against O", "Ben against O", "X against O"]);
    await page.getByRole("button", { name: "Delete this game" }).first().dblclick();
    await expect(cards).toHaveText(["Ben against O", "X against O"]);
    await app.press("Bring it back");
    await expect(cards).toHaveCount(3);
    await cards.last().click();
    await expect(app.marks).toHaveCount(2);
  });
});

test("release 1.0's game is carried over once, and its link and file open", async ({ app }) => {
  const { link, record } = await app.restore("app-1.json");
  const tab = await app.openTab();
  await expect(tab.banner).toContainText("Zoë's turn");
  await expect(tab.page.getByLabel("Who plays O")).toHaveValue("3");
  await expect(tab.marks).toHaveCount(2);
  await tab.press("Redo");
  await tab.page.reload();
  await expect(tab.marks).toHaveCount(4);
  await tab.press("Games");
  await expect(tab.page.locator(".card")).toHaveCount(1);

  const linked = await app.openTab(link);
  await expect(linked.marks).toHaveCount(4);
  await linked.play("C/S");
  await linked.press("Open");
  await linked.upload(record);
  await expect(linked.banner).toContainText("Zoë's turn");
  await expect(linked.marks).toHaveCount(4);
});

test("the games and the class that release 1.1 stored are there", async ({ app }) => {
  await app.restore("app-1.1.json");
  const tab = await app.openTab("#games");
  await expect(tab.page.locator(".card")).toHaveCount(2);
  await tab.page.locator(".card", { hasText: "Zoë" }).click();
  await expect(tab.marks).toHaveCount(3);
  await tab.press("Class");
  await expect(tab.page.locator("tbody")).toContainText("Ann");
});

test("the puzzles that release 1.1 stored, linked and saved are the same", async ({ app }) => {
  const { sheet, puzzles } = await app.restore("app-puzzles-1.1.json");
  const tab = await app.openTab("#print/own");
  await expect(tab.page.locator(".own li")).toHaveText(sheet);

  await tab.page.evaluate(() => localStorage.clear());
  await tab.page.reload();
  await expect(tab.page.locator(".own li")).toHaveCount(0);
  await tab.upload(puzzles.map(({ record }: { record: string }) => record).join("\n"));
  await expect(tab.page.locator(".own li")).toHaveText(sheet);

  for (const { link, record } of puzzles) {
    const linked = await app.openTab(link);
    await linked.play(record.match(/Answer "(.*)"/)[1]);
    await expect(linked.coach).toContainText(/Well done!|your move again/);
    await linked.page.close();
  }
});

test("Open tells the truth about what it is given", async ({ app, page }) => {
  const [dialog, area] = [page.getByRole("dialog"), page.getByLabel("Or paste")];
  const submit = () => dialog.getByRole("button", { name: "Open", exact: true }).click();

  await test.step("a bad line is selected and drawn, and Escape keeps the text", async () => {
    await app.paste("1. C/NW NW/C\n2. C/N N/C\n3. C/NE NE/C\n4. C/S S/S\n");
    await expect(page.getByRole("alert")).toContainText(/Line 4: .*C\/S/);
    expect(
      await area.evaluate((it: HTMLTextAreaElement) =>
        it.value.slice(it.selectionStart, it.selectionEnd),
      ),
    ).toBe("4. C/S S/S");
    await expect(dialog.getByRole("img")).toContainText("centre board is won by X");
    await page.keyboard.press("Escape");
    await app.press("New game");
    await app.choose("Rules", "Open boards");
    await app.press("Start", "Open");
  });

  await test.step("a typed game is judged under the rules that are set", async () => {
    await expect(dialog.getByLabel("Rules")).toHaveValue("open-boards");
    await submit();
    await expect(app.marks).toHaveCount(8);
  });

  await test.step("a record that was cut short opens with a warning", async () => {
    await app.press("Open");
    await app.upload(
      loads(X_CAN_WIN_CENTRE)
        .dumps()
        .replace(/ NE\/C.*/s, ""),
    );
    await expect(app.marks).toHaveCount(3);
    await expect(app.coach).toHaveClass(/problem/);
    await expect(app.coach).toContainText("cut short");
  });

  await test.step("a file of several games offers those that can be read", async () => {
    await app.press("Open");
    await app.upload('[X "Al"]\nC/C *\n\n[X "Bo"]\nC/C C/C *\n\n[X "Cy"]\nC/C C/N *\n');
    await expect(page.getByRole("alert")).toContainText(/could not be read: 1\. Line 5/);
    await expect(page.locator(".card b")).toHaveText(["Al against O", "Cy against O"]);
    await page.locator(".card").last().click();
    await expect(app.banner).toContainText("Cy's turn");
  });
});
