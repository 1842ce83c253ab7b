import { type JobOf, type SolverHook, solverHook } from "../shell/solver-hook.ts";
import type { CounterProgress, EpicSolver, GenerateProgress } from "../solver/types.ts";

type Reports = { counter: CounterProgress; generate: GenerateProgress };

export type SolverJob<Name extends keyof EpicSolver> = JobOf<EpicSolver, Reports, Name>;

export const useSolver: SolverHook<EpicSolver, Reports> = solverHook(
  () => new Worker(new URL("../workers/epic.ts", import.meta.url), { type: "module" }),
);
