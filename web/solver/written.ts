import { refuse } from "./limits.ts";
import { optionsOf } from "./misuse.ts";
import { lendBoth, type Module, type Text } from "./module.ts";
import { rulesIndex } from "./mu.ts";
import { describeMissing } from "./mu-wording.ts";
import type * as T from "./types.ts";

/** As wasm/bindings/written.cc exports it. */
export interface WrittenModule extends Module {
  verify(text: Text, rules: number, from: Text, to: readonly string[]): T.Result<T.Sheet>;
}

function summed(sheet: T.Sheet): T.Result<T.Verification> {
  const { parts, missing } = sheet;
  const { label, unclear, ...shown } = parts.find(({ valid }) => !valid) ?? parts[parts.length - 1];
  if (unclear && shown.fault) return { error: shown.fault, ...sheet };
  const whole = { ...shown, notes: parts.flatMap(({ notes }) => notes), ...sheet };
  if (!shown.valid || missing.length === 0) return whole;
  const fault = refuse(describeMissing(missing)).error;
  return { ...whole, valid: false, endsElsewhere: true, fault };
}

export function writtenSolver(module: WrittenModule): T.WrittenSolver {
  return {
    verify(derivation, rules, options = {}) {
      const { from = "MI", to = [] } = optionsOf(options);
      const wanted = [to].flat();
      if (wanted.some((word) => typeof word !== "string"))
        throw new TypeError("to must be a string, or an array of them");
      const sheet = lendBoth(module, derivation, from, (text, start) =>
        module.verify(text, rulesIndex(rules), start, wanted),
      );
      return sheet.error ? sheet : summed(sheet);
    },
  };
}
