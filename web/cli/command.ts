// What a command is, and the options that commands share.
import type { parseArgs } from "node:util";
import { Refusal } from "./io.ts";

export const OPTIONS = {
  rules: { type: "string" },
  seconds: { type: "string" },
  goal: { type: "string" },
  seed: { type: "string" },
  turns: { type: "string" },
  rounds: { type: "string" },
  "max-states": { type: "string" },
  "max-opponent": { type: "string" },
  from: { type: "string" },
  to: { type: "string", multiple: true },
  depth: { type: "string" },
  "max-letters": { type: "string" },
  dot: { type: "boolean" },
  timeout: { type: "string" },
  jobs: { type: "string" },
  each: { type: "string", multiple: true },
  files: { type: "boolean" },
  csv: { type: "boolean" },
  port: { type: "string" },
  output: { type: "string", short: "o" },
  json: { type: "boolean" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean" },
} as const;

export type Flags = ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>["values"];

export interface Command {
  usage: string;
  summary: string;
  /** The fewest and the most positional arguments. */
  operands: [number, number];
  flags: (keyof Flags)[];
  /** What follows `--` is then a program and its arguments, and not more operands. */
  takesProgram?: true;
  /** Resolves to false for a negative verdict. */
  run(operands: string[], flags: Flags, program: string[]): Promise<boolean>;
}

export function misuse(message: string): Refusal {
  return new Refusal(`mumoore: ${message}\nTry "mumoore --help".`);
}

/** A flag, or an operand, which is in capitals. */
function named(flag: string): string {
  return flag === flag.toUpperCase() ? flag : `--${flag}`;
}

export function oneOf<T extends string>(
  flag: string,
  value: string | undefined,
  choices: readonly T[],
): T {
  const choice = choices.find((one) => one === value);
  if (choice) return choice;
  throw misuse(
    `${named(flag)} takes ${new Intl.ListFormat("en-GB", { type: "disjunction" }).format(choices)}${value === undefined ? "" : `, not "${value}"`}`,
  );
}

export function secondsOf({ seconds }: Flags): number | undefined {
  if (seconds === undefined) return undefined;
  if (seconds.trim() && Number(seconds) >= 0) return Number(seconds);
  throw misuse(`--seconds takes a number, 0 or more, not "${seconds}"`);
}

export function wholeOf(
  flag: string,
  value: string | undefined,
  most: number,
  least = 0,
): number | undefined {
  if (value === undefined) return undefined;
  if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
  throw misuse(`${named(flag)} takes a whole number from ${least} to ${most}, not "${value}"`);
}
