// An entry is one whole draft. Each tab writes to an entry of its own for each view, and all other
// entries are its earlier work. Nothing is ever merged.
import { DEFAULTS, type Fields, PLACES, readDraft, type View } from "../schema.ts";

/** A long text is stored once, under `key`, however many entries hold it. */
export interface LongText {
  key: string;
  start: string;
  length: number;
  /** In memory only, and only once it is needed. */
  whole?: string;
}

export type Text = string | LongText;

export interface Entry {
  id: string;
  view: View;
  /**
   * When it was last worked on or displaced, in whole milliseconds, and 0 for the opening example.
   * Only an entry from version 1 has a fraction: see `migrate`.
   */
  time: number;
  draft: Record<string, Text>;
  /** The texts that the user typed or loaded, as against an example's or a link's. */
  own: string[];
  /** The entry that an example, a file or a link displaced to make this one. */
  previous?: string;
  /** When the user deleted it. */
  deleted?: number;
}

/** So long a deleted entry can be restored. */
export const DAYS_KEPT = 30;
const DAY_MS = 86_400_000;

const MAX_SHORT = 4096;
const MAX_SPARE = 10;

/** `crypto.randomUUID` needs HTTPS. */
export const newId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

let latest = 0;
/** Later than ever before, and than `after`, even if the clock has been put back. */
export function now(after = 0): number {
  latest = Math.max(latest + 1, after + 1, Date.now());
  return latest;
}

function mapValues<A, B>(record: Record<string, A>, map: (value: A) => B): Record<string, B> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value)]));
}

export function toTexts(fields: Fields): Entry["draft"] {
  return mapValues(fields, (whole) =>
    whole.length > MAX_SHORT
      ? { key: newId(), start: whole.slice(0, 200), length: whole.length, whole }
      : whole,
  );
}

/** Of a long text that is not in memory, only the start. */
export function toFields(draft: Entry["draft"]): Fields {
  return mapValues(draft, (text) => (typeof text === "string" ? text : (text.whole ?? text.start)));
}

export function longTexts({ draft }: Entry): LongText[] {
  return Object.values(draft).filter((text) => typeof text !== "string");
}

export function mapLongTexts(entry: Entry, whole: (text: LongText) => string | undefined): Entry {
  const draft = mapValues(entry.draft, (text) =>
    typeof text === "string" ? text : { ...text, whole: whole(text) },
  );
  return { ...entry, draft };
}

export const withoutLongTexts = (entry: Entry): Entry => mapLongTexts(entry, () => undefined);

/** Stored data as an entry, unless it is unsound. */
export function readEntry(data: unknown): Entry | undefined {
  try {
    const { id, view, time, draft, own, previous, deleted } = data as Entry;
    readDraft(view, toFields(draft));
    const whole = { ...DEFAULTS[view], ...draft };
    return {
      id: `${id}`,
      view,
      time: +time,
      draft: whole,
      own: own.map(String),
      previous,
      deleted,
    };
  } catch {
    return undefined;
  }
}

const identity = (text: Text): unknown => (typeof text === "string" ? text : [text.key]);

/** Equal for entries that differ only in where the user was looking. */
export function content({ draft }: Pick<Entry, "draft">): string {
  const fields = Object.keys(draft).filter((field) => !PLACES.includes(field));
  return JSON.stringify(fields.sort().map((field) => identity(draft[field])));
}

const ownTexts = ({ own, draft }: Entry): string[] =>
  own.map((field) => JSON.stringify([field, identity(draft[field])]));

/** Whether `keeper` has all the work that is in `entry`. */
export function covers(keeper: Entry, entry: Entry): boolean {
  return ownTexts(entry).every((text) => ownTexts(keeper).includes(text));
}

export const newestFirst = (a: Entry, b: Entry): number => b.time - a.time;

/**
 * The entries to forget. One is spare if newer ones have all its work, as they do for an example,
 * which has none. A view keeps its newest few spare entries, and all others until they are deleted.
 * A deleted one keeps nothing for the rest, and goes when its days are up.
 */
export function surplus(entries: Entry[]): Entry[] {
  const kept = new Set<string>();
  const spare = { mu: 0, epic: 0 };
  return entries.toSorted(newestFirst).filter((entry) => {
    if (entry.deleted) return Date.now() - entry.deleted > DAYS_KEPT * DAY_MS;
    const before = kept.size;
    for (const text of ownTexts(entry)) kept.add(text);
    return kept.size === before && ++spare[entry.view] > MAX_SPARE;
  });
}

/**
 * What to offer beside `current`: each other content once, but for the opening example. It is offered
 * as deleted only if every copy is.
 */
export function earlier(entries: Entry[], current: Entry): Entry[] {
  const seen = new Set([content(current), content({ draft: DEFAULTS[current.view] })]);
  return entries
    .toSorted((a, b) => (a.deleted ?? 0) - (b.deleted ?? 0) || newestFirst(a, b))
    .filter((entry) => {
      const before = seen.size;
      return entry.view === current.view && seen.add(content(entry)).size > before;
    })
    .sort(newestFirst);
}
