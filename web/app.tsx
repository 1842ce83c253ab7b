import type { JSX } from "preact";
import { useCallback, useLayoutEffect, useRef, useState } from "preact/hooks";
import { EpicView } from "./epic/view.tsx";
import { MuView } from "./mu/view.tsx";
import { meantLink } from "./shell/address.ts";
import type { Desk } from "./shell/desk.ts";
import { archive } from "./shell/drafts/tab.ts";
import { makeLink, readLink, viewOf } from "./shell/link.ts";
import { dismiss, Notices, notify } from "./shell/notices.tsx";
import { goOffline } from "./shell/offline.ts";
import type { View } from "./shell/schema.ts";
import { Copy } from "./shell/take-away.tsx";

export type Desks = { [V in View]: Desk<V> };

const TITLES: Record<View, string> = { mu: "MU", epic: "Epic Win" };
const NOT_SAVED =
  "Your input is not being saved, because this browser's storage is full or blocked. Deleting earlier work, and then erasing it, may make room.";

/** Takes a link out of the address, so that a reload keeps later edits. */
function leaveLink(): void {
  if (location.hash.includes("?")) history.replaceState(null, "", `#/${viewOf(location.hash)}`);
  dismiss("input");
}

/** Opens the link in the address, if any. One that is refused stays there, to be corrected. */
export async function follow(desks: Desks): Promise<void> {
  const link = meantLink(location.search, location.hash);
  const view = viewOf(link);
  if (link.includes("?")) history.replaceState(null, "", location.pathname + link);
  try {
    const draft = await readLink(view, link);
    if (draft) desks[view].open(draft);
    leaveLink();
  } catch (error) {
    notify("input", (error as Error).message);
  }
}

export function App({ desks }: { desks: Desks }): JSX.Element {
  const [, setRevision] = useState(0);
  const view = viewOf(location.hash);
  useLayoutEffect(() => {
    const refresh = (): void => setRevision((revision) => revision + 1);
    archive.onChange = refresh;
    desks.mu.onWork = desks.epic.onWork = () => {
      leaveLink();
      dismiss("damage");
    };
    addEventListener("hashchange", () => follow(desks).then(refresh));
  }, [desks]);
  useLayoutEffect(() => {
    document.title = `${TITLES[view]} · Mumoore`;
  }, [view]);

  const { failing, damaged } = archive;
  useLayoutEffect(() => (failing ? notify("storage", NOT_SAVED) : dismiss("storage")), [failing]);
  useLayoutEffect(() => {
    if (damaged) notify("damage", "A saved draft of yours could not be read.");
  }, [damaged]);

  // Precaching would compete with the first answer for the network, so it waits for that.
  const [offline, setOffline] = useState(false);
  const answered = useRef(false);
  const onAnswer = useCallback(() => {
    if (!answered.current) void goOffline(() => setOffline(true));
    answered.current = true;
  }, []);

  return (
    <>
      <header class="row">
        <span class="brand">Mumoore</span>
        <nav class="row">
          {(["mu", "epic"] as const).map((one) => (
            <a key={one} href={`#/${one}`} aria-current={one === view ? "page" : undefined}>
              {TITLES[one]}
            </a>
          ))}
        </nav>
        <Copy
          label="Copy link"
          text={() =>
            makeLink(view, desks[view].draft).then((hash) => new URL(hash, location.href).href)
          }
        />
      </header>
      <main>
        {view === "mu" ? (
          <MuView desk={desks.mu} draft={desks.mu.draft} onAnswer={onAnswer} />
        ) : (
          <EpicView desk={desks.epic} draft={desks.epic.draft} onAnswer={onAnswer} />
        )}
      </main>
      <footer class="row small">
        <span aria-live="polite">
          Everything runs on your device.{offline && " Ready to work offline."}
        </span>
        <a href="licenses.txt">Licences</a>
      </footer>
      <Notices />
    </>
  );
}
