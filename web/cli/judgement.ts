// A judgement in words, and the rules that it is made by.
import { describeLoop } from "../solver/epic-wording.ts";
import { MAX_INT, ROUNDS } from "../solver/limits.ts";
import type { Judgement, JudgeOptions, Replay } from "../solver/types.ts";
import { counted, grouped, mean } from "../solver/wording.ts";
import { type Flags, wholeOf } from "./command.ts";

const PAIRS_SHOWN = 12;

export function termsOf(flags: Flags): JudgeOptions {
  return {
    rounds: wholeOf("rounds", flags.rounds, ROUNDS, 1),
    maxStates: wholeOf("max-states", flags["max-states"], MAX_INT, 1),
  };
}

export function winsEnough({ rounds, worstLosses, neededWins }: Judgement): boolean {
  return rounds - worstLosses >= neededWins;
}

export function describeWins(judgement: Judgement): string {
  const { rounds, worstStart, worstLosses, meanLosses } = judgement;
  return `From its worst start, the opponent's state ${worstStart}, it wins ${counted(rounds - worstLosses, "round")} and does not win ${grouped(worstLosses)}. On average over the starts, it does not win ${mean(meanLosses)}.`;
}

/** Why it wins too few. `replay` gives rounds of the match from the worst start. */
export function describeDefeat(
  { rounds, neededWins, followed }: Judgement,
  replay: (first: number, count: number) => Replay,
): string {
  if (!followed) return `There it needs ${counted(neededWins, "win")}.`;
  const { loopStart, loopLength, loopLosses } = replay(1, 0);
  if (loopLosses === 0 || loopStart > rounds) {
    return `There it needs ${counted(neededWins, "win")}, and loses too many before the match settles into a loop.`;
  }
  const loop = replay(loopStart, Math.min(loopLength, PAIRS_SHOWN));
  const pairs = loop.rounds.map(({ opponent, counter }) => `(${opponent}, ${counter})`);
  if (loopLength > pairs.length) pairs.push("…");
  return `There, ${describeLoop(loop)}. As (opponent, counter) states: ${pairs.join(" ")}`;
}
