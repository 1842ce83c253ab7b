import { describe, expect, test } from "vitest";
import { place, ring, SAMPLE, solver } from "./support.js";

const read = (text) => solver.readMachines(text, "opponent");

describe("reading", () => {
  test.each([
    ["2\r\nR 1 1 2\r\nP 2 2 1", undefined],
    ["2\rR 1 1 2\rP 2 2 1\r", undefined],
    ["\n2\n\nR\t1\t1\t2 \n\n P 2 2 1\n\n", undefined],
    ["2 R 1 1 2 P 2 2 1", undefined],
    ["2 R 1 1 2 P 2\n2 1", undefined],
    ["2\nR\n1\n1\n2\nP\n2\n2\n1\n", undefined],
    [`\uFEFF${SAMPLE}`, /byte order mark/],
    ["2\nR\u00A01\u30001 2\nP 2 2 1\x1A", /unusual spaces/],
    ["2,,,\nR,1,1,2\nP;2;2;1\n", /commas/],
    ["2\nr 1 1 2\np 2 2 1\n", /lower case/],
    ["2\nRock 1 1 2\nPAPER 2 2 1\n", /spelled out/],
    [`Sample Input\n${SAMPLE}`, /title/],
    [`Rock Paper Scissors, test 3\n-----\nepic.in\n${SAMPLE}`, /title/],
    [`Sample Input 1\n${SAMPLE}`, /title/],
    ["Sample Input 2 R 1 1 2 P 2 2 1", /title/],
    ["# mine\n2 # states\nR 1 1 2#first\nP 2 2 1\n", /comments/],
    ["R 1 1 2\nP 2 2 1\n", /count is missing/],
    ["Sample Input\nR 1 1 2\nP 2 2 1\n", /title/],
    [`2014 NEERC problem E\n${SAMPLE}`, /title/],
    [`Graph of mine\n${SAMPLE}# {`, /title/],
    [`1\n${SAMPLE}`, /number of machines/],
  ])("reads %j", (text, note) => {
    const { machines, notes } = read(text);
    expect(machines).toEqual([{ text: SAMPLE, states: 2 }]);
    if (note) expect(notes.map(({ message }) => message).join()).toMatch(note);
    else expect(notes).toEqual([]);
  });

  test.each([
    ["3\nR 1 1 2\nP 2 2 1\n", /^1:1: the count says 3 states, but the machine has 2 rows/],
    ["1\nR 1 1 1\nP 2 2 1\n", /^1:1: the count says 1 state, but the machine has 2 rows/],
    ["2\nR 1 1 3\nP 2 2 1\n", /^2:7: target 3 is out of range/],
    ["2\r\nR 1 0 1\r\nP 2 2 1\r\n", /^2:5: .*states are counted from 1/],
    ["2\nR 1 1\nP 2 2 1\n", /^2:1: this row is short/],
    ["R 1 1 2\nP 2 2\n1\nR 1 1 1\n", /^2:1: this row is short/],
    ["2\nR 1 1 2 2\nP 2 2 1\n", /^2:9: .*more than three/],
    ["2\nR 1 1 2\nX 2 2 1\n", /^3:1: "X" is not a move/],
    ["X 1 1 1\nR 1 1 1\n", /^1:1: "X" is not a move/],
    ["R x 1 1\nR 1 1 1\n", /^1:3: "x" is not a state number/],
    ["1\nR 1 -1 1\n", /^2:5: "-1" is not a state number/],
    ["-1\nR 1 1 1\n", /^1:1: "-1"/],
    ["1\nR 1 1 99999999999999999999\n", /^2:7: .*too large/],
    ["1\nR 1 1 1\nthanks\n", /^3:1: "thanks" is not a move/],
    ["0\n", /at least one state/],
    ["R112\nP 2 2 1\nS 1 1 1\n", /^1:1: "R112" is neither a count nor a row/],
    ["R 1.0 2.0 1.0\nP 1 1 1", /^1:1: .*neither/],
    ["n=3\nR 1 1 2\nP 2 2 1", /^1:1: .*neither/],
    ["# nothing\n", /^1:1: there is no machine/],
    ["1\nR 1 1 1 # caf\uFFFD\n", /^2:14: .*not UTF-8/],
    [`2\n${SAMPLE}`, /^1:1: .*says "2" but it has 1 machine/],
  ])("refuses %j", (text, message) => expect(place(read(text))).toMatch(message));

  test.each([
    `${SAMPLE}1\nS 1 1 1\n`,
    `2\n${SAMPLE}\n1\nS 1 1 1`,
    `Case 1:\n${SAMPLE}Case 2:\n1\nS 1 1 1`,
    "2 R 1 1 2 P 2 2 1 1 S 1 1 1",
  ])("counters several opponents in order: %j", (text) => {
    const found = solver.counter(text);
    expect(found.text).toBe(`${solver.counter(SAMPLE).text}1\nR 1 1 1\n`);
    expect(solver.judge(text, found.text).judgements.map(({ passed }) => passed)).toEqual([
      true,
      true,
    ]);
  });
});

