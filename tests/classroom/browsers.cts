/** The app's main paths in Firefox and WebKit, through their own drivers: tools/checks/browsers.sh. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { Builder, By, Key, type WebDriver, type WebElement } from "selenium-webdriver";
import { DriverService } from "selenium-webdriver/remote";
import { APP, CLASS, squareNumber, X_CAN_WIN_CENTRE } from "./games.js";

/** Only a failure waits this long. */
const PATIENCE_MS = 240_000;

const BROWSERS = {
  Firefox: {
    driver: process.env.UTTT_GECKODRIVER ?? "geckodriver",
    capabilities: {
      browserName: "firefox",
      "moz:firefoxOptions": { binary: process.env.UTTT_FIREFOX, args: ["-headless"] },
    },
  },
  WebKit: { driver: "WebKitWebDriver", capabilities: { browserName: "MiniBrowser" } },
};

class App {
  constructor(readonly browser: WebDriver) {}

  /** Wait until a script gives something true. */
  until<T>(script: string, ...values: unknown[]): Promise<T> {
    const look = () => this.browser.executeScript<T>(`return ${script}`, ...values);
    return this.browser.wait(look, PATIENCE_MS, `${script} with ${values}`);
  }

  async shows(selector: string, text: string) {
    await this.until(
      "document.querySelector(arguments[0])?.textContent.includes(arguments[1])",
      selector,
      text,
    );
  }

  async press(name: string) {
    const buttons =
      '[...document.querySelectorAll("dialog button"), ...document.querySelectorAll("button")]';
    const button = `${buttons}.find((it) => it.textContent === arguments[0])`;
    await (await this.until<WebElement>(button, name)).click();
  }

  async play(moves: string) {
    for (const move of moves.split(" ")) {
      const square = 'document.querySelector("uttt-board")?.shadowRoot.querySelector(arguments[0])';
      const selector = `[data-square="${squareNumber(move)}"][aria-disabled="false"]`;
      const origin = await this.until<WebElement>(square, selector);
      await this.browser.actions().move({ origin, duration: 0 }).click().perform();
    }
  }

  async visit(address: string) {
    await this.browser.executeScript("location.hash = arguments[0]", address);
  }

  async type(text: string) {
    await (await this.until<WebElement>('document.querySelector("textarea")')).sendKeys(text);
  }
}

async function walk(app: App) {
  const { browser } = app;
  await browser.manage().window().setRect({ width: 1024, height: 768 });
  await browser.get(APP);

  await app.play("C/C");
  await app.shows(".banner", "O must play in the centre board.");
  await browser.actions().sendKeys(Key.ARROW_UP, Key.ENTER).perform();
  await app.shows(".banner", "X must play in the top middle board.");
  await browser.navigate().refresh();
  await app.shows(".banner", "X must play in the top middle board.");
  assert.deepEqual(await browser.findElements(By.css(".warning")), []);

  await app.press("Open");
  await app.type(`[Rules "first-board"] ${X_CAN_WIN_CENTRE}`);
  await app.press("Open");
  await app.press("Hint");
  await app.shows(".coach", "You can win the game");
  await browser.findElement(By.css('option[value="8"]')).click();
  await app.shows(".banner", "X wins!");
  await app.press("Review");
  await app.shows(".coach", "Move ");

  await app.visit("learn/6");
  await app.shows(".banner", "Step 6");
  await app.play("C/E");
  await app.shows(".coach", "Blocked!");
  await app.visit("puzzles/block/medium/12");
  await app.press("Answer");
  await app.shows(".coach", "would have made three in a row");
  await browser.navigate().back();
  await app.shows(".banner", "Step 6");

  await app.press("Class");
  await app.type(CLASS.slice(0, 3).join());
  await app.press("Pair round 1");
  await app.shows("tbody", "Rests this round");
  await app.visit("print/puzzles/forcing/easy/1");
  await app.shows(".page + .page", "Answer key");
}

for (const [name, { driver, capabilities }] of Object.entries(BROWSERS)) {
  test(`the app in ${name}`, async () => {
    const service = new DriverService.Builder(driver).setLoopback(true).build();
    try {
      const server = await service.start(PATIENCE_MS);
      const browser = await new Builder()
        .usingServer(server)
        .withCapabilities(capabilities)
        .build();
      await walk(new App(browser)).finally(() => browser.quit());
    } finally {
      await service.kill();
    }
  });
}
