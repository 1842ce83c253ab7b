// The making of an opponent. A hard one takes long, so this lives outside any component, and goes on
// while the user looks at another tool or at MU.
import { useLayoutEffect, useState } from "preact/hooks";
import type { Desk } from "../shell/desk.ts";
import { dismiss, notify } from "../shell/notices.tsx";
import type { Diagnostic, Generated, GenerateProgress, Result } from "../solver/types.ts";
import { Lane } from "../workers/lane.ts";
import { spawnSolver } from "./use-solver.ts";

export interface Making {
  /** While it runs. It keeps the hardest so far. */
  stop?(): void;
  progress?: GenerateProgress;
  made?: Generated;
  /** Puts `made` on the desk, if it is not there yet. */
  open?(): void;
  error?: Diagnostic;
  failure?: string;
}

let making: Making = {};
let control: AbortController | undefined;
let lane: Lane | undefined;
const watchers = new Set<(making: Making) => void>();

function report(next: Making): void {
  making = next;
  for (const watcher of watchers) watcher(next);
}

export function useMaking(): Making {
  const [, watcher] = useState(making);
  useLayoutEffect(() => {
    watchers.add(watcher);
    return () => void watchers.delete(watcher);
  }, []);
  return making;
}

function open(desk: Desk<"epic">, made: Generated): void {
  dismiss("made");
  // Only a hard one has a cost. It is worth keeping, and if stopped early, no seed makes it again.
  desk[made.totalLosses === undefined ? "generate" : "load"]({ opponent: made.text });
  report({ made });
}

/** For a user who is by now at work on another opponent. */
function offer(desk: Desk<"epic">, made: Generated): void {
  const run = (): void => open(desk, made);
  report({ made, open: run });
  notify("made", "The opponent that you asked for is ready.", {
    action: { label: "Open it", run },
  });
}

/** Makes what the draft asks for, in place of any earlier order. */
export function make(desk: Desk<"epic">): void {
  const { family, size, seed, opponent } = desk.draft;
  const finish = (made?: Generated): void => {
    control?.abort();
    if (!made) report({});
    else if (desk.draft.opponent === opponent) open(desk, made);
    else offer(desk, made);
  };
  const stop = (): void => finish(making.progress);

  dismiss("made");
  control?.abort();
  control = new AbortController();
  report({ stop });
  lane ??= Lane.borrow(spawnSolver);
  lane.send({
    name: "generate",
    args: [family, Number(size), Number(seed), {}],
    signal: control.signal,
    onLoaded() {},
    onProgress: (progress) => report({ stop, progress: progress as GenerateProgress }),
    onResult(sent) {
      const result = sent as Result<Generated>;
      if (result.error) report({ error: result.error });
      else finish(result);
    },
    onFailure: (failure) => report({ failure }),
  });
}
