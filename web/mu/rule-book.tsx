import type { JSX } from "preact";
import type { Rules } from "../solver/types.ts";

export function RuleBook({ rules }: { rules: Rules }): JSX.Element {
  const example = (from: string, before: string, made: string): JSX.Element => (
    <code>
      {from} → {before}
      <mark>{made}</mark>
    </code>
  );
  return (
    <section class="rule-book small">
      <h2>The rules</h2>
      <dl>
        <dt>Double everything after the M.</dt>
        <dd>{example("MIU", "MIU", "IU")}</dd>
        <dt>Replace any III by U.</dt>
        <dd>{example("MIIII", "MI", "U")}</dd>
        <dt>Delete any UU.</dt>
        <dd>{example("MIUU", "MI", "")}</dd>
        <dt>
          Append U after a final I.{rules === "contest" && <em> Under Hofstadter's rules only.</em>}
        </dt>
        <dd>{example("MI", "MI", "U")}</dd>
      </dl>
      <p>
        A <em>derivation</em> is a list of words from MI, each made by one rule. The puzzle is from
        Hofstadter's <cite>Gödel, Escher, Bach</cite>; the three-rule version is problem HDU 4662.
      </p>
    </section>
  );
}
