import { LESSONS } from "../../examples/classroom/src/lessons.js";
import { loads } from "./library.js";
import { expect, THREE_IN_A_ROW, test } from "./support.js";

const SCREENS = [
  { width: 375, height: 553 },
  { width: 360, height: 640 },
  { width: 390, height: 720 },
  { width: 768, height: 950 },
];

test("the board and all that is said about it are on a small screen", async ({ app, page }) => {
  const expectFit = async () => {
    for (const viewport of SCREENS) {
      await page.setViewportSize(viewport);
      const hidden = await page.evaluate(() => {
        scrollTo(0, 0);
        return [".stage", ".banner", ".coach"].filter((part) => {
          const { bottom, right } = (
            document.querySelector(part) as Element
          ).getBoundingClientRect();
          return bottom > innerHeight || right > innerWidth;
        });
      });
      expect(hidden, `${page.url()} at ${viewport.width}`).toEqual([]);
    }
  };

  for (let step = 1; step <= LESSONS.length; step++) {
    await app.visit(`learn/${step}`);
    await expect(app.banner).toContainText(`Step ${step}`);
    if (step === 1) await app.play("C/C");
    // Within half a second of the last step's tap, the board takes this for a double click.
    await page.waitForTimeout(600);
    await app.play(step === 1 ? "SE/SE" : "C/C");
    await expect(app.coach).toHaveClass(/problem/);
    await expectFit();
  }

  await app.visit(`game=${loads(THREE_IN_A_ROW).dumps("code")}`);
  await expect(app.banner).toContainText("X wins!");
  await expectFit();
  await app.press("Review");
  await expect(app.coach).toContainText("The star marks the better move.");
  await expectFit();
  await app.press("Retry", "Hint", "More");
  await app.play("C/W");
  await expectFit();
});

test("a tablet's board stays where it is when the status wraps", async ({ app, page }) => {
  await page.setViewportSize({ width: 768, height: 950 });
  await app.play("C/NW NW/C C/NE NE/C C/N");
  const before = await page.getByRole("grid").boundingBox();
  await app.play("N/C");
  await expect(app.banner).toContainText("any board that is not won or full");
  expect(await page.getByRole("grid").boundingBox()).toEqual(before);
});
