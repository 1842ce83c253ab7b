// What the library takes and gives. Everything is plain data. States and rounds count from 1.

/** A remark on some text. Line 0 means the text as a whole. Columns count UTF-16 units from 1. */
export interface Diagnostic {
  message: string;
  line: number;
  column: number;
  length: number;
  /** Which text, where a call takes two. */
  input?: "opponent" | "counter";
}

export interface Failure {
  error: Diagnostic;
}

/** Bad text gives a `Failure`. Only misuse, or running out of memory, throws. */
export type Result<T> = (T & { error?: undefined }) | Failure;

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
  theorem: boolean;
  explanation: string;
  steps: number;
  /** No derivation is shorter. */
  proved: boolean;
  lowerBound: number;
  /** The search stopped at its memory budget, so more time would not help. */
  outOfRoom: boolean;
  /** For a word of up to 10,000 letters. */
  lines: Line[];
  /** For a longer one. */
  phases: Phase[];
}

export interface DeriveOptions {
  /** 5 by default. With 0, the constructive derivation comes back at once. */
  seconds?: number;
  onProgress?: (lowerBound: number) => void;
}

export interface Verification {
  valid: boolean;
  /** The good steps before the first fault, and the word they lead to. */
  steps: number;
  word: string;
  lines: Line[];
  fault?: Diagnostic;
  notes: Diagnostic[];
}

/** A legal step, and the word it gives. */
export interface Step {
  rule: Rule;
  at: number;
  removed: number;
  word: string;
}

export interface Position {
  /** In upper case. */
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
  /** Failing a way, the index of the latest earlier word that has one. */
  back?: number;
}

export type Move = "R" | "P" | "S";
export type Role = "opponent" | "counter" | "either";
export type Goal = "losses" | "states";
export type Format = "text" | "dot" | "jflap";
export type Family = "random" | "memory" | "ring" | "lock" | "permutation" | "sparse";

export interface Machine {
  /** In the contest's format, strictly. */
  text: string;
  states: number;
  /** If it came from DOT or JFLAP. */
  names?: string[];
}

export interface Reading {
  machines: Machine[];
  notes: Diagnostic[];
}

/** A machine that has passed the judge. A loss is any round not won. */
export interface Counter extends Machine {
  worstLosses: number;
  /** From every start, it ends up winning every round. */
  flawless: boolean;
  /** No machine that passes does better on the goal. */
  proved: boolean;
  /** The fewest losses, or states, that such a machine can have, as far as is known. */
  lowerBound: number;
  /** For the goal `states`: no machine with fewer ends up winning every round. */
  flawlessBound?: number;
  /** What is known, in plain words. */
  claim: string;
  /** For `resume`. Opaque, and good for this version only. */
  checkpoint?: unknown;
}

export interface Counters {
  /** Every counter, in order: the contents of `epic.out`. */
  text: string;
  counters: Counter[];
  notes: Diagnostic[];
}

export interface CounterProgress {
  /** The opponent being worked on, and how many there are. */
  opponent: number;
  opponents: number;
  lowerBound: number;
  /** For the goal `states`, the result if the search ended now. */
  best?: Counters;
}

export interface CounterOptions {
  /** `losses` by default. The other options, but for `onProgress`, are for `states`. */
  goal?: Goal;
  /** For all opponents together. 5 by default, or no limit if `turns` is given. */
  seconds?: number;
  /** Work for each opponent. The same input, seed and turns always give the same counter. */
  turns?: number;
  seed?: number;
  /** An earlier result for the same text, to go on from. */
  resume?: Counters;
  onProgress?: (progress: CounterProgress) => void;
}

export interface Judgement {
  /** It wins at least 990,000,000 of 10^9 rounds from every start. */
  passed: boolean;
  states: number;
  worstLosses: number;
  worstStart: number;
  flawless: boolean;
  /** By start. */
  wins: number[];
  /**
   * By state, bits 1, 2 and 4 for the edges on R, P and S: those of each side that some match takes,
   * and those of the counter on loops that win every round.
   */
  edges: { opponent: number[]; counter: number[]; winning: number[] };
}

export interface Judgements {
  judgements: Judgement[];
  /** Why a strict judge would refuse the counter's text, however well it plays. */
  objections: Diagnostic[];
  /** On the opponent's text. */
  notes: Diagnostic[];
}

export interface Round {
  /** The state of each side. */
  opponent: number;
  counter: number;
  theirs: Move;
  ours: Move;
  outcome: "won" | "drawn" | "lost";
}

export interface ReplayOptions {
  /** The opponent's start, the first round wanted, and how many. By default 1, 1 and 100. */
  start?: number;
  first?: number;
  count?: number;
}

export interface Replay {
  first: number;
  rounds: Round[];
  /** From this round on, the match repeats. */
  loopStart: number;
  loopLength: number;
  loopLosses: number;
  /** By start, the round whose move rules it out, or 0 if none does. */
  ruledOut: number[];
  /** How many rounds `ruledOut` covers: all of them, unless the match is extremely long. */
  followed: number;
}

export interface Converted {
  text: string;
  notes: Diagnostic[];
}

export interface MuSolver {
  /** `theorem` is false for bad text too, which has an `error`. */
  checkWord(word: string, rules?: Rules): Result<Verdict> & { theorem: boolean };
  /** The judge's format: a count, then that many words. */
  checkWords(text: string, rules?: Rules): Result<Answers>;
  invariant(rules?: Rules): Invariant;
  derive(word: string, rules?: Rules, options?: DeriveOptions): Result<Derivation>;
  verify(text: string, rules?: Rules): Result<Verification>;
  /** The legal steps from `word`, in a game whose goal is `target`. */
  play(word: string, target: string, rules?: Rules): Result<Position>;
  /** `history` holds the words so far, the current one last. */
  hint(history: readonly string[], target: string, rules?: Rules): Result<Hint>;
}

/** Wherever a machine is read, it may be in the contest's text, DOT or JFLAP. */
export interface EpicSolver {
  readMachines(text: string, role?: Role): Result<Reading>;
  counter(opponents: string, options?: CounterOptions): Result<Counters>;
  /** Pairs each opponent with the counter in the same place. */
  judge(opponents: string, counters: string): Result<Judgements>;
  replay(opponent: string, counter: string, options?: ReplayOptions): Result<Replay>;
  convert(text: string, to: Format): Result<Converted>;
  generate(family: Family, states: number, seed?: number): Result<{ text: string }>;
}

export interface Solver extends MuSolver, EpicSolver {}
