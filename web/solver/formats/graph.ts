import { MAX_OPPONENT_STATES } from "../limits.ts";
import { grouped } from "../wording.ts";

/** Parsing a large file takes seconds, so each format checks this first, on a quick count. */
export const OPPONENT_RULE: string = `an opponent may have at most ${grouped(MAX_OPPONENT_STATES)} states`;

export interface Place {
  line: number;
  column: number;
}

/** A DOT or JFLAP file with its syntax taken off. Edges refer to nodes by index. */
export interface Graph {
  /** A name that is only a move is the output, if there is an `id` to be the name. */
  nodes: (Place & { id?: string; name: string; output: string; start: boolean })[];
  edges: (Place & { from: number; to: number; label: string })[];
}
