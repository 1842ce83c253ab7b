import { optionsOf } from "./misuse.ts";
import { lend, lendBoth, type Module, type Text } from "./module.ts";
import { rulesIndex } from "./mu.ts";
import type * as T from "./types.ts";

/** As wasm/bindings/written.cc exports it. */
export interface WrittenModule extends Module {
  verify(
    text: Text,
    rules: number,
    from: Text,
    to: Text,
    mustEnd: boolean,
  ): T.Result<T.Verification>;
}

export function writtenSolver(module: WrittenModule): T.WrittenSolver {
  return {
    verify(derivation, rules, options = {}) {
      const { from = "MI", to } = optionsOf(options);
      return lend(module, derivation, (text) =>
        lendBoth(module, from, to ?? "", (start, goal) =>
          module.verify(text, rulesIndex(rules), start, goal, to !== undefined),
        ),
      );
    },
  };
}
