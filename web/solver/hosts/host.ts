import type { Graphviz } from "../formats/graphviz.ts";

/** What the library needs from the place where it runs. */
export interface Host {
  /** Where a file beside this script would be, for a bundle that has no `import.meta.url`. */
  beside(name: string): string;
  read(place: string): Promise<Uint8Array>;
  /** Never rejects, since DOT may not be needed. If Graphviz cannot start, calling it throws. */
  graphviz(): Promise<Graphviz>;
}

/** The library's other files. webpack and Vite know this very form, and copy the file. */
const FILES = {
  "mumoore.wasm": () => new URL("./mumoore.wasm", import.meta.url),
  "graphviz.js": () => new URL("./graphviz.js", import.meta.url),
  "thread.js": () => new URL("./thread.js", import.meta.url),
};

export function locate(name: keyof typeof FILES, host: Host): string {
  try {
    return FILES[name]().href;
  } catch {
    return host.beside(name);
  }
}

export function noGraphviz(cause: unknown, files: string): Error {
  const problem = `cannot start Graphviz, which reads DOT: ${(cause as Error).message}`;
  return new Error(`${problem}; copy ${files} from mumoore/lib to beside your bundle`, { cause });
}

/** An import that a user's bundler leaves alone. */
export function importLate<Module>(specifier: string): Promise<Module> {
  return import(/* @vite-ignore */ /* webpackIgnore: true */ specifier);
}