describe("counter", () => {
  const polygon = (size) => ring(size, (index) => (index === 0 ? "R" : "P"));
  const smallest = (text, options) =>
    solver.counter(text, { goal: "states", turns: 20, ...options });
  const hard = solver.generate("ring", 90, 1).text;

  test("loses the fewest rounds, in strict text", () => {
    const { text, counters } = solver.counter(SAMPLE);
    expect(text).toMatch(/^\d+\n([RPS]( [1-9]\d*){3}\n)+$/);
    expect(counters[0]).toMatchObject({
      worstLosses: 1,
      proved: true,
      claim: "at most 1 round not won; no machine does better",
    });
  });

  test("says which claim holds", () => {
    expect(smallest(polygon(100)).counters[0]).toMatchObject({
      states: 1,
      worstLosses: 1e7,
      proved: true,
      claim: "no smaller machine passes",
    });
    expect(smallest(hard).counters[0]).toMatchObject({
      states: 90,
      proved: false,
      claim: "no smaller machine ends up winning every round",
    });
    const early = smallest(solver.generate("random", 100, 1).text, { turns: 0 }).counters[0];
    expect(early.proved).toBe(false);
    expect(early.claim).toMatch(/between \d+ and \d+ states/);
  });

  test("the same work gives the same counter, in one go or resumed", () => {
    const resume = structuredClone(smallest(hard, { turns: 3, seed: 9 }));
    expect(smallest(hard, { turns: 9, seed: 9, resume })).toEqual(
      smallest(hard, { turns: 12, seed: 9 }),
    );
    expect(() => smallest(SAMPLE, { resume })).toThrow(/same opponents/);
  });

  test("every report holds a counter that passes, and none is worse than the last", () => {
    const reports = [];
    smallest(hard, { turns: 40, onProgress: ({ best }) => reports.push(best) });
    const sizes = reports.map(({ counters }) => counters[0].states);
    expect(sizes.length).toBeGreaterThan(0);
    expect(sizes).toEqual(sizes.toSorted((a, b) => b - a));
    for (const { text } of reports)
      expect(solver.judge(hard, text).judgements[0].passed).toBe(true);
  });
});

describe("judge", () => {
  test("counts wins from each start, and objects as a strict judge would", () => {
    const { judgements, objections } = solver.judge(SAMPLE, "1\np 1 1 1\n");
    expect(judgements[0]).toMatchObject({
      passed: false,
      wins: [1e9, 0],
      worstStart: 2,
      worstLosses: 1e9,
    });
    expect(objections[0].message).toMatch(/lower case/);
  });

  test("says which text is at fault", () => {
    expect(solver.judge("1\nR 1 1", SAMPLE).error.input).toBe("opponent");
    expect(solver.judge(SAMPLE, SAMPLE + SAMPLE).error).toMatchObject({
      input: "counter",
      message: "this text has 2 counters for 1 opponent",
    });
  });
});
