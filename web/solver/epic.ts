import { findCounters } from "./counter.ts";
import type * as Formats from "./formats/index.ts";
import { FAMILIES, ROUNDS, refuse } from "./limits.ts";
import { choose, whole } from "./misuse.ts";
import { lend, lendBoth, type Module } from "./module.ts";
import type { Diagnostic, EpicSolver, Format, Judgement, Reading, Result, Role } from "./types.ts";
import { counted } from "./wording.ts";

export function formatOf(text: string): Format {
  const head = text.slice(0, 65_536);
  if (/^\s*<(\?xml|!--|structure)/.test(head)) return "jflap";
  return /(^\uFEFF?|\*\/)[ \t]{0,99}(strict\s+)?(di)?graph\b\s*("[^"]*"|[^\s{]*)\s*\{/im.test(head)
    ? "dot"
    : "text";
}

/** The parsers are large and seldom needed, so the page loads them late. */
export function epicSolver(module: Module, formats: () => typeof Formats): EpicSolver {
  function readMachines(source: string, role: Role = "either"): Result<Reading> {
    const index = choose("role", role, ["opponent", "counter", "either"]);
    return lend(module, source, (text) => {
      const format = formatOf(source);
      if (format === "text") return module.readMachines(text, index);
      const encoding = module.checkEncoding(text);
      if (encoding.error) return encoding;
      const plain = source.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
      const graph = formats()[format].read(plain);
      return graph.error ? graph : module.assemble(graph.nodes, graph.edges, index);
    });
  }

  function readSides(
    opponents: string,
    counters: string,
  ): Result<{ theirs: Reading; ours: Reading }> {
    const theirs = readMachines(opponents, "opponent");
    if (theirs.error) return { error: { ...theirs.error, input: "opponent" } };
    const ours = readMachines(counters, "counter");
    if (ours.error) return { error: { ...ours.error, input: "counter" } };
    if (theirs.machines.length === ours.machines.length) return { theirs, ours };
    const sides = `${counted(ours.machines.length, "counter")} for ${counted(theirs.machines.length, "opponent")}`;
    return { error: { ...refuse(`this text has ${sides}`).error, input: "counter" } };
  }

  return {
    readMachines,

    counter(opponents, options = {}) {
      const reading = readMachines(opponents, "opponent");
      return reading.error ? reading : findCounters(module, reading, options);
    },

    judge(opponents, counters) {
      const sides = readSides(opponents, counters);
      if (sides.error) return sides;
      const { theirs, ours } = sides;
      const judgements: Judgement[] = [];
      for (const [index, opponent] of theirs.machines.entries()) {
        const judgement = lendBoth(module, opponent.text, ours.machines[index].text, module.judge);
        if (judgement.error) return { error: { ...judgement.error, input: "counter" } };
        judgements.push(judgement);
      }
      const objections: Diagnostic[] = [...ours.notes];
      if (formatOf(counters) !== "text")
        objections.push(refuse("it is not in the contest's format").error);
      return { judgements, objections, notes: theirs.notes };
    },

    replay(opponents, counters, { start = 1, first = 1, count = 100 } = {}) {
      const sides = readSides(opponents, counters);
      if (sides.error) return sides;
      if (sides.theirs.machines.length > 1) return refuse("a replay takes one opponent at a time");
      const [opponent] = sides.theirs.machines;
      whole("start", start, 1, opponent.states);
      whole("first", first, 1, ROUNDS);
      whole("count", count, 0, 1e6);
      return lendBoth(module, opponent.text, sides.ours.machines[0].text, (theirs, ours) =>
        module.replay(theirs, ours, start, first, count),
      );
    },

    convert(text, to) {
      choose("to", to, ["text", "dot", "jflap"]);
      const reading = readMachines(text);
      if (reading.error) return reading;
      const { machines, notes } = reading;
      if (to === "text") return { text: machines.map((machine) => machine.text).join(""), notes };
      if (machines.length > 1) {
        return refuse(
          `this text has ${machines.length} machines, and a DOT or JFLAP file holds one`,
        );
      }
      return { text: formats()[to].write(machines[0]), notes };
    },

    generate: (family, states, seed = 1) =>
      module.generate(
        choose("family", family, FAMILIES),
        whole("states", states, 1, 2 ** 31 - 1),
        whole("seed", seed, 0, 2 ** 32 - 1),
      ),
  };
}
