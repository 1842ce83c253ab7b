// Runs generated cases until one fails or the time is up, and reports.
import { counted, grouped, sentence } from "../../solver/wording.ts";
import { excerpt } from "../excerpt.ts";
import { print, showProgress, tell } from "../io.ts";
import type { Attempt, Attempter, Conclusion } from "./attempt.ts";
import type { Puzzle } from "./puzzles.ts";
import { shrink } from "./shrink.ts";

export const DEFAULT_SECONDS = 10;

/** Shrinking gets as long as the hunt was given, but at least this. */
const MIN_SHRINK_SECONDS = 20;

/** Without `limit`, a slow program gets more than the default time, to meet every size and kind. */
export async function hunt(
  puzzle: Puzzle,
  attempt: Attempter,
  limit: number | undefined,
  seed: number,
): Promise<Conclusion> {
  const seconds = limit ?? DEFAULT_SECONDS;
  const start = performance.now();
  const elapsed = (): number => (performance.now() - start) / 1000;
  let [cases, spent, slowest] = [0, 0, 0];
  let [allTried, interrupted] = [false, false];
  do {
    const { input, opening } = puzzle.generate(cases, seed);
    showProgress(
      `${Math.floor(elapsed())} of ${seconds} s: case ${grouped(cases + 1)}, ${puzzle.size(input)}`,
    );
    const result = await attempt(input);
    interrupted = !result;
    if (!result) break;
    if (result.outcome !== "passed") {
      tell(
        `Case ${grouped(cases + 1)} of seed ${seed} fails (${puzzle.size(input)}). Shrinking it.`,
      );
      const { failure, finished } = await shrink(
        puzzle,
        attempt,
        result,
        Math.max(seconds, MIN_SHRINK_SECONDS),
      );
      showProgress("");
      await print([await report(puzzle, failure, finished)]);
      return { passed: false, failing: failure.input };
    }
    allTried = ++cases >= opening;
    spent += result.run.seconds;
    slowest = Math.max(slowest, result.run.seconds);
  } while (elapsed() < seconds || (limit === undefined && !allTried));

  showProgress("");
  await print([
    `${interrupted ? "Stopped after" : "Passed"} ${counted(cases, "case")} in ${elapsed().toFixed(2)} s. `,
    `The program took ${spent.toFixed(2)} s, and ${slowest.toFixed(2)} s on its slowest case.\n`,
    allTried || interrupted
      ? ""
      : "The time ran out before the largest cases. Give it more --seconds.\n",
  ]);
  return { passed: true };
}

async function report(puzzle: Puzzle, failure: Attempt, finished: boolean): Promise<string> {
  const { outcome, reason, hint, input, run } = failure;
  const unfinished = finished ? "" : "; shrinking was cut short, so a smaller one may fail too";
  const paragraphs = [
    `Input (${puzzle.size(input)}${unfinished}):\n${excerpt(input, "-o FILE saves it whole")}`,
    run.output && `Output:\n${excerpt(run.output)}`,
    run.errors && `Standard error:\n${excerpt(run.errors)}`,
    [sentence(`${outcome}: ${reason}`), ...(await puzzle.explain(failure))].join("\n"),
    hint,
  ];
  return `${paragraphs.filter(Boolean).join("\n\n")}\n`;
}
