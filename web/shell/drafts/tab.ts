// Ties the drafts to the life of the browser's tab.
import { createStore } from "idb-keyval";
import { Archive } from "./archive.ts";

// A user's Pages sites all share one origin, so the database is ours alone.
const store = createStore("mumoore", "drafts");

export const archive: Archive = new Archive({
  database: async (mode, use) => store(mode, use), // Where it is blocked, `store` throws.
  session: () => sessionStorage,
  local: () => localStorage,
});

export const reloaded: boolean = performance
  .getEntriesByType("navigation")
  .some((entry) => (entry as PerformanceNavigationTiming).type === "reload");

addEventListener("focus", () => archive.wake());
// A phone may end a hidden page without another word.
document.addEventListener("visibilitychange", () =>
  document.hidden ? archive.save() : archive.wake(),
);
addEventListener("beforeunload", (event) => {
  if (!archive.canClose) {
    event.preventDefault();
    event.returnValue = true; // Chrome before 119 heeds only this.
  }
  void archive.save();
});
addEventListener("pagehide", ({ persisted }) => archive.close(!persisted));
