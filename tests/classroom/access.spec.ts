import type { Page } from "@playwright/test";
import axe from "axe-core";
import { CLASS, expect, test, X_CAN_WIN_CENTRE } from "./support.js";

async function expectSound(page: Page) {
  const { violations } = await page.evaluate<axe.AxeResults>(
    'axe.run({ resultTypes: ["violations"] })',
  );
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
}

const SCREENS = {
  "a light projector": { colorScheme: "light", viewport: { width: 1024, height: 768 } },
  "a dark phone": { colorScheme: "dark", viewport: { width: 360, height: 640 } },
} as const;

for (const [name, screen] of Object.entries(SCREENS)) {
  test.describe(name, () => {
    test.use(screen);

    test("the board is in view, and axe finds nothing anywhere", async ({ app, page }) => {
      await page.evaluate(axe.source);
      await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
      await app.paste(`[Rules "first-board"] ${X_CAN_WIN_CENTRE}`);
      await expectSound(page);
      await app.play("C/S N/N");
      await expectSound(page);
      for (const dialog of ["New game", "Share", "Open"]) {
        await app.press(dialog);
        await expectSound(page);
        await app.press("Close");
      }
      await app.press("Review the game so far");
      await page.getByRole("slider").waitFor();
      await expectSound(page);
      for (const view of ["games", "learn", "puzzles", "editor", "print"]) {
        await app.visit(view);
        await expect(page.locator("main")).toHaveClass(view);
        await expectSound(page);
      }
      await app.press("Class");
      await page.getByLabel("Names").fill(CLASS.slice(0, 3).join());
      for (const step of ["Add names", "Pair round 1", "Standings"]) {
        await app.press(step);
        await expectSound(page);
      }
    });
  });
}

test("the keyboard alone plays, and keeps its place", async ({ app, page }) => {
  const type = async (keys: string) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await type("Tab Tab Tab Tab Tab Tab Tab Tab ArrowUp");
  await expect(app.square("C/N")).toBeFocused();
  await expect(page.locator(".preview .caption")).toBeVisible();
  await type("Enter PageDown Space");
  await expect(app.marks).toHaveCount(2);
  await type("Tab Enter Enter");
  await expect(app.marks).toHaveCount(0);
  await expect(app.button("Undo")).toBeFocused();
  await type("Tab Tab Tab Tab Tab Enter");
  await expect(page.getByRole("dialog")).toBeVisible();
  await type("Escape");
  await expect(app.button("New game")).toBeFocused();
  await app.press("New game", "Start");
  await expect(app.button("New game")).toBeFocused();
});

test("the colours follow the device until they are chosen", async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await app.press("Light colours");
  await page.reload();
  await expect(app.button("Dark colours")).toBeVisible();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
});

test.describe("a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 800 } });

  test("one tap plays", async ({ app }) => {
    await app.square("C/C").tap();
    await expect(app.banner).toContainText("O's turn");
  });
});
