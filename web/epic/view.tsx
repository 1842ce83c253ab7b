import type { JSX } from "preact";
import { Tools } from "../shell/choice.tsx";
import type { DeskProps, ViewProps } from "../shell/desk.ts";
import { Notes } from "../shell/diagnostics.tsx";
import { Field } from "../shell/field.tsx";
import { Late } from "../shell/late.tsx";
import type { Drafts } from "../shell/schema.ts";
import { accepted, useWhenDone } from "../shell/use-job.ts";
import { WayBack } from "../shell/way-back.tsx";
import { Answer } from "./answer.tsx";
import { EXAMPLES } from "./examples.ts";
import { NO_PLACE } from "./fields.ts";
import { MoveLetter } from "./move.tsx";
import type { ToolProps } from "./tools.tsx";
import { useCounters } from "./use-counters.ts";
import { useGutter } from "./use-gutter.ts";
import { useLast } from "./use-last.ts";

export function EpicView({ desk, draft, onAnswer }: ViewProps<"epic">): JSX.Element {
  const searches = useCounters(draft.opponent, draft.goal);
  const { best, jobs, answered, reading } = searches;
  // Where the average has nothing to gain, the default is its answer too.
  const noGain = useLast(accepted(jobs.average.result) && !best.average);
  const goal = draft.goal === "average" && noGain ? "losses" : draft.goal;

  useWhenDone(jobs.losses, onAnswer);
  const gutter = useGutter(reading.latest);

  const openTool = (tool: Drafts["epic"]["tool"]): void =>
    desk.edit({
      tool: tool === draft.tool ? "none" : tool,
      // Testing replays another counter, so a place does not carry over.
      ...([tool, draft.tool].includes("test") && NO_PLACE),
    });

  return (
    <>
      <h1>Beat a machine at rock-paper-scissors</h1>
      <p class="lead">
        You know your opponent's program, but not the state it starts in. Paste it, and get a{" "}
        <em>counter</em>: a machine that wins at least 99% of a billion rounds from every start.
      </p>
      <div class="columns duel">
        <div>
          <Field
            main
            label="Opponent"
            hint="Paste or drop a machine"
            value={draft.opponent}
            mistake={jobs.losses.result?.error}
            gutter={gutter}
            onEdit={(opponent) => desk.edit({ opponent, ...NO_PLACE })}
            onFile={(opponent) => desk.load({ opponent })}
          >
            <Examples desk={desk} draft={draft} />
          </Field>
          <WayBack desk={desk} />
          <Notes notes={accepted(jobs.losses.latest)?.notes ?? []} />
          <details class="small">
            <summary>How a machine is written</summary>
            First the number of states, then a row for each: the move it plays, and its next state
            after it sees <MoveLetter move="R" />
            ock, <MoveLetter move="P" />
            aper or <MoveLetter move="S" />
            cissors. A counter starts in state 1. DOT and JFLAP files work too. This is “Epic Win!”,
            from NEERC 2014.
          </details>
        </div>
        <Answer {...searches} draft={draft} goal={goal} onGoal={(goal) => desk.edit({ goal })} />
      </div>

      <Tools
        value={draft.tool}
        options={[
          ["watch", "Watch the match"],
          ["test", "Test my counter"],
          ["make", "Make an opponent"],
          ["export", "Export"],
        ]}
        onChange={openTool}
      />
      {answered && draft.tool !== "none" && (
        <LateTool desk={desk} draft={draft} searches={searches} goal={goal} />
      )}
    </>
  );
}

function Examples({ desk, draft }: DeskProps<"epic">): JSX.Element {
  const names = Object.keys(EXAMPLES);
  return (
    <select
      aria-label="Examples"
      value={names.find((name) => EXAMPLES[name] === draft.opponent) ?? ""}
      onChange={({ currentTarget }) => desk.open({ opponent: EXAMPLES[currentTarget.value] })}
    >
      <option value="" disabled>
        Examples
      </option>
      {names.map((name) => (
        <option key={name}>{name}</option>
      ))}
    </select>
  );
}

const loadTools = (): Promise<typeof import("./tools.tsx")> => import("./tools.tsx");

function LateTool(props: ToolProps): JSX.Element {
  return <Late load={loadTools}>{({ Tool }) => <Tool {...props} />}</Late>;
}
