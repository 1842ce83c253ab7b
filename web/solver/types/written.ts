// MU: checking a derivation that somebody wrote.
import type { Diagnostic, Result, Span } from "./common.ts";
import type { Line, Rules } from "./mu.ts";

export interface VerifyOptions {
  /** The word that it must start from. MI by default. */
  from?: string;
  /** The word that it must end at. */
  to?: string;
}

export interface Verification {
  valid: boolean;
  /** The good steps before the first fault, and the words that they lead from and to. */
  steps: number;
  from: string;
  word: string;
  lines: Line[];
  /** What was read as a word. */
  written: Span[];
  fault?: Diagnostic;
  /** Its only fault is that it does not end at `to`. */
  endsElsewhere: boolean;
  notes: Diagnostic[];
}

export interface WrittenSolver {
  verify(text: string, rules?: Rules, options?: VerifyOptions): Result<Verification>;
}
