import type { JSX } from "preact";
import type { DeskProps } from "../shell/desk.ts";
import { Mistake } from "../shell/diagnostics.tsx";
import { Busy, Trouble } from "../shell/job-status.tsx";
import { FAMILIES, MAX_HARD_STATES, MAX_OPPONENT_STATES, MAX_SEED } from "../solver/limits.ts";
import type { Family } from "../solver/types.ts";
import { counted } from "../solver/wording.ts";
import { make, useMaking } from "./maker.ts";

const KINDS: Record<Family, [name: string, about: string]> = {
  random: ["Random", "Every move and every next state is drawn by lot."],
  memory: [
    "Remembers your moves",
    "Its state is your last few moves: exactly so with 3, 9, 27 or 81 states.",
  ],
  ring: ["Ring", "It ignores you, and repeats a fixed sequence."],
  lock: [
    "Combination lock",
    "One sequence of moves leads forward. Any slip sends it back to state 1.",
  ],
  permutation: ["Permutation", "No two of its states ever lead to the same one on the same move."],
  sparse: ["Nearly always Paper", "A ring with up to three Rocks in it."],
  hard: [
    "Hard",
    `A search for the machine that costs the best counter the most rounds, summed over all starts. It needs about 15 seconds, and makes at most ${MAX_HARD_STATES} states.`,
  ],
};

export function Make({ desk, draft }: DeskProps<"epic">): JSX.Element {
  const { made, open } = useMaking();
  const submit = (event: Event): void => {
    event.preventDefault();
    make(desk);
  };
  return (
    <form onSubmit={submit}>
      <div class="row inputs">
        <label>
          Kind
          <select
            value={draft.family}
            onChange={({ currentTarget }) => desk.edit({ family: currentTarget.value as Family })}
          >
            {FAMILIES.map((family) => (
              <option key={family} value={family}>
                {KINDS[family][0]}
              </option>
            ))}
          </select>
        </label>
        <label>
          States
          <input
            type="number"
            required
            min={1}
            max={draft.family === "hard" ? MAX_HARD_STATES : MAX_OPPONENT_STATES}
            value={draft.size}
            onInput={({ currentTarget }) => desk.edit({ size: currentTarget.value })}
          />
        </label>
        <label>
          Seed
          <input
            type="number"
            required
            min={0}
            max={MAX_SEED}
            value={draft.seed}
            onInput={({ currentTarget }) => desk.edit({ seed: currentTarget.value })}
          />
        </label>
        <button type="submit" class="primary">
          Make it
        </button>
      </div>
      <p class="small">{KINDS[draft.family][1]} The same seed always makes the same machine.</p>
      <MakerStatus desk={desk} />
      {open && (
        <button type="button" onClick={open}>
          Open the one just made
        </button>
      )}
      <p aria-live="polite">
        {made?.text === draft.opponent &&
          made.totalLosses !== undefined &&
          `This opponent costs any counter at least ${counted(made.totalLosses, "round")}, summed over all starts.`}
      </p>
    </form>
  );
}

/** Every tool shows it, since the search goes on behind them. */
export function MakerStatus({ desk }: Pick<DeskProps<"epic">, "desk">): JSX.Element {
  const { stop, progress, error, failure } = useMaking();
  return (
    <>
      {stop && (
        <Busy>
          Making an opponent.
          <progress aria-label="Work done" value={progress?.done ?? 0} />
          {progress?.totalLosses !== undefined &&
            `The hardest so far costs ${counted(progress.totalLosses, "round")}.`}
          <button type="button" onClick={stop}>
            Stop
          </button>
        </Busy>
      )}
      <Trouble jobs={[{ failure, retry: () => make(desk) }]} />
      {error && <Mistake error={error} />}
    </>
  );
}
