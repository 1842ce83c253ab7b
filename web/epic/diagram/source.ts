// What to draw, as DOT. State names never enter it: they are put into the finished picture as text.
import { MOVES, type Row } from "../../solver/formats/rows.ts";
import type { Move } from "../../solver/types.ts";

export interface Drawing {
  rows: readonly Row[];
  /** Edges, as in a `Judgement`. If `winning` is given, edges not taken are left out. */
  taken: readonly number[];
  winning?: readonly number[];
}

/** Larger machines are drawn a neighbourhood at a time. */
const MAX_WHOLE = 300;
const NEIGHBOURHOOD = 20;
/** `dot` is the clearest layout for a few states, but sprawls, and takes seconds on a hundred. */
const MAX_LAYERED = 12;
const NAME_LETTERS = 10;

/** As on the light page, which is how a saved picture looks. */
const INK: Record<Move, string> = { R: "#a8381f", P: "#1d5fa8", S: "#25702f" };
const FILL: Record<Move, string> = { R: "#f9e3dc", P: "#dfebf9", S: "#dff0df" };

export function shortName(name: string): string {
  const letters = [...name.slice(0, 2 * NAME_LETTERS + 2)];
  return letters.length > NAME_LETTERS ? `${letters.slice(0, NAME_LETTERS - 1).join("")}…` : name;
}

function drawnMoves({ taken, winning }: Drawing, state: number): number[] {
  return [0, 1, 2].filter((seen) => !winning || taken[state - 1] & (1 << seen));
}

/** All the states, or those nearest after `centre`. */
export function statesAround(drawing: Drawing, centre: number): Set<number> {
  const { rows } = drawing;
  if (rows.length <= MAX_WHOLE) return new Set(rows.map((_, index) => index + 1));
  const near = new Set([centre]);
  for (const state of near) {
    for (const seen of drawnMoves(drawing, state)) {
      if (near.size < NEIGHBOURHOOD) near.add(rows[state - 1].next[seen]);
    }
  }
  return near;
}

function edgesOf(drawing: Drawing, state: number, states: ReadonlySet<number>): string[] {
  const { rows, taken, winning } = drawing;
  const { next } = rows[state - 1];
  const drawn = drawnMoves(drawing, state);
  const targets = new Set(drawn.map((seen) => next[seen]).filter((target) => states.has(target)));
  return [...targets].map((target) => {
    const moves = drawn.filter((seen) => next[seen] === target);
    const any = (bits?: readonly number[]): boolean =>
      moves.some((seen) => (bits?.[state - 1] ?? 0) & (1 << seen));
    const [kind, look] = any(winning)
      ? ["winning", 'color="#23211c", penwidth=2.8, weight=4']
      : any(taken)
        ? ["taken", 'color="#6b665c"']
        : ["unused", 'color="#cfc9bc", style=dashed'];
    const letters = moves.map((seen) => MOVES[seen]);
    const label = letters
      .map((move) => `<font color="${INK[move]}${kind === "unused" ? "66" : ""}">${move}</font>`)
      .join(" ");
    const classes = letters.map((move) => `from-${state}-${move}`).join(" ");
    return `${state} -> ${target} [class="${kind} ${classes}", label=<${label}>, ${look}];`;
  });
}

/** An arrow points to `start`, if it is among the states drawn. */
export function toDot(drawing: Drawing, states: ReadonlySet<number>, start: number): string {
  const nodes = [...states].map((state) => {
    const { name, move } = drawing.rows[state - 1];
    const room = "0".repeat(shortName(name).length || 1);
    return `${state} [class="state-${state} ${move}", color="${INK[move]}", fillcolor="${FILL[move]}", label=<<font point-size="10">${room}</font><br/><b><font color="${INK[move]}">${move}</font></b>>];`;
  });
  const edges = [...states].flatMap((state) => edgesOf(drawing, state, states));
  const chainOrRing = states.size > 4 && edges.length <= states.size + 2;
  const layout =
    states.size <= MAX_LAYERED && !chainOrRing
      ? "layout=dot, rankdir=LR, nodesep=0.25, ranksep=0.3"
      : `layout=neato, overlap=false, sep="+14", splines=${states.size <= 40}, start=1`;
  return [
    `digraph { graph [${layout}, bgcolor=transparent, outputorder=edgesfirst, pad=0.1];`,
    "node [shape=circle, style=filled, margin=0, width=0.55, fontname=Helvetica];",
    `edge [fontname=Helvetica, fontsize=14, arrowsize=0.7, len=${chainOrRing ? 1.3 : 1.7}];`,
    ...nodes,
    ...edges,
    states.has(start)
      ? `0 [shape=none, style="", label=start, fontsize=11]; 0 -> ${start} [class=taken, len=0.9];`
      : "",
    "}",
  ].join("\n");
}
