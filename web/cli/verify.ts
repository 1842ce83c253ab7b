import { load } from "../solver/index.ts";
import { describeValid, spell } from "../solver/mu-wording.ts";
import { type Command, misuse } from "./command.ts";
import { accept, located, print, readInput, tellNotes } from "./io.ts";
import { rulesOf } from "./mu.ts";

export const verify: Command = {
  usage: "[FILE] [--rules R] [--from WORD] [--to WORD]",
  summary: "Checks a derivation: names the rule of each good step, and the first bad one.",
  operands: [0, 1],
  flags: ["rules", "from", "to"],
  async run([path], flags) {
    const rules = rulesOf(flags);
    const { name, text } = await readInput(path);
    const result = (await load()).verify(text, rules, { from: flags.from, to: flags.to });
    if (result.error?.input) throw misuse(`--${result.error.input}: ${result.error.message}`);
    const verification = accept(name, result);
    const { lines, fault, notes } = verification;
    tellNotes(name, notes);
    await print(spell(lines));
    await print([
      fault ? `Not valid. ${located(name, fault)}\n` : `Valid: ${describeValid(verification)}.\n`,
    ]);
    return !fault;
  },
};
