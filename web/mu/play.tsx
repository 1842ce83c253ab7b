import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { DeskProps } from "../shell/desk.ts";
import { Mistake } from "../shell/diagnostics.tsx";
import { Busy, Trouble } from "../shell/job-status.tsx";
import { Late } from "../shell/late.tsx";
import { accepted } from "../shell/use-job.ts";
import { ruleNumber } from "../solver/mu-wording.ts";
import type { Hint, Rules } from "../solver/types.ts";
import { counted } from "../solver/wording.ts";
import { Board, describeStep } from "./board.tsx";
import { useSolver, useTools } from "./use-solver.ts";

const loadTree = (): Promise<typeof import("./tree.tsx")> => import("./tree.tsx");

interface PlayProps extends DeskProps<"mu"> {
  /** Shows the verdict. Missing once that is done. */
  reveal?(): void;
}

export function Play({ desk, draft, reveal }: PlayProps): JSX.Element {
  const { word: target, from, rules, game } = draft;
  const history = game.match(/\S+/g) ?? [from || "MI"];
  const [start, steps] = [history[0], history.length - 1];

  // A game can come from a link, or have been played under the other rules.
  const checking = useTools("verify", [history.join(" > "), rules, { from: start }]);
  const checked = accepted(checking.result);
  const job = useSolver("play", [history[steps], target, rules]);
  const [position, shown] = [accepted(job.result), accepted(job.latest)];
  const won =
    checked?.valid === true && position !== undefined && position.word === position.target;
  const mistake = job.result?.error ?? checking.result?.error ?? checked?.fault;
  const subject =
    mistake?.input === "to" ? "The word above" : steps > 0 ? "This game" : "The start";
  const [treeOpen, setTreeOpen] = useState(false);

  const here = `${rules} ${target} ${game}`;
  const [askedAt, setAskedAt] = useState<string>();
  const hinting = useSolver("hint", askedAt === here ? [history, target, rules] : undefined);
  const hint = accepted(hinting.result);

  // The button that was pressed is about to go, so the focus moves to what holds them all.
  const table = useRef<HTMLDivElement>(null);
  const goTo = (next: readonly string[]): void => {
    // Dropping more than a step can be undone.
    const kept = history.slice(0, -1).every((word, at) => word === next[at]);
    desk[kept ? "edit" : "load"]({ game: next.join(" ") });
    setAskedAt(undefined);
    table.current?.focus({ preventScroll: true });
  };
  const goBack = (step: number): void => goTo(history.slice(0, step + 1));

  return (
    <div class="play">
      <Trouble jobs={[job, checking, hinting]} />
      {mistake ? (
        <Mistake error={mistake} lines={false} subject={subject} />
      ) : (
        <p>Reach the word above. Each button sits under the letters that it changes.</p>
      )}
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
        {hint && reveal && hint.impossible && hint.back === undefined ? (
          <p class="row">
            Any hint here would give away the whole answer. You may want to keep trying.
            <button type="button" onClick={reveal}>
              Give it away
            </button>
          </p>
        ) : (
          hint && <Advice hint={hint} rules={rules} goBack={goBack} />
        )}
      </div>
      {steps > 0 && (
        <p class="small trail">
          <code>{history.join(" → ")}</code>
        </p>
      )}
      <details onToggle={({ currentTarget }) => setTreeOpen(currentTarget.open)}>
        <summary>The tree of theorems</summary>
        {treeOpen && shown && !mistake && (
          <Late load={loadTree}>
            {({ Tree }) => (
              <Tree
                start={start}
                rules={rules}
                maxLetters={shown.maxLetters}
                current={position?.word}
                onChoose={(path) => {
                  goTo(path);
                  table.current?.scrollIntoView({ block: "nearest" });
                }}
              />
            )}
          </Late>
        )}
      </details>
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
