import type { JSX } from "preact";
import type { DeskProps } from "../shell/desk.ts";
import { Mistake, Notes } from "../shell/diagnostics.tsx";
import { Field } from "../shell/field.tsx";
import { Loading, Trouble } from "../shell/job-status.tsx";
import { describeValid } from "../solver/mu-wording.ts";
import type { Part, Rules } from "../solver/types.ts";
import { counted } from "../solver/wording.ts";
import { Lines } from "./lines.tsx";
import { useTools } from "./use-solver.ts";

const PARTS_SHOWN = 100;

/** `goal` is the word above, if that can be read. */
export function Check({ desk, draft, goal }: DeskProps<"mu"> & { goal?: string }): JSX.Element {
  const { proof, rules, from } = draft;
  const job = useTools("verify", [proof, rules, { from: from || undefined, to: goal }]);
  const { error, parts = [], missing = [] } = job.latest ?? {};
  const faulty = parts.filter(({ valid, endsElsewhere }) => !valid && !endsElsewhere);
  const wrong = error?.input ? undefined : (error ?? faulty[0]?.fault);
  const ending =
    goal &&
    job.result &&
    parts.length > faulty.length &&
    (missing.length === 0 ? (
      `${parts.length > 1 ? "One" : "It"} reaches the word above.`
    ) : parts.length > 1 ? (
      "None ends at the word above."
    ) : (
      <strong class="bad">But it does not end at the word above.</strong>
    ));
  return (
    <>
      <Field
        label="My derivation"
        hint="Paste it as you wrote it, or type MI -> MII -> MIIII"
        value={proof}
        mistake={job.result && wrong}
        marks={job.result?.written}
        onEdit={(text) => desk.edit({ proof: text })}
        onFile={(text) => desk.load({ proof: text })}
      />
      <Loading job={job} />
      <Trouble jobs={[job]} />
      <div class={job.result ? "" : "stale"}>
        <div aria-live="polite">
          {wrong && parts.length === 0 && <Mistake error={wrong} />}
          {parts.length === 1 && <Verdict part={parts[0]}>{ending}</Verdict>}
          {parts.length > 1 && (
            <p>
              <strong>
                {parts.length - faulty.length} of {counted(parts.length, "derivation")} valid.
              </strong>{" "}
              {ending} {parts.length > PARTS_SHOWN && `The first ${PARTS_SHOWN} are shown.`}
            </p>
          )}
        </div>
        {parts.slice(0, PARTS_SHOWN).map((part, at) => (
          <Steps key={`${at} ${part.label}`} part={part} rules={rules} alone={parts.length === 1} />
        ))}
      </div>
    </>
  );
}

function Verdict({
  part,
  children,
}: {
  part: Part;
  children?: JSX.Element | string | false;
}): JSX.Element {
  const { fault, unclear, endsElsewhere } = part;
  if (fault && !endsElsewhere)
    return <Mistake error={fault} unclear={unclear} subject={unclear ? "Unclear" : "Not valid"} />;
  return (
    <p>
      <strong class="good">Valid</strong>: {describeValid(part)}. {children}
    </p>
  );
}

function Steps({ part, rules, alone }: { part: Part; rules: Rules; alone: boolean }): JSX.Element {
  return (
    <div class={alone ? "" : "part"}>
      {!alone && <h3>{part.label}</h3>}
      {!alone && <Verdict part={part} />}
      {part.lines.length > 0 && (
        <Lines
          lines={part.lines}
          rules={rules}
          label={alone ? undefined : `Steps of ${part.label}`}
        />
      )}
      <Notes notes={part.notes} />
    </div>
  );
}
