// The far end of the thread that node.ts starts.
import { workerData } from "node:worker_threads";
import type * as GraphvizModule from "../formats/graphviz.ts";
import { importLate } from "./host.ts";

/** `answer` wakes the near end. */
export async function serve(answer: (value: unknown) => void): Promise<void> {
  const { loadGraphviz } = await importLate<typeof GraphvizModule>(workerData.graphviz);
  const graphviz = await loadGraphviz();
  workerData.port.on("message", (source: string) => answer(graphviz(source)));
}
