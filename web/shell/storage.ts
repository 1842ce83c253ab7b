// Drafts in IndexedDB, which takes large texts and does not block typing. A user's Pages sites all
// share one origin, so the database is ours alone.
import { createStore, get, type UseStore, update } from "idb-keyval";
import { merge, type Stored } from "./merge.ts";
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
const DELAY_MS = 100;
const NOT_SAVED =
  "Your input is not being saved, because this browser's storage is full or blocked.";

let store: UseStore | undefined;
/** Views whose stored draft we could not see or must not touch. */
const readOnly = new Set<View>();
/** What this tab last read or wrote, to tell its own changes from another tab's. */
const lastSeen = new Map<View, Stored>();

/**
 * A page that closes cannot wait for IndexedDB, so a draft still on its way there is left in
 * localStorage, if it fits.
 */
function lastWords<T>(view: View, use: (key: string) => T): T | undefined {
  try {
    return use(`mumoore.${view}`);
  } catch {
    return undefined;
  }
}

export async function restore<V extends View>(view: V): Promise<Saved<V>> {
  const fresh = { draft: DEFAULTS[view], own: [], shelf: [] };
  let record: (Saved<V> & { version: number }) | undefined;
  try {
    store ??= createStore("mumoore", "drafts");
    record = await Promise.race([
      get(view, store),
      new Promise<never>((_, reject) => setTimeout(reject, PATIENCE_MS)),
    ]);
  } catch {
    readOnly.add(view);
    notify("storage", NOT_SAVED);
  }
  lastSeen.set(view, record?.draft ? record : { version: VERSION, ...fresh });
  record = lastWords(view, (key) => JSON.parse(localStorage.getItem(key) ?? "")) ?? record;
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

const unwritten = new Map<View, Stored>();
let writing = Promise.resolve();
let scheduled = false;
let failed = false;

async function write(): Promise<void> {
  scheduled = false;
  try {
    for (const [view, record] of [...unwritten]) {
      await update(view, (stored) => merge(view, stored, lastSeen.get(view), record), store);
      lastSeen.set(view, record);
      if (unwritten.get(view) === record) unwritten.delete(view);
      lastWords(view, (key) => localStorage.removeItem(key));
    }
    failed = false;
  } catch {
    if (!failed) notify("storage", NOT_SAVED);
    failed = true;
  }
}

/** Writes a moment later, when the answer has been painted, and then only the newest draft. */
export function persist<V extends View>(view: V, saved: Saved<V>): void {
  if (readOnly.has(view)) return;
  unwritten.set(view, { version: VERSION, ...saved });
  if (scheduled) return;
  scheduled = true;
  writing = writing.then(() => new Promise((due) => setTimeout(due, DELAY_MS))).then(write);
}

/** Whether everything typed so far would survive a reload. */
export async function allSaved(): Promise<boolean> {
  await writing;
  return unwritten.size === 0 && readOnly.size === 0;
}

addEventListener("pagehide", () => {
  void write();
  for (const [view, record] of unwritten) {
    lastWords(view, (key) => localStorage.setItem(key, JSON.stringify(record)));
  }
});
