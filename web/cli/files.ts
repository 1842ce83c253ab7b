// The tests that the user named.
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";

/** Archives keep the jury's answers beside the tests, and a counter would read as an opponent. */
const NOT_A_TEST = /^\.|\.(a|ans|out)$/;

const naturally = new Intl.Collator("en", { numeric: true }).compare;

/** Folders are opened at any depth. What cannot be opened is kept, to be reported as a bad file. */
export async function listFiles(paths: string[]): Promise<string[]> {
  return (await Promise.all(paths.map(within))).flat();
}

async function within(path: string): Promise<string[]> {
  const entries = await readdir(path, { withFileTypes: true }).catch(() => undefined);
  if (!entries) return [path];
  const found: string[][] = [];
  for (const entry of entries.sort((a, b) => naturally(a.name, b.name))) {
    if (NOT_A_TEST.test(entry.name)) continue;
    const inner = join(path, entry.name);
    if (entry.isDirectory()) found.push(await within(inner));
    // Neither a pipe, which would wait for ever, nor a link to a folder, which may lead in a circle.
    else if ((await stat(inner).catch(() => undefined))?.isFile() !== false) found.push([inner]);
  }
  return found.flat();
}
