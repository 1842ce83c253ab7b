import { execSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLI, file, folder, mumoore, SAMPLE } from "./support.js";

const opponent = file("epic.in", SAMPLE);

test("help and version", () => {
  expect(mumoore(["--help"]).stdout).toMatch(/mumoore serve/);
  expect(mumoore(["judge", "--help"]).stdout).not.toMatch(/mumoore serve/);
  expect(mumoore(["--version"]).stdout).toBe(
    `${JSON.parse(readFileSync("package.json")).version}\n`,
  );
});

test("help fits a terminal, and breaks no option in two", () => {
  for (const line of mumoore(["--help"]).stdout.split("\n")) {
    expect(line.length).toBeLessThanOrEqual(80);
    expect(line).not.toMatch(/\[[^\]]*$/);
  }
});

test.each([
  ["generate ring 0", /from 1 to 10000,/],
  ["generate square 4", /takes random, memory, .* or hard,/],
  ["theorems --depth -1", /--depth.* no dash/],
])("%s says what would do", (line, advice) =>
  expect(mumoore(line.split(" ")).stderr).toMatch(advice),
);

test.each([
  [[]],
  [["frob"]],
  [["mu", "--json"]],
  [["mu", "--rules", "x"]],
  [["derive"]],
  [["derive", "MI", "--seconds", "soon"]],
  [["convert"]],
  [["counter", "missing"]],
  [["counter", "."]],
  [["--nope"]],
])("bad usage exits 2: %j", (args) =>
  expect(mumoore(args)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/^mumoore: /),
  }),
);

test("bad input is placed, and notes stay off standard output", () => {
  expect(mumoore(["counter", file("bad.in", "1\nR 1 0 1\n")])).toMatchObject({
    status: 2,
    stderr: "bad.in:2:5: target 0: states are counted from 1\n",
  });
  expect(mumoore(["mu"], "Sample Input\n2\nMI\nMU")).toMatchObject({
    status: 0,
    stdout: "Yes\nNo\n",
    stderr: "<stdin>:1:1: note: a title was skipped\n",
  });
});

test.each([
  Buffer.from(`\uFEFF${SAMPLE}`, "utf16le"),
  Buffer.from(SAMPLE, "utf16le"),
  Buffer.from(`# é\n${SAMPLE}`, "latin1"),
])("bytes that are not UTF-8 are refused: %#", (bytes) =>
  expect(mumoore(["counter"], bytes).stderr).toMatch(/^<stdin>:1:\d: .*not UTF-8/),
);

test("negative verdicts exit 1", () => {
  expect(mumoore(["derive", "MU"])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^No\./),
  });
  expect(mumoore(["verify"], "MI -> MIU")).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/step 1/),
  });
  const failed = mumoore(["judge", opponent, "-"], "1\nP 1 1 1\n");
  expect(failed.status).toBe(1);
  expect(failed.stdout).toMatch(
    /state 2.*from round 1 .* loop of 1 round, with 1 not won.*\(2, 1\)/s,
  );
});

test("derive --from gives the reason, and names a bad start", () => {
  expect(mumoore(["derive", "MII", "--from", "-"], "MIU\n")).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^No\. The start has a surplus of 1 − 3×1 = −2/),
    stderr: "",
  });
  expect(mumoore(["derive", "MII", "--from", "IU"])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^mumoore: --from: /),
  });
});

test("derive mentions the other rules where they differ", () => {
  expect(mumoore(["derive", "MIIU"]).stderr).toMatch(/Only doubling.*--rules hofstadter/s);
  expect(mumoore(["derive", "MIIU", "--rules", "hofstadter"]).stderr).toMatch(/different.\n$/);
  expect(mumoore(["derive", "MU"]).stderr).not.toMatch(/--rules/);
});

test("--json has the promised fields", () => {
  expect(JSON.parse(mumoore(["derive", "MUI", "--json"]).stdout)).toMatchObject({
    steps: 3,
    proved: true,
  });
  const counter = JSON.parse(
    mumoore(["counter", opponent, "--json", "--goal", "states", "-o", "epic.out"]).stdout,
  );
  expect(counter).toMatchObject({
    text: readFileSync(join(folder, "epic.out"), "utf8"),
    states: 2,
    worstLosses: 1,
    proved: true,
  });
  expect(JSON.parse(mumoore(["judge", opponent, "epic.out", "--json"]).stdout)).toMatchObject({
    passed: true,
    states: 2,
    worstLosses: 1,
  });
});

test("-o leaves the old file, and nothing else, when it fails", () => {
  file("kept.out", "old");
  const before = readdirSync(folder);
  expect(mumoore(["counter", "-o", "kept.out"], "1\nR 1 1").status).toBe(2);
  expect(mumoore(["counter", opponent, "-o", "no/such/folder"])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/cannot write/),
  });
  const input = `1\nR 1 1 1\n`.repeat(1000);
  const full = spawnSync(
    "sh",
    ["-c", `ulimit -f 1; "${process.execPath}" "${CLI}" counter -o kept.out`],
    { cwd: folder, input },
  );
  expect(full.status).not.toBe(0);
  expect(readFileSync(join(folder, "kept.out"), "utf8")).toBe("old");
  expect(readdirSync(folder)).toEqual(before);
});

test("a closed pipe ends quietly", () => {
  const script = `("${process.execPath}" "${CLI}" mu 2>&3; echo $? >&3) | head -1 >/dev/null`;
  expect(
    execSync(`(${script}) 3>&1`, { input: `200000\n${"MI\n".repeat(200_000)}`, encoding: "utf8" }),
  ).toBe("0\n");
});

test("a closed pipe does not turn a negative verdict into success", () => {
  const script = `(("${process.execPath}" "${CLI}" verify 2>&3; echo $? >&3) | true) 3>&1`;
  expect(execSync(script, { input: "MI MII MIII", encoding: "utf8" })).toBe("1\n");
});
