// Finds or fetches what a task needs, into ignored folders. Runs on plain Node 20, before `npm ci`.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";

const TOOLS = resolve(".toolchain");
const [CONDA, BINARYEN, EMSDK] = ["env", "binaryen", "emsdk"].map((name) => join(TOOLS, name));
const STAMP = ".made-from";
const EMSCRIPTEN = "4.0.9";
const EMSDK_SOURCE = "https://github.com/emscripten-core/emsdk.git";
const PACKAGES =
  "nodejs=22 cmake ninja gtest clangxx=21 clang-tools=21 clang-format=21 compiler-rt=21 actionlint";

const ON_WINDOWS = `Mumoore is built on Linux or macOS. On Windows, use WSL:
  1. Run "wsl --install", and open the Linux that it adds.
  2. There, install Node and micromamba, clone this project, and run "npm start".
To test programs that are built for Windows, run "npm pack" there too. Its tarball needs no
compiler: install it on Windows with "npm install -g" and the tarball's path.`;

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

/** @typedef {keyof typeof VERSIONS} Tool */

/** @type {(message: string) => never} */
export function stop(message) {
  console.error(message);
  process.exit(1);
}

/**
 * Standard output is left to the caller of `npm pack`, unless `stdout` says otherwise.
 * @type {(command: string, args: string[], stdout?: 1 | 2) => boolean}
 */
function succeeds(command, args, stdout = 2) {
  const { status, error } = spawnSync(command, args, { stdio: ["ignore", stdout, 2] });
  if (error) console.error(error.message);
  return status === 0;
}

/** @type {(command: string, args: string[], stdout?: 1 | 2) => void} */
export function run(command, args, stdout) {
  if (!succeeds(command, args, stdout)) stop(`Failed: ${command} ${args.slice(0, 6).join(" ")}`);
}

/** @type {(...names: string[]) => string | undefined} */
export function which(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** @type {(tool: Tool) => boolean} */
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
 * Whether `folder` was filled to the end, here and from this `recipe`.
 * @type {(folder: string, recipe: string) => boolean}
 */
function isFilled(folder, recipe) {
  const stamp = join(folder, STAMP);
  return existsSync(stamp) && readFileSync(stamp, "utf8") === `${folder}\n${recipe}`;
}

/**
 * Fills `folder`, unless that was done before. False if `fill` fails.
 * @type {(folder: string, recipe: string, fill: () => boolean) => boolean}
 */
function once(folder, recipe, fill) {
  if (isFilled(folder, recipe)) return true;
  rmSync(folder, { recursive: true, force: true });
  if (!fill()) return false;
  writeFileSync(join(folder, STAMP), `${folder}\n${recipe}`);
  return true;
}

/** @type {(folder: string, packages: string) => boolean} */
function conda(folder, packages) {
  if (!which("micromamba")) return isFilled(folder, packages);
  return once(folder, packages, () => {
    console.error(`Fetching ${packages} from conda-forge. This happens once.`);
    const options = ["-qy", "-p", folder, "--override-channels", "-c", "conda-forge"];
    return succeeds("micromamba", ["create", ...options, ...packages.split(" ")]);
  });
}

/**
 * conda-forge has no Emscripten for some platforms, but may still have the rest.
 * @type {() => void}
 */
function useConda() {
  const withEmscripten =
    !has("emcc") &&
    conda(CONDA, `${PACKAGES} emscripten=${EMSCRIPTEN}`) &&
    conda(BINARYEN, "binaryen=121"); // The one that comes with Emscripten here fails at -O3.
  if (withEmscripten) process.env.EM_BINARYEN_ROOT = BINARYEN;
  else if (!conda(CONDA, PACKAGES)) return;
  addToPath(join(CONDA, "bin"));
  process.env.CMAKE_PREFIX_PATH = CONDA;
}

/** @type {() => void} */
function useEmsdk() {
  const ready = once(EMSDK, EMSCRIPTEN, () => {
    console.error(`Fetching Emscripten ${EMSCRIPTEN} with emsdk. This happens once.`);
    return (
      succeeds("git", ["clone", "--depth", "1", "--branch", EMSCRIPTEN, EMSDK_SOURCE, EMSDK]) &&
      ["install", "activate"].every((step) => succeeds(join(EMSDK, "emsdk"), [step, EMSCRIPTEN]))
    );
  });
  if (ready) addToPath(join(EMSDK, "upstream/emscripten"));
}

/**
 * Puts the tools on PATH, each by the first route that works: PATH itself, conda-forge, emsdk.
 * `wants` are done without where no route has them.
 * @type {(needs: Tool[], wants?: Tool[]) => void}
 */
export function findTools(needs, wants = []) {
  if (process.platform === "win32") stop(ON_WINDOWS);
  if (isFilled(EMSDK, EMSCRIPTEN) && !has("emcc")) useEmsdk();
  if (![...needs, ...wants].every(has)) useConda();

  const missing = needs.filter((tool) => !has(tool));
  const others = missing.filter((tool) => tool !== "emcc");
  const install = others.map((tool) => `${tool} ${VERSIONS[tool]}+`);
  if (missing.includes("emcc")) {
    install.push(...["git", "python3"].filter((tool) => !which(tool)));
    // emsdk is a large download, so it waits until nothing else is missing.
    if (install.length === 0) {
      useEmsdk();
      if (!has("emcc")) install.push(`Emscripten ${VERSIONS.emcc}+ (https://emscripten.org)`);
    }
  }
  if (install.length === 0) return;
  const alternative = which("micromamba")
    ? "micromamba could not fetch everything here."
    : "Or install micromamba (https://mamba.readthedocs.io), which can fetch every tool.";
  stop(`Install ${install.join(", ")}, on PATH, and run this again.\n${alternative}`);
}

/**
 * The tools, the npm packages and a build folder.
 * @type {(needs: Tool[], wants?: Tool[]) => void}
 */
export function prepare(needs, wants) {
  findTools(needs, wants);
  // These undo settings that an outer `npm install -g` or `npm pack --dry-run` hands down.
  const flags = ["--include=dev", "--global=false", "--dry-run=false", `--prefix=${resolve()}`];
  const install = () => succeeds("npm", ["ci", "--ignore-scripts", ...flags]);
  if (!once(resolve("node_modules"), readFileSync("package-lock.json", "utf8"), install)) {
    stop("Failed: npm ci");
  }
  addToPath(resolve("node_modules/.bin"));
  // CMake keeps absolute paths.
  once(resolve("build"), `${which("emcc")}`, () => !!mkdirSync("build", { recursive: true }));
}

/**
 * Sets `variable` to a program for the tests. If none is there and we are root, installs Debian's.
 * @type {(variable: string, names: string[], debianPackage: string) => boolean}
 */
export function findProgram(variable, names, debianPackage) {
  if (!process.env[variable] && !which(...names) && process.getuid?.() === 0 && which("apt-get")) {
    succeeds("sh", ["-c", `apt-get update && apt-get install -y ${debianPackage}`]);
  }
  const path = process.env[variable] ?? which(...names);
  if (path) process.env[variable] = path;
  return path !== undefined;
}
