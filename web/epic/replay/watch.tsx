import type { JSX } from "preact";
import type { DeskProps } from "../../shell/desk.ts";
import { Mistake } from "../../shell/diagnostics.tsx";
import { Trouble } from "../../shell/job-status.tsx";
import { accepted } from "../../shell/use-job.ts";
import type { Machine } from "../../solver/types.ts";
import { useLast } from "../use-last.ts";
import { useSolver } from "../use-solver.ts";
import { Match } from "./match.tsx";

interface WatchProps extends DeskProps<"epic"> {
  opponent?: Machine;
  counter?: Machine;
}

/** Our counter's match. It goes on with the last counter until a better one has been judged. */
export function Watch({ desk, draft, opponent, counter }: WatchProps): JSX.Element {
  const job = useSolver("judge", opponent && counter && [opponent.text, counter.text, {}]);
  const judgement = accepted(job.result)?.judgements[0];
  const bout = useLast(opponent && counter && judgement && { opponent, counter, judgement });
  return (
    <>
      <Trouble jobs={[job]} />
      {job.result?.error && <Mistake error={job.result.error} />}
      {bout && (
        <div class={bout.opponent.text === opponent?.text ? "" : "stale"}>
          <Match desk={desk} draft={draft} bout={bout} stale={!judgement} />
        </div>
      )}
    </>
  );
}
