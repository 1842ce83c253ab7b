// The user's own counter: its verdict, its figures beside ours, and its match.
import type { JSX } from "preact";
import type { DeskProps } from "../shell/desk.ts";
import { Mistake, Notes } from "../shell/diagnostics.tsx";
import { Field } from "../shell/field.tsx";
import { Busy, Trouble } from "../shell/job-status.tsx";
import { accepted } from "../shell/use-job.ts";
import type { Judgement, Machine } from "../solver/types.ts";
import { counted, grouped } from "../solver/wording.ts";
import { Comparison } from "./comparison.tsx";
import { hasRules, readRules } from "./course.tsx";
import { NO_PLACE, wholeUpTo } from "./fields.ts";
import { MachineBox } from "./machine-box.tsx";
import { Match } from "./replay/match.tsx";
import { Rules } from "./rules.tsx";
import type { CounterSearches } from "./use-counters.ts";
import { useGutter } from "./use-gutter.ts";
import { useSolver } from "./use-solver.ts";

interface TestProps extends DeskProps<"epic"> {
  searches: CounterSearches;
  opponents: readonly Machine[];
}

export function TestMine({ desk, draft, opponents, searches }: TestProps): JSX.Element {
  const { mine } = draft;
  const written = mine.trim() !== "";
  const reading = useSolver("readMachines", written ? [mine, "counter"] : undefined);
  const gutter = useGutter(written ? reading.latest : undefined);
  const { options, problem } = readRules(draft);
  const job = useSolver(
    "judge",
    written && options && opponents.length > 0 ? [draft.opponent, mine, options] : undefined,
  );
  const { judgements = [], objections = [] } = accepted(job.result) ?? {};

  const failures = judgements.flatMap(({ passed }, at) => (passed ? [] : at + 1));
  const index = (wholeUpTo(opponents.length, draft.machine) ?? failures[0] ?? 1) - 1;
  const judgement = judgements.at(index);
  const counter = accepted(reading.result)?.machines[index];
  const bout = judgement && counter && { opponent: opponents[index], counter, judgement };

  return (
    <>
      <div class="columns duel mine">
        <div>
          <Field
            label="My counter"
            hint="Paste a machine of your own"
            value={mine}
            mistake={job.result?.error}
            gutter={gutter}
            onEdit={(text) => desk.edit({ mine: text, ...NO_PLACE })}
            onFile={(text) => desk.load({ mine: text })}
          />
          <Rules desk={desk} draft={draft} />
        </div>
        <div class="answer">
          <Trouble jobs={[job, reading]} />
          {job.running && <Busy>Judging.</Busy>}
          <div aria-live="polite">
            {problem && <p class="bad">{problem}</p>}
            {job.result?.error && <Mistake error={job.result.error} />}
            {judgement && <Headline count={judgements.length} failures={failures} />}
          </div>
          {judgement && (
            <>
              <MachineBox desk={desk} index={index} count={judgements.length} />
              <Reason judgement={judgement} several={judgements.length > 1} />
            </>
          )}
          {options && opponents[index] && (judgement || hasRules(draft)) && (
            <Comparison
              {...searches}
              yours={judgement}
              opponent={opponents[index]}
              index={index}
              options={options}
            />
          )}
          {objections.length > 0 && (
            <div class="remark small">
              This text reads here, but a strict judge would refuse it.
              <Notes notes={objections} />
            </div>
          )}
        </div>
      </div>
      {bout && <Match desk={desk} draft={draft} bout={bout} />}
    </>
  );
}

function Headline({ count, failures }: { count: number; failures: number[] }): JSX.Element {
  const passed = failures.length === 0;
  const several = passed
    ? `All ${grouped(count)} of yours`
    : `${grouped(failures.length)} of your ${grouped(count)}`;
  const singular = count === 1 || failures.length === 1;
  return (
    <p class="headline">
      {count === 1 ? "Yours" : several}{" "}
      <strong class={passed ? "good" : "bad"}>
        {passed ? (singular ? "passes" : "pass") : singular ? "fails" : "fail"}
      </strong>
      {count > 1 && !passed && `, ${singular ? "" : "first "}against machine ${failures[0]}`}.
    </p>
  );
}

function Reason({ judgement, several }: { judgement: Judgement; several: boolean }): JSX.Element {
  const { passed, states, tooManyStates, wins, worstStart, rounds, neededWins } = judgement;
  return (
    <p>
      {several && `This one ${passed ? "passes" : "fails"}. `}
      {tooManyStates && `It has ${counted(states, "state")}, more than the rules allow. `}
      From the opponent's worst start, state {worstStart}, it wins {grouped(wins[worstStart - 1])}{" "}
      of {counted(rounds, "round")}, and needs {grouped(neededWins)}.
    </p>
  );
}
