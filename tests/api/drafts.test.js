// The store of drafts, with tabs that are only their storage and their desks.
import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { createStore, get, keys, set } from "idb-keyval";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { Desk } from "../../web/shell/desk.ts";
import { Archive } from "../../web/shell/drafts/archive.ts";
import { DEFAULTS } from "../../web/shell/schema.ts";
import { random } from "./random.js";

const VERSION_1 = JSON.parse(readFileSync("tests/fixtures/drafts-v1.json", "utf8"));
const LONG = `M${"I".repeat(5000)}`;

class Storage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, value) {
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

let database;
let local;
let full;
beforeEach(() => {
  [database, local, full] = [createStore(crypto.randomUUID(), "drafts"), new Storage(), false];
});

async function openTab(session = new Storage(), reloaded = false) {
  const [store, shared] = [database, local];
  const archive = new Archive({
    database: (mode, use) => (full ? Promise.reject(new Error("full")) : store(mode, use)),
    session: () => session,
    local: () => shared,
  });
  const { mu, epic } = await archive.resume(reloaded);
  return {
    archive,
    mu: new Desk(archive, mu),
    epic: new Desk(archive, epic),
    async type(word) {
      this.mu.edit({ word });
      await archive.save();
    },
    async earlier() {
      await archive.wake();
      return this.mu.earlier.map(({ draft, deleted }) => (deleted ? "deleted" : draft.word));
    },
    /** As a browser does, it gives IndexedDB no time. */
    close() {
      archive.close(true);
      archive.save = async () => {};
    },
    reload() {
      this.close();
      return openTab(session, true);
    },
    duplicate: () => openTab(Object.assign(new Storage(), session)),
  };
}

const longTexts = async () => (await keys(database)).filter((key) => key.startsWith("2 text"));

describe("tabs", () => {
  test("each gets its own text back, and a new one opens on the latest", async () => {
    const [first, second] = [await openTab(), await openTab()];
    await first.type("MIU");
    await second.type("MUU");
    expect((await first.reload()).mu.draft.word).toBe("MIU");
    const third = await openTab();
    expect(third.mu.draft.word).toBe("MUU");
    expect(await third.earlier()).toEqual(["MIU"]);
  });

  test("a duplicate starts with the same text, and then neither touches the other's", async () => {
    const first = await openTab();
    await first.type("MIU");
    await (await openTab()).type("MUU");
    const copy = await first.duplicate();
    expect(copy.mu.draft.word).toBe("MIU");
    await copy.type("MII");
    expect((await first.reload()).mu.draft.word).toBe("MIU");
    expect((await copy.reload()).mu.draft.word).toBe("MII");
  });

  test("only looking does not make a tab's work the latest", async () => {
    const [first, second] = [await openTab(), await openTab()];
    await first.type("MIU");
    await second.type("MUU");
    first.mu.edit({ tool: "play" });
    await first.archive.save();
    expect((await openTab()).mu.draft.word).toBe("MUU");
  });

  test.each(["MIU", LONG])("what had not reached the database is kept (%#)", async (word) => {
    const tab = await openTab();
    tab.mu.edit({ word });
    tab.close();
    expect((await openTab()).mu.draft.word).toBe(word);
    expect(Object.keys(local)).toEqual([]);
  });

  test("a game and the place in a replay survive a reload", async () => {
    const tab = await openTab();
    tab.mu.edit({ tool: "play", game: "MI MII" });
    tab.epic.edit({ machine: "2", start: "3", round: "40" });
    const { mu, epic } = await tab.reload();
    expect(mu.draft).toEqual(tab.mu.draft);
    expect(epic.draft).toEqual(tab.epic.draft);
  });

  test("while the database is full it says so, and afterwards it catches up", async () => {
    const tab = await openTab();
    full = true;
    await tab.type("MIU");
    expect(await tab.archive.flush()).toBe(false);
    full = false;
    expect(await tab.archive.flush()).toBe(true);
    expect((await openTab()).mu.draft.word).toBe("MIU");
  });

  test("whatever tabs do, each keeps its text, and displaced work stays listed", async () => {
    const below = random(1);
    const tabs = [await openTab()];
    const displaced = new Set();
    for (let step = 0; step < 300; step++) {
      const at = below(tabs.length);
      const { word } = tabs[at].mu.draft;
      const act = below(6);
      if (act < 2) tabs[at].mu.edit({ word: `typed ${step}` });
      if (act === 2) tabs[at].mu.open({ word: `example ${step}` });
      if (act === 2 && word.startsWith("typed")) displaced.add(word);
      if (act === 3) tabs[at] = await tabs[at].reload();
      if (act === 4) tabs.push(await tabs[at].duplicate());
      if (act === 5) await tabs[at].archive.save();
      if (act > 2) expect(tabs.at(act === 4 ? -1 : at).mu.draft.word).toBe(word);
    }
    for (const tab of tabs) tab.close();
    const last = await openTab();
    const typed = tabs.map(({ mu }) => mu.draft.word).filter((word) => word.startsWith("typed"));
    expect([last.mu.draft.word, ...(await last.earlier())]).toEqual(
      expect.arrayContaining([...displaced, ...typed]),
    );
  });
});

describe("the way back", () => {
  test.each(["open", "load"])("undoes %s, options included, after a reload too", async (how) => {
    const tab = await openTab();
    tab.mu.edit({ word: LONG, rules: "hofstadter", tool: "play", game: "MI MIU" });
    const before = tab.mu.draft;
    tab.mu[how]({ word: "MU", rules: "contest", tool: "why" });
    expect(tab.mu.draft.game).toBe("");
    const { mu } = await tab.reload();
    await mu.goBack();
    expect(mu.draft).toEqual(before);
  });

  test("undoes a link that changed only an option", async () => {
    const { mu } = await openTab();
    mu.open({ rules: "hofstadter" });
    await mu.goBack();
    expect(mu.draft).toEqual(DEFAULTS.mu);
    expect(mu.previous).toBeUndefined();
  });

  test("goes back one step at a time, and keeps a file that it leaves", async () => {
    const tab = await openTab();
    await tab.type("MIU");
    tab.mu.load({ word: "MUU" });
    tab.mu.open({ word: "MU" });
    await Promise.all([tab.mu.goBack(), tab.mu.goBack()]);
    expect(tab.mu.draft.word).toBe("MUU");
    await tab.mu.goBack();
    expect(tab.mu.draft.word).toBe("MIU");
    expect(await tab.earlier()).toEqual(["MUU"]);
  });

  test("is there for a new tab too, and for both", async () => {
    const first = await openTab();
    await first.type("MIU");
    first.mu.open({ word: "MU" });
    await first.archive.save();
    for (const { mu, archive } of [await openTab(), first]) {
      await archive.wake();
      await mu.goBack();
      await archive.save();
      expect(mu.draft.word).toBe("MIU");
    }
  });

  test("another opponent clears the place in the replay", async () => {
    const { epic } = await openTab();
    epic.edit({ machine: "2", start: "3", round: "40" });
    epic.load({ opponent: "1 R 1 1 1" });
    expect(epic.draft).toMatchObject({ machine: "", start: "", round: "" });
  });

  test("examples do not pile up, nor push out the user's own work", async () => {
    const tab = await openTab();
    await tab.type("MIU");
    for (let example = 0; example < 40; example++) tab.mu.open({ word: `M${example}` });
    const earlier = await tab.earlier();
    expect(earlier).toHaveLength(10);
    expect(earlier.at(-1)).toBe("MIU");
  });

  test("a run of generated opponents leaves no entries, unless one was worked on", async () => {
    const { epic } = await openTab();
    const opponents = () => epic.earlier.map(({ draft }) => draft.opponent);
    epic.edit({ opponent: "typed" });
    for (const seed of ["1", "2", "3"]) {
      epic.edit({ seed });
      epic.generate({ opponent: seed });
    }
    expect(opponents()).toEqual(["typed"]);
    epic.edit({ mine: "typed" });
    epic.generate({ opponent: "4" });
    epic.load({ opponent: "file" });
    epic.generate({ opponent: "5" });
    expect(opponents()).toEqual(["file", "4", "3", "typed"]);
  });

  test("opening earlier work puts the present work in its place", async () => {
    const tab = await openTab();
    await tab.type("MIU");
    tab.mu.load({ word: "MUU" });
    await tab.mu.reopen(tab.mu.earlier[0]);
    expect(tab.mu.draft.word).toBe("MIU");
    expect(await tab.earlier()).toEqual(["MUU"]);
  });
});

describe("deleting", () => {
  async function deleteLong() {
    const first = await openTab();
    await first.type(LONG);
    first.mu.open({ word: "MU" });
    first.mu.setDeleted(first.mu.earlier[0], true);
    return first.reload();
  }

  test("can be undone after a reload, and after many examples", async () => {
    const tab = await deleteLong();
    expect(await tab.earlier()).toEqual(["deleted"]);
    expect(tab.mu.previous).toBeUndefined();
    for (let example = 0; example < 20; example++) tab.mu.open({ word: `M${example}` });
    await tab.archive.save();
    tab.mu.setDeleted(tab.mu.earlier.at(-1), false);
    const { mu } = await tab.reload();
    await mu.reopen(mu.earlier.at(-1));
    expect(mu.draft.word).toBe(LONG);
  });

  test("frees a long text when it is erased", async () => {
    const tab = await deleteLong();
    tab.mu.erase();
    expect(await tab.earlier()).toEqual([]);
    expect(await longTexts()).toEqual([]);
  });

  test("frees it after 30 days", async ({ onTestFinished }) => {
    const tab = await deleteLong();
    onTestFinished(() => vi.useRealTimers());
    const start = Date.now();
    for (const [days, left] of [
      [29, 1],
      [31, 0],
    ]) {
      vi.setSystemTime(start + days * 86_400_000);
      await tab.archive.save();
      expect(await longTexts()).toHaveLength(left);
    }
  });

  test("a new tab does not open on deleted work", async () => {
    const [first, second] = [await openTab(), await openTab()];
    await first.type("MIU");
    await second.type("MUU");
    await first.archive.save();
    first.mu.setDeleted(first.mu.earlier[0], true);
    await first.archive.save();
    expect((await openTab()).mu.draft.word).toBe("MIU");
  });

  test("does not take the text from a tab that shows it", async () => {
    const [first, second] = [await openTab(), await openTab()];
    await first.type(LONG);
    await second.type("MUU");
    second.mu.setDeleted(second.mu.earlier[0], true);
    second.mu.erase();
    await second.archive.save();
    await first.archive.wake();
    expect((await first.reload()).mu.draft.word).toBe(LONG);
  });

  test("a long text is stored once, however many entries hold it", async () => {
    const tab = await openTab();
    tab.mu.edit({ batch: LONG });
    for (const word of ["MU", "MIU"]) tab.mu.open({ word });
    await tab.archive.save();
    await (await openTab()).archive.save();
    expect(await longTexts()).toHaveLength(1);
  });
});

describe("version 1", () => {
  const write = (word) =>
    set("mu", { ...VERSION_1.mu, draft: { ...VERSION_1.mu.draft, word }, own: ["word"] }, database);

  test("its drafts and shelf open whole, and only once", async () => {
    for (const view of ["mu", "epic"]) await set(view, VERSION_1[view], database);
    const tab = await (await openTab()).reload();
    expect(tab.mu.draft).toEqual({ ...DEFAULTS.mu, ...VERSION_1.mu.draft });
    expect(tab.epic.draft).toEqual({ ...DEFAULTS.epic, ...VERSION_1.epic.draft });
    expect(await tab.earlier()).toEqual(["MUUUI"]);
    await tab.mu.reopen(tab.mu.earlier[0]);
    expect(tab.mu.draft).toMatchObject({ ...VERSION_1.mu.draft, word: "MUUUI" });
  });

  test("what it left in localStorage as it closed is later than its record", async () => {
    await write("MIU");
    local.setItem("mumoore.mu", JSON.stringify(VERSION_1.mu));
    expect((await openTab()).mu.draft.word).toBe("MIIU");
    expect(Object.keys(local)).toEqual([]);
  });

  test("its open tab keeps its record, and adds to newer work without replacing it", async () => {
    await write("MIU");
    const tab = await openTab();
    await tab.type("MUU");
    expect(await get("mu", database)).toMatchObject({ version: 1, draft: { word: "MIU" } });
    await write("MIUIU");
    const again = await tab.reload();
    expect(again.mu.draft.word).toBe("MUU");
    expect(await again.earlier()).toContain("MIUIU");
  });

  test("its tab gets its own text on Update, though a newer tab has worked since", async () => {
    await write("MIU");
    await (await openTab()).type("MUU");
    expect((await openTab(new Storage(), true)).mu.draft.word).toBe("MIU");
  });
});

test("records of a later version, and unreadable ones, are left as they are", async () => {
  const records = { mu: { version: 3 }, "3 entry a": {}, "2 entry b": 7, "2 text c": LONG };
  for (const [key, value] of Object.entries(records)) await set(key, value, database);
  await (await openTab()).type("MIU");
  for (const [key, value] of Object.entries(records))
    expect(await get(key, database)).toEqual(value);
});
