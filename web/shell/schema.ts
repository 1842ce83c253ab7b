// The fields of a draft, which is all that a view shows. Stored drafts and links use these names, so
// a field may be added but never changes its meaning. tests/fixtures holds what must always open.
import { FAMILIES } from "../solver/limits.ts";
import type { Family, Goal, Rules } from "../solver/types.ts";

export interface Drafts {
  mu: {
    word: string;
    /** The start. Empty for MI. */
    from: string;
    batch: string;
    proof: string;
    rules: Rules;
    mode: "word" | "batch";
    tool: "why" | "play" | "check";
    /** Play's words so far, the start first, with a space between. Empty for a new game. */
    game: string;
    /** The user's own answers to `batch`. */
    output: string;
    /** The tool that shows `output`. Until it is opened or closed, it is open if there is any. */
    compare: "auto" | "open" | "closed";
  };
  epic: {
    opponent: string;
    mine: string;
    goal: Goal;
    tool: "none" | "watch" | "test" | "make" | "export";
    family: Family;
    size: string;
    seed: string;
    /** The place in a replay: which of several opponents, its start and the round. Any may be empty. */
    machine: string;
    start: string;
    round: string;
    /** A course's rules, for any counter. Empty for the contest's. */
    rounds: string;
    maxStates: string;
  };
}

export type View = keyof Drafts;

/** Some of a draft, for code that serves both views. */
export type Fields = Record<string, string>;

export const DEFAULTS: Drafts = {
  mu: {
    word: "MUIIU",
    from: "",
    batch: "4\nMI\nMU\nMUIIU\nMIIU\n",
    proof: "MI\nMII\nMIIII\nMUI\nMUIUI\nMUIUIUI\n",
    rules: "contest",
    mode: "word",
    tool: "why",
    game: "",
    output: "",
    compare: "auto",
  },
  epic: {
    opponent: "5\nR 2 3 1\nP 4 1 5\nS 1 5 2\nR 5 2 3\nP 3 4 1\n",
    mine: "",
    goal: "losses",
    tool: "watch",
    family: "random",
    size: "30",
    seed: "1",
    machine: "",
    start: "",
    round: "",
    rounds: "",
    maxStates: "",
  },
};

export const VIEWS: readonly View[] = ["mu", "epic"];

/** The fields that hold the user's work, and what the page calls them. The main one is first. */
export const TEXTS: Record<View, Record<string, string>> = {
  mu: {
    word: "Word",
    from: "Start",
    game: "Game",
    proof: "Derivation",
    batch: "Batch",
    output: "Output",
  },
  epic: { opponent: "Opponent", mine: "My counter" },
};

/**
 * The fields that only say where the user is looking, or what they might make next. Drafts that differ
 * in these alone hold the same work. All that remain are options.
 */
export const PLACES: readonly string[] = [
  "mode",
  "tool",
  "compare",
  "machine",
  "start",
  "round",
  "family",
  "size",
  "seed",
];

export const CHOICES: Record<View, Partial<Record<string, readonly string[]>>> = {
  mu: {
    rules: ["contest", "hofstadter"],
    mode: ["word", "batch"],
    tool: ["why", "play", "check"],
    compare: ["auto", "open", "closed"],
  },
  epic: {
    goal: ["losses", "average", "states"],
    tool: ["none", "watch", "test", "make", "export"],
    family: FAMILIES,
  },
};

/** The known fields of data from outside. Throws if any is unsound. */
export function readDraft<V extends View>(view: V, data: unknown): Partial<Drafts[V]> {
  if (typeof data !== "object" || data === null || Array.isArray(data))
    throw new TypeError("not a draft");
  const fields = Object.entries(data).filter(([field]) => Object.hasOwn(DEFAULTS[view], field));
  for (const [field, value] of fields) {
    if (typeof value !== "string" || CHOICES[view][field]?.includes(value) === false)
      throw new TypeError(`bad ${field}`);
  }
  return Object.fromEntries(fields) as Partial<Drafts[V]>;
}
