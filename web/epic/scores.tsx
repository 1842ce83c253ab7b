// Counters side by side: their size, and what they fail to win.
import type { ComponentChildren, JSX } from "preact";
import type { Goal, Losses } from "../solver/types.ts";
import { grouped } from "../solver/wording.ts";

export type Score = Pick<Losses, "worstLosses" | "meanLosses"> & { states: number };

export const GOAL_NAMES: Record<Goal, string> = {
  losses: "Best worst case",
  average: "Best on average",
  states: "Fewest states",
};

/** One score for the counters of several opponents. */
export function together(scores: readonly Score[]): Score {
  return {
    states: scores.reduce((sum, { states }) => sum + states, 0),
    worstLosses: scores.reduce((most, { worstLosses }) => Math.max(most, worstLosses), 0),
    meanLosses: scores.reduce((sum, { meanLosses }) => sum + meanLosses, 0) / scores.length,
  };
}

/** To two decimals, or to as many as tell it from the others. */
export function among(means: readonly number[], mean: number): string {
  // A failed counter's has nine digits, which leave a phone no room for more.
  if (mean >= 1e6) return grouped(Math.round(mean));
  const apart = (decimals: number): boolean =>
    means.every((other) => other === mean || other.toFixed(decimals) !== mean.toFixed(decimals));
  return mean.toLocaleString("en", { maximumFractionDigits: [2, 3].find(apart) ?? 4 });
}

interface ScoresProps {
  rows: { key: string; name: ComponentChildren; score?: Score }[];
}

export function Scores({ rows }: ScoresProps): JSX.Element {
  const means = rows.flatMap(({ score }) => score?.meanLosses ?? []);
  return (
    <table class="scores">
      <thead>
        <tr>
          <th rowSpan={2}>Counter</th>
          <th rowSpan={2}>States</th>
          <th colSpan={2}>Rounds drawn or lost</th>
        </tr>
        <tr>
          <th>worst start</th>
          <th>average</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ key, name, score }) => (
          <tr key={key}>
            <th scope="row">{name}</th>
            <td>{score ? grouped(score.states) : "…"}</td>
            <td>{score ? grouped(score.worstLosses) : "…"}</td>
            <td>{score ? among(means, score.meanLosses) : "…"}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
