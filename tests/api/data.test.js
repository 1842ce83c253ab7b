// Other people's files and tables, which are not ours to commit. docs/contributing.md has the layout.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { contestTests, table } from "../data.js";
import { solver } from "./support.js";

const root = process.env.MUMOORE_DATA;
const files = (folder) =>
  readdirSync(join(root, folder)).map((name) => readFileSync(join(root, folder, name), "utf8"));

describe.skipIf(!root)("reference data", () => {
  test("every contest test gets its fewest losses, in at most 3,300 states in all", () => {
    let states = 0;
    for (const { opponent, fewest_losses } of contestTests(root)) {
      const { text, counters } = solver.counter(opponent);
      expect(counters[0].proved).toBe(true);
      expect(solver.judge(opponent, text).judgements[0]).toMatchObject({
        passed: true,
        worstLosses: Number(fewest_losses),
      });
      states += counters[0].states;
    }
    expect(states).toBeLessThanOrEqual(3300);
  });

  test("both goals on losses reach the least totals, and prove them", () => {
    const rows = table(join(root, "total-losses.tsv"));
    expect(rows).toHaveLength(80);
    for (const { file, worst, total_at_that_worst, least_total } of rows) {
      const opponent = readFileSync(join(root, file), "utf8");
      expect(solver.counter(opponent).counters[0], file).toMatchObject({
        worstLosses: Number(worst),
        totalLosses: Number(total_at_that_worst),
        totalProved: true,
      });
      expect(solver.counter(opponent, { goal: "average" }).counters[0], file).toMatchObject({
        totalLosses: Number(least_total),
        proved: true,
      });
    }
  });

  test("a fixed amount of work gets at most 1,270 states, and all proofs but one", () => {
    const found = contestTests(root).map(({ opponent, smallest_known, smallest_proved }) => {
      const [counter] = solver.counter(opponent, { goal: "states", turns: 80 }).counters;
      expect(solver.judge(opponent, counter.text).judgements[0].passed).toBe(true);
      expect(counter.lowerBound).toBeLessThanOrEqual(Number(smallest_known));
      if (smallest_proved === "yes")
        expect(counter).toMatchObject({ states: Number(smallest_known), proved: true });
      return counter;
    });
    expect(found.reduce((sum, { states }) => sum + states, 0)).toBeLessThanOrEqual(1270);
    expect(found.reduce((sum, { lowerBound }) => sum + lowerBound, 0)).toBeGreaterThanOrEqual(1222);
    expect(found.filter(({ proved }) => proved).length).toBeGreaterThanOrEqual(67);
  });

  test("the students' opponents are beaten", () => {
    const passed = files("students").map(
      (text) => solver.judge(text, solver.counter(text).text).judgements[0].passed,
    );
    expect(passed).toEqual(Array(12).fill(true));
  });

  test.each([
    ["contest", 911],
    ["hofstadter", 2730],
  ])("shortest derivations under %s", (rules, count) => {
    const rows = table(join(root, `mu/shortest-${rules}.tsv`));
    expect(rows).toHaveLength(count);
    for (const { word, steps } of rows) {
      expect(solver.derive(word, rules, { seconds: 60 }), word).toMatchObject({
        steps: Number(steps),
        proved: true,
      });
    }
  });

  test("machines that do not play the game are refused by name", () => {
    for (const text of files("formats"))
      expect(solver.counter(text).error.message).toMatch(
        /^state ".+" has the output ".+", which is not a move/,
      );
  });
});
