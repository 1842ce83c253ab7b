import { spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { CLI, file, folder } from "./support.js";

export const ROCK = "1\nR 1 1 1\n";

export const shell = (script) => ["sh", "-c", script];

export function folderOf(name, files) {
  mkdirSync(join(folder, name), { recursive: true });
  for (const [inner, text] of Object.entries(files)) file(join(name, inner), text);
  return name;
}

/** Runs `mumoore test` in `folder`. No program meets the time limit, unless `args` set their own. */
export function trial([puzzle, ...args], command) {
  const all = [CLI, "test", puzzle, "--timeout", "100", ...args, "--", ...command];
  return spawnSync(process.execPath, all, { cwd: folder, encoding: "utf8" });
}
