import { loads, Tree } from "./library.js";
import { expect, NO_HINTS, THREE_IN_A_ROW, test, X_CAN_WIN_CENTRE } from "./support.js";

const WON = "X wins with three boards in a row.";

test("no practice changes what happened", async ({ app, page }) => {
  const expectWon = async () => {
    const saved = Tree.loads(await app.save());
    expect(saved.end.game().moves).toEqual(loads(THREE_IN_A_ROW).moves);
    expect([...saved.tags]).toEqual([
      ["X", "Ann"],
      ["O", "Ben"],
    ]);
    await app.press("Games");
    await expect(app.cards).toHaveText([new RegExp(`Ann against Ben${WON}`)]);
    await app.press("Play", "Review");
    await expect(app.banner).toContainText("X wins");
    await expect(page.getByRole("slider")).toHaveAttribute("max", "17");
  };
  await app.start(NO_HINTS);
  await app.play(THREE_IN_A_ROW);
  await app.press("Review");
  await page.getByRole("slider").fill("16");
  await app.press("Retry");
  await app.play("C/N");
  await expect(app.banner).toContainText("Practice");
  await expectWon();

  await app.press("Done", "Undo");
  await app.play("C/S");
  await app.choose("Who plays O", "Computer 1 (easiest)");
  await expect(app.marks).toHaveCount(18);
  await page.reload();
  await expectWon();
});

test("a retry in an unfinished game is a side line too", async ({ app, page }) => {
  await app.play(X_CAN_WIN_CENTRE);
  await app.press("Review the game so far");
  await page.getByRole("slider").fill("2");
  await app.press("Retry");
  await app.play("NW/S");
  await app.press("Games");
  await expect(app.cards).toHaveText([/Moves so far: 4/]);
  await app.press("Play", "Review the game so far", "Done");
  await app.play("C/S");
  expect(await app.save()).toMatch(/NW\/C \(1\.\.\. NW\/S\) 2\. C\/NE NE\/C 3\. C\/S \*/);
});

test("no view advises on a match without hints, until it is decided", async ({ app, page }) => {
  const game = loads(X_CAN_WIN_CENTRE);
  const [code, refusal] = [game.dumps("code"), "a match without hints"];
  await app.start(NO_HINTS);
  await app.play(X_CAN_WIN_CENTRE);
  await expect(page.getByRole("button", { name: /^(Undo|Hint|Review)/ })).toHaveCount(0);
  await app.press("Puzzles", "Make your own puzzle", "Start from the game in Play");
  await expect(app.coach).toContainText(refusal);
  const marks = game.grid.flat().map((mark) => mark ?? ".");
  for (const address of [
    `review/${code}`,
    `review/${game.at(3).dumps("code")}`,
    `review/${loads(`${X_CAN_WIN_CENTRE} C/S`).dumps("code")}`,
    `puzzles/own/${code}/win-board`,
    `editor?marks=${marks.join("")}&target=C`,
  ]) {
    await app.visit("learn");
    await app.visit(address);
    await expect(app.coach, address).toContainText(refusal);
  }

  await test.step("opening it leads back to it, and playing it again gets no hint", async () => {
    await app.press("Play");
    await app.paste(X_CAN_WIN_CENTRE);
    await expect(page.getByText("No hints, no undo")).toBeVisible();
    await app.start({ "Hints and undo": "On" });
    await app.play(X_CAN_WIN_CENTRE);
    await app.press("Hint");
    await expect(app.coach).toContainText(refusal);
    await page.goBack();
  });

  await app.press("Resign");
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expect(app.banner).toHaveText("Ben wins!X resigned, so O wins.");
  await app.visit(`review/${code}`);
  await page.getByRole("slider").waitFor();
});

test("a draw is offered, declined by a move or a tap, and agreed", async ({ app, page }) => {
  await app.start();
  await app.play("C/C");
  await app.press("Offer a draw");
  await expect(app.coach).toContainText("Ben offers a draw. Ann, do you agree?");
  await app.play("C/N N/S");
  await app.press("Offer a draw", "Play on", "Offer a draw");
  await page.reload();
  await app.press("Accept");
  await expect(app.banner).toHaveText("It's a drawThe players agreed to a draw.");
  await app.play("S/S");
  await expect(app.coach).toContainText("The game is over.");
  expect(loads(await app.save()).termination).toBe("agreement");

  await app.start({ "Who plays O": "Computer 1 (easiest)" });
  await app.play("C/C");
  await expect(app.marks).toHaveCount(2);
  await app.press("Offer a draw");
  await expect(app.coach).toContainText("The computer wants to play on.");
});

test("a child's move can be retried after the computer has taken over", async ({ app, page }) => {
  await app.paste(`[Rules "first-board"] ${X_CAN_WIN_CENTRE}`);
  await app.choose("Who plays X", "Computer 8 (hardest)");
  await app.press("Review");
  await page.getByRole("slider").fill("5");
  await expect(app.button("Retry")).toBeDisabled();
  await page.getByRole("slider").fill("3");
  await app.press("Retry");
  await app.play("C/S");
  await expect(app.marks).toHaveCount(3);
});

test("an earlier review keeps its names and shows its comments", async ({ app, page }) => {
  await app.paste('[X "Zoë"] {From the book} C/C C/N N/S {<b>Look</b> [here]} {[%emt 0:00:02]}');
  await expect(page.locator(".comment")).toHaveText(["<b>Look</b> [here]"]);
  await app.press("Review the game so far");
  await page.getByRole("slider").fill("3");
  const review = page.url();
  await app.press("Done");
  await app.play("S/S");
  await app.start();
  await page.goto(review);
  await expect(app.coach).toContainText(/Move 3, Zoë.*<b>Look<\/b>/);
  await app.press("Done", "Undo", "Undo", "Undo", "Undo");
  await expect(page.locator(".comment")).toHaveText(["From the book"]);
});
