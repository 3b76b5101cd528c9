import { execFileSync } from "node:child_process";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, type TestInfo, test } from "@playwright/test";
import { coach, Language, loads, Move } from "./library.js";
import { APP, App, CLASS, X_CAN_WIN_CENTRE } from "./support.js";

const OWN_WORDS: Record<string, Record<string, string>> = JSON.parse(
  execFileSync("python3", ["-B", "tools/generate/own_words.py", "examples/classroom/po"], {
    cwd: process.env.UTTT_SOURCE,
    encoding: "utf8",
  }),
);
const ACCENTED = "áßçðéſĝĥíĵķĺŋñóþøŕšţúůŵĸýž";

/** Say each word twice, with no plain lower-case letter, and mark both ends. */
function translate(english: string): string {
  const doubled = english.replace(/\{\w+\}|\w+/g, (word) =>
    word.startsWith("{")
      ? word
      : `${word} ${word}`.replace(/[a-z]/g, (letter) => ACCENTED[letter.charCodeAt(0) - 97]),
  );
  return `«${doubled}»`;
}

const texts = Object.fromEntries(
  [...new Language("en").texts, ...Object.entries(OWN_WORDS.en)].map(([id, text]) => [
    id,
    translate(text),
  ]),
);

/** Runs in the page, and lists what is in English or does not fit. */
function faults(): string[] {
  const roots = [
    document,
    ...[...document.querySelectorAll("uttt-board")].map((it) => it.shadowRoot),
  ];
  const found = [document.title].filter((title) => /[a-z]/.test(title));
  for (const element of roots.flatMap((root) => [...(root?.querySelectorAll("*") ?? [])])) {
    if (element.closest("head, script, style, noscript, #failure, textarea, .languages option"))
      continue;
    const own = [...element.childNodes].filter((node) => node instanceof Text);
    const spoken = ["aria-label", "aria-valuetext", "title", "placeholder"];
    const words = [
      ...own.map((node) => node.data),
      ...spoken.map((it) => element.getAttribute(it)),
    ];
    found.push(...words.filter((text): text is string => /[a-z]/.test(text ?? "")));

    const isShown = element instanceof HTMLElement && element.clientWidth > 1 && own.length > 0;
    if (element instanceof HTMLSelectElement && !element.closest(".languages")) {
      const { font, paddingLeft, paddingRight } = getComputedStyle(element);
      const pen = Object.assign(new OffscreenCanvas(1, 1).getContext("2d") ?? {}, { font });
      const { width } = (pen as OffscreenCanvasRenderingContext2D).measureText(
        element.selectedOptions[0].text,
      );
      const room =
        element.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
      if (width > room + 1) found.push(`cut: ${element.selectedOptions[0].text}`);
    }
    if (!isShown || element.closest("select")) continue;
    const isTooWide = element.scrollWidth > element.clientWidth + 1;
    if (isTooWide || element.getBoundingClientRect().right > innerWidth) {
      found.push(`cut: ${element.textContent}`);
    }
  }
  if (document.documentElement.scrollWidth > innerWidth) found.push("the page is too wide");
  return found;
}

/** Write a copy of the app that is supplied with a language. */
function appWith(language: object, info: TestInfo): string {
  const supplied = JSON.stringify(language).replaceAll("<", "\\u003c");
  const script = `<script type="application/json" id="language">${supplied}</script>`;
  const file = info.outputPath("translated.html");
  const html = readFileSync(process.env.UTTT_APP ?? "", "utf8");
  writeFileSync(
    file,
    html.replace("</head>", () => `${script}</head>`),
  );
  return file;
}

test("a supplied language starts from the built-in one that its code finds", async ({
  page,
}, info) => {
  const own = { "app.tab.play": "¡A jugar!", "command.play.hint": "{move}" };
  await page.goto(pathToFileURL(appWith({ code: "es-MX", texts: own }, info)).href);
  await expect(page.locator("html")).toHaveAttribute("lang", "es-MX");
  await expect(page.locator("nav.switch").first()).toContainText(
    `¡A jugar!${OWN_WORDS.es["app.tab.learn"]}`,
  );
});

test("a supplied text that fits no message of the app is refused", async ({ page }, info) => {
  for (const [id, complaint] of [
    ["app.tab.none", "no message"],
    ["app.tab.play", "no argument {who}"],
  ]) {
    await page.goto(pathToFileURL(appWith({ code: "cy", texts: { [id]: "{who}" } }, info)).href);
    await expect(page.locator("#failure")).toContainText(complaint);
  }
});

const inEveryLanguage = (id: string) => Object.values(OWN_WORDS).map((words) => words[id]);

test("a browser that cannot start the library is told so in every language", async ({ page }) => {
  await page.addInitScript(`WebAssembly.compile = WebAssembly.instantiate = async () => {
    throw new RangeError("out of memory");
  }`);
  await page.goto(APP);
  await expect(page.locator("#failure")).toBeVisible();
  await expect(page.locator("#failure p")).toHaveText(inEveryLanguage("app.start.failed"));
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page asks for it in every language", async ({ page }) => {
    await page.goto(APP);
    const shown = await page.locator("p:visible").allInnerTexts();
    expect(shown).toEqual(inEveryLanguage("app.start.no-script"));
  });
});

