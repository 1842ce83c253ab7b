import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { DeskProps } from "../shell/desk.ts";
import { Mistake } from "../shell/diagnostics.tsx";
import { Busy, Trouble } from "../shell/job-status.tsx";
import { accepted } from "../shell/use-job.ts";
import { ruleNumber } from "../solver/mu-wording.ts";
import type { Hint, Rules } from "../solver/types.ts";
import { counted } from "../solver/wording.ts";
import { Board, describeStep } from "./board.tsx";
import { useSolver, useWritten } from "./use-solver.ts";

export function Play({ desk, draft }: DeskProps<"mu">): JSX.Element {
  const { word: target, rules, game } = draft;
  const history = game.match(/\S+/g) ?? ["MI"];
  const [start, steps] = [history[0], history.length - 1];

  // A game can come from a link, or have been played under the other rules.
  const checking = useWritten("verify", [history.join("\n"), rules, { from: start }]);
  const checked = accepted(checking.result);
  const job = useSolver("play", [history[steps], target, rules]);
  const [position, shown] = [accepted(job.result), accepted(job.latest)];
  const won =
    checked?.valid === true && position !== undefined && position.word === position.target;
  const mistake = job.result?.error ?? checking.result?.error ?? checked?.fault;

  const here = `${rules} ${target} ${game}`;
  const [askedAt, setAskedAt] = useState<string>();
  const hinting = useSolver("hint", askedAt === here ? [history, target, rules] : undefined);
  const hint = accepted(hinting.result);

  // The button that was pressed is about to go, so the focus moves to what holds them all.
  const table = useRef<HTMLDivElement>(null);
  const goTo = (next: readonly string[]): void => {
    // Dropping more than a step can be undone.
    desk[next.length < steps ? "load" : "edit"]({ game: next.join(" ") });
    setAskedAt(undefined);
    table.current?.focus({ preventScroll: true });
  };
  const goBack = (step: number): void => goTo(history.slice(0, step + 1));

  return (
    <div class="play">
      <Trouble jobs={[job, checking, hinting]} />
      <p>
        <label>
          Start from{" "}
          <input
            placeholder="MI"
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            value={game && start}
            onInput={({ currentTarget: { value } }) =>
              desk[steps > 0 ? "load" : "edit"]({ game: value.replace(/\s/g, "") })
            }
          />
        </label>{" "}
        and reach the word above. Each button sits under the letters that it changes.
      </p>
      {mistake && <Mistake error={mistake} lines={false} />}
      <div ref={table} tabIndex={-1} hidden={mistake !== undefined}>
        <Board
          word={shown?.word ?? ""}
          options={won ? [] : (position?.options ?? [])}
          maxLetters={shown?.maxLetters ?? 0}
          hinted={hint?.next}
          onStep={(step) => goTo([...history, step.word])}
        />
      </div>
      <div class="row">
        <button type="button" disabled={steps === 0} onClick={() => goBack(steps - 1)}>
          Undo
        </button>
        <button type="button" disabled={steps === 0} onClick={() => goBack(0)}>
          Start again
        </button>
        <button type="button" disabled={won || !!mistake} onClick={() => setAskedAt(here)}>
          Hint
        </button>
        <span class="small" aria-live="polite">
          {counted(steps, "step")}
          <span class="hidden">, now at {history[steps]}</span>
        </span>
      </div>
      {hinting.running && (
        <Busy>
          Looking for a way.
          <button type="button" onClick={() => setAskedAt(undefined)}>
            Cancel
          </button>
        </Busy>
      )}
      <div aria-live="polite">
        {won && <Score start={start} target={target} rules={rules} steps={steps} />}
        {hint && <Advice hint={hint} rules={rules} goBack={goBack} />}
      </div>
      {steps > 0 && (
        <p class="small trail">
          <code>{history.join(" → ")}</code>
        </p>
      )}
    </div>
  );
}

interface ScoreProps {
  start: string;
  target: string;
  rules: Rules;
  steps: number;
}

function Score({ start, target, rules, steps }: ScoreProps): JSX.Element {
  const ours = accepted(useSolver("hint", [[start], target, rules]).result);
  return (
    <p>
      <strong class="good">You made it</strong> in {counted(steps, "step")}.{" "}
      {ours?.steps !== undefined &&
        `The shortest ${ours.proved ? "way" : "we found"} takes ${ours.steps}.`}
    </p>
  );
}

interface AdviceProps {
  hint: Hint;
  rules: Rules;
  goBack(step: number): void;
}

function Advice({ hint, rules, goBack }: AdviceProps): JSX.Element {
  const { next, steps = 0, proved, reason, back } = hint;
  if (next) {
    return (
      <p>
        Try rule {ruleNumber(next.rule, rules)}: <strong>{describeStep(next)}</strong>. That begins{" "}
        {proved ? "a shortest way" : "a way"} from here, of {counted(steps, "step")}.
      </p>
    );
  }
  return (
    <p class="row">
      {reason
        ? `From here it is impossible: ${reason}.`
        : "No way was found from here, though there may be one."}
      {back !== undefined && (
        <button type="button" onClick={() => goBack(back)}>
          Go back to step {back}
        </button>
      )}
    </p>
  );
}
