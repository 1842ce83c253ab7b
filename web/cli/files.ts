// The files and folders that the user named.
import { lstat, readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { junkRegex } from "junk";

/** Archives keep the jury's answers beside the tests, and a counter would read as an opponent. */
const ANSWER = /\.(a|ans|out)$/i;

/** Thumbs.db and the like. Windows ignores the case of a name. */
const JUNK = new RegExp(junkRegex, "i");

const naturally = new Intl.Collator("en", { numeric: true }).compare;

/** What a folder holds, but for what is hidden or was put there by a system. Nothing, for a file. */
export async function entriesOf(folder: string): Promise<string[] | undefined> {
  const names = await readdir(folder).catch(() => undefined);
  return names
    ?.filter((name) => !name.startsWith(".") && name !== "__pycache__" && !JUNK.test(name))
    .sort(naturally)
    .map((name) => join(folder, name));
}

/** Folders are opened at any depth. What cannot be opened is kept, to be reported as a bad file. */
export async function listFiles(paths: string[]): Promise<string[]> {
  return (await Promise.all(paths.map(within))).flat();
}

async function within(path: string): Promise<string[]> {
  const entries = await entriesOf(path);
  if (!entries) return [path];
  const found: string[][] = [];
  for (const inner of entries.filter((entry) => !ANSWER.test(entry))) {
    if ((await lstat(inner).catch(() => undefined))?.isDirectory()) found.push(await within(inner));
    // Neither a pipe, which would wait for ever, nor a link to a folder, which may lead in a circle.
    else if ((await stat(inner).catch(() => undefined))?.isFile() !== false) found.push([inner]);
  }
  return found.flat();
}
