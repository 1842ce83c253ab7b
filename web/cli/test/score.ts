// A program's mark on one test, and its standing over them all.
//
// Every sum is over all the tests, and a test with no readable counter counts as every round lost.
// So a program never gains by failing a hard one.
import type { Optimum } from "../opponents.ts";

export const BAD_FILE = "bad file";

export interface Mark {
  program?: string;
  file: string;
  outcome: string;
  reason: string;
  /** What may be behind a failure. */
  hint?: string;
  seconds?: number;
  cpuSeconds?: number;
  states?: number;
  worstLosses?: number;
  meanLosses?: number;
  /** The share of rounds, on average over the opponent's starts. */
  won?: number;
  optimum?: Optimum;
}

export interface Standing {
  program?: string;
  /** Bad files are not tests. */
  tests: number;
  passed: number;
  firstFailure?: Mark;
  seconds: number;
  won: number;
  worstLosses: number;
  meanLosses: number;
  mostStates: number;
  /** Missing, if that of any test is. */
  optimum?: Omit<Optimum, "total">;
}

/** What the limit is on: CPU time, where the system gives it. */
export function timeOf({ cpuSeconds, seconds }: Mark): number | undefined {
  return cpuSeconds ?? seconds;
}

/** `all` are one program's. */
export function standingOf(all: Mark[], rounds = 0): Standing {
  const marks = all.filter(({ outcome }) => outcome !== BAD_FILE);
  const failures = marks.filter(({ outcome }) => outcome !== "passed");
  const sum = (figure: (mark: Mark) => number | undefined, missing = 0): number =>
    marks.reduce((total, mark) => total + (figure(mark) ?? missing), 0);
  const optimum = {
    worst: sum((mark) => mark.optimum?.worst),
    mean: sum((mark) => mark.optimum?.mean),
    proved: marks.every((mark) => mark.optimum?.proved),
  };
  return {
    program: all[0].program,
    tests: marks.length,
    passed: marks.length - failures.length,
    firstFailure: failures[0],
    seconds: sum(timeOf),
    won: sum((mark) => mark.won) / marks.length,
    worstLosses: sum((mark) => mark.worstLosses, rounds),
    meanLosses: sum((mark) => mark.meanLosses, rounds),
    mostStates: marks.reduce((most, mark) => Math.max(most, mark.states ?? 0), 0),
    optimum: marks.every((mark) => mark.optimum) ? optimum : undefined,
  };
}

export function bestFirst(a: Standing, b: Standing): number {
  return b.passed - a.passed || a.meanLosses - b.meanLosses;
}
