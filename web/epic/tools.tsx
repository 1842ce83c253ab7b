// The tools below the answer. They load after it, with the diagram code.
import type { JSX } from "preact";
import type { DeskProps } from "../shell/desk.ts";
import { accepted } from "../shell/use-job.ts";
import type { Goal } from "../solver/types.ts";
import { Export } from "./export.tsx";
import { wholeUpTo } from "./fields.ts";
import { MachineBox } from "./machine-box.tsx";
import { Make, MakerStatus } from "./make.tsx";
import { Watch } from "./replay/watch.tsx";
import { TestMine } from "./test-mine.tsx";
import type { CounterSearches } from "./use-counters.ts";
import { useLast } from "./use-last.ts";
import "./tools.css";

export interface ToolProps extends DeskProps<"epic"> {
  searches: CounterSearches;
  goal: Goal;
}

export function Tool({ desk, draft, searches, goal }: ToolProps): JSX.Element {
  const { reading, best } = searches;
  const opponents = accepted(reading.result)?.machines ?? [];
  const count = useLast(accepted(reading.result))?.machines.length ?? 0;
  const index = (wholeUpTo(count, draft.machine) ?? 1) - 1;
  const opponent = opponents.at(index);
  const counter = best[goal]?.counters[index];
  if (draft.tool === "make") return <Make desk={desk} draft={draft} />;
  return (
    <>
      <MakerStatus desk={desk} />
      {reading.result?.error && (draft.tool !== "watch" || count === 0) && (
        <p>This needs an opponent that can be read. See the message above.</p>
      )}
      {draft.tool === "test" ? (
        <TestMine desk={desk} draft={draft} opponents={opponents} searches={searches} />
      ) : (
        <MachineBox desk={desk} index={index} count={count} />
      )}
      {draft.tool === "watch" && (
        <Watch desk={desk} draft={draft} opponent={opponent} counter={counter} />
      )}
      {draft.tool === "export" && (
        <>
          <Export
            name="opponent"
            source={opponents.length === 1 ? draft.opponent : opponent?.text}
          />
          <Export name="counter" source={counter?.text} />
        </>
      )}
    </>
  );
}
