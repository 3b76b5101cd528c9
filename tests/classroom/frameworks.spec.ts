/** The manual's examples for React and Vue, as they stand in docs/board.md. */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, type Page, test } from "@playwright/test";
import { buildSync } from "esbuild";
import { compileScript, parse } from "vue/compiler-sfc";
import { App } from "./support.js";

const folder = (path: string) => fileURLToPath(new URL(path, import.meta.url));

function example(language: string): string {
  const manual = readFileSync(`${process.env.UTTT_SOURCE}/docs/board.md`, "utf8");
  return manual.split(`\`\`\`${language}\n`)[1].split("```")[0];
}

/** Bundle the framework's build for development, which reports a mismatch in hydration. */
function bundle(contents: string, platform: "node" | "browser"): string {
  const { outputFiles = [] } = buildSync({
    stdin: { contents, loader: "jsx", resolveDir: folder(".") },
    nodePaths: [folder("../../examples/classroom/node_modules")],
    // React's and Vue's builds for a server are CommonJS.
    banner:
      platform === "node"
        ? { js: 'const require = (await import("node:module")).createRequire(import.meta.url);' }
        : {},
    define: {
      __VUE_OPTIONS_API__: "false",
      __VUE_PROD_DEVTOOLS__: "false",
      __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: "false",
    },
    platform,
    jsx: "automatic",
    format: "esm",
    bundle: true,
    write: false,
  });
  return outputFiles[0].text;
}

function onServer(program: string): string {
  const input = bundle(program, "node");
  const html = execFileSync(process.execPath, ["--input-type=module"], { input, encoding: "utf8" });
  expect(html).toMatch(/<uttt-board.*<h2>X /);
  return html.trim();
}

async function expectPlayable(page: Page, html: string, program: string): Promise<void> {
  const complaints: string[] = [];
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("console", (message) => {
    if (["error", "warning"].includes(message.type())) complaints.push(message.text());
  });
  await page.setContent(`<main style="width: 400px">${html}</main>`);
  await page.addScriptTag({ type: "module", content: bundle(program, "browser") });

  const board = new App(page);
  await expect(board.legalSquares).toHaveCount(81);
  await board.play("C/NW NW/S");
  await expect(page.getByRole("heading")).toHaveText("X must play in the bottom middle board.");
  await expect(board.marks).toHaveCount(2);
  expect(complaints).toEqual([]);
}

test.describe("the example for React", () => {
  const app = `${example("jsx")}
    import { StrictMode } from "react";
    const app = <StrictMode><Table /></StrictMode>;`;

  test("plays", async ({ page }) => {
    const client = `${app}
      import { createRoot } from "react-dom/client";
      createRoot(document.querySelector("main")).render(app);`;
    await expectPlayable(page, "", client);
  });

  test("plays after a server has rendered it", async ({ page }) => {
    const server = `${app}
      import { renderToString } from "react-dom/server";
      console.log(renderToString(app));`;
    const client = `${app}
      import { hydrateRoot } from "react-dom/client";
      hydrateRoot(document.querySelector("main"), app);`;
    await expectPlayable(page, onServer(server), client);
  });
});

test.describe("the example for Vue", () => {
  const compilerOptions = { isCustomElement: (tag: string) => tag === "uttt-board" };
  const { descriptor } = parse(example("vue"), { templateParseOptions: compilerOptions });
  const component = (ssr: boolean) =>
    compileScript(descriptor, {
      id: "table",
      genDefaultAs: "Table",
      inlineTemplate: true,
      templateOptions: { ssr, compilerOptions },
    }).content;

  test("plays", async ({ page }) => {
    const client = `${component(false)}
      import { createApp } from "vue";
      createApp(Table).mount("main");`;
    await expectPlayable(page, "", client);
  });

  test("plays after a server has rendered it", async ({ page }) => {
    const server = `${component(true)}
      import { createSSRApp } from "vue";
      import { renderToString } from "vue/server-renderer";
      console.log(await renderToString(createSSRApp(Table)));`;
    const client = `${component(false)}
      import { createSSRApp } from "vue";
      createSSRApp(Table).mount("main");`;
    await expectPlayable(page, onServer(server), client);
  });
});
