// The bindings build plain values by hand, and web/solver declares their types by hand. This holds
// the two together: it records what crosses, and has tsc check each value against its declaration.
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import instantiate from "../../build/wasm/mumoore.js";
import { epicSolver } from "../../web/solver/epic.ts";
import * as formats from "../../web/solver/formats/index.ts";
import { muSolver } from "../../web/solver/mu.ts";
import { writtenSolver } from "../../web/solver/written.ts";
import { SAMPLE } from "./support.js";

/** Every call, with each kind of result that it has. */
function useEverything(solver) {
  const listen = () => {};
  for (const word of ["MUIUIUIUI", "MU", "IM", "MX", `M${"I".repeat(20_000)}`]) {
    solver.checkWord(word);
    solver.checkWords(`title\n1\n${word}`);
    solver.derive(word, "contest", { onBetter: listen });
    solver.play("MIIIUUI", word, "hofstadter");
    solver.hint(["MI", "MIU"], word, "hofstadter");
  }
  solver.hint(["MI", "MIU"], "MII", "hofstadter");
  solver.invariant();
  for (const text of ["MI\nMII rule 2", "MI MU", "MX"])
    solver.verify(text, "contest", { to: "MU" });
  solver.verify("MI", "contest", { from: "I" });

  for (const text of [SAMPLE.toLowerCase(), solver.convert(SAMPLE, "jflap").text, "1\nR 0"]) {
    for (const goal of ["losses", "average", "states"])
      solver.counter(text, { goal, onProgress: listen });
    solver.judge(text, "1\nP 1 1 1\n");
    solver.replay(text, SAMPLE, { count: 3, facing: 1 });
  }
  for (const size of [2, 101]) solver.generate("hard", size, 1, { onProgress: listen });
  solver.generate("ring", 3);
}

test("every value from C++ has its declared type, with no field more or less", async () => {
  const module = await instantiate({ wasmBinary: readFileSync("build/wasm/mumoore.wasm") });
  const checks = new Set();
  const called = new Set();
  const check = (value, type) => checks.add(`(${JSON.stringify(value)}) satisfies ${type};\n`);
  const recorder = new Proxy(module, {
    get(_, name) {
      if (typeof module[name] !== "function" || /allocate|release/.test(name)) return module[name];
      const overhear = (callback, index) => (news) => {
        check(
          news,
          `Parameters<NonNullable<Parameters<All["${name}"]>[${index}]>>[number] | undefined`,
        );
        return callback(news);
      };
      return (...args) => {
        const result = module[name](
          ...args.map((arg, index) => (typeof arg === "function" ? overhear(arg, index) : arg)),
        );
        check(result, `ReturnType<All["${name}"]>`);
        called.add(name);
        return result;
      };
    },
  });
  useEverything({
    ...muSolver(recorder),
    ...writtenSolver(recorder),
    ...epicSolver(recorder, () => formats),
  });

  const bound = ["mu", "written", "epic", "epic_read", "epic_replay"].flatMap((file) => [
    ...readFileSync(`wasm/bindings/${file}.cc`, "utf8").matchAll(/function\("(\w+)"/g),
  ]);
  const names = bound.map(([, name]) => name).filter((name) => !name.endsWith("Constants"));
  expect(called).toEqual(new Set(names));

  const all = ["Mu", "Written", "Epic"]
    .map((name) => `import("../web/solver/${name.toLowerCase()}.ts").${name}Module`)
    .join(" & ");
  writeFileSync("build/crossed.ts", `export type All = ${all};\n${[...checks].join("")}`);
  const config = { extends: "../tsconfig.json", include: ["crossed.ts"] };
  writeFileSync("build/tsconfig.json", JSON.stringify(config));
  const tsc = spawnSync("node_modules/.bin/tsc", ["-p", "build"], { encoding: "utf8" });
  expect(tsc).toMatchObject({ status: 0, stdout: "" });
});
