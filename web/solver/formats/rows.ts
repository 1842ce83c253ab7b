import type { Machine, Move } from "../types.ts";

export const MOVES: readonly Move[] = ["R", "P", "S"];

export interface Row {
  name: string;
  move: Move;
  /** After each of `MOVES`, counted from 1. */
  next: number[];
}

/** Splits a machine's strict text into its fields. */
export function rowsOf({ text, names }: Pick<Machine, "text" | "names">): Row[] {
  return text
    .split("\n")
    .slice(1, -1)
    .map((line, index) => {
      const [move, ...next] = line.split(" ");
      return {
        name: names?.[index] ?? String(index + 1),
        move: move as Move,
        next: next.map(Number),
      };
    });
}

/**
 * A name as plain text for DOT and for XML, both of which decode numeric entities. Readers of DOT
 * often split lines at `|`, `->` or `__start`, without regard for quoting or backslashes.
 */
export function escapeName(name: string): string {
  return name
    .replace(/(?![\t\n\r])\p{Cc}|\p{Cs}|[\uFFFE\uFFFF]/gu, "?") // XML has no way to write these.
    .replace(/["&<>|{}\\\t\n\r]|_(?=_)|^\s|\s$/g, (character) => `&#${character.charCodeAt(0)};`);
}
