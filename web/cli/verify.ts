// `mumoore verify`: one text in full, or a row for each derivation of many.
import { load } from "../solver/index.ts";
import { describeMissing, describeValid, describeWord, spell } from "../solver/mu-wording.ts";
import type { Diagnostic, Part, Solver } from "../solver/types.ts";
import { columns } from "./columns.ts";
import { type Command, misuse } from "./command.ts";
import { csvRow } from "./csv.ts";
import { printable } from "./excerpt.ts";
import { listFiles } from "./files.ts";
import { accept, jsonLines, located, print, Refusal, readInput, tellNotes } from "./io.ts";
import { rulesOf } from "./mu.ts";

type Marked = ReturnType<Solver["verify"]> & { file: string };

interface Row extends Partial<Part> {
  file: string;
  verdict: "valid" | "not valid" | "unclear" | "missing" | "unreadable";
}

function verdictOf({ valid, unclear }: Part): Row["verdict"] {
  return valid ? "valid" : unclear ? "unclear" : "not valid";
}

/** The wanted words that no part ends at, unless each has a failed part to account for it. */
function unreached({ parts = [], missing = [] }: Marked): string[] {
  return parts.filter(({ valid }) => !valid).length < missing.length ? missing : [];
}

function rowsOf(marked: Marked): Row[] {
  const { file, parts, error } = marked;
  if (!parts) return [{ file, verdict: "unreadable", fault: error }];
  const absent = unreached(marked).map((word): Row => {
    const fault = { message: describeMissing([word]), line: 0, column: 0, length: 0 };
    return { file, verdict: "missing", word, fault };
  });
  return [...parts.map((part) => ({ file, verdict: verdictOf(part), ...part })), ...absent];
}

function atLine({ line, message }: Diagnostic): string {
  return line > 0 ? `line ${line}: ${message}` : message;
}

function csv(rows: Row[]): string[] {
  const head = "file part verdict steps word line column reason notes".split(" ");
  const lines = rows.map(({ file, label, verdict, steps, word, fault, notes = [] }) => {
    const place = [fault?.line || undefined, fault?.column || undefined];
    const remarks = [fault?.message, notes.map(atLine).join("; ")];
    return csvRow([file, label, verdict, steps, word && describeWord(word), ...place, ...remarks]);
  });
  return [csvRow(head), ...lines];
}

function aligned(rows: Row[]): string[] {
  const head = ["File", "Part", "Verdict", "Steps", "Word"];
  const cells = rows.map(({ file, label = "", verdict, steps = "", word = "" }) => [
    file,
    label,
    verdict,
    `${steps}`,
    describeWord(word),
  ]);
  const line = columns("lllrl", [head, ...cells]);
  const remarks = ({ fault, notes = [] }: Row): string =>
    [...(fault ? [atLine(fault)] : []), ...notes.map((note) => `note: ${atLine(note)}`)].join("\n");
  return [line(head), ...rows.map((row, at) => line(cells[at], remarks(row)))];
}

function* inFull(marked: Marked): Generator<string> {
  const { file, parts = [] } = marked;
  for (const part of parts) {
    tellNotes(file, part.notes);
    yield* spell(part.lines);
    if (parts.length > 1) yield `[${printable(part.label)}] `;
    if (!part.fault) yield `Valid: ${describeValid(part)}.\n`;
    else yield `${part.unclear ? "Unclear" : "Not valid"}. ${located(file, part.fault)}\n`;
  }
  if (unreached(marked).length > 0) yield `Not valid: ${describeMissing(unreached(marked))}.\n`;
}

export const verify: Command = {
  usage: "[FILE|FOLDER…] [--rules R] [--from WORD] [--to WORD]… [--json] [--csv]",
  summary: "Checks each derivation in a text, step by step; or prints a row for each of many.",
  operands: [0, Infinity],
  flags: ["rules", "from", "to", "json", "csv"],
  async run(paths, flags) {
    if (flags.json && flags.csv) throw misuse("give --json or --csv, not both");
    const [rules, solver] = [rulesOf(flags), await load()];
    const mark = async (path?: string): Promise<Marked> => {
      const { name, text } = await readInput(path);
      return { file: name, ...solver.verify(text, rules, { from: flags.from, to: flags.to }) };
    };
    const { error } = solver.verify("", rules, { from: flags.from, to: flags.to });
    if (error?.input) throw misuse(`--${error.input}: ${error.message}`);
    const files = paths.length > 0 ? await listFiles(paths) : ["-"];
    if (files.length === 0) throw new Refusal(`mumoore: there are no files in ${paths.join(", ")}`);

    if (!flags.json && !flags.csv && paths.length < 2 && files[0] === (paths[0] ?? "-")) {
      const marked = await mark(files[0]);
      if ((marked.parts?.length ?? 0) < 2) accept(marked.file, marked);
      await print(inFull(marked));
      return accept(marked.file, marked).valid;
    }
    const rows: Row[] = [];
    for (const file of files) {
      const marked = await mark(file).catch((failure): Marked => {
        if (!(failure instanceof Refusal)) throw failure;
        return { file, error: { message: failure.reason, line: 0, column: 0, length: 0 } };
      });
      if (flags.json) await print(jsonLines([marked]));
      rows.push(...rowsOf(marked).map(({ lines, ...row }) => row));
    }
    if (!flags.json) await print(flags.csv ? csv(rows) : aligned(rows));
    if (rows.every(({ verdict }) => verdict === "unreadable"))
      throw new Refusal("mumoore: no file could be read");
    return rows.every(({ verdict }) => verdict === "valid");
  },
};
