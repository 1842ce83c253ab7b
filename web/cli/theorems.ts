import { load } from "../solver/index.ts";
import { MAX_BRANCHES, MAX_INT, MAX_LETTERS_IN_TREE } from "../solver/limits.ts";
import type { Branch } from "../solver/types.ts";
import { counted, grouped } from "../solver/wording.ts";
import { type Command, misuse, wholeOf } from "./command.ts";
import { jsonLines, print, printNow, Refusal, tell } from "./io.ts";
import { rulesOf, startOf } from "./mu.ts";

const LIMIT = `${grouped(MAX_BRANCHES)} branches or ${grouped(MAX_LETTERS_IN_TREE)} letters`;

function asText({ depth, word, rule, at, parent, repeated, proved }: Branch): string {
  if (repeated) return "";
  const place = parent && at < parent.length ? ` at letter ${at + 1}` : "";
  const step = parent ? `${rule}${place}, from ${parent}` : rule;
  return `${depth}  ${word}  ${step}${proved ? "" : "  (there may be a shorter way)"}\n`;
}

function asJson(branch: Branch): string {
  return branch.repeated ? "" : jsonLines([branch])[0];
}

/** A branch to a word that is listed already is dashed, and leaves that word on its level. */
function asDot({ word, rule, parent, repeated }: Branch): string {
  if (!parent) return `digraph theorems {\n  node [shape=plain, fontname=monospace]\n  ${word}\n`;
  const style = repeated ? ", style=dashed, constraint=false" : "";
  return `  ${parent} -> ${word} [label="${rule}"${style}]\n`;
}

export const theorems: Command = {
  usage: "--depth N [--from WORD] [--rules R] [--max-letters N] [--json] [--dot]",
  summary: `Lists each word within N steps, at its least depth. It stops at ${LIMIT}.`,
  operands: [0, 0],
  flags: ["depth", "from", "rules", "max-letters", "json", "dot"],
  async run(_, flags) {
    const depth = wholeOf("depth", flags.depth, MAX_INT);
    const maxLetters = wholeOf("max-letters", flags["max-letters"], MAX_INT, 1);
    if (depth === undefined) throw misuse("theorems needs --depth, the most steps to take");
    if (flags.json && flags.dot) throw misuse("choose one of --json and --dot");
    const format = flags.json ? asJson : flags.dot ? asDot : asText;
    let [words, wanted] = [0, true];
    const tree = (await load()).theorems(depth, rulesOf(flags), {
      from: await startOf(flags),
      maxLetters,
      onBranch(branch) {
        if (!branch.repeated) words++;
        wanted = printNow(format(branch));
        return wanted;
      },
    });
    if (tree.error) throw misuse(`--from: ${tree.error.message}`);
    if (!wanted) return true;
    if (flags.dot) await print(["}\n"]);
    if (tree.mayHide)
      tell("--max-letters left out words that may be a shorter way, or the only way, to others.");
    if (tree.outOfRoom)
      throw new Refusal(
        `mumoore: stopped at the limit of ${LIMIT}. The list is whole to depth ${tree.depth}; ` +
          "--max-letters makes room for more.",
      );
    tell(`${counted(words, "word")}, to depth ${grouped(depth)}`);
    return true;
  },
};
