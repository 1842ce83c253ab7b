// A bar for each start: its rounds not won, and whether the moves so far still allow it.
import type { JSX } from "preact";
import { ROUNDS } from "../solver/limits.ts";
import type { Replay } from "../solver/types.ts";
import { counted, grouped } from "../solver/wording.ts";

interface StartsProps {
  wins: readonly number[];
  start: number;
  round: number;
  replay?: Replay;
  onStart(start: number): void;
}

const LISTED = 12;

export function Starts({ wins, start, round, replay, onStart }: StartsProps): JSX.Element {
  const losses = wins.map((won) => ROUNDS - won);
  const most = Math.max(...losses);
  const starts = losses.map((_, index) => index + 1);
  const isPossible = (one: number): boolean => {
    const ruledOut = replay?.ruledOut[one - 1] ?? 0;
    return ruledOut === 0 || ruledOut > round;
  };
  const possible = starts.filter(isPossible);
  const bars = (which: number[]): string =>
    which
      .map((one) => `M${one - 0.9} 100h.8v${-4 - (92 * losses[one - 1]) / (most || 1)}h-.8z`)
      .join("");
  const pick = (one: number): void =>
    onStart(Math.min(Math.max(Math.trunc(one) || 1, 1), wins.length));

  return (
    <div class="starts">
      <div class="row">
        <h2>Rounds not won from each start</h2>
        <label>
          Replay start{" "}
          <input
            type="number"
            min={1}
            max={wins.length}
            value={start}
            onChange={({ currentTarget }) => pick(currentTarget.valueAsNumber)}
          />
        </label>
      </div>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the field above does the same by keyboard */}
      <svg
        viewBox={`0 0 ${wins.length} 100`}
        preserveAspectRatio="none"
        role="img"
        style={{ maxWidth: `${wins.length * 2.5}rem` }}
        onClick={({ clientX, currentTarget }) => {
          const { left, width } = currentTarget.getBoundingClientRect();
          pick(1 + ((clientX - left) / width) * wins.length);
        }}
      >
        <title>{`From ${grouped(Math.min(...losses))} to ${grouped(most)} rounds are not won, depending on the start.`}</title>
        <path class="out" d={bars(starts)} />
        <path class="possible" d={bars(possible)} />
        <path class="chosen" d={bars([start])} />
      </svg>
      <p class="small">
        One bar a start, from 1 to {grouped(wins.length)}; pick one to replay it. From start {start}{" "}
        the counter wins {counted(wins[start - 1], "round")}, with {grouped(losses[start - 1])} not
        won.
        <br />
        Faint bars are ruled out by the moves seen so far. Still possible:{" "}
        {replay && round > replay.followed && "at most "}
        {grouped(possible.length)} of {counted(wins.length, "start")} (
        {possible.slice(0, LISTED).join(", ")}
        {possible.length > LISTED && ", …"}).
      </p>
    </div>
  );
}
