import type { JSX } from "preact";
import type { Move } from "../solver/types.ts";

export const MOVE_NAMES: Record<Move, string> = { R: "Rock", P: "Paper", S: "Scissors" };

export function MoveLetter({ move }: { move: Move }): JSX.Element {
  return <b class={`move ${move}`}>{move}</b>;
}
