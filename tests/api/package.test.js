import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { graphvizVersion } from "@viz-js/viz";
import { expect, test } from "vitest";
import { installTarball } from "../tarball.js";
import { file, folder, SAMPLE } from "./support.js";

// The Node that started the tests, which may be as old as 20, and no compiler in sight.
const node = process.env.npm_node_execpath ?? process.execPath;
const run = (command, args, options) =>
  execFileSync(command, args, { cwd: folder, encoding: "utf8", stdio: "pipe", ...options });

test("the tarball installs in an empty folder, and runs", async () => {
  installTarball(folder);
  const bin = join(folder, "node_modules/.bin/mumoore");
  expect(run(bin, ["mu"], { input: "1 MI" })).toBe("Yes\n");
  expect(run(node, [bin, "counter"], { input: SAMPLE, env: {} })).toMatch(/^2\n/);

  const program =
    'import { load } from "mumoore"; const theorem = (await load()).checkWord("MIU", "contest").theorem;';
  expect(run(node, [file("use.js", `${program} console.log(theorem);`)], { env: {} })).toBe(
    "true\n",
  );
  const dot = run(node, [bin, "convert", "--to", "dot"], { input: SAMPLE, env: {} });
  expect(run(node, [bin, "convert", "--to", "text"], { input: dot, env: {} })).toBe(SAMPLE);
  const typeCheck = (type) =>
    run(resolve("node_modules/.bin/tsc"), [
      "--strict",
      "--noEmit",
      "--module",
      "nodenext",
      "--target",
      "es2022",
      file("use.ts", `${program} export const typed: ${type} = theorem;`),
    ]);
  expect(typeCheck("boolean")).toBe("");
  expect(() => typeCheck("string")).toThrow();

  const server = spawn(node, [bin, "serve", "--port", "0"], { cwd: folder, env: {} });
  try {
    const [address] = String(await once(server.stdout, "data")).match(
      /http:\/\/127\.0\.0\.1:\d+\//,
    );
    expect(await (await fetch(address)).text()).toContain("<title>Mumoore</title>");
    expect((await fetch(`${address}nothing`)).status).toBe(404);
  } finally {
    server.kill();
  }
});

test("the builds carry their libraries' notices", () => {
  const page = readFileSync("dist/licenses.txt", "utf8");
  for (const name of ["preact", "@codemirror/view", "comlink", "Emscripten"])
    expect(page).toContain(name);
  for (const notices of [page, readFileSync("lib/licenses.txt", "utf8")]) {
    expect(notices).toContain(`Graphviz ${graphvizVersion}`);
    expect(notices).toContain("Eclipse Public License - v 2.0");
  }
});

test("Viz.js is pinned, since its output is read and its licence quoted", () => {
  const { devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  expect(devDependencies["@viz-js/viz"]).toMatch(/^[\d.]+$/);
});
