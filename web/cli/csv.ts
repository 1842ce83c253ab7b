// Rows for a spreadsheet, by RFC 4180.

export type Cell = string | number | boolean | undefined;

/** A spreadsheet runs a cell that begins as a formula does, and reads 01 or 1-2 as a number or date. */
function textCell(text: string): string {
  const kept = /^[\s=+\-@'＝＋－＠]|^[\d\s.,:/%e+-]+$/i.test(text) ? `'${text}` : text;
  return /[",;\t\r\n]/.test(kept) ? `"${kept.replaceAll('"', '""')}"` : kept;
}

export function csvRow(cells: readonly Cell[]): string {
  return `${cells.map((cell) => (typeof cell === "string" ? textCell(cell) : cell)).join()}\r\n`;
}

export function decimals(value: number | undefined, places: number): number | undefined {
  return value && Number(value.toFixed(places));
}
