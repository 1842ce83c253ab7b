// A part of the page that is fetched when it is first shown.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

interface LateProps<Module> {
  /** The same function on each render. */
  load(): Promise<Module>;
  children(module: Module): JSX.Element;
}

export function Late<Module extends object>({
  load,
  children,
}: LateProps<Module>): JSX.Element | null {
  const [module, setModule] = useState<Module | "failed">();
  useEffect(() => {
    load().then(setModule, () => setModule("failed"));
  }, [load]);
  if (module !== "failed") return module ? children(module) : null;
  return (
    <p class="bad" role="alert">
      This tool could not be loaded. Check your connection, and reload the page.
    </p>
  );
}
