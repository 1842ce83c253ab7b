// Other people's text, made fit for a terminal.
import { counted } from "../solver/wording.ts";

/** A whole opponent of the contest fits. */
const MAX_LINES = 101;
const MAX_COLUMNS = 200;
const ENDS_KEPT = { lines: 8, columns: 40 };

/** With control characters spelled out, so that they cannot move the cursor. */
export function printable(line: string): string {
  const spelled = (code: string): string =>
    `\\x${code.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0")}`;
  return line.replace(/(?!\t)\p{Cc}/gu, spelled);
}

/** A long text loses its middle, and so does a long line. `advice` follows, if anything was lost. */
export function excerpt(text: string, advice?: string): string {
  const lines = text.replace(/\r?\n$/, "").split(/\r?\n/);
  let cut = lines.length > MAX_LINES;
  if (cut) {
    const lost = lines.length - 2 * ENDS_KEPT.lines;
    lines.splice(ENDS_KEPT.lines, lost, `… ${counted(lost, "more line")} …`);
  }
  const shown = lines.map((line) => {
    if (line.length <= MAX_COLUMNS) return line;
    cut = true;
    const lost = counted(line.length - 2 * ENDS_KEPT.columns, "more character");
    return `${line.slice(0, ENDS_KEPT.columns)} … ${lost} … ${line.slice(-ENDS_KEPT.columns)}`;
  });
  return [...shown.map(printable), ...(cut && advice ? [`(${advice})`] : [])].join("\n");
}
