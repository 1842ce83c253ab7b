// The way back from an example, a file or a link, and the list of earlier work.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Desk } from "./desk.ts";
import { DAYS_KEPT, type Entry, now } from "./drafts/entry.ts";
import { notify } from "./notices.tsx";
import { useSummaries } from "./summary.ts";

type AnyDesk = Desk<"mu"> | Desk<"epic">;

export function WayBack({ desk }: { desk: AnyDesk }): JSX.Element | null {
  const [listed, setListed] = useState(false);
  const { earlier, previous } = desk;
  if (earlier.length === 0 && !previous && !listed) return null;
  return (
    <div class="way-back small">
      <p class="row">
        {(earlier.length > 0 || listed) && (
          <button
            type="button"
            class="link"
            aria-expanded={listed}
            onClick={() => setListed(!listed)}
          >
            Earlier work ({earlier.filter(({ deleted }) => !deleted).length})
          </button>
        )}
        {previous && (
          <button type="button" class="link" onClick={() => desk.goBack()}>
            Back to what I had
          </button>
        )}
      </p>
      {listed && <List desk={desk} entries={earlier} onOpened={() => setListed(false)} />}
    </div>
  );
}

interface ListProps {
  desk: AnyDesk;
  entries: Entry[];
  onOpened(): void;
}

function List({ desk, entries, onOpened }: ListProps): JSX.Element {
  // An entry keeps its row until the list is closed, so a second click finds nothing else under it.
  const [opened] = useState(now);
  const binned = entries.filter(({ deleted }) => deleted && deleted < opened);
  const summaries = useSummaries(entries, (entry) => desk.read(entry));
  const open = async (entry: Entry): Promise<void> => {
    if (await desk.reopen(entry)) onOpened();
    else notify("input", "This entry could not be read.");
  };
  const row = (entry: Entry): JSX.Element => {
    const { id, time, deleted } = entry;
    return (
      <li key={id} class={deleted ? "deleted" : undefined}>
        <div class="row">
          <span class="grow">
            {new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "medium" })}
          </span>
          <button
            type="button"
            onClick={() => (deleted ? desk.setDeleted(entry, false) : open(entry))}
          >
            {deleted ? "Restore" : "Open"}
          </button>
          <button
            type="button"
            aria-disabled={Boolean(deleted)}
            onClick={() => deleted || desk.setDeleted(entry, true)}
          >
            {deleted ? "Deleted" : "Delete"}
          </button>
        </div>
        <dl>
          {summaries.get(id)?.map(([name, text], at) => (
            <div key={at}>
              <dt>{name}</dt>
              <dd>{text}</dd>
            </div>
          ))}
        </dl>
      </li>
    );
  };
  return (
    <>
      <ul aria-label="Earlier work">{entries.filter((one) => !binned.includes(one)).map(row)}</ul>
      {binned.length > 0 && (
        <details>
          <summary>Deleted ({binned.length})</summary>
          <ul aria-label="Deleted work">{binned.map(row)}</ul>
        </details>
      )}
      {entries.some(({ deleted }) => deleted) && (
        <p class="row">
          Deleted work is kept for {DAYS_KEPT} days.
          <button type="button" class="link" onClick={() => desk.erase()}>
            Erase it now
          </button>
        </p>
      )}
    </>
  );
}
