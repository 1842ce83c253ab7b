import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Choice, Tools } from "../shell/choice.tsx";
import type { ViewProps } from "../shell/desk.ts";
import { Mistake } from "../shell/diagnostics.tsx";
import { Field } from "../shell/field.tsx";
import { Loading, Trouble } from "../shell/job-status.tsx";
import { accepted, usePainted, useWhenDone } from "../shell/use-job.ts";
import { WayBack } from "../shell/way-back.tsx";
import { OTHER_RULES } from "../solver/mu-wording.ts";
import type { Derivation, Rules, Verdict } from "../solver/types.ts";
import { Batch } from "./batch.tsx";
import { Check } from "./check.tsx";
import { DerivationPanel } from "./derivation.tsx";
import { Play } from "./play.tsx";
import { Remainders } from "./remainders.tsx";
import { listRules, RuleBook } from "./rule-book.tsx";
import { Start, startOf } from "./start.tsx";
import { useSolver } from "./use-solver.ts";

const EXAMPLES = ["MU", "MUIIU", "MIIU", "MUUI", "MUIUUIIUIUUUIIUIUUIIUUIUI"];

export function MuView(props: ViewProps<"mu">): JSX.Element {
  const { desk, draft } = props;
  const playMu = (): void => {
    desk.open({ mode: "word", word: "MU", from: "", game: "", tool: "play" });
    document.querySelector(".work")?.scrollIntoView();
  };
  const modes = (
    <Choice
      label="Input"
      value={draft.mode}
      options={[
        ["word", "Single"],
        ["batch", "Batch"],
      ]}
      onChange={(mode) => desk.edit({ mode })}
    />
  );
  return (
    <div class="mu">
      <div class="opening">
        <h1>Can you get there from MI?</h1>
        <p>
          Start with the word <code>MI</code>. At each step, {listRules(draft.rules)}. The famous
          question is whether that can make <code>MU</code>.{" "}
          <button type="button" class="link" onClick={playMu}>
            Play it yourself first
          </button>
          .
        </p>
        <div class="row">
          <Choice
            label="Rules"
            value={draft.rules}
            options={[
              [
                "contest",
                <>
                  Contest rules <small>do not append U</small>
                </>,
              ],
              [
                "hofstadter",
                <>
                  Hofstadter's <small>also append U</small>
                </>,
              ],
            ]}
            onChange={(rules) => desk.edit({ rules })}
          />
          {modes}
        </div>
      </div>
      {draft.mode === "word" ? <OneWord {...props} /> : <Batch {...props} />}
      <RuleBook rules={draft.rules} />
    </div>
  );
}

function OneWord({ desk, draft, onAnswer }: ViewProps<"mu">): JSX.Element {
  const { word, rules, tool } = draft;
  const from = startOf(draft).toUpperCase() || "MI";
  const named = from.length > 12 ? "that start" : from;
  // From MI the letter counts decide, at any length.
  const counting = useSolver("checkWord", from === "MI" ? [word, rules] : undefined);
  const deriving = useSolver(
    "derive",
    from === "MI" ? undefined : [word, rules, { from, seconds: 0 }],
  );
  const job = from === "MI" ? counting : deriving;
  const verdict = accepted(job.latest);
  const ruledOut = from === "MI" && !verdict?.theorem ? accepted(counting.latest) : undefined;
  const error = job.latest?.error;
  const [revealed, setRevealed] = useState<string>();
  const heldBack = tool === "play" && revealed !== `${from} ${word}`;
  const reveal = (): void => setRevealed(`${from} ${word}`);
  const painted = usePainted(job.result);
  useWhenDone(job, onAnswer);

  return (
    <div class="work">
      <Field
        main
        word
        label="Word"
        value={word}
        mistake={job.result && !error?.input ? error : undefined}
        onEdit={(text) => desk.edit({ word: text })}
        onFile={(text) => desk.load({ word: text })}
      >
        <Start desk={desk} draft={draft} />
        <span class="row small examples">
          Try
          {EXAMPLES.map((example) => (
            <button
              key={example}
              type="button"
              class="link"
              onClick={() =>
                desk.open({ word: example, ...(from !== "MI" && { from: "", game: "" }) })
              }
            >
              {example.length > 8 ? "a long one" : <code>{example}</code>}
            </button>
          ))}
        </span>
      </Field>
      <WayBack desk={desk} />
      <Loading job={job} />
      <Trouble jobs={[job]} />
      <div role="status" class={`verdict ${job.result ? "" : "stale"}`}>
        {!job.failure && error && (
          <Mistake error={error} lines={false} subject={error.input && "The start"} />
        )}
        {!job.failure && verdict && !heldBack && (
          <Answer verdict={verdict} from={named} rules={rules} />
        )}
        {!job.failure && verdict && heldBack && (
          <p class="row">
            Can it be derived from {named}? The answer waits while you play.
            <button type="button" onClick={reveal}>
              Tell me
            </button>
          </p>
        )}
      </div>

      {(counting.latest || deriving.latest) && (
        <Tools
          value={tool}
          options={[
            ["why", "Why"],
            ["play", "Play"],
            ["check", "Check my derivation"],
          ]}
          onChange={(next) => desk.edit({ tool: next })}
        />
      )}
      {tool === "why" && verdict?.theorem && (
        <DerivationPanel word={painted ? word : undefined} from={from} rules={rules} />
      )}
      {tool === "why" && from !== "MI" && verdict?.theorem === false && (
        <p class="small">There is no derivation to show.</p>
      )}
      {tool === "play" && verdict && (
        <Play desk={desk} draft={draft} reveal={heldBack ? reveal : undefined} />
      )}
      {tool !== "check" && !heldBack && ruledOut && <Remainders verdict={ruledOut} rules={rules} />}
      {tool === "check" && (counting.latest || deriving.latest) && (
        <Check desk={desk} draft={draft} goal={accepted(job.result) && word} />
      )}
    </div>
  );
}

interface AnswerProps {
  verdict: Verdict | Derivation;
  from: string;
  rules: Rules;
}

function Answer({ verdict, from, rules }: AnswerProps): JSX.Element {
  const { theorem, explanation, otherRulesDiffer } = verdict;
  if ("decided" in verdict && !verdict.decided) return <p>{explanation}</p>;
  return (
    <>
      <p class="headline">
        <strong class={theorem ? "good" : "bad"}>{theorem ? "Yes" : "No"}</strong>, it{" "}
        {theorem ? "can" : "cannot"} be derived from {from}.
      </p>{" "}
      <p>{explanation}</p> {otherRulesDiffer && <p class="remark">{OTHER_RULES[rules]}</p>}
    </>
  );
}
