// A course's rules: a shorter match, and a cap on states. We solve for the contest's, so our own
// counter may break them.
import type { JSX } from "preact";
import { Trouble } from "../shell/job-status.tsx";
import type { Drafts } from "../shell/schema.ts";
import { accepted } from "../shell/use-job.ts";
import { MAX_INT, ROUNDS } from "../solver/limits.ts";
import type { JudgeOptions } from "../solver/types.ts";
import { counted, grouped } from "../solver/wording.ts";
import { wholeUpTo } from "./fields.ts";
import { useSolver } from "./use-solver.ts";

interface Rule {
  field: "rounds" | "maxStates";
  label: string;
  most: number;
  usual: string;
}

export const RULES: readonly Rule[] = [
  { field: "rounds", label: "Rounds in a match", most: ROUNDS, usual: grouped(ROUNDS) },
  { field: "maxStates", label: "Most states allowed", most: MAX_INT, usual: "any" },
];

/** The judge's options, or what is wrong with one. An empty field keeps the contest's rule. */
export function readRules(draft: Drafts["epic"]): { options?: JudgeOptions; problem?: string } {
  const options: JudgeOptions = {};
  for (const { field, label, most } of RULES) {
    options[field] = wholeUpTo(most, draft[field]);
    if (!options[field] && draft[field].trim())
      return { problem: `“${label}” must be a whole number from 1 to ${grouped(most)}.` };
  }
  return { options };
}

export function hasRules(draft: Drafts["epic"]): boolean {
  return RULES.some(({ field }) => draft[field]);
}

/** Says so if one of our `counters` fails under the draft's rules. */
export function Breach({
  draft,
  counters,
}: {
  draft: Drafts["epic"];
  counters: string;
}): JSX.Element {
  const { options } = readRules(draft);
  const job = useSolver("judge", options && [draft.opponent, counters, options]);
  const judgements = accepted(job.result)?.judgements ?? [];
  const index = judgements.findIndex(({ passed }) => !passed);
  if (index < 0) return <Trouble jobs={[job]} />;
  const { tooManyStates, states, rounds, worstLosses, neededWins } = judgements[index];
  return (
    <p class="remark small">
      <b class="bad">
        {judgements.length > 1 ? `Counter ${grouped(index + 1)}` : "This counter"} breaks the
        course's rules
      </b>{" "}
      in “Test my counter”:{" "}
      {tooManyStates
        ? `it has ${counted(states, "state")}, and they allow ${grouped(options?.maxStates ?? 0)}.`
        : `from the worst start it wins ${grouped(rounds - worstLosses)} of ${counted(rounds, "round")}, and needs ${grouped(neededWins)}.`}
    </p>
  );
}
