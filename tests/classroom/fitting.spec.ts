import type { Page } from "@playwright/test";
import { LESSONS } from "../../examples/classroom/src/lessons.js";
import { loads, Swiss } from "./library.js";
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

/** The parts that do not end on the screen. */
function below(page: Page, parts: string[]) {
  return page.evaluate((parts) => {
    scrollTo(0, 0);
    const bottomOf = (part: string) => document.querySelector(part)?.getBoundingClientRect().bottom;
    return parts.filter((part) => !(Number(bottomOf(part)) <= innerHeight));
  }, parts);
}

/** Runs in the page, and lists the words that are broken over two lines. */
function brokenWords(): string[] {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const broken: string[] = [];
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (node.parentElement?.closest("svg, script, style, h1")) continue;
    for (const { 0: word, index } of node.textContent?.matchAll(/\p{L}+/gu) ?? []) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      if (range.getClientRects().length > 1) broken.push(word);
    }
  }
  return document.documentElement.scrollWidth > innerWidth ? ["the page is too wide"] : broken;
}

for (const locale of ["es", "de"]) {
  test.describe(`in the language ${locale}`, () => {
    test.use({ locale, viewport: { width: 360, height: 640 } });

    test("a lesson, a puzzle and its hints are in view on a phone", async ({ app, page }) => {
      const parts = [".banner", ".coach", ".panel .button"];
      for (let step = 1; step <= LESSONS.length; step++) {
        await app.visit(`learn/${step}`);
        await expect(page.locator("[aria-current=step]")).toHaveText(`${step}`);
        expect.soft(await below(page, parts), `step ${step}`).toEqual([]);
      }
      for (const kind of ["dual-threat", "win-in-3", "safe-move", "forcing"]) {
        await app.visit(`puzzles/${kind}/hard/1`);
        for (let step = 1; step <= 3; step++) {
          await page.locator(".tools .button").nth(1).click();
          await expect(app.coach).toContainText(`${step}`);
          expect.soft(await below(page, parts), `${kind}, hint ${step}`).toEqual([]);
        }
      }
    });

    test("no word is broken", async ({ app, page }) => {
      const swiss = new Swiss("Castillo Blanco, Adrián\nSchmidt-Wellenburg, Maximiliane\nAnn");
      swiss.pair();
      swiss.setResult(1, "draw");
      await app.visit("class");
      await app.upload(swiss.dumps());
      await expect(page.getByRole("table")).toBeVisible();
      const views = "class/players class/round class/standings tournaments games progress play";
      for (const address of `${views} learn/8 puzzles/forcing editor print/puzzles`.split(" ")) {
        await app.visit(address);
        await expect(page.locator("main")).toHaveClass(address.replace(/\/.*/, ""));
        for (const width of [360, 390, 1024]) {
          await page.setViewportSize({ width, height: 768 });
          expect.soft(await page.evaluate(brokenWords), `${address} at ${width}`).toEqual([]);
        }
      }
    });
  });
}
