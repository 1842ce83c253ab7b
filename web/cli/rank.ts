// `mumoore rank`: orders opponents by the rounds that the best counter does not win, on average over
// their starts, and then from the worst start.
import { load } from "../solver/index.ts";
import { columns, figure } from "./columns.ts";
import type { Command } from "./command.ts";
import { csvRow, decimals } from "./csv.ts";
import { printable } from "./excerpt.ts";
import { readEntries } from "./inputs.ts";
import { print, Refusal, showProgress } from "./io.ts";
import { type Optimum, opponentReader, optimumOf } from "./opponents.ts";

/** One with a `fault` has no place. */
interface Row extends Partial<Optimum> {
  place?: number;
  file: string;
  states?: number;
  fault?: string;
}

const hardestFirst = (a: Row, b: Row): number =>
  (b.mean ?? -1) - (a.mean ?? -1) || (b.worst ?? 0) - (a.worst ?? 0);

function csv(rows: Row[]): string[] {
  const head = "rank file states mean_losses total_losses worst_losses proved reason".split(" ");
  const lines = rows.map(({ place, file, states, mean, total, worst, proved, fault }) =>
    csvRow([place, file, states, decimals(mean, 4), total, worst, proved, fault]),
  );
  return [csvRow(head), ...lines];
}

function aligned(rows: Row[]): string[] {
  const head = ["Rank", "File", "States", "Mean losses", "Total losses", "Worst losses"];
  const cells = rows.map(({ place, file, states, mean, total, worst, proved }) => [
    figure(place),
    file,
    figure(states),
    ...[mean, total, worst].map((losses) => figure(losses, proved)),
  ]);
  const line = columns("rlrrrr", [head, ...cells]);
  return [line(head), ...rows.map(({ fault }, at) => line(cells[at], fault))];
}

export const rank: Command = {
  usage: "FILE|FOLDER… [--csv]",
  summary: "Orders opponents by what they cost the best counter, on average over their starts.",
  operands: [1, Infinity],
  flags: ["csv"],
  async run(paths, flags) {
    const solver = await load();
    const entries = await readEntries(paths, opponentReader(solver));
    const rows = entries.map(({ file, input, fault }, at): Row => {
      if (input === undefined) return { file, fault };
      showProgress(`opponent ${at + 1} of ${entries.length}: ${printable(file)}`);
      const optimum = optimumOf(solver, input) ?? { fault: "its counter is past our limits" };
      return { file, states: Number.parseInt(input, 10), ...optimum };
    });
    rows.sort(hardestFirst);
    for (const [at, row] of rows.entries()) {
      const tied = at > 0 && hardestFirst(rows[at - 1], row) === 0;
      if (!row.fault) row.place = tied ? rows[at - 1].place : at + 1;
    }
    showProgress("");
    await print(flags.csv ? csv(rows) : aligned(rows));
    if (rows[0].fault) throw new Refusal("mumoore: no opponent could be ranked");
    return rows.every(({ fault }) => !fault);
  },
};
