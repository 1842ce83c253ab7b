// Version 1 kept one record for each view, shared by all tabs. A tab that runs it may still be open.
import { DEFAULTS, readDraft, TEXTS, type View } from "../schema.ts";
import { type Entry, newId, toTexts } from "./entry.ts";

export interface Record1 {
  version: number;
  draft: object;
  own: string[];
  /** The parts of displaced drafts that differed from what displaced them, oldest first. */
  shelf: object[];
  /** Ours. Version 1 drops it when it writes, so a record without it has news. */
  migrated?: true;
}

const PREFIX = "v1-";

export const isMigrated = ({ id }: Entry): boolean => id.startsWith(PREFIX);

/**
 * The shelf and then the draft, each whole and leading back to the one before. Throws if unsound.
 *
 * Version 1 kept an order but no times. So the draft gets `time`, and the shelf shares out the
 * millisecond before it, however long it is: three items and a draft at 100 get 99.25, 99.5, 99.75
 * and 100.
 */
export function migrate(view: View, record: Record1, time: number): Entry[] {
  const read = (part: object): Entry["draft"] => toTexts({ ...(readDraft(view, part) as object) });
  const base: Entry["draft"] = { ...DEFAULTS[view], ...read(record.draft) };
  const parts = [...record.shelf.map(read), {}];
  const ids = parts.map(() => PREFIX + newId());
  return parts.map((part, at) => {
    const draft = { ...base, ...part };
    const own = at < record.shelf.length ? Object.keys(part) : record.own;
    return {
      id: ids[at],
      view,
      time: time - (record.shelf.length - at) / parts.length,
      draft,
      own: own.filter((field) => field in TEXTS[view] && draft[field] !== ""),
      previous: ids[at - 1],
    };
  });
}
