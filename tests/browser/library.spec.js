// The packed library in somebody else's page: the manual's examples, with and without a bundler.
import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { build, createServer } from "vite";
import { copyFiles, withEsbuild, withWebpack } from "../bundlers.js";
import { startSite } from "../site.js";
import { installTarball } from "../tarball.js";
import { SAMPLE, solver } from "./support.js";

const PLAIN = "./node_modules/mumoore/lib/index.js";
const COUNTER = solver.counter(SAMPLE).text;
const DOT = solver.convert(SAMPLE, "dot").text;

const example = (language) =>
  readFileSync("docs/library.md", "utf8").split(`\`\`\`${language}\n`)[1].split("```")[0];

/** Lets a test call the library in the page and in the worker. */
const probe = (imports) => `<script type="module">
  import { load } from "${PLAIN}";
  ${imports}
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  const inWorker = (text) => new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = reject;
    worker.postMessage(text);
  });
  window.probe = { load, wasm, inWorker };
</script>`;

let root;
test.beforeAll(() => {
  root = realpathSync(mkdtempSync(join(tmpdir(), "mumoore-")));
  installTarball(root);
  cpSync(join(root, "node_modules/mumoore/lib/mumoore.wasm"), join(root, "elsewhere.wasm"));
});
test.afterAll(() => rmSync(root, { recursive: true, force: true }));

function writeProject(specifier, imports) {
  const write = (name, text) => writeFileSync(join(root, name), text.replaceAll(PLAIN, specifier));
  write("index.html", example("html") + probe(imports));
  write("worker.js", example("js"));
}

async function serve(folder) {
  const site = await startSite();
  site.root = folder;
  return site;
}

function viteProject() {
  writeProject("mumoore", 'import wasm from "mumoore/mumoore.wasm?url";');
  const warnings = [];
  const note = (message) => warnings.push(message);
  const customLogger = { info() {}, clearScreen() {}, warn: note, warnOnce: note, error: note };
  return { warnings, config: { root, base: "./", configFile: false, customLogger } };
}

const SETUPS = {
  "as a plain module script"() {
    writeProject(PLAIN, 'const wasm = "elsewhere.wasm";');
    return serve(root);
  },

  async "built by Vite"() {
    const { config, warnings } = viteProject();
    await build(config);
    expect(warnings).toEqual([]);
    return serve(join(root, "dist"));
  },

  async "under Vite's development server"() {
    const { config } = viteProject();
    const server = await createServer({ ...config, server: { host: "127.0.0.1", port: 0 } });
    await server.listen();
    return { url: server.resolvedUrls.local[0], stop: () => server.close() };
  },
};

for (const [name, setUp] of Object.entries(SETUPS)) {
  test(`the library works in a page and a worker, ${name}`, async ({ page }) => {
    const site = await setUp();
    try {
      await page.goto(site.url);
      await expect(page.locator("#answer")).toHaveText(`MU is a theorem: false\n${COUNTER}`);
      await page.waitForFunction("window.probe");
      const results = await page.evaluate(async (dot) => {
        const { load, wasm, inWorker } = window.probe;
        return {
          page: (await load({ wasm })).counter(dot).text,
          worker: (await inWorker(dot)).text,
          withoutDot: (await load({ dot: false })).counter(dot).error.message,
          missing: await load({ wasm: "nothing.wasm" }).catch(({ message }) => message),
        };
      }, DOT);
      expect(results).toEqual({
        page: COUNTER,
        worker: COUNTER,
        withoutDot: expect.stringMatching(/without Graphviz/),
        missing: expect.stringMatching(/^cannot load nothing\.wasm/),
      });
    } finally {
      await site.stop();
    }
  });
}

test("told where the module is, and to do without DOT, it fetches nothing else", async ({
  page,
}) => {
  writeFileSync(join(root, "blank.html"), "<!doctype html>");
  const site = await serve(root);
  await page.goto(`${site.url}blank.html`);
  await page.evaluate(
    `import("${site.url}${PLAIN}").then(({ load }) => load({ wasm: "elsewhere.wasm", dot: false }))`,
  );
  await site.stop();
  expect(site.served.map(({ path }) => path)).toEqual([
    "blank.html",
    PLAIN.slice(2),
    "elsewhere.wasm",
  ]);
});

/** Each makes `main.js`, and says whether a page must load it as a module. */
const BUNDLERS = {
  webpack: [(out) => withWebpack(root, out, "main.js", "web"), ""],
  "esbuild, as a script": [(out) => withEsbuild(root, out, "main.js", "browser", "iife"), ""],
  "esbuild, as a module": [(out) => withEsbuild(root, out, "main.js", "browser", "esm"), "module"],
};

for (const [name, [bundle, type]] of Object.entries(BUNDLERS)) {
  test(`bundled by ${name}, it needs Graphviz only for DOT`, async ({ page }) => {
    const folder = mkdtempSync(join(root, "out-"));
    const out = join(folder, "scripts");
    writeFileSync(join(root, "program.js"), 'import { load } from "mumoore"; self.load = load;');
    await bundle(out);
    if (name !== "webpack") copyFiles(root, out, "mumoore.wasm", "graphviz.js");
    writeFileSync(
      join(folder, "index.html"),
      `<!doctype html><script type="${type}" src="scripts/main.js"></script>`,
    );

    const site = await serve(folder);
    async function counters() {
      await page.goto(site.url);
      await page.evaluate("load().then((solver) => { self.solver = solver })");
      const counter = (text) => page.evaluate((text) => self.solver.counter(text).text, text);
      return [await counter(SAMPLE), await counter(DOT).catch(({ message }) => message)];
    }
    try {
      expect(await counters()).toEqual([COUNTER, COUNTER]);
      site.broken = /(?<!main)\.js$/;
      expect(await counters()).toEqual([
        COUNTER,
        expect.stringMatching(/cannot start Graphviz.*; copy graphviz\.js/),
      ]);
    } finally {
      await site.stop();
    }
  });
}
