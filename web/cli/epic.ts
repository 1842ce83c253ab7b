import { load } from "../solver/index.ts";
import {
  FAMILIES,
  GOALS,
  MAX_HARD_STATES,
  MAX_INT,
  MAX_OPPONENT_STATES,
  MAX_SEED,
} from "../solver/limits.ts";
import type { CounterProgress, GenerateProgress, Machine, Replay } from "../solver/types.ts";
import { counted, grouped } from "../solver/wording.ts";
import { type Command, misuse, oneOf, secondsOf, wholeOf } from "./command.ts";
import { accept, jsonLines, print, readInput, save, showProgress, tell, tellNotes } from "./io.ts";
import { describeDefeat, describeWins, termsOf, winsEnough } from "./judgement.ts";

function onProgress({ opponent, opponents, lowerBound, best }: CounterProgress): void {
  const which = opponents > 1 ? `opponent ${opponent} of ${opponents}: ` : "";
  const states = best?.counters[opponent - 1].states;
  showProgress(
    states === undefined
      ? `${which}searching: at least ${counted(lowerBound, "round")} not won`
      : `${which}best so far ${counted(states, "state")}; at least ${grouped(lowerBound)}`,
  );
}

export const counter: Command = {
  usage:
    "[FILE] [-o FILE] [--goal losses|average|states] [--seconds S] [--turns N] [--seed N] [--json]",
  summary:
    "Prints a machine that beats the opponent, with the fewest losses at worst, or on average, or the fewest states.",
  operands: [0, 1],
  flags: ["output", "goal", "seconds", "turns", "seed", "json"],
  async run([path], flags) {
    const options = {
      goal: oneOf("goal", flags.goal ?? "losses", GOALS),
      seconds: secondsOf(flags),
      turns: wholeOf("turns", flags.turns, MAX_INT),
      seed: wholeOf("seed", flags.seed, MAX_SEED),
      onProgress,
    };
    const { name, text } = await readInput(path);
    const found = accept(name, (await load()).counter(text, options));
    showProgress("");
    tellNotes(name, found.notes);
    const toFile = flags.output !== undefined && flags.output !== "-";
    if (toFile) await save(flags.output as string, found.text);
    if (flags.json) await print(jsonLines(found.counters.map(({ checkpoint, ...rest }) => rest)));
    else if (!toFile) await print([found.text]);
    tell(
      found.counters.map(({ states, claim }) => `${counted(states, "state")}: ${claim}`).join("\n"),
    );
    return true;
  },
};

export const judge: Command = {
  usage: "OPPONENT COUNTER [--rounds N] [--max-states N] [--json]",
  summary: "Counts the counter's wins from every start, in a billion rounds unless told otherwise.",
  operands: [2, 2],
  flags: ["rounds", "max-states", "json"],
  async run(paths, flags) {
    if (paths.every((path) => path === "-")) throw misuse("only one file can be standard input");
    const terms = termsOf(flags);
    const [theirs, ours] = [await readInput(paths[0]), await readInput(paths[1])];
    const solver = await load();
    const result = solver.judge(theirs.text, ours.text, terms);
    const { judgements, notes, objections } = accept(
      (result.error?.input === "opponent" ? theirs : ours).name,
      result,
    );
    tellNotes(theirs.name, notes);
    tellNotes(ours.name, objections, "a strict judge would refuse this text");

    // A replay reads both machines again, so it is run only where its loop is printed.
    let sides: Machine[][] | undefined;
    for (const [index, judgement] of judgements.entries()) {
      const replay = (first: number, count: number): Replay => {
        sides ??= [theirs, ours].map(
          ({ name, text }) => accept(name, solver.readMachines(text)).machines,
        );
        const [opponent, counter] = sides.map((machines) => machines[index].text);
        return accept(
          ours.name,
          solver.replay(opponent, counter, { start: judgement.worstStart, first, count }),
        );
      };
      if (flags.json) {
        const loop: Partial<Replay> = judgement.followed ? replay(1, 0) : {};
        const { loopStart, loopLength, loopLosses } = loop;
        const { edges, ...facts } = judgement;
        const strict = objections.length === 0;
        await print(jsonLines([{ ...facts, loopStart, loopLength, loopLosses, strict }]));
        continue;
      }
      const { passed, states, tooManyStates } = judgement;
      const excess = tooManyStates ? `, over the limit of ${grouped(terms.maxStates ?? 0)}` : "";
      await print([
        `${passed ? "Passed" : "Failed"}: ${counted(states, "state")}${excess}. ${describeWins(judgement)}\n`,
        winsEnough(judgement) ? "" : `${describeDefeat(judgement, replay)}\n`,
      ]);
    }
    return judgements.every(({ passed }) => passed);
  },
};

export const convert: Command = {
  usage: "[FILE] --to text|dot|jflap",
  summary: "Rewrites a machine in another format.",
  operands: [0, 1],
  flags: ["to"],
  async run([path], flags) {
    const to = oneOf("to", flags.to?.at(-1), ["text", "dot", "jflap"]);
    const { name, text } = await readInput(path);
    const converted = accept(name, (await load()).convert(text, to));
    tellNotes(name, converted.notes);
    await print([converted.text]);
    return true;
  },
};

export const generate: Command = {
  usage: "FAMILY STATES [--seed N]",
  summary: `Prints an opponent: ${FAMILIES.join(", ")}. A hard one takes about 15 seconds, and has at most ${MAX_HARD_STATES} states.`,
  operands: [2, 2],
  flags: ["seed"],
  async run([name, size], flags) {
    const family = oneOf("FAMILY", name, FAMILIES);
    const most = family === "hard" ? MAX_HARD_STATES : MAX_OPPONENT_STATES;
    const states = wholeOf("STATES", size, most, 1) as number;
    const seed = wholeOf("seed", flags.seed, MAX_SEED);
    const cost = (total = 0): string =>
      `costs the best counter ${counted(total, "round")} in total`;
    const onProgress = ({ done, totalLosses }: GenerateProgress): void =>
      showProgress(`${Math.round(100 * done)}%: the hardest so far ${cost(totalLosses)}`);
    const made = (await load()).generate(family, states, seed, { onProgress });
    if (made.error) throw misuse(made.error.message);
    showProgress("");
    await print([made.text]);
    if (made.totalLosses !== undefined) tell(`It ${cost(made.totalLosses)}, over all its starts.`);
    return true;
  },
};
