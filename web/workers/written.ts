// What MU's tools need beyond a verdict and a derivation. It is loaded only when one is opened.
import instantiate from "#wasm/written.js";
import type { WrittenSolver } from "../solver/types.ts";
import { writtenSolver } from "../solver/written.ts";
import { serve } from "./serve.ts";

serve(async () => {
  const solver = writtenSolver(await instantiate());
  return (name, args) => Reflect.apply(solver[name as keyof WrittenSolver], solver, args);
});
