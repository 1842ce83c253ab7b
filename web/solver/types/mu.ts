// MU: verdicts, derivations and play.
import type { Diagnostic, Result } from "./common.ts";

export type Rules = "contest" | "hofstadter";
export type Rule = "double" | "replace III by U" | "delete UU" | "append U";

export interface Verdict {
  theorem: boolean;
  reason: "theorem" | "misplaced-m" | "remainder";
  /** The reason in plain words. */
  explanation: string;
  counts: { m: number; i: number; u: number };
  /** Of #I + 3·#U, by the `Invariant`'s modulus. */
  remainder: number;
  otherRulesDiffer: boolean;
}

export interface Answers {
  /** `Yes` or `No`, one a line. */
  text: string;
  words: number;
  theorems: number;
  notes: Diagnostic[];
}

export interface Invariant {
  modulus: number;
  /** By remainder, where doubling takes it. No other rule changes it. */
  doubled: number[];
  /** The remainders that MI can reach, its own first. */
  reachable: number[];
}

/** A line of a derivation, as the change to the word above it. `spell` gives whole words. */
export interface Line {
  rule: Rule | "start";
  /** An index into the word, where the M is 0. */
  at: number;
  removed: number;
  inserted: string;
  /** Up to 64 letters on either side of the change, with "…" if there are more. */
  before: string;
  after: string;
}

export interface Phase {
  rule: Rule;
  times: number;
  /** The length of the word that results. */
  letters: number;
}

/** For a word that is no theorem, `steps` is 0 and both lists are empty. */
export interface Derivation {
  /** The word can be derived from the start. */
  theorem: boolean;
  /** False for the rare long pair that is left open. `theorem` is then false, but not proved so. */
  decided: boolean;
  /** The start, in upper case. */
  from: string;
  /** The reason in plain words. */
  explanation: string;
  /** The other rules were found to give the opposite answer. */
  otherRulesDiffer: boolean;
  steps: number;
  /** No derivation is shorter. */
  proved: boolean;
  lowerBound: number;
  /** The search stopped at its memory budget, so more time would not raise `lowerBound`. */
  outOfRoom: boolean;
  /** For a word of up to 10,000 letters. */
  lines: Line[];
  /** For a longer one. */
  phases: Phase[];
}

export interface DeriveOptions {
  /** MI by default. From any other start, each word may have at most 10,000 letters. */
  from?: string;
  /** For shortening. 5 by default. With 0, the verdict and some derivation come back at once. */
  seconds?: number;
  onProgress?: (lowerBound: number) => void;
  /** Hears of each shorter derivation on the way. */
  onBetter?: (best: Derivation) => void;
}

/** A legal step, and the word it gives. */
export interface Step {
  rule: Rule;
  at: number;
  removed: number;
  word: string;
}

export interface Position {
  /** Both in upper case. */
  word: string;
  target: string;
  options: Step[];
  /** The longest word that can be played from. */
  maxLetters: number;
}

export interface Hint {
  /** The length of a way that was found, and its first step. */
  steps?: number;
  next?: Step;
  /** No way is shorter. */
  proved: boolean;
  /** There is provably no way. */
  impossible: boolean;
  /** If so, the proof in plain words. */
  reason?: string;
  /** Failing a way, the index of the latest earlier word that has one. */
  back?: number;
}

export interface MuSolver {
  /** `theorem` is false for bad text too, which has an `error`. */
  checkWord(word: string, rules?: Rules): Result<Verdict> & { theorem: boolean };
  /** The judge's format: a count, then that many words. */
  checkWords(text: string, rules?: Rules): Result<Answers>;
  invariant(rules?: Rules): Invariant;
  derive(word: string, rules?: Rules, options?: DeriveOptions): Result<Derivation>;
  /** The legal steps from `word`, in a game whose goal is `target`. */
  play(word: string, target: string, rules?: Rules): Result<Position>;
  /** `history` holds the words so far, the current one last. */
  hint(history: readonly string[], target: string, rules?: Rules): Result<Hint>;
}
