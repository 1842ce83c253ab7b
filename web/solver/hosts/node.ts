// Node. Graphviz takes longer to start than all the rest, and starts only asynchronously. So that
// `load` need not wait for it, the first DOT file starts it in a thread, and that call waits.
import type * as Files from "node:fs";
import type * as Threads from "node:worker_threads";
import type { Graphviz } from "../formats/graphviz.ts";
import { browser } from "./browser.ts";
import { type Host, importLate, locate, noGraphviz } from "./host.ts";

/** For a thread that has died. The largest file takes far less, even on a busy computer. */
const PATIENCE_MS = 300_000;

/**
 * A waiting call hears no events, so a thread that cannot start must say so itself. This part
 * therefore needs no file, and is a string so that no bundler rewrites it.
 */
const OPENING = `
  const { port, answered, script } = require("node:worker_threads").workerData;
  function answer(value) {
    port.postMessage(value);
    Atomics.store(answered, 0, 1);
    Atomics.notify(answered, 0);
  }
  import(script).then(({ serve }) => serve(answer)).catch((failure) => answer({ failure }));
`;

/** Shared by all solvers. It does not keep the process alive. */
let thread: Graphviz | undefined;

const asFile = (place: string): string | URL =>
  place.startsWith("file:") ? new URL(place) : place;

function startThread(threads: typeof Threads, files: typeof Files): Graphviz {
  // As data, a script is a module whatever the package.json beside it says.
  const [script, graphviz] = (["thread.js", "graphviz.js"] as const).map((name) => {
    const bytes = files.readFileSync(asFile(locate(name, node)));
    return `data:text/javascript;base64,${bytes.toString("base64")}`;
  });
  const { port1: near, port2: far } = new threads.MessageChannel();
  const answered = new Int32Array(new SharedArrayBuffer(4));
  const worker = new threads.Worker(OPENING, {
    eval: true,
    workerData: { port: far, answered, script, graphviz },
    transferList: [far],
    // The program's own flags and preloads, NODE_OPTIONS among them, might fail in a thread.
    execArgv: [],
    env: {},
  });
  worker.unref();
  return (source) => {
    near.postMessage(source);
    // The notice of the last answer can come this late, so only a change of the flag ends the wait.
    while (Atomics.wait(answered, 0, 0, PATIENCE_MS) === "ok");
    Atomics.store(answered, 0, 0);
    const answer = threads.receiveMessageOnPort(near)?.message ?? { complaint: "" };
    if (answer.failure || answer.complaint === "") {
      thread = undefined;
      void worker.terminate();
    }
    if (answer.failure) throw answer.failure;
    return answer;
  };
}

export const node: Host = {
  beside: (name) => `${__dirname}/${name}`,

  async read(place) {
    if (/^(https?|data):/.test(place)) return browser.read(place);
    const { promises } = await importLate<typeof Files>("node:fs");
    return promises.readFile(asFile(place));
  },

  async graphviz() {
    const threads = await importLate<typeof Threads>("node:worker_threads");
    const files = await importLate<typeof Files>("node:fs");
    return (source) => {
      try {
        thread ??= startThread(threads, files);
        return thread(source);
      } catch (cause) {
        throw noGraphviz(cause, "thread.js and graphviz.js");
      }
    };
  },
};
