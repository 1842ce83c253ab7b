// The solvers against their baselines. Every target is a ratio within one run, or a count.
import { FAMILIES } from "../web/solver/limits.ts";
import { lend } from "../web/solver/module.ts";
import {
  freshSolver,
  instantiate,
  median,
  megabytes,
  must,
  race,
  randomWord,
  rounded,
  timed,
} from "./measure.js";

/**
 * @typedef {(tests: Record<string, string>[] | undefined) => Promise<import("./measure.js").Report>} Section
 */

const RULES = /** @type {const} */ (["contest", "hofstadter"]);

const solver = await freshSolver();
const baselines = await instantiate("bench/baselines");

/** @type {(word: string) => boolean} */
function letterLoop(word) {
  let weight = 0;
  for (let at = 1; at < word.length; at++) {
    const letter = word.charCodeAt(at);
    if (letter === 73) weight += 1;
    else if (letter === 85) weight += 3;
    else return false;
  }
  return word[0] === "M" && (weight === 1 || weight % 6 === 2 || weight % 6 === 4);
}

/** Stands in for the contest's tests, which are not ours to ship. */
const generated = FAMILIES.flatMap((family) =>
  [10, 30, 100].map((size) => ({ opponent: must(solver.generate(family, size, 1)).text })),
);

/** @type {(letters: number, rules: "contest" | "hofstadter", count: number) => string[]} */
function theorems(letters, rules, count) {
  const words = Array.from({ length: 20 * count }, (_, seed) => randomWord(letters, seed));
  return words.filter((word) => solver.checkWord(word, rules).theorem).slice(0, count);
}

/** @type {Section} */
export async function verdict() {
  const word = randomWord(1e6, 1);
  const [encoder, bytes] = [new TextEncoder(), new Uint8Array(word.length)];
  const [ours, copying, js, cpp] = race(
    [
      () => solver.checkWord(word),
      () => encoder.encodeInto(word, bytes),
      () => letterLoop(word),
      () => lend(baselines, word, baselines.letterLoop),
    ],
    20,
  );
  return {
    rows: Object.entries({
      checkWord: ours,
      "encodeInto alone": copying,
      "JavaScript loop": js,
      "C++ loop": cpp,
    }).map(([method, ms]) => ({
      "10^6 letters": method,
      ms: rounded(ms),
      ratio: rounded(ms / ours),
    })),
    // In Chromium, merely copying the string into the heap takes longer than the target allows.
    targets: globalThis.process && {
      "20 times as fast as either loop": Math.min(js, cpp) >= 20 * ours,
    },
  };
}

/** @type {Section} */
export async function losses(tests = generated) {
  const text = tests.map(({ opponent }) => `${opponent}\n`).join("");
  const runs = [false, true].map(
    (textbook) => () =>
      Number(lend(baselines, text, (lent) => baselines.makeAndJudge(lent, textbook, 20))),
  );
  const times = race(runs).map((ms) => ms / 20);
  return {
    rows: ["fewest losses", "textbook"].map((method, index) => ({
      [`${tests.length} opponents`]: method,
      states: runs[index](),
      "ms to make and judge": rounded(times[index]),
      ratio: rounded(times[index] / times[0]),
    })),
    targets: { "faster than the textbook": times[0] < times[1] },
  };
}

/** @type {Section} */
export async function states(tests) {
  const found = (tests ?? generated).map(
    ({ opponent }) => must(solver.counter(opponent, { goal: "states" })).counters[0],
  );
  const total = found.reduce((sum, counter) => sum + counter.states, 0);
  const open = found.flatMap(({ states, flawlessBound = 0, lowerBound }, index) =>
    states > flawlessBound ? `${index + 1}: ${lowerBound}–${states}` : [],
  );
  const proved = found.filter((counter) => counter.proved).length;
  const either = found.length - open.length;
  return {
    rows: [
      {
        "opponents, 5 s each": found.length,
        states: total,
        proved,
        "either proof": either,
        open: open.join(", "),
      },
    ],
    targets: tests && {
      "at most 1,280 states": total <= 1280,
      "55 with a proof": either >= 55,
      "every known proof": tests.every(
        (test, index) =>
          test.smallest_proved === "no" ||
          (found[index].proved && found[index].states === Number(test.smallest_known)),
      ),
    },
  };
}

