// Runs generated cases until one fails or the time is up, and reports.
import { counted, grouped } from "../../solver/wording.ts";
import { print, showProgress, tell } from "../io.ts";
import type { Attempter, Conclusion } from "./attempt.ts";
import type { Puzzle } from "./puzzles.ts";
import { shrunkReport } from "./report.ts";

export const DEFAULT_SECONDS = 10;
const THOROUGH_SECONDS = 60;

/**
 * Without `seconds`, a slow program gets more than the default time: whatever it takes to meet every
 * size and kind, and up to a minute to meet all the smallest inputs.
 */
export async function hunt(
  puzzle: Puzzle,
  attempt: Attempter,
  { seconds, seed, jobs }: { seconds?: number; seed: number; jobs: number },
): Promise<Conclusion> {
  const { opening, thorough } = puzzle.generate(0, seed);
  const start = performance.now();
  const elapsed = (): number => (performance.now() - start) / 1000;
  let [cases, spent, slowest, interrupted] = [0, 0, 0, false];
  const allowed = (): number =>
    seconds ?? (cases < opening ? Infinity : cases < thorough ? THOROUGH_SECONDS : DEFAULT_SECONDS);

  do {
    const inputs = Array.from({ length: jobs }, (_, at) => puzzle.generate(cases + at, seed).input);
    showProgress(
      `${Math.floor(elapsed())} s: case ${grouped(cases + 1)}, ${puzzle.size(inputs[0])}`,
    );
    for (const result of await Promise.all(inputs.map((input) => attempt(input)))) {
      interrupted = !result;
      if (!result) break;
      if (result.outcome !== "passed") {
        const size = puzzle.size(result.input);
        tell(`Case ${grouped(cases + 1)} of seed ${seed} fails (${size}). Shrinking it.`);
        const { text, failure } = await shrunkReport(puzzle, attempt, result, seconds);
        await print([text, failure.hint ? `\n${failure.hint}\n` : ""]);
        return { passed: false, failing: failure.input };
      }
      cases++;
      spent += result.run.seconds;
      slowest = Math.max(slowest, result.run.seconds);
    }
  } while (!interrupted && elapsed() < allowed());

  const missed = cases < opening ? "the largest cases" : "the last opponent of 2 states";
  showProgress("");
  await print([
    `${interrupted ? "Stopped after" : "Passed"} ${counted(cases, "case")} in ${elapsed().toFixed(2)} s. `,
    `The program took ${spent.toFixed(2)} s, and ${slowest.toFixed(2)} s on its slowest case.\n`,
    cases >= thorough || interrupted
      ? ""
      : `The time ran out before ${missed}. Give it more --seconds.\n`,
  ]);
  return { passed: true };
}
