// Graded files as rows, for a terminal or a spreadsheet. Rows are printed as they come.
import { mean } from "../../solver/wording.ts";
import { type Cell, csvRow } from "../csv.ts";
import { printable } from "../excerpt.ts";
import type { Optimum } from "./puzzles.ts";

export interface Row {
  file: string;
  outcome: string;
  reason: string;
  seconds?: number;
  states?: number;
  worstLosses?: number;
  meanLosses?: number;
  optimum?: Optimum;
}

export interface Table {
  head: string;
  line(row: Row): string;
}

const decimals = (value: number | undefined, places: number): number | undefined =>
  value && Number(value.toFixed(places));

export function csv(withLosses: boolean): Table {
  const figures = [
    "states",
    "worst_losses",
    "optimum_worst",
    "mean_losses",
    "optimum_mean",
    "optimum_proved",
  ];
  const cells = ({ states, worstLosses, meanLosses, optimum }: Row): Cell[] => [
    states,
    worstLosses,
    optimum?.worst,
    decimals(meanLosses, 4),
    decimals(optimum?.mean, 4),
    optimum?.proved,
  ];
  return {
    head: csvRow(["file", "verdict", "seconds", ...(withLosses ? figures : []), "reason"]),
    line: (row) =>
      csvRow([
        row.file,
        row.outcome,
        decimals(row.seconds, 3),
        ...(withLosses ? cells(row) : []),
        row.reason,
      ]),
  };
}

export function aligned(withLosses: boolean, files: string[]): Table {
  const width = files.reduce((most, file) => Math.max(most, printable(file).length), "File".length);
  const laid = (file: string, outcome: string, time: string, figures: string[]): string => {
    const widths = [6, 13, 7, 16, 7];
    const right = withLosses ? figures.map((cell, at) => cell.padStart(widths[at])) : [];
    const cells = [printable(file).padEnd(width), outcome.padEnd(17), time.padStart(7), ...right];
    return `${cells.join("  ").trimEnd()}\n`;
  };
  return {
    head: laid("File", "Verdict", "Time", [
      "States",
      "Worst losses",
      "Optimum",
      "Mean losses",
      "Optimum",
    ]),
    line({ file, outcome, reason, seconds, states, worstLosses, meanLosses, optimum }) {
      const bound = optimum?.proved ? "" : "≤ ";
      const shown = (value?: number): string => (value === undefined ? "" : mean(value));
      const best = (value?: number): string => (value === undefined ? "" : bound + mean(value));
      const figures = [
        shown(states),
        shown(worstLosses),
        best(optimum?.worst),
        shown(meanLosses),
        best(optimum?.mean),
      ];
      const time = seconds === undefined ? "" : `${seconds.toFixed(2)} s`;
      return laid(file, outcome, time, figures) + (reason && `  ${printable(reason)}\n`);
    },
  };
}
