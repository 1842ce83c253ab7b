// A view's draft and the ways it changes. Typing changes it in place. Anything else that replaces
// part of it first puts the whole of it among the earlier work.
import type { Archive } from "./drafts/archive.ts";
import {
  content,
  covers,
  type Entry,
  earlier,
  newId,
  now,
  toFields,
  toTexts,
} from "./drafts/entry.ts";
import { DEFAULTS, type Drafts, type Fields, PLACES, TEXTS, type View } from "./schema.ts";

/** What every part of a view is given. */
export interface DeskProps<V extends View> {
  desk: Desk<V>;
  draft: Drafts[V];
}

/** What a view is given. It calls `onAnswer` when its main result is on the screen. */
export interface ViewProps<V extends View> extends DeskProps<V> {
  onAnswer(): void;
}

/** What means nothing once a text has been replaced. */
const DEPENDENTS: Partial<Record<string, string[]>> = {
  word: ["game"],
  opponent: ["machine", "start", "round"],
  mine: ["start", "round"],
};
const COURSE = ["rounds", "maxStates"];

export class Desk<V extends View> {
  /** Called for a change of more than the place. */
  onWork: () => void = () => {};
  draft!: Drafts[V];
  #entry!: Entry;
  /** The way back from the last `generate`. */
  #beforeGenerated?: string;

  constructor(
    private readonly archive: Archive,
    entry: Entry,
  ) {
    this.#show(entry);
  }

  /** The deleted too. */
  get earlier(): Entry[] {
    return earlier(this.archive.entries, this.#entry);
  }

  /** What the last example, file or link displaced, until the user types. */
  get previous(): Entry | undefined {
    return this.archive.entries.find(({ id, deleted }) => id === this.#entry.previous && !deleted);
  }

  /** The user typed or chose something. */
  edit(patch: Partial<Drafts[V]>): void {
    const changes = this.#changes(patch);
    const fields = Object.keys(changes);
    if (fields.length === 0) return;
    const { view, time, previous } = this.#entry;
    const worked = fields.some((field) => !PLACES.includes(field));
    this.#show({
      ...this.#changed(changes, true),
      time: worked || time === 0 ? now(time) : time,
      previous: fields.some((field) => field in TEXTS[view]) ? undefined : previous,
    });
    if (worked) this.onWork();
  }

  /** The user's own text arrives whole, as from a file. */
  load(patch: Partial<Drafts[V]>): void {
    this.#arrive(patch, true);
  }

  /** An example or a link arrives. It is judged by the contest's rules unless it says otherwise. */
  open(patch: Partial<Drafts[V]>): void {
    this.#arrive({ ...this.#defaults(COURSE), ...patch }, false);
  }

  /** A text arrives that a seed can make again. In a run of these, each replaces the last. */
  generate(patch: Partial<Drafts[V]>): void {
    const { previous } = this.#entry;
    if (this.#arrive(patch, false, previous === this.#beforeGenerated ? previous : undefined))
      this.#beforeGenerated = this.#entry.previous;
  }

  /** Returns to `previous`. What is on the desk is kept only if it has work of its own. */
  async goBack(): Promise<void> {
    const entry = this.previous && (await this.archive.fill(this.previous));
    if (!entry || entry.id !== this.#entry.previous) return;
    // Another tab may have a copy of the desk, and need the same way back.
    if (this.archive.entries.filter(({ previous }) => previous === entry.id).length === 1)
      this.archive.set(entry.id);
    if (!covers(entry, this.#entry)) this.#putAside();
    this.#replace(entry);
  }

  /** Opens a copy of earlier work. False if that could not be read. */
  async reopen(entry: Entry): Promise<boolean> {
    const whole = await this.archive.fill(entry);
    if (whole) this.#replace({ ...whole, previous: this.#putAside() });
    return whole !== undefined;
  }

  /** Its texts in full, unless one is gone. */
  async read(entry: Entry): Promise<Fields | undefined> {
    const whole = await this.archive.fill(entry);
    return whole && toFields(whole.draft);
  }

  /** Deletes or restores earlier work, and its copies. */
  setDeleted(entry: Entry, deleted: boolean): void {
    for (const other of this.archive.entries) {
      if (other.id !== this.#entry.id && content(other) === content(entry))
        this.archive.set(other.id, { ...other, deleted: deleted ? now() : undefined });
    }
  }

  /** Frees the room of all that has been deleted in this view. */
  erase(): void {
    for (const { id, view, deleted } of this.archive.entries)
      if (deleted && view === this.#entry.view) this.archive.set(id);
  }

  #changes(patch: object): Fields {
    const draft: Fields = this.draft;
    return Object.fromEntries(
      Object.entries(patch).filter(([key, value]) => value !== undefined && value !== draft[key]),
    );
  }

  #defaults(fields: string[]): Fields {
    const defaults = Object.entries(DEFAULTS[this.#entry.view]);
    return Object.fromEntries(defaults.filter(([field]) => fields.includes(field)));
  }

  #changed(changes: Fields, mine: boolean): Entry {
    const { view, draft, own } = this.#entry;
    return {
      ...this.#entry,
      draft: { ...draft, ...toTexts(changes) },
      own: Object.keys(TEXTS[view]).filter((field) =>
        field in changes ? mine && changes[field] !== "" : own.includes(field),
      ),
    };
  }

  /** False if it changes nothing. Given a `previous`, it puts nothing aside. */
  #arrive(patch: object, mine: boolean, previous?: string): boolean {
    const stale = Object.keys(this.#changes(patch)).flatMap((field) => DEPENDENTS[field] ?? []);
    const changes = this.#changes({ ...this.#defaults(stale), ...patch });
    if (Object.keys(changes).length === 0) return false;
    this.#replace({ ...this.#changed(changes, mine), previous: previous ?? this.#putAside() });
    return true;
  }

  #putAside(): string {
    const id = newId();
    this.archive.set(id, { ...this.#entry, id, time: now(this.#entry.time) });
    return id;
  }

  #replace(entry: Entry): void {
    this.#show({ ...entry, id: this.#entry.id, time: now(this.#entry.time) });
    this.onWork();
  }

  #show(entry: Entry): void {
    this.#entry = entry;
    this.draft = toFields(entry.draft) as Drafts[V];
    this.archive.hold(entry);
  }
}
