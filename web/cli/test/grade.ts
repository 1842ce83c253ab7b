// Runs the program on the user's own tests: a row each, and a summary.
import { counted, grouped, mean } from "../../solver/wording.ts";
import { printable } from "../excerpt.ts";
import { listFiles } from "../files.ts";
import { print, Refusal, readInput, showProgress, tell, tellNotes } from "../io.ts";
import type { Attempter, Conclusion } from "./attempt.ts";
import type { Puzzle } from "./puzzles.ts";
import { aligned, csv, type Row } from "./table.ts";

const BAD_FILE = "bad file";

/** A file's inputs, or why it has none. */
async function inputsOf(puzzle: Puzzle, path: string): Promise<string[] | string> {
  try {
    const reading = puzzle.read((await readInput(path)).text);
    if (!reading.error) {
      tellNotes(printable(path), reading.notes);
      return reading.inputs;
    }
    const { line, message } = reading.error;
    return line > 0 ? `line ${line}: ${message}` : message;
  } catch (error) {
    if (error instanceof Refusal) return error.message.replace(/^mumoore: /, "");
    throw error;
  }
}

function summary(rows: Row[]): string {
  const passed = rows.filter(({ outcome }) => outcome === "passed");
  const failures = new Map<string, number>();
  for (const { outcome } of rows) failures.set(outcome, (failures.get(outcome) ?? 0) + 1);
  failures.delete("passed");
  const kinds = [...failures].map(([outcome, count]) => `; ${outcome}: ${grouped(count)}`);
  const verdicts = `Passed ${grouped(passed.length)} of ${counted(rows.length, "test")}${kinds.join("")}.`;

  const scored = passed.filter(({ optimum }) => optimum);
  if (scored.length === 0) return verdicts;
  const sum = (figure: (row: Row) => number | undefined): string =>
    mean(scored.reduce((total, row) => total + (figure(row) ?? 0), 0));
  const best = scored.every(({ optimum }) => optimum?.proved) ? "optimum" : "optimum at most";
  const worst = `${sum((row) => row.worstLosses)} (${best} ${sum((row) => row.optimum?.worst)})`;
  const average = `${sum((row) => row.meanLosses)} (${best} ${sum((row) => row.optimum?.mean)})`;
  return `${verdicts}\nSums over those passed: states ${sum((row) => row.states)}, worst losses ${worst}, mean losses ${average}.`;
}

export async function grade(
  puzzle: Puzzle,
  attempt: Attempter,
  paths: string[],
  asCsv: boolean,
): Promise<Conclusion> {
  const files = await listFiles(paths);
  if (files.length === 0) throw new Refusal(`mumoore: there are no tests in ${paths.join(", ")}`);
  const withLosses = puzzle.optimum !== undefined;
  const table = asCsv ? csv(withLosses) : aligned(withLosses, files);
  const rows: Row[] = [];
  const add = async (row: Row): Promise<void> => {
    showProgress("");
    await print([rows.length === 0 ? table.head : "", table.line(row)]);
    rows.push(row);
  };

  let [failing, advice]: (string | undefined)[] = [];
  for (const [index, path] of files.entries()) {
    showProgress(`file ${index + 1} of ${files.length}: ${printable(path)}`);
    const inputs = await inputsOf(puzzle, path);
    if (typeof inputs === "string") {
      await add({ file: path, outcome: BAD_FILE, reason: inputs });
      continue;
    }
    for (const [at, input] of inputs.entries()) {
      const result = await attempt(input);
      if (!result) return { passed: false, failing };
      const { outcome, reason, hint, run, states, worstLosses, meanLosses } = result;
      if (outcome !== "passed") [failing, advice] = [failing ?? input, advice ?? hint];
      const file = inputs.length > 1 ? `${path} #${at + 1}` : path;
      const optimum = puzzle.optimum?.(input);
      await add({
        file,
        outcome,
        reason,
        seconds: run.seconds,
        states,
        worstLosses,
        meanLosses,
        optimum,
      });
    }
  }

  if (rows.every(({ outcome }) => outcome === BAD_FILE))
    throw new Refusal("mumoore: no test could be read, so the program was not run");
  if (asCsv) tell(summary(rows));
  else await print([`\n${summary(rows)}\n`]);
  if (advice) tell(advice);
  return { passed: rows.every(({ outcome }) => outcome === "passed"), failing };
}
