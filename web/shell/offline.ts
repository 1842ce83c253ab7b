// The page's side of the service worker. A new version waits for a click, and then only the tab
// that was clicked reloads.
import { notify } from "./notices.tsx";
import { allSaved } from "./storage.ts";

function offerUpdate(worker: ServiceWorker): void {
  const update = (): void => {
    if (worker.state !== "installed") location.reload(); // Another tab has let it in already.
    worker.addEventListener("statechange", () => worker.state === "activated" && location.reload());
    worker.postMessage("activate");
  };
  const run = async (): Promise<void> => {
    if (await allSaved()) return update();
    const warning =
      "Your input could not be saved, and updating would lose it. Copy it somewhere first.";
    notify("update", warning, { label: "Update anyway", run: update });
  };
  notify("update", "A new version of Mumoore is ready.", { label: "Update", run });
}

/** Resolves to whether the page now works offline. */
export async function goOffline(): Promise<boolean> {
  try {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    const watch = (worker: ServiceWorker | null): void => {
      const check = (): void => {
        if (worker?.state === "installed" && registration.active) offerUpdate(worker);
      };
      check();
      worker?.addEventListener("statechange", check);
    };
    watch(registration.waiting);
    watch(registration.installing);
    registration.addEventListener("updatefound", () => watch(registration.installing));
    registration.active?.postMessage("sweep");
    // An installed app may stay open for weeks.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) registration.update().catch(() => {});
    });
    if (!registration.active) {
      await new Promise((claimed) =>
        navigator.serviceWorker.addEventListener("controllerchange", claimed),
      );
    }
    return true;
  } catch {
    return false; // Plain HTTP, or storage blocked.
  }
}
