// MU: checking the derivations that somebody wrote.
import type { Diagnostic, Result, Span } from "./common.ts";
import type { Line, Rules } from "./mu.ts";

export interface VerifyOptions {
  /** The word that each derivation must start from. MI by default. */
  from?: string;
  /** The word, or each of the words, that some derivation must end at. */
  to?: string | readonly string[];
}

/** One derivation in a text. */
export interface Part {
  /** As written, such as "b)" or "Exercise 2"; or else its number. */
  label: string;
  valid: boolean;
  /** The good steps before the first fault, and the words that they lead from and to. */
  steps: number;
  from: string;
  word: string;
  lines: Line[];
  fault?: Diagnostic;
  /** It cannot be read with confidence. `fault` says where, and blames no step. */
  unclear: boolean;
  /** Its only fault is that it does not end at `to`. */
  endsElsewhere: boolean;
  notes: Diagnostic[];
}

export interface Sheet {
  parts: Part[];
  /** The words of `to` that no valid part ends at. */
  missing: string[];
  /** What was read as a word. */
  written: Span[];
}

/** The first part that fails, or else the last, but with the notes of them all. */
export interface Verification extends Omit<Part, "label" | "unclear">, Sheet {}

export interface WrittenSolver {
  /** If the first part that fails is unclear, that is the `error`, and `parts` is beside it. */
  verify(
    text: string,
    rules?: Rules,
    options?: VerifyOptions,
  ): Result<Verification> & Partial<Sheet>;
}
