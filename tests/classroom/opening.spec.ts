import { loads } from "./library.js";
import { APP, expect, test, X_CAN_WIN_CENTRE } from "./support.js";

const PHONE = { width: 360, height: 640 };

for (const viewport of [{ width: 1366, height: 657 }, PHONE]) {
  test(`an illegal move is marked in full view at ${viewport.width}`, async ({ app, page }) => {
    await page.setViewportSize(viewport);
    await app.paste('[X "Zoë"] 1. C/C C/NW 2. NW/SE S/C');
    const [board, sign] = [page.locator(".before .picture"), page.locator(".refused")];
    await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
    await expect(board).toBeInViewport({ ratio: 1 });
    const [picture, buttons] = [
      await board.boundingBox(),
      await page.locator(".actions").boundingBox(),
    ];
    expect((picture?.y ?? 0) + (picture?.height ?? 0)).toBeLessThanOrEqual(buttons?.y ?? 0);
    await expect(sign).toHaveAttribute("transform", "translate(225 375)");
    await app.press("Play on from here");
    await app.play("SE/C");
    await expect(app.banner).toContainText("Zoë's turn");
  });
}

test("changing the rules judges the text again", async ({ app, page }) => {
  await app.paste("1. C/NW NW/C 2. C/N N/C 3. C/NE NE/C 4. C/S S/S");
  await expect(page.getByRole("alert")).toContainText("C/S");
  await app.choose("Rules, if the game does not say", "Open boards");
  await expect(page.getByRole("alert")).toHaveText("");
  await app.cards.click();
  await expect(app.marks).toHaveCount(8);
});

test("each game of a file keeps its number and its warning", async ({ app, page }) => {
  const cut = loads(`[X "Cy"] ${X_CAN_WIN_CENTRE}`)
    .dumps()
    .replace(/ NE\/C.*/s, "");
  await app.press("Open");
  await app.upload(`[X "Al"]\nC/C *\n\n[X "Bo"]\nC/C C/C *\n\n${cut}`);
  await expect(page.locator(".cards li")).toHaveText([
    /Al.*Game 1$/,
    /^Game 2 Line 5/,
    /Cy.*cut short.*Game 3$/,
  ]);
  await app.cards.last().click();
  await page.reload();
  await expect(app.coach).toContainText("cut short");
  await app.press("Games");
  await expect(app.cards).toHaveText([/cut short/]);
});

test("every pasted link is offered", async ({ app }) => {
  const links = ["C/C", "N/N N/S"].map(
    (moves) => `Ours: ${APP}#game=${loads(moves).dumps("code")}`,
  );
  await app.paste(links.join("\n"));
  await expect(app.cards).toHaveText([/so far: 1/, /so far: 2/]);
});

test("on a phone, a new game and the way back from a delete are in view", async ({ app, page }) => {
  await page.setViewportSize(PHONE);
  for (const move of Array(20).keys()) {
    await app.visit(`game=${loads(String(move), { format: "squares" }).dumps("code")}`);
    await expect(page).toHaveURL(/#play/);
  }
  await app.press("New game", "Start");
  await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
  await app.press("Games");
  await page.getByRole("button", { name: "Delete this game" }).nth(17).click();
  await expect(app.button("Bring it back")).toBeInViewport({ ratio: 1 });
  await page.keyboard.press("Enter");
  await expect(app.cards).toHaveCount(20);
});

test("the browser is asked to keep the storage", async ({ app, page }) => {
  await page.evaluate("void (navigator.storage.persist = async () => (window.wasAsked = true))");
  await app.play("C/C");
  expect(await page.evaluate("window.wasAsked")).toBe(true);
});
