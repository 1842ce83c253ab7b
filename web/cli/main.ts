#!/usr/bin/env node
import { parseArgs } from "node:util";
import { version } from "../../package.json";
import { type Command, type Flags, misuse, OPTIONS } from "./command.ts";
import { convert, counter, generate, judge } from "./epic.ts";
import { print, Refusal, systemRefusal, tell } from "./io.ts";
import { derive, mu } from "./mu.ts";
import { rank } from "./rank.ts";
import { serve } from "./serve.ts";
import { test } from "./test/command.ts";
import { theorems } from "./theorems.ts";
import { verify } from "./verify.ts";

const HELP_COLUMNS = 80;

const COMMANDS = new Map<string, Command>(
  Object.entries({
    mu,
    derive,
    theorems,
    verify,
    counter,
    judge,
    test,
    rank,
    generate,
    convert,
    serve,
  }),
);

/** Breaks lines between words, but not inside brackets. Each new line begins with `indent`. */
function wrapped(text: string, indent: string): string {
  const lines = [""];
  for (const word of text.split(/ (?![^[]*])/)) {
    if (lines[lines.length - 1].length + word.length > HELP_COLUMNS) lines.push(indent);
    lines[lines.length - 1] += `${word} `;
  }
  return lines.map((line) => line.trimEnd()).join("\n");
}

function help(only?: string): string {
  const shown = [...COMMANDS].filter(([name]) => only === undefined || name === only);
  return [
    "Usage:",
    ...shown.flatMap(([name, { usage, summary }]) => [
      wrapped(`  mumoore ${name} ${usage}`, " ".repeat(`  mumoore ${name} `.length)),
      wrapped(`      ${summary}`, "      "),
    ]),
    "  mumoore --help | --version",
    "",
    "No FILE means standard input. A machine may be contest text, DOT or JFLAP.",
    "Exit status: 0 done, 1 a negative verdict, 2 bad input or usage.\n",
  ].join("\n");
}

/** `tail` is those of `positionals` that follow `--`. */
function parse(): { values: Flags; positionals: string[]; tail: string[] } {
  try {
    const args = process.argv.slice(2);
    const parsed = parseArgs({ args, options: OPTIONS, allowPositionals: true, tokens: true });
    const dashes = parsed.tokens.find(({ kind }) => kind === "option-terminator");
    return { ...parsed, tail: dashes ? args.slice(dashes.index + 1) : [] };
  } catch (error) {
    const [sentence] = (error as Error).message.split(/\.\s/);
    throw misuse(sentence.replace(/argument is ambiguous$/, "needs a value with no dash in front"));
  }
}

async function main(): Promise<boolean> {
  const { values, positionals, tail } = parse();
  const [name, ...operands] = positionals;
  const command = COMMANDS.get(name);
  if (values.help || values.version) {
    await print([values.help ? help(command && name) : `${version}\n`]);
    return true;
  }
  if (!command)
    throw misuse(name === undefined ? "a command is needed" : `unknown command "${name}"`);
  const stray = (Object.keys(values) as (keyof Flags)[]).find(
    (flag) => !command.flags.includes(flag),
  );
  if (stray) throw misuse(`${name} does not take --${stray}`);
  const program = command.takesProgram && tail.length > 0 ? operands.splice(-tail.length) : [];
  const [fewest, most] = command.operands;
  if (operands.length < fewest || operands.length > most)
    throw misuse(`usage: mumoore ${name} ${command.usage}`);
  return command.run(operands, values, program);
}

// A reader that has had enough, as `head` does, is no error, and the verdict still sets the status.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") return;
  tell(systemRefusal("write the output", error).message);
  process.exit(2);
});
process.stderr.on("error", () => {});

try {
  process.exitCode = (await main()) ? 0 : 1;
} catch (error) {
  tell(error instanceof Refusal ? error.message : `mumoore: ${(error as Error).message}`);
  process.exitCode = 2;
}
