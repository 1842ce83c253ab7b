// The inputs in a user's files and folders, for `test` and `rank`. A bad file stops no other.
import type { Diagnostic, Result } from "../solver/types.ts";
import { printable } from "./excerpt.ts";
import { listFiles } from "./files.ts";
import { Refusal, readInput, tellNotes } from "./io.ts";

/** Gives the inputs in a text, each in the judge's format. */
export type Reader = (text: string) => Result<{ inputs: string[]; notes: Diagnostic[] }>;

/** An input, or a file and why it has none. Those that share a file are "FILE #1" and so on. */
export interface Entry {
  file: string;
  /** Among those of its file, from 0. */
  index?: number;
  input?: string;
  fault?: string;
}

async function entriesIn(file: string, read: Reader): Promise<Entry[]> {
  try {
    const reading = read((await readInput(file)).text);
    if (reading.error) {
      const { line, message } = reading.error;
      return [{ file, fault: line > 0 ? `line ${line}: ${message}` : message }];
    }
    const { inputs, notes } = reading;
    tellNotes(printable(file), notes);
    return inputs.map((input, index) => ({
      file: inputs.length > 1 ? `${file} #${index + 1}` : file,
      index,
      input,
    }));
  } catch (error) {
    if (error instanceof Refusal) return [{ file, fault: error.reason }];
    throw error;
  }
}

/** Refuses if there are no files. */
export async function readEntries(paths: string[], read: Reader): Promise<Entry[]> {
  const entries: Entry[][] = [];
  for (const file of await listFiles(paths)) entries.push(await entriesIn(file, read));
  if (entries.length === 0) throw new Refusal(`mumoore: there are no files in ${paths.join(", ")}`);
  return entries.flat();
}
