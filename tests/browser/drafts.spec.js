import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { expect } from "@playwright/test";
import { button, doBothJobs, editor, paste, SAMPLE, solver, status, test } from "./support.js";

const fixture = (name) => readFileSync(`tests/fixtures/${name}`, "utf8").trim();

/** Reads the record for `view`, after writing `record` if one is given. */
function stored(page, view, record) {
  return page.evaluate(
    ([key, value]) =>
      new Promise((resolve) => {
        indexedDB.open("mumoore").onsuccess = ({ target }) => {
          const store = target.result.transaction("drafts", "readwrite").objectStore("drafts");
          if (value !== undefined) store.put(value, key);
          store.get(key).onsuccess = (event) => resolve(event.target.result);
        };
      }),
    [view, record],
  );
}

async function reloadWith(page, site, records) {
  await page.goto(site.url);
  await expect(status(page)).toHaveText(/^Yes/);
  for (const [view, record] of Object.entries(records)) await stored(page, view, record);
  await page.reload();
}

test("a large draft and the options survive a closed tab", async ({ page, context, site }) => {
  await page.goto(site.url);
  await page.getByRole("radio", { name: "Hofstadter's" }).check();
  await paste(page, "Word", `M${"I".repeat(7_000_001)}`);
  await expect.poll(async () => (await stored(page, "mu"))?.draft.word.length).toBe(7_000_002);
  await page.close();
  const next = await context.newPage();
  await next.goto(site.url);
  await expect(status(next)).toHaveText(/^Yes.*7,000,001 I's/);
});

test("the last keystroke survives an immediate reload", async ({ page, site }) => {
  await page.goto(site.url);
  await editor(page, "Word").fill("MI");
  await page.keyboard.type("UIUUI");
  await page.reload();
  await expect(editor(page, "Word")).toHaveText("MIUIUUI");
});

test("a link carries the view, the input and the options, and leaves a way back", async ({
  page,
  site,
}) => {
  const opponent = solver.generate("random", 100, 1).text;
  await page.goto(`${site.url}#/epic`);
  await paste(page, "Opponent", opponent);
  await page.getByRole("radio", { name: /Fewest states/ }).check();
  await button(page, "Copy link").click();
  await expect(button(page, "Copied")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link.length).toBeLessThan(2000);

  await paste(page, "Opponent", SAMPLE);
  await page.getByRole("radio", { name: /Fewest rounds/ }).check();
  await page.getByRole("link", { name: "MU", exact: true }).click();
  await page.goto(link);
  await expect(page.getByRole("radio", { name: /Fewest states/ })).toBeChecked();
  await expect.poll(async () => (await stored(page, "epic")).draft.opponent).toBe(opponent);

  await page.getByLabel("Examples").selectOption("Copies your last move");
  await page.reload();
  await button(page, "Back to my draft").click();
  await expect(editor(page, "Opponent")).toHaveText(SAMPLE.replaceAll("\n", ""));
  await expect(button(page, "Back to my draft")).toBeHidden();
});

test("a damaged link says so, and a bomb is refused", async ({ page, site }) => {
  const link = (value) => `#/mu?v=1&d=${deflateSync(JSON.stringify(value)).toString("base64url")}`;
  for (const [hash, message] of [
    [fixture("link-v1.txt").replace("epic", "mu").slice(0, -9), /damaged/],
    [link({ word: "I".repeat(40_000_000) }), /more than the limit of 32 MB/],
    [link({ rules: "mine" }), /damaged/],
    ["#/mu?v=2&d=x", /newer Mumoore/],
  ]) {
    await page.goto(site.url + hash);
    await expect(page.getByText(message)).toBeVisible();
    await expect(editor(page, "Word")).toHaveText("MUIIU");
  }
});

test("a link of version 1 opens", async ({ page, site }) => {
  await page.goto(site.url + fixture("link-v1.txt"));
  await expect(editor(page, "Opponent")).toHaveText("2R 1 1 2P 2 2 1");
  await expect(editor(page, "My counter")).toHaveText("2P 1 2 1S 1 1 1");
  await expect(page.getByRole("radio", { name: /Fewest states/ })).toBeChecked();
});

test("a draft of version 1 opens", async ({ page, site }) => {
  await reloadWith(page, site, JSON.parse(fixture("drafts-v1.json")));
  await expect(editor(page, "Word")).toHaveText("MIIU");
  await expect(editor(page, "My derivation")).toHaveText("MI -> MII -> MIIU");
  await expect(page.getByRole("radio", { name: "Hofstadter's" })).toBeChecked();
  await button(page, "Back to my draft").click();
  await expect(editor(page, "Word")).toHaveText("MUUUI");
  await page.getByRole("link", { name: "Epic Win" }).click();
  await expect(editor(page, "Opponent")).toHaveText("1S 1 1 1");
  await expect(page.getByLabel("Seed")).toHaveValue("7");
});

test("corrupt storage gives a notice and a working page", async ({ page, site }) => {
  await reloadWith(page, site, { mu: { version: 1, draft: { word: 5 } }, epic: null });
  await expect(page.getByText(/could not be read/)).toBeVisible();
  await doBothJobs(page);
});

test("a draft from a newer version is left as it is", async ({ page, site }) => {
  await reloadWith(page, site, { mu: { version: 2, word: "MI" } });
  await editor(page, "Word").fill("MU");
  await expect(status(page)).toHaveText(/^No/);
  expect(await stored(page, "mu")).toEqual({ version: 2, word: "MI" });
});

for (const [kind, owner, method] of [
  ["blocked", "IDBFactory", "open"],
  ["full", "IDBObjectStore", "put"],
]) {
  test(`${kind} storage gives a notice and a working page`, async ({ page, site }) => {
    await page.addInitScript(
      ([name, key]) => {
        window[name].prototype[key] = () => {
          throw new DOMException("no");
        };
      },
      [owner, method],
    );
    await page.goto(site.url);
    await doBothJobs(page);
    await expect(page.getByText(/not being saved/)).toBeVisible();
  });
}

test("a second tab loses nothing that the first one saved", async ({ page, context, site }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await tab.goto(site.url);
  await expect(status(other)).toHaveText(/^Yes/);
  await editor(page, "Word").fill("MIIIIUU");
  await expect.poll(async () => (await stored(page, "mu"))?.draft.word).toBe("MIIIIUU");
  await other.getByRole("radio", { name: "Hofstadter's" }).check();
  await expect
    .poll(() => stored(page, "mu"))
    .toMatchObject({ draft: { word: "MIIIIUU", rules: "hofstadter" } });

  await editor(other, "Word").fill("MUU");
  await expect.poll(async () => (await stored(page, "mu")).draft.word).toBe("MUU");
  await other.reload();
  await button(other, "Back to my draft").click();
  await expect(editor(other, "Word")).toHaveText("MIIIIUU");
});
