// Each route to a compiler, on a PATH of stand-ins that download nothing.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";

const FIND = `import { findTools, which } from "${pathToFileURL(resolve("scripts/toolchain.js"))}";
  findTools(["emcc", "cmake"], ["node"]);
  console.log(which("emcc").replace(process.cwd(), ""));`;

/** `program PATH SCRIPT` writes a program. */
const PRELUDE = `#!/bin/sh
PATH=/usr/bin:/bin
program() { mkdir -p "$(dirname "$1")"; printf '#!/bin/sh\\n%s\\n' "$2" > "$1"; chmod +x "$1"; }`;

const EMCC = "echo emcc 4.0.9";
const CMAKE = "echo cmake version 3.25.1";
const FAILS = "exit 1";
const MICROMAMBA = `echo conda >> fetched
  program "$4/bin/cmake" "${CMAKE}"
  case "$*" in *emscripten=*) program "$4/bin/emcc" "${EMCC}";; esac`;
const without = (name) => `case "$*" in *${name}=*) exit 1;; esac\n${MICROMAMBA}`;
const FOR_EMSDK = {
  python3: "",
  git: `echo emsdk >> fetched; program "$7/emsdk"; program "$7/upstream/emscripten/emcc" "${EMCC}"`,
};

/** Gives a function that looks for the tools, and tells what has been downloaded so far. */
function computerWith(programs) {
  const cwd = mkdtempSync(join(tmpdir(), "mumoore-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const PATH = join(cwd, "bin");
  mkdirSync(PATH);
  writeFileSync(join(cwd, "fetched"), "");
  for (const [name, script] of Object.entries(programs))
    writeFileSync(join(PATH, name), `${PRELUDE}\n${script}\n`, { mode: 0o755 });
  return (before = "") => {
    const options = { cwd, env: { PATH }, encoding: "utf8" };
    const result = spawnSync(
      process.execPath,
      ["--input-type=module", "-e", before + FIND],
      options,
    );
    return { ...result, fetched: readFileSync(join(cwd, "fetched"), "utf8") };
  };
}

test.each([
  ["PATH", { emcc: EMCC, cmake: CMAKE, ...FOR_EMSDK }, /^\/bin/],
  ["PATH, if micromamba fails", { emcc: EMCC, cmake: CMAKE, micromamba: FAILS }, /^\/bin/],
  ["PATH, with conda-forge's CMake", { emcc: EMCC, micromamba: MICROMAMBA }, /^\/bin/],
  ["conda-forge", { micromamba: MICROMAMBA, ...FOR_EMSDK }, /env\/bin/],
  ["conda-forge, if PATH's is old", { emcc: "echo 3.1.6", micromamba: MICROMAMBA }, /env\/bin/],
  ["emsdk", { cmake: CMAKE, ...FOR_EMSDK }, /emsdk/],
  ["emsdk, if micromamba fails", { cmake: CMAKE, micromamba: FAILS, ...FOR_EMSDK }, /emsdk/],
  ["emsdk, with conda-forge's CMake", { micromamba: without("emscripten"), ...FOR_EMSDK }, /emsdk/],
  ["emsdk, if Binaryen is missing", { micromamba: without("binaryen"), ...FOR_EMSDK }, /emsdk/],
])("Emscripten comes from %s, and nothing is fetched twice", (_, programs, place) => {
  const find = computerWith(programs);
  const { stdout, stderr, fetched } = find();
  expect(stdout, stderr).toMatch(place);
  expect(find()).toMatchObject({ status: 0, stdout, fetched });
});

test.each([
  [{}, /^Install cmake 3.25\+, git, python3, .*\nOr install micromamba.*\n$/],
  [{ cmake: "echo 3.16.3", ...FOR_EMSDK }, /^Install cmake 3.25\+, on PATH/],
  [{ micromamba: FAILS, ...FOR_EMSDK }, /\nInstall cmake 3.25\+, on PATH.*\nmicromamba could not/],
  [{ cmake: CMAKE, python3: "", git: FAILS }, /\nInstall Emscripten 4\+/],
])("with no route %#, it says what to install, and leaves emsdk unfetched", (programs, message) =>
  expect(computerWith(programs)()).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(message),
    fetched: "",
  }),
);

test("on Windows it names a route that works, and fetches nothing", () => {
  const find = computerWith({ micromamba: MICROMAMBA });
  expect(find('Object.defineProperty(process, "platform", { value: "win32" });')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/wsl --install.*npm pack/s),
    fetched: "",
  });
});
