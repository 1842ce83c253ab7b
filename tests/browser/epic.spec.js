import { expect } from "@playwright/test";
import { button, editor, paste, SAMPLE, saved, solver, status, test } from "./support.js";

test.beforeEach(({ page, site }) => page.goto(`${site.url}#/epic`));

/** Its smallest counter cannot be proved, so the search runs until its time is up. */
const HARD = solver.generate("ring", 95, 1).text;

test("a mistake is marked, and the earlier counter cannot be downloaded", async ({ page }) => {
  await expect(button(page, "Download")).toBeEnabled();
  await paste(page, "Opponent", "2\nR 1 1 2\nP 2 0 1\n");
  await expect(status(page)).toHaveText("Line 3, column 5: target 0: states are counted from 1.");
  await expect(page.locator(".mistake")).toHaveText("0");
  await expect(button(page, "Download")).toBeDisabled();
  await expect(page.locator(".stale").getByRole("region", { name: "Counter" })).toBeVisible();
});

test("a dropped file replaces the opponent", async ({ page }) => {
  await expect(status(page)).toContainText("Passes");
  for (const [target, move] of [
    [editor(page, "Opponent"), "R"],
    [page.getByRole("heading", { level: 1 }), "S"],
  ]) {
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "epic.in"));
      return transfer;
    }, `1\r\n${move} 1 1 1`);
    await target.dispatchEvent("drop", { dataTransfer });
    await expect(editor(page, "Opponent")).toHaveText(`1${move} 1 1 1`);
  }
});

test("fewest states: Stop keeps the best, Search longer goes on, and an edit cancels", async ({
  page,
}) => {
  await paste(page, "Opponent", HARD);
  await page.getByRole("radio", { name: /Fewest states/ }).check();
  await expect(page.getByText(/best 95, at least \d+/)).toBeVisible();
  await button(page, "Stop").click();
  await expect(status(page)).toContainText("No smaller machine ends up winning every round");
  const { text } = await saved(page, button(page, "Download"));
  expect(solver.judge(HARD, text).judgements[0]).toMatchObject({ passed: true, states: 95 });

  await button(page, "Search longer").click();
  await expect(button(page, "Stop")).toBeVisible();
  await expect(status(page)).toContainText("95 states");
  for (const racing of [solver.generate("permutation", 10_000, 1).text, HARD, SAMPLE])
    await paste(page, "Opponent", racing);
  await expect(status(page)).toHaveText("Passes with 2 states. No smaller machine passes.");
  expect((await saved(page, button(page, "Download"))).text).toBe(
    solver.counter(SAMPLE, { goal: "states" }).text,
  );
});

test("a long solve shows progress and can be cancelled", async ({ page }) => {
  await paste(page, "Opponent", solver.generate("permutation", 10_000, 1).text.repeat(20));
  await expect(page.getByText(/Solving \d+ of 20/)).toBeVisible();
  await button(page, "Cancel").click();
  await expect(status(page)).toHaveText("Cancelled.");
  await expect(button(page, "Download")).toBeDisabled();
});

test("a wrong counter leads to its losing loop, and the rounds agree with the judge", async ({
  page,
}) => {
  const [opponent, mine] = [
    solver.generate("random", 12, 4).text,
    solver.generate("random", 5, 2).text,
  ];
  const [{ worstStart, wins }] = solver.judge(opponent, mine).judgements;
  const { loopStart, loopLength } = solver.replay(opponent, mine, { start: worstStart });
  expect(loopStart).toBeGreaterThan(1);

  await paste(page, "Opponent", opponent);
  await button(page, "Test my counter").click();
  await paste(page, "My counter", mine.toLowerCase());
  await expect(page.getByText("Yours fails.")).toBeVisible();
  await expect(page.getByText(/a strict judge would refuse it.*lower case/)).toBeVisible();
  await expect(page.getByLabel("Replay start")).toHaveValue(String(worstStart));
  await expect(page.getByRole("spinbutton", { name: "Round" })).toHaveValue(String(loopStart));
  await expect(page.locator(".node.lit")).toHaveCount(2);

  // The strip's tail and loop, carried on for a billion rounds, must give the judge's count.
  const won = (await page.locator(".strip button [aria-hidden]").allTextContents()).map((sign) =>
    Number(sign === "✓"),
  );
  const sum = (from, length) => won.slice(from, from + length).reduce((a, b) => a + b, 0);
  const [tail, rest] = [loopStart - 1, 1e9 - loopStart + 1];
  expect(
    sum(0, tail) +
      Math.floor(rest / loopLength) * sum(tail, loopLength) +
      sum(tail, rest % loopLength),
  ).toBe(wins[worstStart - 1]);

  await page.locator(".starts svg").click({ position: { x: 3, y: 20 } });
  await expect(page.getByLabel("Replay start")).toHaveValue("1");
  await button(page, "Play").click();
  await expect(page.getByText(/^Round 3 is/)).toBeVisible();
});

test("a 50,000-state counter with a long loop is judged and drawn in part", async ({ page }) => {
  const row = (_, at) => "RPS"[((at * at) % 7) % 3] + ` ${((at + 1) % 49_999) + 1}`.repeat(3);
  const mine = `49999\n${Array.from({ length: 49_999 }, row).join("\n")}`;
  await paste(page, "Opponent", solver.generate("ring", 100, 2).text);
  await button(page, "Test my counter").click();
  await paste(page, "My counter", mine);
  await expect(page.getByText(/loop of 4,999,900 rounds/)).toBeVisible();
  await expect(page.getByText("20 of 49,999 states", { exact: true })).toBeVisible();
  await page.getByRole("spinbutton", { name: "Round" }).fill("30000");
  await page.keyboard.press("Enter");
  await expect(page.locator(".node.lit").last()).toContainText("30000");
});

test("names stay text in the diagram and in saved files", async ({ page }) => {
  const jflap = solver
    .convert(SAMPLE, "jflap")
    .text.replace('name="1"', 'name="&lt;a&gt;&quot;|&amp;x;"');
  await paste(page, "Opponent", jflap);
  await button(page, "Watch the match").click();
  await expect(page.locator(".state-1").first()).toContainText('<a>"|&x;');
  expect((await saved(page, button(page, "Save SVG").first())).text).toContain(
    '&lt;a&gt;"|&amp;x;',
  );
  await button(page, "Export").click();
  const { name, text } = await saved(page, button(page, "opponent as Graphviz DOT"));
  expect(name).toBe("opponent.dot");
  expect(solver.readMachines(text).machines[0].names[0]).toBe('<a>"|&x;');
});

test("makes an opponent from a seed", async ({ page }) => {
  await button(page, "Make an opponent").click();
  await page.getByLabel("Kind").selectOption("lock");
  await page.getByRole("spinbutton", { name: "States" }).fill("4");
  await button(page, "Make it").click();
  await expect(editor(page, "Opponent")).toHaveText(
    solver.generate("lock", 4, 1).text.replaceAll("\n", ""),
  );
});
