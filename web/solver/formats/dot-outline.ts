// Where a DOT file's statements begin. That is enough to refuse what would overwhelm Graphviz, and
// to learn the line of each node and edge, which Graphviz forgets.
import { refuse } from "../limits.ts";
import type { Failure, Result } from "../types.ts";
import { grouped } from "../wording.ts";
import { type Token, tokens } from "./dot-tokens.ts";
import type { Place } from "./graph.ts";

const MAX_DEPTH = 100;
/** The largest machine has 150,000, and a drawing may add some for layout. */
const MAX_EDGES = 200_000;

/** No file can have an attribute of this name, since its carriage returns are gone by now. */
const PLACE = "\rplace";

interface Part extends Token {
  /** The braces open before it. */
  depth: number;
  /** What comes after `[`, `=` or `:` is no node. */
  kind: "name" | "attribute" | "other";
  beginsStatement: boolean;
}

const IS_ID = /^(?:["<\w.\P{ASCII}]|-[\d.])/u;
const LEADS_TO_VALUE = /^(?:[=:+]|subgraph|node|edge|graph)$/i;
const KEYWORD = /^(?:subgraph|node|edge|graph)$/i;

function* parts(source: string): Generator<Part> {
  let [depth, inList, previous] = [0, false, ""];
  for (const { text, offset, line, column } of tokens(source)) {
    const free = !LEADS_TO_VALUE.test(previous) && depth > 0;
    const kind = !free || !IS_ID.test(text) ? "other" : inList ? "attribute" : "name";
    const opens = kind === "name" || (text === "{" && free && !inList);
    const beginsStatement = opens && !["->", "--", ","].includes(previous);
    yield { text, offset, line, column, depth, kind, beginsStatement };
    depth += Number(text === "{") - Number(text === "}");
    inList = text === "[" || (inList && text !== "]");
    // In `subgraph name {`, the brace belongs to the keyword.
    if (kind !== "other" || previous.toLowerCase() !== "subgraph" || text === "{") previous = text;
  }
}

/** `a`, `"a"` and `<a>` are one node. */
function idOf(token: string): string {
  return /^["<]/.test(token) ? token.slice(1, -1).replaceAll("\\\n", "") : token;
}

export interface Survey {
  /** The contents of every `<…>` string, which Graphviz gives back as it does a quoted one. */
  html: Set<string>;
  /** The offset of the graph's closing brace. */
  end?: number;
  /** What follows the graph, which Graphviz would pass over in silence. */
  surplus?: Failure;
}

/** Stops as soon as it has met more than `maxNodes` nodes, and gives `rule` as the reason. */
export function survey(source: string, maxNodes: number, rule: string): Result<Survey> {
  const html = new Set<string>();
  const nodes = new Set<string>();
  let name: Part | undefined;
  // For each open brace: its nodes, and those at either end of the arrow being read.
  const groups = [{ nodes: 0, tails: 0, heads: 0 }];
  let edges = 0;
  let end: number | undefined;
  for (const part of parts(source)) {
    const { text, depth, kind } = part;
    if (end && text !== ";" && text !== "\x1A") {
      const message = "the graph has ended before this; a DOT file holds one machine";
      return { html, end, surplus: refuse(message, part) };
    }
    if (depth < 0) break;
    if (depth > MAX_DEPTH) return refuse(`braces may be nested at most ${MAX_DEPTH} deep`, part);
    if (text.startsWith("<")) html.add(text.slice(1, -1));
    if (text === "}" && depth === 1) end = part.offset;

    // Only the next token tells a node from `rankdir=LR`, or from the first piece of `"q" + "1"`.
    if (name && text !== "=" && text !== "+" && nodes.add(idOf(name.text)).size > maxNodes)
      return refuse(`this file has more than ${grouped(maxNodes)} nodes; ${rule}`, name);
    name = kind === "name" && !KEYWORD.test(text) ? part : undefined;

    const group = groups[text === "}" ? Math.max(depth - 1, 0) : depth];
    if (part.beginsStatement) group.tails = group.heads = 0;
    if (text === "->" || text === "--") [group.tails, group.heads] = [group.heads, 0];
    if (text === "{") groups[depth + 1] = { nodes: 0, tails: 0, heads: 0 };
    const added = text === "}" ? groups[depth].nodes : Number(name !== undefined);
    group.nodes += added;
    group.heads += added;
    edges += group.tails * added;
    // `{a b c} -> {d e f}` is nine edges, so a short file could ask for millions.
    if (edges > Math.min(source.length, MAX_EDGES))
      return refuse("this makes more than three edges a state", part);
  }
  return { html, end };
}

/**
 * The same graph, with each node and edge given its place as an attribute: that of the statement
 * that labels it, or else of the one that makes it. So `a -> b [label=R]` on line 4 becomes
 * `node [place="4:1"] edge [place="4:1"] a -> b [place="4:1" label=R]`.
 */
export function stamped(source: string): string {
  const pieces: string[] = [];
  const stamps: string[] = [];
  let copied = 0;
  for (const { text, offset, line, column, depth, kind, beginsStatement } of parts(source)) {
    if (beginsStatement) stamps[depth] = `"${PLACE}"="${line}:${column}"`;
    else if (kind !== "attribute" || !/^"?label"?$/.test(text)) continue;
    const stamp = stamps[depth];
    pieces.push(
      source.slice(copied, offset),
      beginsStatement ? `node [${stamp}] edge [${stamp}]` : stamp,
    );
    copied = offset;
  }
  return [...pieces, source.slice(copied)].join(" ");
}

export function placeOf(attributes: Record<string, string | undefined>): Place {
  const [line, column] = (attributes[PLACE] ?? "0:0").split(":").map(Number);
  return { line, column };
}
