// A page or a worker.
import type * as GraphvizModule from "../formats/graphviz.ts";
import { type Host, importLate, locate, noGraphviz } from "./host.ts";

/** A page knows this only while the script first runs. A worker's location is its script. */
const script = globalThis.document?.currentScript as HTMLScriptElement | null | undefined;

export const browser: Host = {
  beside: (name) => new URL(name, script?.src || location.href).href,

  async read(url) {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  },

  // By URL, so that a bundler copies the file: its worker builds may be unable to split code.
  async graphviz() {
    try {
      const place = locate("graphviz.js", browser);
      return await (await importLate<typeof GraphvizModule>(place)).loadGraphviz();
    } catch (cause) {
      return () => {
        throw noGraphviz(cause, "graphviz.js");
      };
    }
  },
};
