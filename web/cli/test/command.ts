// `mumoore test`: hunts for an input that a program fails, or grades programs on the same tests.
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, sep } from "node:path";
import { MAX_SEED } from "../../solver/limits.ts";
import { type Command, type Flags, misuse, oneOf, secondsOf, wholeOf } from "../command.ts";
import { entriesOf } from "../files.ts";
import { save, tell } from "../io.ts";
import { attempter } from "./attempt.ts";
import { grade } from "./grade.ts";
import { DEFAULT_SECONDS, hunt } from "./hunt.ts";
import { interruptible } from "./interrupt.ts";
import type { Program } from "./program.ts";
import { loadPuzzle } from "./puzzles.ts";

const DEFAULT_TIMEOUT = 2;
const MAX_JOBS = 256;

function timeoutOf({ timeout }: Flags): number {
  if (timeout === undefined) return DEFAULT_TIMEOUT;
  if (Number(timeout) > 0) return Number(timeout);
  throw misuse(`--timeout takes a number above 0, not "${timeout}"`);
}

/** The programs of --each, with each one in the place of {}. */
async function classOf(
  each: string[],
  template: string[],
): Promise<Pick<Program, "name" | "command">[]> {
  if (!template.some((word) => word.includes("{}")))
    throw misuse("with --each, put {} for the program, as in: --each a.py -- python3 {}");
  if (each.includes("")) throw misuse("--each takes a program, or a folder of them");
  const names = await Promise.all(each.map(async (path) => (await entriesOf(path)) ?? [path]));
  const empty = each.find((_, at) => names[at].length === 0);
  if (empty) throw misuse(`there are no programs in ${empty}`);
  return names.flat().map((name) => {
    // A bare name would be looked for on the PATH, or taken for an option.
    const path = basename(name) === name && existsSync(name) ? `.${sep}${name}` : name;
    return { name, command: template.map((word) => word.split("{}").join(path)) };
  });
}

export const test: Command = {
  usage:
    "mu|epic [FILE|FOLDER…] [--rules R] [--rounds N] [--max-states N] [--max-opponent N] [--timeout S] [--seconds S] [--seed N] [--jobs N] [--files] [-o FILE] [--csv] [--each PROGRAM|FOLDER]… [-- COMMAND…]",
  summary: `Runs your program on generated cases for ${DEFAULT_SECONDS} seconds or more, and shrinks one that it fails. With files, runs those instead. With --each, ranks many programs; {} in COMMAND stands for each.`,
  operands: [1, Infinity],
  flags: [
    "rules",
    "rounds",
    "max-states",
    "max-opponent",
    "timeout",
    "seconds",
    "seed",
    "jobs",
    "files",
    "output",
    "csv",
    "each",
  ],
  takesProgram: true,
  async run([operand, ...paths], flags, command) {
    const { each, csv = false } = flags;
    const name = oneOf("PUZZLE", operand, ["mu", "epic"]);
    if (!command[0] && !each)
      throw misuse(`put your program after --, as in: mumoore test ${name} -- ./a.out`);
    const foreign: (keyof Flags)[] =
      name === "mu" ? ["rounds", "max-states", "max-opponent"] : ["rules"];
    const stray = foreign.find((flag) => flag in flags);
    if (stray) throw misuse(`test ${name} does not take --${stray}`);
    const hunting = paths.length === 0 && !each;
    if (csv && hunting) throw misuse("--csv needs files or folders to test on, or --each");
    if (flags.output === "-") throw misuse("-o takes a file's name here");
    const seconds = secondsOf(flags);
    const seed = wholeOf("seed", flags.seed, MAX_SEED) ?? 1;
    const jobs = wholeOf("jobs", flags.jobs, MAX_JOBS, 1) ?? (each ? availableParallelism() : 1);
    const terms = { timeout: timeoutOf(flags), files: flags.files ? name : undefined };
    const programs = each
      ? await classOf(each, command.length > 0 ? command : ["{}"])
      : [{ command }];
    const puzzle = await loadPuzzle(name, flags);
    if (paths.length > 0 && ("seconds" in flags || "seed" in flags))
      tell("note: --seconds and --seed are for generated cases; every file is run");
    else if (each && "seconds" in flags)
      tell("note: --seconds is for one program; with --each, all get the same cases");

    return interruptible(async (signal) => {
      const entrants = programs.map((program) => ({
        name: program.name,
        attempt: attempter(puzzle, { ...program, ...terms }, signal),
      }));
      const { passed, failing } = await (hunting
        ? hunt(puzzle, entrants[0].attempt, { seconds, seed, jobs })
        : grade(puzzle, entrants, paths, { seed, jobs, csv }));
      if (failing !== undefined && flags.output !== undefined) await save(flags.output, failing);
      return passed;
    });
  },
};
