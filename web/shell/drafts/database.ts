// Entries in IndexedDB, which takes large texts and does not block typing.
import { promisifyRequest as done, type UseStore } from "idb-keyval";
import { VIEWS } from "../schema.ts";
import { type Entry, longTexts, now, readEntry, surplus, withoutLongTexts } from "./entry.ts";
import { migrate, type Record1 } from "./version-1.ts";

// The keys begin with the version, so that no version reads or removes a later one's records.
const ENTRY = "2 entry ";
const TEXT = "2 text ";

const under = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}~`);

/** By id. An id without an entry is to be erased. */
export type Changes = Map<string, Entry | undefined>;

export interface Contents {
  entries: Entry[];
  /** The keys of the long texts. */
  texts: Set<string>;
  /** A record of version 1 was unsound. */
  damaged: boolean;
}

/** The entries in version 1's records, if it has written since we last looked. */
async function takeVersion1(store: IDBObjectStore, time: number): Promise<(Entry | undefined)[]> {
  const found: (Entry | undefined)[] = [];
  for (const view of VIEWS) {
    const record = await done<Record1 | null | undefined>(store.get(view));
    if (record === undefined || record?.migrated || Number(record?.version) > 1) continue;
    try {
      found.push(...migrate(view, record as Record1, time));
    } catch {
      found.push(undefined);
    }
    // The record stays for its tab, unless it is too large to read again at every save.
    if (found.some((entry) => entry?.view === view && longTexts(entry).length > 0))
      store.delete(view);
    else store.put({ ...record, migrated: true }, view);
  }
  return found;
}

async function apply(store: IDBObjectStore, changes: Changes, held: Entry[]): Promise<Contents> {
  const records = await done<Entry[]>(store.getAll(under(ENTRY)));
  const stored = records.flatMap((record) => readEntry(record) ?? []);
  const keys = await done(store.getAllKeys(under(TEXT)));
  const texts = new Set(keys.map((key) => String(key).slice(TEXT.length)));
  const entries = new Map(stored.map((entry) => [entry.id, entry]));

  const put = (entry: Entry): void => {
    for (const { key, whole } of longTexts(entry)) {
      if (whole === undefined || texts.has(key)) continue;
      store.put(whole, TEXT + key);
      texts.add(key);
    }
    entries.set(entry.id, withoutLongTexts(entry));
    store.put(entries.get(entry.id), ENTRY + entry.id);
  };
  const remove = (id: string): void => {
    entries.delete(id);
    store.delete(ENTRY + id);
  };

  // Version 1 wrote after the last save, and so before whatever has been typed here since.
  // Half a millisecond puts its work just before that, and ties with no entry's whole time.
  const saved = stored.reduce((most, { time }) => Math.max(most, time), 0);
  const since = [...changes.values()].flatMap((one) => (one && one.time > saved ? one.time : []));
  const migrated = await takeVersion1(store, Math.min(now(), ...since) - 0.5);
  for (const entry of migrated) if (entry) put(entry);
  for (const [id, entry] of changes) {
    if (!entry) remove(id);
    else if (entry.time >= (entries.get(id)?.time ?? 0)) put(entry);
  }
  for (const { id, deleted } of surplus([...entries.values()])) {
    if (!held.some((entry) => entry.id === id || (entry.previous === id && !deleted))) remove(id);
  }

  // Nobody can say which texts an unreadable entry needs.
  if (stored.length === records.length) {
    const needed = new Set([...entries.values()].flatMap(longTexts).map(({ key }) => key));
    for (const key of texts) if (!needed.has(key) && texts.delete(key)) store.delete(TEXT + key);
  }
  return { entries: [...entries.values()], texts, damaged: migrated.includes(undefined) };
}

/** Makes all of `changes` or none, tidies up around the `held` entries, and reads what is there. */
export function commit(database: UseStore, changes: Changes, held: Entry[]): Promise<Contents> {
  return database("readwrite", async (store) => {
    const applied = apply(store, changes, held).catch((error) => {
      store.transaction.abort();
      throw error;
    });
    return (await Promise.all([applied, done(store.transaction)]))[0];
  });
}

export function readText(database: UseStore, key: string): Promise<string | undefined> {
  return database("readonly", (store) => done(store.get(TEXT + key)));
}
