// Graphviz, loaded when the first diagram is asked for.
import { instance } from "@viz-js/viz";
import { serve } from "../../workers/serve.ts";

export interface Rendered {
  index: number;
  svg: string;
}

serve(async () => {
  const viz = await instance();
  /** The first of `sources` that fits in `width` by `height` units, or else the last. */
  function render(sources: string[], width: number, height: number): Rendered {
    for (let index = 0; ; index++) {
      const svg = viz.renderString(sources[index], { format: "svg" });
      const [, across, down] = /width="(\d+)pt" height="(\d+)pt"/.exec(svg) ?? [];
      if (index === sources.length - 1 || (+across <= width && +down <= height))
        return { index, svg };
    }
  }
  return (_, args) => render(...(args as Parameters<typeof render>));
});
