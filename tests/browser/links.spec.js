import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { button, editor, paste, SAMPLE, solver, status, test } from "./support.js";

async function copyLink(page) {
  await button(page, "Copy link").click();
  await expect(button(page, "Copied")).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

test("a link written by hand opens, and is the one that Copy link gives", async ({
  page,
  site,
}) => {
  const link = `${site.url}#/mu?word=MIU&rules=hofstadter`;
  await page.goto(site.url);
  await page.getByRole("radio", { name: "Batch" }).check();
  await page.goto(link);
  await expect(status(page)).toHaveText(/^Yes.*1 I and 1 U/);
  expect(await copyLink(page)).toBe(link);
  await button(page, "Back to what I had").click();
  await expect(page.getByRole("radio", { name: "Batch" })).toBeChecked();
  await expect(page.getByRole("radio", { name: "Contest rules" })).toBeChecked();
});

test("a long link carries the view, the input and the options", async ({ page, site }) => {
  const opponent = solver.generate("random", 100, 1).text;
  await page.goto(`${site.url}#/epic`);
  await paste(page, "Opponent", opponent);
  await page.getByRole("radio", { name: /Fewest states/ }).check();
  const link = await copyLink(page);
  expect(link).toMatch(/#\/epic\?v=1&d=[\w-]{100,1900}$/);

  await paste(page, "Opponent", SAMPLE);
  await page.getByRole("link", { name: "MU", exact: true }).click();
  await page.goto(link);
  await expect(page.getByRole("radio", { name: /Fewest states/ })).toBeChecked();
  await expect(editor(page, "Opponent")).toContainText(opponent.split("\n", 8).join(""));
  await page.reload();
  await button(page, "Back to what I had").click();
  await expect(editor(page, "Opponent")).toHaveText(SAMPLE.replaceAll("\n", ""));
});

test("a link of version 1 opens", async ({ page, site }) => {
  await page.goto(site.url + readFileSync("tests/fixtures/link-v1.txt", "utf8").trim());
  await expect(editor(page, "Opponent")).toHaveText("2R 1 1 2P 2 2 1");
  await expect(editor(page, "My counter")).toHaveText("2P 1 2 1S 1 1 1");
  await expect(page.getByRole("radio", { name: /Fewest states/ })).toBeChecked();
});

test("a bad link changes nothing, and says why until the user moves on", async ({ page, site }) => {
  await page.goto(`${site.url}#/mu?word=MU&rule=hofstadter`);
  await expect(page.getByText("“rule” is not a field")).toBeVisible();
  await expect(editor(page, "Word")).toHaveText("MUIIU");
  await expect(page).toHaveURL(/rule=hofstadter$/);
  await editor(page, "Word").fill("MI");
  await expect(page).toHaveURL(/#\/mu$/);
  await expect(page.getByText("is not a field")).toBeHidden();
});

test("when the clipboard refuses, the link is shown, selected, until it is out of date", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#/mu?word=MIIU`);
  await page.evaluate(() => {
    navigator.clipboard.write = () => Promise.reject(new DOMException("no", "NotAllowedError"));
  });
  await button(page, "Copy link").click();
  await expect(editor(page, "Text to copy")).toBeFocused();
  await page.keyboard.press("ControlOrMeta+c");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `${site.url}#/mu?word=MIIU`,
  );
  await editor(page, "Word").fill("MI");
  await expect(editor(page, "Text to copy")).toBeHidden();
});

test("an input too large for a link says so", async ({ page, site }) => {
  await page.goto(site.url);
  await paste(page, "Word", randomBytes(2_000_000).toString("hex"));
  await button(page, "Copy link").click();
  await expect(page.getByText("too large for a link")).toBeVisible();
});

test("a link leaves out the output while its tool is closed", async ({ page, site }) => {
  await page.goto(`${site.url}#/mu?batch=1+MI&output=Yes`);
  await button(page, "Compare my output").click();
  expect(await copyLink(page)).toBe(`${site.url}#/mu?batch=1+MI&mode=batch`);
  await page.reload();
  await expect(button(page, "Compare my output")).toHaveAttribute("aria-expanded", "false");
  await button(page, "Compare my output").click();
  expect(await copyLink(page)).toContain("output=Yes");
});

test("a link that is nearly right opens, once", async ({ page, site }) => {
  await page.goto(`${site.url}?word=MU`);
  await expect(editor(page, "Word")).toHaveText("MU");
  await editor(page, "Word").fill("MII");
  await page.reload();
  await expect(editor(page, "Word")).toHaveText("MII");
  await page.goto(`${site.url}#/mu&word=MIU`);
  await expect(editor(page, "Word")).toHaveText("MIU");
  await page.goto(`${site.url}?opponent=1+S+1+1+1`);
  await expect(editor(page, "Opponent")).toHaveText("1 S 1 1 1");
  await page.goto(`${site.url}#/mu/MU`);
  await expect(page.getByText("“MU” is not a field")).toBeVisible();
});
