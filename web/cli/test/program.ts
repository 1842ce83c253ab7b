// One run of the user's program: no shell, and nothing left afterwards.
//
// Its three streams are files in a temporary folder, as on a judge. Node's pipes are sockets, which
// a program cannot open as /dev/stdin; and with files, no one waits for a side that never reads or
// a child that never closes.
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { MAX_TEXT_BYTES } from "../../solver/limits.ts";
import { systemRefusal, tell } from "../io.ts";
import { type Ending, WINDOWS, watch } from "./watch.ts";

const FLOOD_BYTES_KEPT = 1000;

export interface Program {
  /** As --each gave it. A program that is tested alone has none. */
  name?: string;
  command: string[];
  /** In seconds: see watch.ts. */
  timeout: number;
  /** It reads NAME.in and writes NAME.out, for this name. */
  files?: string;
}

export interface Run extends Ending {
  /** Missing, if it was to write a file and did not. */
  output?: string;
  errors: string;
  flooded: boolean;
  readInput: boolean;
}

/** The command as it must be said in another folder. The user's own NAME.in and NAME.out stay out. */
function fromElsewhere([file, ...args]: string[], name: string): string[] {
  const isPath = (arg: string): boolean =>
    fs.existsSync(arg) &&
    ![`${name}.in`, `${name}.out`].some((own) => resolve(own) === resolve(arg));
  return [
    basename(file) === file ? file : resolve(file),
    ...args.map((arg) => (isPath(arg) ? resolve(arg) : arg)),
  ];
}

function sizeOf(path: string): number | undefined {
  const stats = fs.statSync(path, { throwIfNoEntry: false });
  return stats?.isFile() ? stats.size : undefined;
}

/** Stops it once `isOver`. Throws a `Refusal` if it cannot start. */
export async function run(program: Program, input: string, isOver: () => boolean): Promise<Run> {
  const { command, timeout, files } = program;
  const folder = fs.mkdtempSync(join(tmpdir(), "mumoore-"));
  const descriptors: number[] = [];
  try {
    const [stdin, stdout, stderr] = [".stdin", ".stdout", ".stderr"].map((one) =>
      join(folder, one),
    );
    const [given, wanted] = files
      ? [join(folder, `${files}.in`), join(folder, `${files}.out`)]
      : [stdin, stdout];
    fs.writeFileSync(stdin, "");
    fs.writeFileSync(given, input);
    fs.utimesSync(given, 0, new Date());
    // Appending keeps what a program writes through /dev/stdout too. On Windows it would give a
    // handle without the right to write in place, which some programs' libraries need.
    for (const path of [stdin, stdout, stderr])
      descriptors.push(fs.openSync(path, path === stdin ? "r" : WINDOWS ? "w" : "a"));

    const flooded = (): boolean =>
      [wanted, stdout, stderr].some((path) => (sizeOf(path) ?? 0) > MAX_TEXT_BYTES);
    const ending = await watch(
      files ? fromElsewhere(command, files) : command,
      { stdio: descriptors, cwd: files && folder },
      timeout,
      () => isOver() || flooded(),
    ).catch((error: unknown) => {
      throw systemRefusal(`start "${command[0]}"${adviceOn(command[0])}`, error);
    });

    return {
      ...ending,
      flooded: flooded(),
      // Reading moves the shared offset or, if the file was opened anew, its time of access.
      readInput:
        fs.statSync(given, { throwIfNoEntry: false })?.atimeMs !== 0 ||
        (!files && fs.readSync(descriptors[0], Buffer.alloc(input.length)) < input.length),
      output: textOf(wanted),
      errors: textOf(stderr) ?? "",
    };
  } finally {
    for (const descriptor of descriptors) fs.closeSync(descriptor);
    // On Windows, a child that was left behind may hold its files for as long as it likes.
    await fs.promises
      .rm(folder, { recursive: true, force: true, maxRetries: 3 })
      .catch((error: unknown) => tell(systemRefusal(`remove ${folder}`, error).message));
  }
}

/** Of a flood, only the beginning. */
function textOf(path: string): string | undefined {
  const size = sizeOf(path);
  if (size === undefined) return undefined;
  const bytes = Buffer.alloc(size > MAX_TEXT_BYTES ? FLOOD_BYTES_KEPT : size);
  const descriptor = fs.openSync(path, "r");
  try {
    return bytes.toString("utf8", 0, fs.readSync(descriptor, bytes));
  } finally {
    fs.closeSync(descriptor);
  }
}

function adviceOn(file: string): string {
  if (fs.existsSync(file)) return basename(file) === file ? ` (try ./${file})` : "";
  return /\s/.test(file) ? " (there is no shell, so give each word apart)" : "";
}
