import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { CLI, folder } from "./support.js";

const blocks = (language, page = "docs/reference.md") =>
  readFileSync(page, "utf8")
    .split(`\`\`\`${language}\n`)
    .slice(1)
    .map((rest) => rest.split("```")[0]);
const output = (command, args) =>
  spawnSync(command, args, { cwd: folder, encoding: "utf8" }).stdout;

test("the command-line examples print what they show", () => {
  const examples = blocks("console").join("").split(/^\$ /m).slice(1);
  expect(examples.length).toBeGreaterThan(5);
  for (const example of examples) {
    const [command, ...shown] = example.split("\n");
    expect(
      output("sh", ["-c", `mumoore() { "${process.execPath}" "${CLI}" "$@"; }; ${command}`]),
      command,
    ).toBe(shown.join("\n"));
  }
});

test.each(["docs/reference.md", "docs/library.md"])(
  "the example in %s prints what its comments say",
  (page) => {
    const program = blocks("js", page).find((block) => block.includes("console.log"));
    const shown = [...program.matchAll(/; \/\/ (.*\n)/g)].map((match) => match[1]).join("");
    const runnable = program.replace('"mumoore"', `"${pathToFileURL(resolve("lib/index.js"))}"`);
    expect(output(process.execPath, ["--input-type=module", "-e", runnable])).toBe(shown);
  },
);
