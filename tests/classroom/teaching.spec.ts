import { expect, test } from "./support.js";

test("every lesson can be finished, and a wrong move gets help", async ({ app, page }) => {
  const lessons: [answer: string, wrong?: string][] = [
    ["C/NE NE/S S/S"],
    ["C/N", "C/S"],
    ["SW/SW"],
    ["C/SE"],
    ["SE/W", "SE/N"],
    ["C/E", "C/S"],
    ["C/SW", "C/S"],
    ["C/NE NE/W W/NE", "C/W"],
  ];
  await app.press("Learn");
  for (const [index, [answer, wrong]] of lessons.entries()) {
    await expect(app.banner).toContainText(`Step ${index + 1} of ${lessons.length}`);
    if (wrong) {
      await app.play(wrong);
      await expect(app.coach).toContainText("Not quite.");
    }
    await app.play(answer);
    await expect(app.coach).toHaveClass(/good/);
    await page.locator(".button.primary").click();
  }
  await expect(app.banner).toContainText("X's turn");
});

test("a puzzle is solved by following its hints", async ({ app }) => {
  await app.press("Puzzles");
  await app.choose("Kind", "Win in two moves");
  await app.choose("Difficulty", "Hard");
  await app.press("Hint", "More", "More");
  await expect(app.coach).toContainText("Hint 3 of 3");
  const answer = (await app.coach.innerText()).match(/[A-Z]+\/[A-Z]+/)?.[0] ?? "";
  await app.legalSquares
    .and(
      app.page.locator(
        `:not([data-square="${await app.square(answer).getAttribute("data-square")}"])`,
      ),
    )
    .first()
    .click();
  await expect(app.coach).toContainText("Try again");
  await app.play(answer);
  await expect(app.coach).toContainText("Well done!");
  await app.press("Next");
  await expect(app.banner).toContainText("Puzzle 2");
});

test("a puzzle that asks for a board does not give it away", async ({ app, page }) => {
  await app.press("Puzzles");
  await expect(app.legalSquares).toHaveCount(81);
  await expect(page.getByRole("button", { name: /Sends to/ })).toHaveCount(0);
  const lastMove = page.getByRole("button", { name: /the last move/ });
  const cell = (await lastMove.getAttribute("aria-label"))?.match(/, ([a-z ]+) cell/)?.[1];
  await page
    .getByRole("button", { name: new RegExp(`^${cell} board`) })
    .first()
    .click();
  await expect(app.coach).toContainText("Well done!");
});

test("each sheet prints on its own pages, at the paper's size", async ({ app, page }) => {
  const printed = async () => {
    const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
    return [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+)/g)].map(([, width]) =>
      Math.round(Number(width)),
    );
  };
  await app.press("Print");
  for (const sheet of ["Blank boards", "Rule sheet", "This game"]) {
    await app.choose("What to print", sheet);
    expect(await printed()).toEqual([595]);
  }
  await app.choose("What to print", "Worksheet");
  await app.choose("Puzzles", "12");
  await app.choose("Paper", "Letter");
  await page.getByLabel("Title").fill("Año <4>");
  await expect(page.locator(".page").first()).toContainText("Año <4>");
  expect(await printed()).toEqual([612, 612, 612, 612]);

  await page.evaluate(() => {
    window.print = () => document.body.setAttribute("data-printed", "yes");
  });
  await app.press("Print now");
  await expect(page.locator("body")).toHaveAttribute("data-printed", "yes");
});
