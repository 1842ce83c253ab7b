// Files, pipes and the terminal.
import { once } from "node:events";
import { createReadStream, writeSync } from "node:fs";
import { stat, writeFile } from "node:fs/promises";
import { getSystemErrorMap } from "node:util";
import writeFileAtomic from "write-file-atomic";
import { MAX_TEXT_BYTES, tooLarge } from "../solver/limits.ts";
import type { Diagnostic, Result } from "../solver/types.ts";

const FULL_PIPE_PAUSE_MS = 2;

/** Bad input or usage: exit status 2. */
export class Refusal extends Error {
  /** For a row of a table, when the command goes on. */
  get reason(): string {
    return this.message.replace(/^mumoore: /, "");
  }
}

export interface Input {
  name: string;
  text: string;
}

export function located(name: string, { line, column, message }: Diagnostic): string {
  return `${name}:${Math.max(line, 1)}:${Math.max(column, 1)}: ${message}`;
}

/** The value, or else a refusal that names the file. */
export function accept<T>(name: string, result: Result<T>): T {
  if (result.error) throw new Refusal(located(name, result.error));
  return result;
}

export function systemRefusal(what: string, error: unknown): Refusal {
  const { code, message } = error as NodeJS.ErrnoException;
  const known = [...getSystemErrorMap().values()].find(([name]) => name === code);
  return new Refusal(`mumoore: cannot ${what}: ${known?.[1] ?? message}`);
}

export async function readInput(path = "-"): Promise<Input> {
  const name = path === "-" ? "<stdin>" : path;
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MAX_TEXT_BYTES) break;
    }
  } catch (error) {
    throw systemRefusal(`read ${name}`, error);
  }
  if (size > MAX_TEXT_BYTES) accept(name, tooLarge());
  return { name, text: Buffer.concat(chunks).toString() };
}

export async function print(pieces: Iterable<string>): Promise<void> {
  try {
    for (const piece of pieces) {
      if (!process.stdout.write(piece)) await once(process.stdout, "drain");
    }
  } catch {
    // The stream's own error handler decides what that means.
  }
}

/**
 * For use inside a solver's call, where `print` could not wait for a slow reader and would hold all
 * the output in memory. False, once the reader has had enough.
 */
export function printNow(text: string): boolean {
  for (let rest = Buffer.from(text); rest.length > 0; ) {
    try {
      rest = rest.subarray(writeSync(process.stdout.fd, rest));
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "EPIPE") return false;
      if (code !== "EAGAIN") throw systemRefusal("write the output", error);
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, FULL_PIPE_PAUSE_MS);
    }
  }
  return true;
}

export function jsonLines(values: readonly object[]): string[] {
  return values.map((value) => `${JSON.stringify(value)}\n`);
}

/** A file is replaced whole or not at all. A device or a pipe is written to, never replaced. */
export async function save(path: string, text: string): Promise<void> {
  try {
    const existing = await stat(path).catch(() => undefined);
    if (existing && !existing.isFile()) return await writeFile(path, text);
    if (existing) await writeFile(path, "", { flag: "r+" }); // Fails if it is read-only.
    await writeFileAtomic(path, text);
  } catch (error) {
    throw systemRefusal(`write ${path}`, error);
  }
}

/** One line on a terminal, rewritten in place. Nothing, if standard error goes elsewhere. */
export function showProgress(message: string): void {
  if (process.stderr.isTTY)
    process.stderr.write(`\r\x1b[K${message.slice(0, process.stderr.columns - 1)}`);
}

export function tell(message: string): void {
  showProgress("");
  process.stderr.write(`${message}\n`);
}

export function tellNotes(name: string, notes: readonly Diagnostic[], kind = "note"): void {
  for (const note of notes) tell(located(name, { ...note, message: `${kind}: ${note.message}` }));
}
