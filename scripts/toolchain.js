// Finds or fetches what a task needs, into ignored folders. Runs on plain Node 20, before `npm ci`.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";

const TOOLS = resolve(".toolchain");
const [CONDA, BINARYEN, EMSDK] = ["env", "binaryen", "emsdk"].map((name) => join(TOOLS, name));
const EMSCRIPTEN = "4.0.9";
const PACKAGES =
  "nodejs=22 cmake ninja gtest clangxx=21 clang-tools=21 clang-format=21 compiler-rt=21 actionlint";

/** The oldest version that will do. */
const VERSIONS = {
  emcc: "4",
  cmake: "3.25",
  node: "22.19",
  "clang++": "17",
  "clang-tidy": "21",
  "clang-format": "21",
  actionlint: "1",
};

/** @type {(message: string) => never} */
export function stop(message) {
  console.error(message);
  process.exit(1);
}

/**
 * Standard output is left to the caller of `npm pack`, unless `stdout` says otherwise.
 * @type {(command: string, args: string[], stdout?: 1 | 2) => void}
 */
export function run(command, args, stdout = 2) {
  const { status, error } = spawnSync(command, args, { stdio: ["ignore", stdout, 2] });
  if (status !== 0)
    stop(`Failed: ${command} ${args.slice(0, 6).join(" ")} ${error?.message ?? ""}`);
}

/** @type {(...names: string[]) => string | undefined} */
export function which(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** @type {(tool: keyof typeof VERSIONS) => boolean} */
export function has(tool) {
  const version = spawnSync(tool, ["--version"], { encoding: "utf8" }).stdout?.match(
    /\d+\.\d+/,
  )?.[0];
  return (
    version !== undefined && version.localeCompare(VERSIONS[tool], "en", { numeric: true }) >= 0
  );
}

/** @type {(folder: string) => void} */
function addToPath(folder) {
  process.env.PATH = `${folder}${delimiter}${process.env.PATH}`;
}

/**
 * Fills `folder`, unless it was filled to the end before, here and from the same `recipe`.
 * @type {(folder: string, recipe: string, fill: () => void) => void}
 */
function once(folder, recipe, fill) {
  const [stamp, wanted] = [join(folder, ".made-from"), `${folder}\n${recipe}`];
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return;
  rmSync(folder, { recursive: true, force: true });
  fill();
  writeFileSync(stamp, wanted);
}

/** @type {(folder: string, packages: string) => void} */
function conda(folder, packages) {
  once(folder, packages, () => {
    console.error(`Fetching ${packages} from conda-forge. This happens once.`);
    run("micromamba", [
      "create",
      "-qy",
      "-p",
      folder,
      "--override-channels",
      "-c",
      "conda-forge",
      ...packages.split(" "),
    ]);
  });
}

/**
 * `wants` are fetched where that is possible, and done without where it is not.
 * @type {(needs: (keyof typeof VERSIONS)[], wants?: (keyof typeof VERSIONS)[]) => void}
 */
export function prepare(needs, wants = []) {
  const ownEmscripten = has("emcc");
  if (![...needs, ...wants].every(has) && (which("micromamba") || existsSync(CONDA))) {
    conda(CONDA, ownEmscripten ? PACKAGES : `${PACKAGES} emscripten=${EMSCRIPTEN}`);
    addToPath(join(CONDA, "bin"));
    process.env.CMAKE_PREFIX_PATH = CONDA;
    if (!ownEmscripten) {
      conda(BINARYEN, "binaryen=121"); // The one that comes with Emscripten here fails at -O3.
      process.env.EM_BINARYEN_ROOT = BINARYEN;
    }
  } else if (!ownEmscripten && which("git") && which("python3")) {
    const script = `git clone --depth 1 --branch $1 https://github.com/emscripten-core/emsdk.git "$0" &&
      "$0/emsdk" install $1 && "$0/emsdk" activate $1`;
    if (!existsSync(join(EMSDK, ".emscripten"))) {
      rmSync(EMSDK, { recursive: true, force: true });
      spawnSync("sh", ["-c", script, EMSDK, EMSCRIPTEN], { stdio: ["ignore", 2, 2] });
    }
    addToPath(join(EMSDK, "upstream/emscripten"));
  }

  const missing = needs.filter((tool) => !has(tool)).map((tool) => `${tool} ${VERSIONS[tool]}+`);
  if (missing.length > 0) {
    stop(`Missing: ${missing.join(", ")}. Put these on PATH, or install micromamba
(https://mamba.readthedocs.io) and run this again: it will then fetch them all into .toolchain/.`);
  }

  // The flags undo settings that an outer `npm install -g` or `npm pack --dry-run` hands down.
  once(resolve("node_modules"), readFileSync("package-lock.json", "utf8"), () =>
    run("npm", [
      "ci",
      "--ignore-scripts",
      "--include=dev",
      "--global=false",
      "--dry-run=false",
      `--prefix=${resolve()}`,
    ]),
  );
  addToPath(resolve("node_modules/.bin"));
  once(resolve("build"), `${which("emcc")}`, () => mkdirSync("build")); // CMake keeps absolute paths.
}

/**
 * Finds a browser for the tests, or installs Debian's if we are root.
 * @type {(variable: string, names: string[]) => boolean}
 */
export function findBrowser(variable, names) {
  if (!process.env[variable] && !which(...names) && process.getuid?.() === 0 && which("apt-get")) {
    spawnSync("sh", ["-c", `apt-get update && apt-get install -y ${names[0]}`], {
      stdio: ["ignore", 2, 2],
    });
  }
  const path = process.env[variable] ?? which(...names);
  if (path) process.env[variable] = path;
  return path !== undefined;
}
