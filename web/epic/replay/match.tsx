// A match, replayed on the two machines' diagrams. Its place is in the draft.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { DeskProps } from "../../shell/desk.ts";
import { Mistake } from "../../shell/diagnostics.tsx";
import { Trouble } from "../../shell/job-status.tsx";
import { NumberField } from "../../shell/number-field.tsx";
import { ROUNDS } from "../../solver/limits.ts";
import type { Machine } from "../../solver/types.ts";
import { grouped } from "../../solver/wording.ts";
import { shortName } from "../diagram/source.ts";
import { wholeUpTo } from "../fields.ts";
import { MOVE_NAMES } from "../move.tsx";
import { Sides } from "./sides.tsx";
import { Starts } from "./starts.tsx";
import { Strip } from "./strip.tsx";
import { type Bout, type Scene, useScene } from "./use-scene.ts";
import "./replay.css";

const BEAT_MS = 700;

interface MatchProps extends DeskProps<"epic"> {
  bout: Bout;
  /** The bout is for earlier input. */
  stale?: boolean;
}

export function Match({ desk, draft, bout, stale }: MatchProps): JSX.Element {
  const { start, round = 1, scene, jobs } = useScene(bout, draft);
  const { rounds } = bout.judgement;
  // The start is written too, or a new counter would move the replay to its own worst start.
  const goTo = (next: number): void =>
    desk.edit({ start: String(start), round: String(Math.min(Math.max(next, 1), rounds)) });
  const startIn = (next: number): void => desk.edit({ start: String(next), round: "" });

  const [played, setPlayed] = useState<string>();
  const playing = played === bout.opponent.text && round < rounds;
  const arrived = scene?.round === round;
  useEffect(() => {
    if (!playing || !arrived) return;
    const timer = setTimeout(() => goTo(round + 1), BEAT_MS);
    return () => clearTimeout(timer);
  }, [playing, arrived, start, round]);
  const pause = (): void => setPlayed(undefined);
  const play = (): void => {
    goTo(round < rounds ? round : 1);
    setPlayed(bout.opponent.text);
  };

  // A link to a start that the user's counter fails from would otherwise open far above its replay.
  const [linked] = useState(draft.tool === "test" && draft.start !== "");
  const stage = useRef<HTMLDivElement>(null);
  const staged = scene !== undefined;
  useEffect(() => {
    if (linked && staged)
      stage.current?.querySelector(".frame")?.scrollIntoView({ block: "nearest" });
  }, [linked, staged]);

  const missing = (["start", "round"] as const).find(
    (field) => draft[field] && wholeUpTo(ROUNDS, draft[field]) !== { start, round }[field],
  );
  const error = jobs.find(({ result }) => result?.error)?.result?.error;
  return (
    <>
      <Trouble jobs={jobs} />
      {error && <Mistake error={error} />}
      {missing && <p class="remark">This match has no such {missing}, so it opens as usual.</p>}
      {scene && (
        <div ref={stage} class="match">
          <div class="row controls">
            <button type="button" class="primary" onClick={playing ? pause : play}>
              {playing ? "Pause" : "Play"}
            </button>
            <button type="button" onClick={() => goTo(round - 1)}>
              Back
            </button>
            <button type="button" onClick={() => goTo(round + 1)}>
              Step
            </button>
            <button
              type="button"
              disabled={scene.replay.loopStart > rounds}
              onClick={() => goTo(scene.replay.loopStart)}
            >
              To the loop
            </button>
            <span class="row">
              <NumberField label="Round" value={round} min={1} max={rounds} onChange={goTo} />
              <NumberField
                label="Start"
                value={start}
                min={1}
                max={bout.opponent.states}
                onChange={startIn}
              />
            </span>
          </div>
          <Strip replay={scene.replay} round={scene.round} onRound={goTo} />
          <Sides scene={scene} stale={stale || scene.judgement !== bout.judgement} onChoose={pause}>
            <p aria-live={playing ? "off" : "polite"}>{commentary(scene)}</p>
          </Sides>
          <Starts scene={scene} onStart={startIn} />
        </div>
      )}
    </>
  );
}

function commentary({ opponent, counter, round, ahead: [now] }: Scene): string {
  return `Round ${grouped(round)} is ${now.outcome}: the opponent, in ${stateName(opponent, now.opponent)}, plays ${MOVE_NAMES[now.theirs]}; the counter, in ${stateName(counter, now.counter)}, plays ${MOVE_NAMES[now.ours]}.`;
}

/** The diagram shows a state's name, if it has one. */
function stateName({ names }: Machine, state: number): string {
  return names ? `state ${state} (“${shortName(names[state - 1])}”)` : `state ${state}`;
}
