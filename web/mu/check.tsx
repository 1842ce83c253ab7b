import type { JSX } from "preact";
import type { DeskProps } from "../shell/desk.ts";
import { Mistake, Notes } from "../shell/diagnostics.tsx";
import { Field } from "../shell/field.tsx";
import { Trouble } from "../shell/job-status.tsx";
import { accepted } from "../shell/use-job.ts";
import { describeValid } from "../solver/mu-wording.ts";
import { Lines } from "./lines.tsx";
import { useWritten } from "./use-solver.ts";

/** `goal` is the word above, if that can be read. */
export function Check({ desk, draft, goal }: DeskProps<"mu"> & { goal?: string }): JSX.Element {
  const job = useWritten("verify", [draft.proof, draft.rules, { to: goal }]);
  const shown = accepted(job.latest);
  const sound = shown && (shown.valid || shown.endsElsewhere);
  const wrong = sound ? undefined : (job.latest?.error ?? shown?.fault);
  return (
    <>
      <Field
        label="My derivation"
        hint="Paste it as you wrote it, or type MI -> MII -> MIIII"
        value={draft.proof}
        mistake={job.result && wrong}
        marks={accepted(job.result)?.written}
        onEdit={(proof) => desk.edit({ proof })}
        onFile={(proof) => desk.load({ proof })}
      />
      <Trouble jobs={[job]} />
      <div class={job.result ? "" : "stale"}>
        <div aria-live="polite">
          {wrong && <Mistake error={wrong} />}
          {sound && (
            <p>
              <strong class="good">Valid</strong>: {describeValid(shown)}.{" "}
              {goal &&
                job.result &&
                (shown.endsElsewhere ? (
                  <strong class="bad">But it does not end at the word above.</strong>
                ) : (
                  "It reaches the word above."
                ))}
            </p>
          )}
        </div>
        {shown && shown.lines.length > 0 && <Lines lines={shown.lines} rules={draft.rules} />}
        {shown && <Notes notes={shown.notes} />}
      </div>
    </>
  );
}
