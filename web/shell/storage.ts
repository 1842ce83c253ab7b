// Drafts in IndexedDB, which takes large texts and does not block typing. A user's Pages sites all
// share one origin, so the database is ours alone.
import { createStore, get, set, type UseStore } from "idb-keyval";
import { notify } from "./notices.tsx";
import { DEFAULTS, type Drafts, readDraft, VERSION, type View } from "./schema.ts";

export interface Saved<V extends View> {
  draft: Drafts[V];
  /** The fields that hold the user's own work, as against an example's or a link's. */
  own: string[];
  /** Own work that something opened later has displaced, oldest first. */
  shelf: Partial<Drafts[V]>[];
}

const PATIENCE_MS = 3000;
const NOT_SAVED =
  "Your input is not being saved, because this browser's storage is full or blocked.";

let store: UseStore | undefined;
/** Views whose stored draft we could not see or must not touch. */
const readOnly = new Set<View>();

export async function restore<V extends View>(view: V): Promise<Saved<V>> {
  const fresh = { draft: DEFAULTS[view], own: [], shelf: [] };
  let record: (Saved<V> & { version: number }) | undefined;
  try {
    store ??= createStore("mumoore", "drafts");
    const late = new Promise<never>((_, reject) => setTimeout(reject, PATIENCE_MS));
    record = await Promise.race([get(view, store), late]);
  } catch {
    readOnly.add(view);
    notify("storage", NOT_SAVED);
  }
  if (record === undefined) return fresh;
  try {
    if (record.version > VERSION) {
      readOnly.add(view);
      notify(
        "storage",
        "Your draft is from a newer Mumoore. It is kept as it is, and changes here are not saved.",
      );
      return fresh;
    }
    return {
      draft: { ...DEFAULTS[view], ...readDraft(view, record.draft) },
      own: record.own.map(String),
      shelf: record.shelf.map((entry) => readDraft(view, entry)),
    };
  } catch {
    notify("storage", "Your saved draft could not be read, so here is an example.");
    return fresh;
  }
}

const unwritten = new Map<View, object>();
let writing: Promise<boolean> = Promise.resolve(true);
let failed = false;

async function write(): Promise<boolean> {
  const records = [...unwritten];
  if (records.length === 0) return !failed;
  unwritten.clear();
  try {
    await Promise.all(records.map(([view, record]) => set(view, record, store)));
    failed = false;
  } catch {
    if (!failed) notify("storage", NOT_SAVED);
    failed = true;
  }
  return !failed;
}

/** Writes at once, or, if a write is under way, writes only the newest draft after it. */
export function persist<V extends View>(view: V, saved: Saved<V>): void {
  if (readOnly.has(view)) return;
  unwritten.set(view, { version: VERSION, ...saved });
  writing = writing.then(write);
}

/** Whether everything typed so far would survive a reload. */
export async function allSaved(): Promise<boolean> {
  return (await writing) && readOnly.size === 0;
}

addEventListener("pagehide", write);