/** @type {Section} */
export async function scale() {
  const rows = [];
  for (const family of FAMILIES) {
    for (const size of [100, 1000, 10_000]) {
      const { text } = must(solver.generate(family, size, 1));
      const [ours, theirs] = [await freshSolver(), await instantiate("bench/baselines")];
      const [ms, { counters }] = timed(() => must(ours.counter(text)));
      const [textbookMs, textbookStates] = timed(() =>
        Number(lend(theirs, text, (lent) => theirs.makeAndJudge(lent, true, 1))),
      );
      const [{ states, worstLosses, proved }] = counters;
      const textbook = textbookStates
        ? `${textbookStates} states, ${rounded(textbookMs)} ms, ${megabytes(theirs)} MB`
        : "does not fit";
      rows.push({
        family,
        size,
        states,
        losses: worstLosses,
        proved: proved ? "yes" : "no",
        ms: rounded(ms),
        MB: ours.megabytes(),
        textbook,
      });
    }
  }
  return { rows, targets: { "under 512 MB": rows.every(({ MB }) => MB < 512) } };
}

/** @type {Section} */
export async function derive() {
  /** @type {{ letters: number, "proved of 12, in 5 s": number, [column: string]: string | number }[]} */
  const rows = [];
  for (const rules of RULES) {
    for (const letters of [21, 25, 33, 41, 49, 57, 65, 73]) {
      const runs = theorems(letters, rules, 12).map((word) =>
        timed(() => must(solver.derive(word, rules)).proved),
      );
      const proved = runs.filter(([, done]) => done).length;
      rows.push({
        rules,
        letters,
        "proved of 12, in 5 s": proved,
        "median ms": rounded(median(runs.map(([ms]) => ms))),
      });
      if (proved < 6) break;
    }
  }
  /** @type {(letters: number) => number} */
  const worst = (letters) =>
    Math.min(
      ...rows.filter((row) => row.letters === letters).map((row) => row["proved of 12, in 5 s"]),
    );
  return {
    rows,
    targets: {
      "all of 21 letters": worst(21) === 12,
      "most of 25": worst(25) > 6,
      "half of 33": worst(33) >= 6,
    },
  };
}

/** @type {Section} */
export async function breadth() {
  const rows = RULES.flatMap((rules, index) =>
    [7, 9, 11].map((letters) => {
      const runs = theorems(letters, rules, 6).map((word) => [
        timed(() => baselines.breadthFirst(word, index, 2e6)),
        timed(() => must(solver.derive(word, rules)).steps),
      ]);
      const finished = runs.filter(([[, steps]]) => steps >= 0);
      if (finished.some(([[, theirs], [, ours]]) => theirs !== ours))
        throw new Error("the searches disagree");
      const [theirs, ours] = [0, 1].map((side) =>
        finished.reduce((sum, run) => sum + run[side][0], 0),
      );
      return {
        rules,
        letters,
        "finished of 6": finished.length,
        "breadth-first ms": rounded(theirs),
        "derive ms": rounded(ours),
        ratio: finished.length > 0 ? rounded(theirs / ours) : "none",
      };
    }),
  );
  return { rows };
}

/** @type {Section} */
export async function growth() {
  /** @type {(size: number) => string} */
  const ring = (size) =>
    Array.from({ length: size }, (_, at) => `P${` ${((at + 1) % size) + 1}`.repeat(3)}\n`).join("");
  const opponent = must(solver.generate("ring", 101, 1)).text;
  /** @type {Record<string, [usual: number, make: (size: number) => string, run: (own: typeof solver, text: string) => unknown]>} */
  const jobs = {
    "checkWord, letters": [1e6, (size) => randomWord(size, 1), (own, text) => own.checkWord(text)],
    "checkWords, words": [
      1e5,
      (size) => "MIUIUUIIUI\n".repeat(size),
      (own, text) => own.checkWords(text),
    ],
    "verify, steps": [
      5e3,
      (size) => `MI\n${"MII\nMIIII\nMIIIIU\nMIUU\nMI\n".repeat(size / 5)}`,
      (own, text) => own.verify(text, "hofstadter"),
    ],
    "counter, opponents": [100, (size) => opponent.repeat(size), (own, text) => own.counter(text)],
    "judge, states": [2e4, ring, (own, text) => own.judge(opponent, text)],
    "read DOT, states": [
      1e3,
      (size) => must(solver.convert(ring(size), "dot")).text,
      (own, text) => own.readMachines(text),
    ],
  };
  const rows = [];
  for (const [job, [usual, make, run]] of Object.entries(jobs)) {
    const sizes = [];
    for (const text of [make(usual), make(10 * usual)]) {
      const own = await freshSolver();
      sizes.push({
        ms: median([1, 2, 3].map(() => timed(() => run(own, text))[0])),
        MB: own.megabytes(),
      });
    }
    const [small, large] = sizes;
    rows.push({
      job,
      usual,
      ms: rounded(small.ms),
      "ms at 10×": rounded(large.ms),
      ratio: rounded(large.ms / small.ms),
      MB: small.MB,
      "MB at 10×": large.MB,
    });
  }
  return { rows, targets: { "nowhere near quadratic": rows.every(({ ratio }) => ratio < 30) } };
}
