import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { mumoore, place, solver } from "./support.js";

const verify = (text, options) => solver.verify(text, "hofstadter", options);
const complaint = (result) => place({ error: result.error ?? result.fault });

describe("plain layouts", () => {
  test.each([
    "MI\nMII\nMIIII\nMUI",
    "MI -> MII -> MIIII -> MUI",
    "MI→MII→MIIII→MUI.",
    "mi, mii, miiii, mui",
    "MI MII MIIII MUI",
    "MI\r\n-> MII\r\n-> MIIII\r\n-> MUI\r\n",
    "MI ->\nMII ->\nMIIII ->\nMUI",
    "1. MI (axiom)\n2) MII by rule 2, from 1\n(3) MIIII [Mx -> Mxx]\nStep 4: MUI, III -> U",
    "MI -> MII (double) -> MIIII (double) -> MUI (III → U)",
    "MI start, MII double, MIIII double, MUI rule 3",
    "A proof of MUI\n\n- MI\n- MII\n- MIIII  # so far so good\n- MUI",
    "Proof: MI => MII => MIIII => MUI",
    "MI > MII –> MIIII ⟹ MUI",
    "MI then MII - MIIII ↦ MUI",
    "MI -> MII\nMII -> MIIII\nMIIII -> MUI",
    "MU puzzle\n1. MI\n2. MII from MI\n3. MIIII rule 2: MII -> MIIII\n4. MUI",
  ])("reads %j", (text) => {
    const { valid, lines } = solver.verify(text);
    expect(valid).toBe(true);
    expect(lines.map(({ rule }) => rule)).toEqual([
      "start",
      "double",
      "double",
      "replace III by U",
    ]);
  });

  test.each([
    ["MI > MII > MU", "contest", /step 2/],
    ["MI then MII then MU", "contest", /step 2/],
    ["MI, MII, IIU", "contest", /step 2/],
    ["MI -> MII -> MII -> MIIII", "contest", /step 2/],
    ["MII -> MIIII", "contest", /^1:1: .*starts from MI/],
    ["MI\nMII\nMIII", "contest", /^3:1: step 2: .*double, gives "MIIII".*never just a part/],
    ["MI -> MIU", "contest", /^1:7: step 1: .*Hofstadter's allow it/],
    ["MI, MIU, MIUU", "hofstadter", /only after an I/],
    ["MI MII MIIII MU", "contest", /replace III by U, gives "M(UI|IU)"/],
    ["MI MII MIIII MIU MIIII", "contest", /one direction/],
    [
      "MI MII MIIII MIIIIU MIUU MIUUIUU MIUUIUUIUU",
      "hofstadter",
      /step 6: .*gives "MIUUIUUIUUIUU"/,
    ],
  ])("catches %j", (text, rules, message) => {
    const { valid, fault } = solver.verify(text, rules);
    expect(valid).toBe(false);
    expect(place({ error: fault })).toMatch(message);
  });

  test.each(["MI -> MIX", "MI\nMII\nXIIII", "MI, MIIX", "mi, mii, muX", "MX"])(
    "refuses %j",
    (text) => {
      expect(place(solver.verify(text))).toMatch(/"X" is not a letter/);
    },
  );
});

const CASES = ["derivations", "written"].flatMap((name) =>
  readFileSync(`tests/fixtures/${name}.jsonl`, "utf8").trim().split("\n"),
);

test.each(CASES.map((line) => JSON.parse(line)))("$name: $expect", ({ text, word, ...wanted }) => {
  const result = verify(text);
  const noted = result.notes?.length > 0 && wanted.expect.includes("noted");
  const outcome = result.error
    ? "refused"
    : !result.valid
      ? "not valid"
      : noted
        ? "noted"
        : "valid";
  const allowed = { "never valid": ["not valid", "refused"] }[wanted.expect];
  expect(allowed ?? wanted.expect.split(" or "), complaint(result)).toContain(outcome);
  if (outcome === "valid") expect(result.word).toBe(word);
  if (outcome === "not valid" && wanted.step) expect(result.steps + 1).toBe(wanted.step);
});

test.each([
  "Sure! Here's a derivation of **MUI** in the MIU system:\n\n1. **MI** — axiom\n2. **MII** — Rule 2 (Mx → Mxx, with x = I)\n3. **MIIII** — Rule 2 (x = II)\n4. **MUI** — Rule 3 (replace the first III with U)\n\nTherefore, **MUI** is a theorem.",
  "\\begin{align*} MI &\\to MII && \\text{(Rule II)}\\\\ &\\to MIIII && \\text{(Rule II)} \\\\ &\\to MUI && \\text{(Rule III)} \\end{align*}",
  "I start with MI. I double it to get MII. Doubling again gives MIIII. Then I replace III with U, giving MUI.",
  "[10:31] A: MI -> MII\n[10:32] A: then MIIII\n[10:32] B: and MUI, I think",
  "step,word,rule\n0,MI,\n1,MII,2\n2,MIIII,2\n3,MUI,3",
  "1. MI\n2. MIU (1, R1)\n3. MII [R2, 1]\n4. MIIII (2)\n5. MUI (3)",
  "MI -> MII -> MIIII -> M[III]I -> MUI",
  "Theorem. MUI.\nProof. MI, MII, MIIII, MUI. □",
  "MI -> MII -> MIIII -> MUI (rules 2, 2, 3)",
  "MI <- axiom\nMII <- doubled\nMIIII\nMUI",
  "Rule 1: xI → xIU, as in MII → MIIU\nRule 3: III → U, as in MUIII → MUU\n\nMI → MII → MIIII → MUI",
  "$MI \\to MII \\to MIIII \\to MUI$\nand therefore $\\vdash MUI$.",
  ">>> from miu import derive\n>>> derive('MUI')\n['MI', 'MII', 'MIIII', 'MUI']",
])("reads %j", (text) => expect(verify(text)).toMatchObject({ valid: true, word: "MUI" }));

test.each([
  "MI\nMII\nthen MI then MIU",
  "MI -> MII -> MU puzzle",
  "MI \\to MII \\to \\mu",
  "MI\nMII\nI",
  "MI\nMII\nSo MI is a theorem",
  "Goal: MU\nMI\nMII",
  "MU is not derivable",
  "a) MU: no\nb) MIII: no",
  "MI\nMI^0",
  "MI <- MII",
  "MI \\leftarrow MII",
  "MI ⟸ MII",
  "Theorem. MU.\nProof. MI, MII.",
  "MI\nMI^999999999",
])("does not pass %j", (text) => expect(verify(text).valid).not.toBe(true));

test("names the step of a wrong last word in a bracketed list", () => {
  expect(complaint(verify("path = [MI, MII, MIIII, MUU]"))).toMatch(/^1:25: step 3/);
});

test("does not blame a step for a short word in a closing remark", () => {
  const { fault, parts } = verify("MI, MII, MIIII, MUI\nI got this while going for MU.");
  expect(!fault || parts[0].unclear).toBe(true);
});

test("reads a lone M as a word where it is a row", () => {
  expect(complaint(verify("MI  start\nMII  double\nM  delete UU"))).toMatch(/^3:1: step 2/);
  expect(complaint(verify("MI\nM by rule 4\nMII by rule 2"))).toMatch(/^2:1: step 1/);
  expect(verify("MUU  start\nM  delete UU", { from: "MUU", to: "M" }).valid).toBe(true);
  expect(verify("M", { from: "M" })).toMatchObject({ valid: true, steps: 0 });
  expect(verify("MI\nMII\nM stays at the front.")).toMatchObject({ valid: true, word: "MII" });
});

describe("citations", () => {
  test.each([
    ["MI\nMII by rule 3", /^2:8: step 1: the wrong rule is cited.* rule 2 \(double\)/],
    ["MI\nMII (delete UU)", /step 1: the wrong rule is cited/],
    ["MI -1-> MII", /step 1: the wrong rule is cited/],
    ["1. MI\n2. MII from 1\n3. MIIII from 1", /step 2: it cites line 1, but/],
    ["MI, MII, MIIII, MUI\nRules used: 2, 1, 3", /^2:16: step 2: the wrong rule is cited/],
    ["MI\nMII (règle 4)", /wrong rule/],
    ["MI\nMII (3rd rule)", /wrong rule/],
    ["MI\nMII by Rule No. 3", /wrong rule/],
    ["1. MI\n2. MII\n3. MIIII (1, R2)", /it cites line 1/],
    ["1. MI\n2. MII from 7", /no line 7 comes before it/],
  ])("names the wrong one in %j", (text, message) => {
    expect(complaint(verify(text))).toMatch(message);
  });

  test("that may be something else get a note, and no blame", () => {
    expect(verify("MI\nMII (3)")).toMatchObject({
      valid: true,
      notes: [{ line: 2, column: 6, message: expect.stringMatching(/if this cites the rule/) }],
    });
  });

  test.each([
    "MI\nPick a rule (1-4): 2\nMII\nPick a rule (1-4): 2\nMIIII",
    "MI → MII → MIIII, by rules I–IV",
  ])("are not read in the range of %j", (text) => {
    expect(verify(text)).toMatchObject({ valid: true, notes: [] });
  });

  test("in a list that does not match the steps, are said to be unchecked", () => {
    expect(verify("MI, MII, MIIII, MUI (rules 2, 3)")).toMatchObject({
      valid: true,
      notes: [{ message: expect.stringMatching(/list was not checked/) }],
    });
  });

  test("under the contest's rules, are all its own numbers or all Hofstadter's", () => {
    const cited = (...rules) =>
      solver.verify(
        `MI\n${["MII", "MIIII", "MUI"].map((w, i) => `${w} rule ${rules[i]}\n`).join("")}`,
      );
    expect(cited(1, 1, 2)).toMatchObject({ valid: true, notes: [] });
    expect(cited(2, 2, 3)).toMatchObject({
      valid: true,
      notes: [{ message: expect.stringMatching(/Hofstadter's/) }],
    });
    expect(cited(1, 2, 3).valid).toBe(false);
  });
});

test("says where each word was read, in an editor's columns", () => {
  expect(verify("😀 I start at MI\r\nrule 2: M I I").written).toEqual([
    { line: 1, column: 15, length: 2 },
    { line: 2, column: 9, length: 5 },
  ]);
});

test.each([
  ["MI MII MIIIIIIII", /two doublings at once/],
  ["MI MII MIII", /never just a part/],
  ["MI MII MUI", /two steps at once, with "MIIII" between/],
])("the message fits the mistake in %j", (text, message) => {
  expect(complaint(verify(text))).toMatch(message);
});

test("starts and ends where it is told to", () => {
  expect(verify("MIII MU", { from: "miii", to: "MU" })).toMatchObject({ valid: true, steps: 1 });
  expect(verify("MI MII", { from: "MIII" })).toMatchObject({ valid: false, endsElsewhere: false });
  expect(verify("MI MII", { to: "MU" })).toMatchObject({ valid: false, endsElsewhere: true });
  expect(verify("MI", { from: "IM" }).error.input).toBe("from");
  expect(verify("MI", { to: "MX" }).error.input).toBe("to");
  expect(() => verify("MI", "MU")).toThrow(TypeError);

  expect(mumoore(["verify", "--from", "MIII", "--to", "MU"], "MIII MU")).toMatchObject({
    status: 0,
    stdout: "MIII  start\nMU  replace III by U\nValid: 1 step, from MIII to MU.\n",
  });
  expect(mumoore(["verify", "--to", "MU"], "MI MII")).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/Not valid.* ends at "MII", not at "MU"/),
  });
  expect(mumoore(["verify", "--from", "MX"], "MI").status).toBe(2);
});

describe("a sheet", () => {
  test.each([
    ["a) MI → MII b) MI → MIU", ["a)", "b)"]],
    ["MI MII\nMI MIU", ["1", "2"]],
    ["MI\nMII\nMI\nMIU", ["1", "2"]],
    ["(i) MII: MI, MII\n(ii) MIU: MI, MIU", ["(i)", "(ii)"]],
    ["2.1 Derive MII from MI.\nMI\nMII\n2.2 Derive MIU from MI.\nMI\nMIU", ["2.1", "2.2"]],
    ["## Exercise 1\n1. MI\n2. MII\n## Exercise 2\n1. MI\n2. MIU", ["Exercise 1", "Exercise 2"]],
    ["a) MI -> MII\nb) MU is not derivable.\nc) MI -> MIU", ["a)", "c)"]],
  ])("has a part for each derivation in %j", (text, [first, second]) => {
    expect(verify(text)).toMatchObject({
      valid: true,
      word: "MIU",
      parts: [
        { label: first, valid: true, word: "MII" },
        { label: second, valid: true, word: "MIU" },
      ],
    });
  });

  test("is described by its first part that fails, which stops no other", () => {
    expect(verify("a) MI, MII\nb) MI, MIII\nc) MI, MIX\nd) MI, MIU")).toMatchObject({
      valid: false,
      fault: { line: 2 },
      parts: [
        { valid: true },
        { valid: false, unclear: false },
        { unclear: true },
        { valid: true },
      ],
    });
    expect(verify("a) MI, MIX\nb) MI, MIU")).toMatchObject({
      error: { line: 1 },
      parts: [{ unclear: true }, { valid: true }],
    });
  });

  test("does not take a part of one wrong step for the next one's heading", () => {
    expect(verify("a) MI → MIIII\nb) MI → MII → MIIII").parts).toMatchObject([
      { label: "a)", valid: false },
      { label: "b)", valid: true },
    ]);
  });

  test.each([
    "b) MU\nImpossible.",
    "b) MU: no",
    "b) MU cannot be derived, as rule 2 doubles the I's and rule 3 takes three.",
  ])("may answer a part with %j", (answer) => {
    expect(verify(`a) MI → MII\n${answer}\nc) MI → MIU`)).toMatchObject({
      valid: true,
      notes: [{ line: 2, message: expect.stringMatching(/remark/) }],
    });
  });

  test("blames no other part for one that is left blank", () => {
    expect(verify("a) MI → MII\nb) Derive MUI.\nc) MI → MIU").parts).toMatchObject([
      { label: "a)", valid: true },
      { label: "b)", unclear: true },
      { label: "c)", valid: true },
    ]);
  });

  test("may go on from a word that another part derived", () => {
    const { parts } = verify("a) MI, MII, MIIII\nb) MI, MIU\nc) MIIII → MUI (rule 3)");
    expect(parts[2]).toMatchObject({ label: "c)", valid: true, from: "MIIII", word: "MUI" });
  });

  test("must end a part at each wanted word", () => {
    const wanted = (...to) => verify("a) MI, MII\nb) MI, MIU", { to });
    expect(wanted("MIU", "mii")).toMatchObject({ valid: true, missing: [] });
    expect(wanted("MII")).toMatchObject({ valid: true });
    expect(wanted("MII", "MUI")).toMatchObject({
      valid: false,
      endsElsewhere: true,
      missing: ["MUI"],
      parts: [{ valid: true }, { valid: true }],
    });
  });
});

test("a class gets a row for each part, whatever one file holds", () => {
  const folder = mkdtempSync(join(tmpdir(), "mumoore-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "1.txt"), "a) MI, MII\nb) MI, MII, MIIII");
  writeFileSync(join(folder, "2.doc"), Buffer.from([0xd0, 0xcf, 0x11]));
  writeFileSync(join(folder, "3.txt"), "a) MI, MII");
  writeFileSync(join(folder, "10.txt"), "a) MI, MIII\nb) MI, MII, MIIII");
  const run = (...flags) => mumoore(["verify", folder, "--to", "MII", "--to", "MIIII", ...flags]);

  const rows = run("--csv").stdout.replaceAll(`${folder}/`, "").trimEnd().split("\r\n");
  expect(rows.map((row) => row.split(",", 3).join())).toEqual([
    "file,part,verdict",
    "1.txt,a),valid",
    "1.txt,b),valid",
    "2.doc,,unreadable",
    "3.txt,a),valid",
    "3.txt,,missing",
    "10.txt,a),not valid",
    "10.txt,b),valid",
  ]);
  expect(run()).toMatchObject({ status: 1, stdout: expect.stringMatching(/\n {2}line 1: step 1/) });
  const marked = run("--json").stdout.trimEnd().split("\n").map(JSON.parse);
  expect(marked.map(({ valid }) => valid)).toEqual([true, undefined, false, false]);
  expect(mumoore(["verify", join(folder, "1.txt"), join(folder, "3.txt")]).status).toBe(0);
  expect(mumoore(["verify", join(folder, "1.txt")]).stdout).toMatch(
    /\[a\)\] Valid.*\[b\)\] Valid/s,
  );
});
