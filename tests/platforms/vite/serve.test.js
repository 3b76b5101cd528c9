// The page, with no configuration: from Vite's development server, and built.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { chromium } from "playwright-core";

const browser = await chromium.launch({ executablePath: process.env.UTTT_CHROMIUM });
after(() => browser.close());

async function expectGame(server) {
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(240_000);
    const failure = new Promise((_, reject) => page.on("pageerror", reject));
    const shown = page.goto(server.resolvedUrls.local[0]).then(() => page.textContent("output"));
    assert.match(await Promise.race([shown, failure]), /^O must play .* SIMD: true$/);
    assert.equal(await page.locator("uttt-board [aria-label*=' cell: ']").count(), 81);
    await page.close();
  } finally {
    await server.close();
  }
}

for (const version of ["vite7", "vite8"]) {
  const vite = await import(version);
  const address = { host: "127.0.0.1", port: 0 };
  const options = { configFile: false, logLevel: "warn", server: address, preview: address };

  test(`${version} in development`, async () => {
    await expectGame(await (await vite.createServer(options)).listen());
  });

  test(`${version} built`, async () => {
    await vite.build({ ...options, mode: "production" });
    await expectGame(await vite.preview(options));
  });
}
