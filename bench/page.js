// The built page, in Chromium: how soon an answer is painted, and what Lighthouse makes of it.
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import runLighthouse from "lighthouse";
import { startSite } from "../tests/site.js";
import { freshSolver, median, must, randomWord, rounded } from "./measure.js";

/** @typedef {() => Promise<import("./measure.js").Report>} Section */

/** @type {(args?: string[]) => Promise<import("@playwright/test").Browser>} */
export const launch = (args) =>
  chromium.launch({ channel: "chromium", executablePath: process.env.CHROMIUM, args });

/** Runs in the page. A task queued from an animation frame runs just after that frame is painted. */
function installProbe() {
  const probe = { began: 0, painted: (/** @type {number} */ _) => {}, longest: 0 };
  Object.assign(window, { probe });
  for (const type of ["keydown", "paste"]) {
    addEventListener(type, ({ timeStamp }) => Object.assign(probe, { began: timeStamp }), true);
  }
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) probe.longest = Math.max(probe.longest, duration);
  }).observe({ type: "longtask" });
  new MutationObserver(() => {
    const status = document.querySelector("[role=status]");
    if (!probe.began || !status || status.matches(".stale, :has(.stale)")) return;
    const { began } = probe;
    probe.began = 0;
    requestAnimationFrame(() => setTimeout(() => probe.painted(performance.now() - began)));
  }).observe(document, { subtree: true, attributeFilter: ["class"] });
}

/** @type {Section} */
export async function latency() {
  const [site, browser, solver] = [await startSite(), await launch(), await freshSolver()];
  const opponent = (/** @type {number} */ seed) => must(solver.generate("random", 100, seed)).text;
  const cases = [
    { input: "keystroke, short word", view: "mu", text: "MI" },
    { input: "keystroke, 9,900 letters", view: "mu", text: randomWord(9900, 1) },
    { input: "keystroke, 10^6 letters", view: "mu", text: randomWord(1e6, 1) },
    {
      input: "keystroke, 50,000-line batch",
      view: "mu",
      batch: true,
      text: "MIU\n".repeat(50_000).trim(),
    },
    { input: "paste, 100 states", view: "epic", text: opponent(0), pasted: opponent },
    {
      input: "keystroke, 50,000 lines of opponents",
      view: "epic",
      text: `${opponent(0).repeat(495)}#`,
    },
  ];
  const rows = [];
  for (const { input, view, batch, text, pasted } of cases) {
    const context = await browser.newContext({
      permissions: ["clipboard-write", "clipboard-read"],
    });
    const page = await context.newPage();
    await page.addInitScript(installProbe);
    await page.goto(`${site.url}#/${view}`);
    await page.getByText("Ready to work offline").waitFor();
    if (batch) await page.getByRole("radio", { name: "Batch" }).check();
    /** @type {(key: string, clipboard?: string) => Promise<number>} */
    const press = async (key, clipboard) => {
      if (clipboard) {
        await page.evaluate((value) => navigator.clipboard.writeText(value), clipboard);
        await page.getByRole("textbox").press("ControlOrMeta+a");
      }
      await page.evaluate(
        "void (window.next = new Promise((painted) => { probe.painted = painted; }))",
      );
      await page.keyboard.press(key);
      const ms = Number(await page.evaluate("next"));
      await page.waitForTimeout(200);
      return ms;
    };
    await press("ControlOrMeta+v", text);
    await page.evaluate("probe.longest = 0");
    const times = [];
    for (let turn = 1; turn <= 21; turn++) {
      times.push(
        await (pasted ? press("ControlOrMeta+v", pasted(turn)) : press("IU"[(turn % 3) % 2])),
      );
    }
    const longest = Number(await page.evaluate("probe.longest"));
    rows.push({
      input,
      "median ms to painted answer": rounded(median(times)),
      "worst ms": rounded(Math.max(...times)),
      "task over 50 ms": longest || "none",
    });
    await context.close();
  }
  await Promise.all([browser.close(), site.stop()]);
  return {
    rows,
    targets: { "no long task": rows.every((row) => row["task over 50 ms"] === "none") },
  };
}

/** @type {Section} */
export async function lighthouse() {
  const port = 46_620;
  const onlyCategories = ["performance", "accessibility", "best-practices"];
  const site = await startSite();
  const rows = [];
  const scores = [];
  for (const view of ["mu", "epic"]) {
    /** @type {import("lighthouse").Result["categories"][]} */
    const runs = [];
    while (runs.length < 5) {
      const browser = await launch([`--remote-debugging-port=${port}`]);
      await sleep(2000); // The browser's own start-up would count against the page.
      site.served.length = 0;
      runs.push(
        (await runLighthouse(`${site.url}#/${view}`, { port, onlyCategories }))?.lhr.categories ??
          {},
      );
      await browser.close();
    }
    const medians = onlyCategories.map((id) =>
      median(runs.map((run) => Math.round(100 * (run[id].score ?? 0)))),
    );
    scores.push(...medians);
    const first = site.served.slice(
      0,
      site.served.findIndex(({ path }) => path.endsWith(".wasm")) + 1,
    );
    rows.push({
      view,
      ...Object.fromEntries(onlyCategories.map((id, index) => [id, medians[index]])),
      "KB gzipped before the first verdict": rounded(
        first.reduce((sum, { bytes }) => sum + bytes, 0) / 1000,
      ),
    });
  }
  await site.stop();
  return { rows, targets: { "95 in each": scores.every((score) => score >= 95) } };
}
