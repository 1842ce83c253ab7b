// Reads the reference data, for the tests and the benchmark.
import { readFileSync } from "node:fs";
import { join } from "node:path";

/** @type {(path: string) => Record<string, string>[]} */
export function table(path) {
  const [head, ...rows] = readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split("\t"));
  return rows.map((row) => Object.fromEntries(head.map((name, index) => [name, row[index]])));
}

/** @type {(root: string) => Record<string, string>[]} */
export function contestTests(root) {
  return table(join(root, "neerc-2014.tsv")).map((row) => ({
    ...row,
    opponent: readFileSync(join(root, "neerc-2014", row.test), "utf8"),
  }));
}
