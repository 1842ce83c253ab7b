// Emscripten's loaders, which the build writes to build/wasm/.
type Instantiate<Module> = (options?: {
  wasmBinary?: Uint8Array;
  locateFile?: (name: string) => string;
}) => Promise<Module>;

declare module "#wasm/mu.js" {
  const instantiate: Instantiate<import("./mu.ts").MuModule>;
  export default instantiate;
}

declare module "#wasm/written.js" {
  const instantiate: Instantiate<
    import("./written.ts").WrittenModule & import("./theorems.ts").TheoremsModule
  >;
  export default instantiate;
}

declare module "#wasm/epic.js" {
  const instantiate: Instantiate<import("./epic.ts").EpicModule>;
  export default instantiate;
}

declare module "#wasm/trial_mu.js" {
  const instantiate: Instantiate<import("./trial.ts").MuTrialModule>;
  export default instantiate;
}

declare module "#wasm/mumoore.js" {
  const instantiate: Instantiate<
    import("./mu.ts").MuModule &
      import("./written.ts").WrittenModule &
      import("./theorems.ts").TheoremsModule &
      import("./epic.ts").EpicModule &
      import("./trial.ts").MuTrialModule &
      import("./trial.ts").EpicTrialModule
  >;
  export default instantiate;
}
