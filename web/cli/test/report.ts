// What the user is told of one failure: a smaller input, the output, and why it is wrong.
import { sentence } from "../../solver/wording.ts";
import { excerpt } from "../excerpt.ts";
import { showProgress } from "../io.ts";
import type { Attempt, Attempter } from "./attempt.ts";
import type { Puzzle } from "./puzzles.ts";
import { shrink } from "./shrink.ts";

const SHRINK_SECONDS = 20;

/** Each step towards a smaller one takes the whole limit, twice. */
const TIME_LIMIT_SHRINK_SECONDS = 5;

/** Shrinking gets `seconds`, if that is more than it would have. */
export async function shrunkReport(
  puzzle: Puzzle,
  attempt: Attempter,
  first: Attempt,
  seconds = 0,
): Promise<{ text: string; failure: Attempt }> {
  const allowed =
    first.outcome === "time limit" ? TIME_LIMIT_SHRINK_SECONDS : Math.max(seconds, SHRINK_SECONDS);
  const { failure, finished } = await shrink(puzzle, attempt, first, allowed);
  showProgress("");
  const { outcome, reason, input, run } = failure;
  const unfinished = finished ? "" : "; shrinking was cut short, so a smaller one may fail too";
  const paragraphs = [
    `Input (${puzzle.size(input)}${unfinished}):\n${excerpt(input, "-o FILE saves it whole")}`,
    run.output && `Output:\n${excerpt(run.output)}`,
    run.errors && `Standard error:\n${excerpt(run.errors)}`,
    [sentence(`${outcome}: ${reason}`), ...(await puzzle.explain(failure))].join("\n"),
  ];
  return { text: `${paragraphs.filter(Boolean).join("\n\n")}\n`, failure };
}
