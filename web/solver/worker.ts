// The solver, off the page's thread.
import instantiate from "#glue";
import { epicSolver, formatOf } from "./epic.ts";
import type * as Formats from "./formats/index.ts";
import { muSolver } from "./mu.ts";
import { serve } from "./serve.ts";
import type { Solver } from "./types.ts";

let formats: typeof Formats;

serve(async () => {
  const module = await instantiate();
  const mu = muSolver(module);
  const solver: Solver = { ...mu, ...epicSolver(module, () => formats) };
  return async (name, args, onProgress) => {
    const foreign =
      !(name in mu) && args.some((arg) => typeof arg === "string" && formatOf(arg) !== "text");
    if (foreign || name === "convert") formats = await import("./formats/index.ts");
    // A function cannot be posted, so the callback joins the options on this side.
    if (name === "derive" || name === "counter")
      args.push({ ...(args.pop() as object), onProgress });
    return Reflect.apply(solver[name as keyof Solver], solver, args);
  };
});
