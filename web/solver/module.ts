// The WebAssembly module as wasm/bindings exports it, and the two things that cross with care:
// texts and callbacks.
import { MAX_TEXT_BYTES, tooLarge } from "./limits.ts";
import type * as T from "./types.ts";

type Text = [address: number, size: number];

export type Judged = Pick<T.Counter, "text" | "states" | "worstLosses" | "flawless">;

export interface Checkpoint {
  lowerBound: number;
  turn: number;
  cover: number;
  cursor: number[];
}

export interface Search {
  best: T.Result<Judged>;
  flawlessBound: number;
  checkpoint: Checkpoint;
}

export interface Place {
  line: number;
  column: number;
}

/** A DOT or JFLAP file with its syntax taken off. Edges refer to nodes by index. */
export interface Graph {
  nodes: (Place & { name: string; output: string; start: boolean })[];
  edges: (Place & { from: number; to: number; label: string })[];
}

export interface Module {
  HEAPU8: Uint8Array;
  allocate(size: number): number;
  release(address: number): void;

  checkWord(word: Text, rules: number): T.Result<T.Verdict>;
  checkWords(text: Text, rules: number): T.Result<T.Answers>;
  invariant(rules: number): T.Invariant;
  derive(word: Text, rules: number, goOn: (bound: number) => boolean): T.Result<T.Derivation>;
  verify(text: Text, rules: number): T.Result<T.Verification>;
  play(word: Text, target: Text, rules: number): T.Result<T.Position>;
  hint(history: readonly string[], target: Text, rules: number): T.Result<T.Hint>;

  readMachines(text: Text, role: number): T.Result<T.Reading>;
  checkEncoding(text: Text): T.Result<object>;
  assemble(nodes: Graph["nodes"], edges: Graph["edges"], role: number): T.Result<T.Reading>;
  fewestLosses(
    opponent: Text,
    report: (bound: number) => boolean,
  ): T.Result<Judged & { lowerBound: number }>;
  fewestStates(
    opponent: Text,
    counter: Text,
    from: Checkpoint,
    seed: number,
    goOn: (search: Search) => boolean,
  ): Search;
  judge(opponent: Text, counter: Text): T.Result<T.Judgement>;
  replay(
    opponent: Text,
    counter: Text,
    start: number,
    first: number,
    count: number,
  ): T.Result<T.Replay>;
  generate(family: number, states: number, seed: number): T.Result<{ text: string }>;
}

const encoder = new TextEncoder();

/** Lends `text` to the module for the length of one call. */
export function lend<R>(module: Module, text: string, call: (text: Text) => R): R | T.Failure {
  if (typeof text !== "string") throw new TypeError("a text must be a string");
  if (text.length > MAX_TEXT_BYTES) return tooLarge();
  const room = Math.min(3 * text.length, MAX_TEXT_BYTES);
  const address = module.allocate(room);
  try {
    // Allocating may grow the memory, which detaches older views, so HEAPU8 is read afterwards.
    const { read, written } = encoder.encodeInto(
      text,
      module.HEAPU8.subarray(address, address + room),
    );
    return read < text.length ? tooLarge() : call([address, written]);
  } finally {
    module.release(address);
  }
}

export function lendBoth<R>(
  module: Module,
  first: string,
  second: string,
  call: (first: Text, second: Text) => R,
): R | T.Failure {
  return lend(module, first, (one) => lend(module, second, (two) => call(one, two)));
}

/**
 * Runs `call` with a callback that cannot throw through C++, where nothing would be freed. If `goOn`
 * throws, the search is told to stop, and the exception is thrown once it has.
 */
export function polling<A, R>(
  goOn: (news: A) => boolean,
  call: (goOn: (news: A) => boolean) => R,
): R {
  const thrown: unknown[] = [];
  const result = call((news) => {
    try {
      return thrown.length === 0 && goOn(news);
    } catch (error) {
      thrown.push(error);
      return false;
    }
  });
  if (thrown.length > 0) throw thrown[0];
  return result;
}
