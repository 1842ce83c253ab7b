// Marks and standings, for a terminal or a spreadsheet. Marks are printed as they come.
import { counted, grouped } from "../../solver/wording.ts";
import { columns, figure } from "../columns.ts";
import { type Cell, csvRow, decimals } from "../csv.ts";
import { bestFirst, type Mark, type Standing, standingOf, timeOf } from "./score.ts";

export interface Table {
  head: string;
  /** `more` is lines on a failure, where there is room for them. */
  line(mark: Mark, more: string[]): string;
}

const time = (seconds?: number): string => (seconds === undefined ? "" : `${seconds.toFixed(2)} s`);

/** 100% means every round. */
function percent(share?: number): string {
  if (share === undefined) return "";
  return `${(share < 1 ? Math.min(100 * share, 99.99) : 100).toFixed(2)}%`;
}

export function csv(withLosses: boolean, ofClass: boolean): Table {
  const cells = ({ optimum, ...mark }: Mark): Record<string, Cell> => ({
    ...(ofClass && { program: mark.program }),
    file: mark.file,
    verdict: mark.outcome,
    seconds: decimals(mark.seconds, 3),
    ...(ofClass && { cpu_seconds: decimals(mark.cpuSeconds, 2) }),
    ...(ofClass && withLosses && { share_won: decimals(mark.won, 12) }),
    ...(withLosses && {
      states: mark.states,
      worst_losses: mark.worstLosses,
      optimum_worst: optimum?.worst,
      mean_losses: decimals(mark.meanLosses, 4),
      optimum_mean: decimals(optimum?.mean, 4),
      optimum_proved: optimum?.proved,
    }),
    reason: mark.reason,
  });
  return {
    head: csvRow(Object.keys(cells({ file: "", outcome: "", reason: "" }))),
    line: (mark) => csvRow(Object.values(cells(mark))),
  };
}

/** One program's marks. */
export function aligned(withLosses: boolean, files: string[]): Table {
  const figures = ["Won", "States", "Worst losses", "Optimum", "Mean losses", "Optimum"];
  const head = ["File", "Verdict", "Time", ...(withLosses ? figures : [])];
  const widest = [
    "",
    "unreadable output",
    "10.00 s",
    "100.00%",
    "",
    "1,000,000,000",
    "",
    "1,000,000,000",
  ];
  const line = columns("llrrrrrrr", [head, widest, ...files.map((file) => [file])]);
  return {
    head: line(head),
    line: ({ optimum, ...mark }, more) =>
      line(
        [
          mark.file,
          mark.outcome,
          time(timeOf(mark)),
          percent(mark.won),
          figure(mark.states),
          figure(mark.worstLosses),
          figure(optimum?.worst, optimum?.proved),
          figure(mark.meanLosses),
          figure(optimum?.mean, optimum?.proved),
        ],
        [mark.reason, ...more].join("\n"),
      ),
  };
}

/** One program's standing, in words. */
export function summary(marks: Mark[], rounds?: number): string {
  const failures = new Map<string, number>();
  for (const { outcome } of marks) failures.set(outcome, (failures.get(outcome) ?? 0) + 1);
  failures.delete("passed");
  const kinds = [...failures].map(([outcome, count]) => `; ${outcome}: ${grouped(count)}`);
  const { passed, won, worstLosses, meanLosses, optimum } = standingOf(marks, rounds);
  const verdicts = `Passed ${grouped(passed)} of ${counted(marks.length, "test")}${kinds.join("")}.\n`;
  if (!rounds) return verdicts;
  const beside = (losses: number, best?: number): string =>
    figure(losses) + (optimum ? ` (optimum ${figure(best, optimum.proved)})` : "");
  return `${verdicts}Won ${percent(won)} of rounds. Sums over all tests: worst losses ${beside(worstLosses, optimum?.worst)}, mean losses ${beside(meanLosses, optimum?.mean)}.\n`;
}

/** A row for each program, the best first. */
export function standings(all: Standing[], withLosses: boolean): string {
  const figures = withLosses ? ["Won", "Mean losses", "Optimum", "Most states"] : [];
  const head = ["Program", "Passed", ...figures, "Time", "First failure"];
  const ranked = all.toSorted(bestFirst);
  const cells = ranked.map(({ optimum, firstFailure, ...one }) => [
    one.program ?? "",
    `${grouped(one.passed)} of ${grouped(one.tests)}`,
    ...[
      percent(one.won),
      figure(one.meanLosses),
      figure(optimum?.mean, optimum?.proved),
      figure(one.mostStates || undefined),
    ].slice(0, figures.length),
    time(one.seconds),
    firstFailure ? `${firstFailure.file}: ${firstFailure.outcome}` : "",
  ]);
  const line = columns(`lr${"r".repeat(figures.length)}rl`, [head, ...cells]);
  const why = (failure?: Mark): string =>
    [failure?.reason, failure?.hint].filter(Boolean).join("\n");
  return line(head) + ranked.map((one, at) => line(cells[at], why(one.firstFailure))).join("");
}
