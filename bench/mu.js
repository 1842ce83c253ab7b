// The MU solvers against their baselines.
import { lend } from "../web/solver/module.ts";
import {
  freshSolver,
  instantiate,
  median,
  must,
  race,
  randomWord,
  rounded,
  timed,
} from "./measure.js";

/** @import { Section } from "./measure.js" */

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
export async function derive() {
  /** @type {{ letters: number, "proved of 12, in 5 s": number, [column: string]: string | number }[]} */
  const rows = [];
  for (const rules of RULES) {
    for (const letters of [21, 25, 33, 41, 49, 57, 65, 73]) {
      const runs = theorems(letters, rules, 12).map((word) =>
        timed(() => must(solver.derive(word, rules)).proved),
      );
      const count = runs.filter(([, done]) => done).length;
      rows.push({
        rules,
        letters,
        "proved of 12, in 5 s": count,
        "median ms": rounded(median(runs.map(([ms]) => ms))),
      });
      if (count < 6) break;
    }
  }
  /** @type {(rules: string, letters: number) => number} */
  const proved = (rules, letters) =>
    rows.find((row) => row.rules === rules && row.letters === letters)?.["proved of 12, in 5 s"] ??
    0;
  return {
    rows,
    targets: {
      "contest: all of 41 letters": proved("contest", 41) === 12,
      "contest: most of 49": proved("contest", 49) > 6,
      "hofstadter: all of 25": proved("hofstadter", 25) === 12,
      "hofstadter: most of 33": proved("hofstadter", 33) > 6,
    },
  };
}

/** @type {(values: number[]) => number} */
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** @type {Section} */
export async function long() {
  const rows = RULES.flatMap((rules) =>
    [65, 101, 301, 1001].map((letters) => {
      const words = theorems(letters, rules, 4);
      const [recipes, found] = [0, 5].map((seconds) =>
        words.map((word) => must(solver.derive(word, rules, { seconds }))),
      );
      const [recipe, steps] = [recipes, found].map((all) => mean(all.map((one) => one.steps)));
      return {
        rules,
        letters,
        "recipe's steps": rounded(recipe),
        "in 5 s": rounded(steps),
        "% fewer": Math.round(100 - (100 * steps) / recipe),
        "lower bound": rounded(mean(found.map((one) => one.lowerBound))),
      };
    }),
  );
  const repeated = RULES.map((rules) => must(solver.derive(`M${"IU".repeat(512)}`, rules)).steps);
  return {
    rows,
    targets: {
      "at least 15% fewer steps": rows.every((row) => row["% fewer"] >= 15),
      "M and 512 IU's in 12 steps": Math.max(...repeated) <= 12,
    },
  };
}

/** @type {(word: string, rules: string) => number} */
function surplus(word, rules) {
  const core = word.slice(1).replaceAll("UU", "");
  const front = rules === "hofstadter" ? 3 : 0;
  const ends = core.startsWith("U") ? (core.endsWith("U") ? 6 : front) : 0;
  return 4 * core.replaceAll("U", "").length - 3 * core.length + ends;
}

/** @type {Section} */
export async function pairs() {
  const words = Array.from({ length: 10_000 }, (_, seed) => randomWord(1000 + (seed % 2), seed));
  /** @type {Record<string, (surplus: number) => boolean>} */
  const kinds = {
    any: () => true,
    "−1 to −3": (of) => of < 0 && of >= -3,
    "exactly 0": (of) => of === 0,
  };
  const rows = RULES.flatMap((rules) =>
    Object.entries(kinds).map(([kind, fits]) => {
      const starts = words.filter((word) => fits(surplus(word, rules)));
      const runs = words.slice(-200).map((word, index) => {
        const from = starts[index % starts.length];
        return timed(() => must(solver.derive(word, rules, { from, seconds: 0 })));
      });
      const times = runs.map(([ms]) => ms);
      return {
        rules,
        "start's surplus": kind,
        "derived of 200": runs.filter(([, { theorem }]) => theorem).length,
        undecided: runs.filter(([, { decided }]) => !decided).length,
        "median ms": rounded(median(times)),
        "worst ms": rounded(Math.max(...times)),
      };
    }),
  );
  return { rows, targets: { "each within a second": rows.every((row) => row["worst ms"] < 1000) } };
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
