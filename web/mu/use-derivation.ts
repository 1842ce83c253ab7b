import { useState } from "preact/hooks";
import { accepted } from "../shell/use-job.ts";
import { DEFAULT_SECONDS } from "../solver/limits.ts";
import type { Derivation, Rules } from "../solver/types.ts";
import { type SolverJob, useSolver } from "./use-solver.ts";

interface Derived {
  /** The best so far, for this word. */
  best?: Derivation;
  quick: SolverJob<"derive">;
  search: SolverJob<"derive">;
  /** Missing while it searches, or if that would gain nothing. */
  searchLonger?(): void;
}

interface Findings {
  word?: string;
  from?: string;
  rules?: Rules;
  best?: Derivation;
  /** The time given to the latest search, and whether that is over. */
  seconds: number;
  ended?: boolean;
}

/** On the latest word. It lives outside the components, so that it outlasts a change of view. */
let findings: Findings = { seconds: DEFAULT_SECONDS };

/** A longer search begins by repeating the last, so its early news is worse than what is known. */
function better(old: Derivation | undefined, news: Derivation | undefined): Derivation | undefined {
  if (!old || !news) return old ?? news;
  const lowerBound = Math.max(old.lowerBound, news.lowerBound);
  return { ...(old.proved || old.steps < news.steps ? old : news), lowerBound };
}

/** Some derivation at once, and then the search for a shortest derivation. */
export function useDerivation(word: string | undefined, from: string, rules: Rules): Derived {
  const [, redraw] = useState({});
  if (word && (findings.word !== word || findings.from !== from || findings.rules !== rules))
    findings = { word, from, rules, seconds: DEFAULT_SECONDS };
  const found: Findings = word ? findings : { seconds: 0 };
  const { seconds } = found;

  const quick = useSolver("derive", word ? [word, rules, { from, seconds: 0 }] : undefined);
  found.best ??= accepted(quick.result);
  const improvable = (): boolean =>
    !!found.best && !found.best.proved && found.best.lines.length > 0;
  const wanted = word && improvable() && !found.ended;
  const search = useSolver("derive", wanted ? [word, rules, { from, seconds }] : undefined);

  const { best: soFar = found.best, lowerBound = 0 } = search.progress ?? {};
  const news = accepted(search.result) ?? (soFar && { ...soFar, lowerBound });
  found.best = better(found.best, news);
  if (wanted && !search.running && !search.failure) found.ended = true;

  const searchLonger = (): void => {
    Object.assign(found, { seconds: seconds * 6, ended: false });
    redraw({});
  };
  return {
    best: found.best,
    quick,
    search,
    searchLonger: found.ended && improvable() ? searchLonger : undefined,
  };
}
