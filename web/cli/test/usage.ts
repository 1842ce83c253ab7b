// What a running program and its children have used so far. Node does not tell, so the system is
// asked: /proc on Linux, and ps on macOS and the BSDs. Windows has nothing as cheap.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

export interface Usage {
  cpuSeconds: number;
  /** It has a core or is waiting for one, rather than sleeping or blocked. */
  runnable: boolean;
}

const LINUX = process.platform === "linux";

/** In /proc, whatever the kernel's own rate. */
const TICKS_A_SECOND = 100;

/** How often it is worth asking. */
export const SAMPLE_EVERY_MS: number = LINUX || process.platform === "win32" ? 10 : 100;

/** A process or a thread may end at any moment. */
function unlessGone<T>(read: () => T[]): T[] {
  try {
    return read();
  } catch {
    return [];
  }
}

/** The fields after the name: the state is 0, and 11 to 14 are its ticks and its dead children's. */
function statOf(folder: string): string[] {
  const stat = readFileSync(`${folder}/stat`, "latin1");
  return stat.slice(stat.lastIndexOf(")") + 2).split(" ");
}

/** A parent is read before its children, so one that ends meanwhile is never counted twice. */
function fromProc(pid: number | string): Usage[] {
  return unlessGone(() => {
    const ticks = statOf(`/proc/${pid}`).slice(11, 15);
    const threads = readdirSync(`/proc/${pid}/task`).map((id) => `/proc/${pid}/task/${id}`);
    const runnable = threads.some((thread) => unlessGone(() => statOf(thread))[0] === "R");
    const children = threads.flatMap((thread) =>
      unlessGone(() => readFileSync(`${thread}/children`, "latin1").match(/\d+/g) ?? []),
    );
    const cpuSeconds = ticks.reduce((sum, count) => sum + Number(count), 0) / TICKS_A_SECOND;
    return [{ cpuSeconds, runnable }, ...children.flatMap(fromProc)];
  });
}

/** Lines such as "4662 R+ 0:01.25". */
function fromPs(group: number): Usage[] {
  const args = ["-A", "-o", "pgid=", "-o", "state=", "-o", "time="];
  return unlessGone(() => execFileSync("ps", args, { encoding: "utf8" }).split("\n"))
    .map((line) => line.trim().split(/\s+/))
    .filter(([id]) => Number(id) === group)
    .map(([, state, time]) => ({
      cpuSeconds: time.split(":").reduce((sum, part) => 60 * sum + Number.parseFloat(part), 0),
      runnable: state.startsWith("R"),
    }));
}

/** Nothing, where the system does not say. `pid` leads a process group. */
export function usageOf(pid: number): Usage | undefined {
  if (process.platform === "win32") return undefined;
  const parts = LINUX ? fromProc(pid) : fromPs(pid);
  if (parts.length === 0) return undefined;
  return {
    cpuSeconds: parts.reduce((sum, part) => sum + part.cpuSeconds, 0),
    runnable: parts.some((part) => part.runnable),
  };
}
