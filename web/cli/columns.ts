// Tables for a terminal.
import { mean } from "../solver/wording.ts";
import { printable } from "./excerpt.ts";

/**
 * Gives a function that lays out a row, with room for each of `samples`. `sides` has a letter for
 * each column, l or r. A row's remark goes beneath it.
 */
export function columns(
  sides: string,
  samples: string[][],
): (cells: string[], remark?: string) => string {
  const widths = [...sides].map((_, at) =>
    samples.reduce((most, row) => Math.max(most, printable(row[at] ?? "").length), 0),
  );
  return (cells, remark) => {
    const padded = cells.map((cell, at) =>
      sides[at] === "l" ? printable(cell).padEnd(widths[at]) : cell.padStart(widths[at]),
    );
    const beneath = remark ? remark.split("\n").map((line) => `  ${printable(line)}\n`) : [];
    return `${padded.join("  ").trimEnd()}\n${beneath.join("")}`;
  };
}

/** Blank if it is missing, and "≤ 3" if it is only a bound. */
export function figure(value: number | undefined, proved = true): string {
  return value === undefined ? "" : `${proved ? "" : "≤ "}${mean(value)}`;
}
