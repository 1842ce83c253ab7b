// A user's opponents, and what they cost the best counter.
import { refuse } from "../solver/limits.ts";
import type { Solver } from "../solver/types.ts";
import { counted, grouped } from "../solver/wording.ts";
import type { Reader } from "./inputs.ts";

/** The fewest losses that we can reach: from the worst start and, with another counter, over all. */
export interface Optimum {
  worst: number;
  total: number;
  mean: number;
  proved: boolean;
}

export function opponentReader(solver: Solver, most = Infinity): Reader {
  return (text) => {
    const reading = solver.readMachines(text, "opponent");
    if (reading.error) return reading;
    const large = reading.machines.find(({ states }) => states > most);
    if (large)
      return refuse(
        `it has ${counted(large.states, "state")}, over --max-opponent ${grouped(most)}`,
      );
    return { inputs: reading.machines.map((machine) => machine.text), notes: reading.notes };
  };
}

/** Nothing, if a counter would be past our limits. */
export function optimumOf(solver: Solver, opponent: string): Optimum | undefined {
  const [worst, average] = (["losses", "average"] as const).map((goal) => {
    const found = solver.counter(opponent, { goal });
    return found.error ? undefined : found.counters[0];
  });
  if (!worst || !average) return undefined;
  return {
    worst: worst.worstLosses,
    total: average.totalLosses,
    mean: average.meanLosses,
    proved: worst.proved && average.proved,
  };
}