test("in a language twice as long, no English is left and nothing is cut", async ({
  page,
}, info) => {
  const file = appWith({ code: "x-pseudo", texts }, info);

  const app = new App(page);
  const press = (id: string) => app.press(texts[id]);
  const check = async () => {
    for (const width of [1024, 360]) {
      await page.setViewportSize({ width, height: 768 });
      expect(await page.evaluate(faults), page.url()).toEqual([]);
    }
  };
  const visit = async (address: string) => {
    await page.goto(`${pathToFileURL(file)}#${address}`);
    await expect(page.locator("main")).toHaveClass(
      address.replace(/^game=.*/, "play").split("/")[0],
    );
    await check();
  };

  const code = loads(`[Rules "first-board"] ${X_CAN_WIN_CENTRE} C/S S/C`).dumps("code");
  await visit(`game=${code}`);
  await expect(page.locator("html")).toHaveAttribute("lang", "x-pseudo");
  await press("controls.hint");
  await expect(app.button(texts["app.hint.more"])).toBeVisible();
  await app.play("SE/SE");
  await app.square("C/W").hover();
  await check();
  for (const dialog of ["app.new", "app.share", "app.open"]) {
    await press(dialog);
    if (dialog === "app.open") {
      await app.upload("C/C\nN/N");
      await expect(page.locator(".before")).toBeVisible();
    }
    await check();
    await press("app.close");
  }
  await visit(`review/${code}/5`);
  await page.getByRole("slider").waitFor();
  await check();

  for (const address of ["games", "learn/8", "editor", "puzzles/forcing/easy/1/most-boards"]) {
    await visit(address);
  }
  const puzzle = coach.puzzle("forcing", { rules: "most-boards", seed: 1 });
  await app.play(Move.name(puzzle.game.legalMoves().find((move) => move !== puzzle.move) as Move));
  await check();

  await visit("class");
  await page.locator("textarea").fill(CLASS.slice(0, 3).join());
  await page.locator(".button.primary").click();
  await expect(page.getByRole("table")).toBeVisible();
  await check();
  for (const address of [
    "class/standings",
    "class/players",
    "tournaments",
    "progress",
    "print/puzzles",
    "print/own",
    "print/certificate",
  ]) {
    await visit(address);
  }
});

test("a reader of Traditional Chinese gets their next language", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "languages", { value: ["zh-TW", "zh", "fr", "en"] }),
  );
  await page.goto(APP);
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
});

test.describe("in a browser that asks for Mexican Spanish", () => {
  test.use({ locale: "es-MX" });
  const [spanish, chinese] = [new Language("es"), new Language("zh")];

  test("the app follows it, until the menu is used", async ({ page }) => {
    const app = new App(page);
    await page.goto(APP);
    await expect(page.locator("html")).toHaveAttribute("lang", "es");
    await app.play("C/NW");
    await app.press(spanish.say("controls.hint"));
    await expect(app.button(OWN_WORDS.es["app.hint.more"])).toBeVisible();

    await app.choose(OWN_WORDS.es["app.language"], chinese.say("language.name"));
    const game = loads("C/NW", { language: chinese });
    const expectChinese = async () => {
      await expect(page.locator("html")).toHaveAttribute("lang", "zh");
      await expect(page).toHaveTitle(chinese.say("page.game-name"));
      await expect(app.banner).toContainText(game.status);
      await expect(app.square("C/NW")).toHaveAttribute("aria-label", game.squareLabel("C/NW"));
      await expect(page.locator("main option").first()).toHaveText(
        OWN_WORDS.zh["app.level.person"],
      );
      await app.press(chinese.say("controls.hint"));
      await expect(app.coach).toContainText(coach.hint(game, { nodes: 10_000 }).steps[0]);
    };
    await expectChinese();
    await page.reload();
    await expectChinese();
  });

  test("a change of language loses no game that the browser refuses to keep", async ({ page }) => {
    await page.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new Error("full");
      };
    });
    const app = new App(page);
    await page.goto(APP);
    await app.play("C/NW NW/SE");
    await app.choose(OWN_WORDS.es["app.language"], "English");
    await expect(app.banner).toContainText("X must play in the bottom right board.");
    await expect(app.marks).toHaveCount(2);
  });
});

test("a name that runs from right to left stays apart from its sentence", async ({ page }) => {
  const app = new App(page);
  await page.goto(APP);
  await app.paste('[X "דן 2"] [O "Ann"] C/NW NW/SE');
  await expect(app.banner.locator("h2")).toHaveText("\u2068דן 2\u2069's turn");
});

test("with all its languages, the app is under 2 MB", () => {
  expect(statSync(process.env.UTTT_APP ?? "").size).toBeLessThan(2_000_000);
});
