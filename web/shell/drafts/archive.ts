// One tab's access to the entries. They live in three places, any of which may be blocked or full:
//
//   sessionStorage  the entries that this tab shows, written at once. It outlasts a reload, and a
//                   duplicated tab gets a copy.
//   IndexedDB       every tab's entries and long texts, written a moment later.
//   localStorage    what was on its way to IndexedDB when a tab closed. Any other tab passes it on.
import type { UseStore } from "idb-keyval";
import { DEFAULTS, VIEWS, type View } from "../schema.ts";
import { type Changes, type Contents, commit, readText } from "./database.ts";
import {
  type Entry,
  longTexts,
  mapLongTexts,
  newestFirst,
  newId,
  now,
  readEntry,
  withoutLongTexts,
} from "./entry.ts";
import { isMigrated, migrate } from "./version-1.ts";

export interface Stores {
  database: UseStore;
  /** Functions, because a browser that blocks storage throws at the mention of it. */
  session(): Storage;
  local(): Storage;
}

const TAB = "mumoore.tab.";
const UNSAVED = "mumoore.unsaved.";
/** Set while no page writes to the tab's entries. A page that does not find it is a duplicate. */
const VACANT = "mumoore.vacant";

const DELAY_MS = 100;
const PATIENCE_MS = 3000;
/** localStorage is sure to take this many letters. */
const MAX_UNSAVED = 1_000_000;

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export class Archive {
  onChange: () => void = () => {};
  /** The last attempt to write to IndexedDB failed. */
  failing = false;
  /** A stored draft could not be read. */
  damaged = false;

  #stored: Contents = { entries: [], texts: new Set(), damaged: false };
  readonly #unsaved: Changes = new Map();
  readonly #held = new Map<View, Entry>();
  /** The keys in localStorage that we have read, and may remove once they are saved. */
  readonly #collected = new Set<string>();
  #saving = Promise.resolve();
  #timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly stores: Stores) {}

  get entries(): Entry[] {
    const unchanged = this.#stored.entries.filter(({ id }) => !this.#unsaved.has(id));
    return [...unchanged, ...[...this.#unsaved.values()].flatMap((entry) => entry ?? [])];
  }

  /** What the tab showed before, or else the latest work. Version 1 left no trace in its tab. */
  async resume(reloaded: boolean): Promise<Record<View, Entry>> {
    const { session } = this.stores;
    const vacant = attempt(() => session().getItem(VACANT));
    attempt(() => session().removeItem(VACANT));
    const first = async (view: View): Promise<Entry> => {
      const shown = attempt(() => readEntry(JSON.parse(session().getItem(TAB + view) ?? "")));
      const all = this.entries
        .filter((entry) => entry.view === view && !entry.deleted)
        .sort(newestFirst);
      const mine = shown
        ? [shown, ...all.filter(({ id }) => id === shown.id)]
        : all.filter((entry) => reloaded && vacant === null && isMigrated(entry));
      for (const candidate of [...mine, ...all]) {
        const entry = await this.fill(candidate);
        if (!entry) continue;
        if (vacant && entry.id === shown?.id) return entry;
        // A copy, so that no two pages write to one entry. It is the newer of the two.
        return { ...entry, id: newId(), time: entry.time && entry.time + 1 };
      }
      return { id: newId(), view, time: 0, draft: DEFAULTS[view], own: [] };
    };
    await this.flush();
    const [mu, epic] = await Promise.all(VIEWS.map(first));
    return { mu, epic };
  }

  /** With its long texts in memory, unless one is gone. */
  async fill(entry: Entry): Promise<Entry | undefined> {
    const known = [...this.entries, entry].flatMap(longTexts);
    const texts = new Map<string, string | undefined>();
    for (const { key } of longTexts(entry)) {
      const whole =
        known.find((text) => text.key === key && text.whole)?.whole ??
        (await readText(this.stores.database, key).catch(() => undefined));
      if (whole === undefined) return undefined;
      texts.set(key, whole);
    }
    return mapLongTexts(entry, ({ key }) => texts.get(key));
  }

  /** This is what the tab shows. */
  hold(entry: Entry): void {
    this.#held.set(entry.view, entry);
    const json = JSON.stringify(withoutLongTexts(entry));
    attempt(() => this.stores.session().setItem(TAB + entry.view, json));
    if (entry.time > 0) this.set(entry.id, entry);
  }

  /** Without `entry`, it erases. The write waits until the answer has been painted. */
  set(id: string, entry?: Entry): void {
    this.#unsaved.set(id, entry);
    this.#timer ??= setTimeout(() => this.save(), DELAY_MS);
    this.onChange();
  }

  /** Writes now, and learns what other tabs have written. */
  save(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#saving = this.#saving.then(() => this.#write());
    return this.#saving;
  }

  /** Saves, and says whether that worked. It does not wait for ever, as IndexedDB can hang. */
  async flush(): Promise<boolean> {
    const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, true));
    if (await Promise.race([this.save(), late])) this.failing = true;
    return !this.failing;
  }

  /** The user is back in this tab. Another may have deleted its entries meanwhile. */
  wake(): Promise<void> {
    for (const entry of this.#held.values()) this.hold(entry);
    return this.save();
  }

  /** Whether `close` could keep all that is unsaved. */
  get canClose(): boolean {
    const texts = this.entries.flatMap(longTexts).filter(({ key }) => !this.#stored.texts.has(key));
    return texts.reduce((sum, { whole = "" }) => sum + whole.length, 0) <= MAX_UNSAVED;
  }

  /** The page is going, and cannot wait for IndexedDB. Unless it goes `forGood`, it may be back. */
  close(forGood: boolean): void {
    if (forGood) attempt(() => this.stores.session().setItem(VACANT, "yes"));
    attempt(() => this.#forgetCollected());
    for (const [id, entry] of this.#unsaved) {
      const lean =
        entry &&
        mapLongTexts(entry, ({ key, whole }) => (this.#stored.texts.has(key) ? undefined : whole));
      attempt(() => this.stores.local().removeItem(UNSAVED + id));
      if (lean) attempt(() => this.stores.local().setItem(UNSAVED + id, JSON.stringify(lean)));
    }
  }

  #collect(): void {
    const local = this.stores.local();
    for (const key of Object.keys(local)) {
      const version1 = VIEWS.find((view) => key === `mumoore.${view}`);
      if (this.#collected.has(key) || !(version1 || key.startsWith(UNSAVED))) continue;
      this.#collected.add(key);
      const found = attempt(() => {
        const data = JSON.parse(local[key]);
        // Later than version 1's record in IndexedDB, which this was to replace.
        return version1 ? migrate(version1, data, now()) : [readEntry(data)];
      });
      for (const entry of found ?? []) {
        if (entry && !this.#unsaved.has(entry.id)) this.#unsaved.set(entry.id, entry);
      }
    }
  }

  #forgetCollected(): void {
    for (const key of this.#collected) this.stores.local().removeItem(key);
    this.#collected.clear();
  }

  async #write(): Promise<void> {
    attempt(() => this.#collect());
    const changes = new Map(this.#unsaved);
    try {
      this.#stored = await commit(this.stores.database, changes, [...this.#held.values()]);
      this.damaged ||= this.#stored.damaged;
      for (const [id, entry] of changes) {
        if (this.#unsaved.get(id) === entry) this.#unsaved.delete(id);
      }
      this.#forgetCollected();
      this.failing = false;
    } catch {
      this.failing = true;
    }
    this.onChange();
  }
}
