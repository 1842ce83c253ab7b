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
import { type Command, type Flags, misuse, oneOf, secondsOf } from "./command.ts";
import {
  accept,
  jsonLines,
  print,
  Refusal,
  readInput,
  showProgress,
  tell,
  tellNotes,
} from "./io.ts";

export function rulesOf({ rules = "contest" }: Flags): Rules {
  return oneOf("rules", rules, RULE_SETS);
}

export async function startOf({ from }: Flags): Promise<string | undefined> {
  return from === "-" ? (await readInput()).text : from;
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
  usage: "WORD [--from WORD] [--rules R] [--seconds S] [--json]",
  summary:
    "Prints a shortest derivation from MI or from another word, or why there is none. A WORD of - is standard input.",
  operands: [1, 1],
  flags: ["from", "rules", "seconds", "json"],
  async run([word], flags) {
    const [rules, seconds] = [rulesOf(flags), secondsOf(flags)];
    if (word === "-" && flags.from === "-") throw misuse("only one WORD can be standard input");
    const { name, text } = word === "-" ? await readInput() : { name: "<word>", text: word };
    const solver = await load();
    let best = "";
    const result = solver.derive(text, rules, {
      from: await startOf(flags),
      seconds,
      onProgress: (bound) => showProgress(`searching: ${best}at least ${counted(bound, "step")}`),
      onBetter({ steps, lowerBound }) {
        best = `found ${steps}, `;
        showProgress(`searching: ${best}at least ${counted(lowerBound, "step")}`);
      },
    });
    showProgress("");
    if (result.error?.input) throw misuse(`--from: ${result.error.message}`);
    const derivation = accept(name, result);
    const { theorem, decided, from, explanation, steps } = derivation;
    if (flags.json) await print(jsonLines([derivation]));
    else if (!theorem) await print([`${decided ? "No" : "Unknown"}. ${explanation}\n`]);
    else await print(derivationText(derivation));
    if (!decided) throw new Refusal("mumoore: this pair is past the limit of the search");
    if (theorem) tell(`${counted(steps, "step")}, ${derivationClaim(derivation)}`);
    else if (from === "MI" && accept(name, solver.checkWord(text, rules)).reason === "remainder")
      tell(ONLY_DOUBLING[rules]);
    if (derivation.otherRulesDiffer) {
      const advice = ` Try --rules ${RULE_SETS.find((other) => other !== rules)}.`;
      tell(OTHER_RULES[rules] + (flags.rules === undefined ? advice : ""));
    }
    return theorem;
  },
};
