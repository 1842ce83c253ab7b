// Emscripten's loader, which the build writes to build/wasm/.
declare module "#glue" {
  export default function instantiate(options?: {
    wasmBinary?: Uint8Array;
  }): Promise<import("./module.ts").Module>;
}
