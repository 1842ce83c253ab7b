import { load } from "../solver/index.ts";
import { RULE_SETS } from "../solver/limits.ts";
import {
  derivationClaim,
  derivationText,
  ONLY_DOUBLING,
  OTHER_RULES,
} from "../solver/mu-wording.ts";
import type { Rules } from "../solver/types.ts";
import { counted } from "../solver/wording.ts";
import { type Command, type Flags, oneOf, secondsOf } from "./command.ts";
import { accept, jsonLines, print, readInput, showProgress, tell, tellNotes } from "./io.ts";

export function rulesOf({ rules = "contest" }: Flags): Rules {
  return oneOf("rules", rules, RULE_SETS);
}

export const mu: Command = {
  usage: "[FILE] [--rules contest|hofstadter]",
  summary: "Reads a count and that many words; prints Yes or No for each.",
  operands: [0, 1],
  flags: ["rules"],
  async run([path], flags) {
    const rules = rulesOf(flags);
    const { name, text } = await readInput(path);
    const answers = accept(name, (await load()).checkWords(text, rules));
    tellNotes(name, answers.notes);
    await print([answers.text]);
    return true;
  },
};

export const derive: Command = {
  usage: "WORD [--rules R] [--seconds S] [--json]",
  summary: "Prints a shortest derivation from MI. A WORD of - is read from standard input.",
  operands: [1, 1],
  flags: ["rules", "seconds", "json"],
  async run([word], flags) {
    const [rules, seconds] = [rulesOf(flags), secondsOf(flags)];
    const { name, text } = word === "-" ? await readInput() : { name: "<word>", text: word };
    const solver = await load();
    let best = "";
    const derivation = accept(
      name,
      solver.derive(text, rules, {
        seconds,
        onProgress: (bound) => showProgress(`searching: ${best}at least ${counted(bound, "step")}`),
        onBetter({ steps, lowerBound }) {
          best = `found ${steps}, `;
          showProgress(`searching: ${best}at least ${counted(lowerBound, "step")}`);
        },
      }),
    );
    showProgress("");
    if (flags.json) await print(jsonLines([derivation]));
    else if (!derivation.theorem) await print([`No. ${derivation.explanation}\n`]);
    else await print(derivationText(derivation));
    if (derivation.theorem)
      tell(`${counted(derivation.steps, "step")}, ${derivationClaim(derivation)}`);
    else if (accept(name, solver.checkWord(text, rules)).reason === "remainder")
      tell(ONLY_DOUBLING[rules]);
    if (derivation.otherRulesDiffer)
      tell(`${OTHER_RULES[rules]} Try --rules ${RULE_SETS.find((other) => other !== rules)}.`);
    return derivation.theorem;
  },
};
