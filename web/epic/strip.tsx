// The rounds around the present one: the opponent's move above, the counter's below.
import type { JSX } from "preact";
import type { Replay } from "../solver/types.ts";
import { MoveLetter } from "./move.tsx";

export const STRIP_ROUNDS = 21;

const SIGNS = { won: "✓", drawn: "=", lost: "✗" };

interface StripProps {
  replay: Replay;
  round: number;
  onRound(round: number): void;
}

export function Strip({ replay, round, onRound }: StripProps): JSX.Element {
  const { first, rounds, loopStart, loopLength } = replay;
  const offset = Math.min(Math.max(round - first, 0), rounds.length - 1);
  const from = offset - (offset % STRIP_ROUNDS);
  return (
    <div class="strip">
      <div class="key small" aria-hidden="true">
        <span>opponent</span>
        <span>counter</span>
        <span>won?</span>
      </div>
      <ol aria-label="Rounds">
        {rounds.slice(from, from + STRIP_ROUNDS).map(({ theirs, ours, outcome }, index) => {
          const number = first + from + index;
          const lap = number >= loopStart && (number - loopStart) % loopLength === 0;
          return (
            <li key={number} class={`${number >= loopStart ? "looping" : ""} ${lap ? "lap" : ""}`}>
              <button
                type="button"
                class={outcome}
                tabIndex={-1}
                aria-current={number === round ? "step" : undefined}
                onClick={() => onRound(number)}
              >
                <span class="hidden">
                  Round {number}, {outcome}:{" "}
                </span>
                <MoveLetter move={theirs} />
                <MoveLetter move={ours} />
                <span aria-hidden="true">{SIGNS[outcome]}</span>
              </button>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
