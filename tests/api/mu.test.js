import { describe, expect, test } from "vitest";
import { spell } from "../../lib/index.js";
import { place, solver } from "./support.js";

describe("checkWord", () => {
  test.each([
    ["MI", true, true],
    ["MIU", true, true],
    ["MIIU", false, true],
    ["MIUU", false, true],
    ["M", false, false],
    ["MU", false, false],
    ["IM", false, false],
    ["MMI", false, false],
    ["\uFEFF miu\u00A0\r\n", true, true],
  ])("%j", (word, contest, hofstadter) => {
    expect(solver.checkWord(word, "contest")).toMatchObject({
      theorem: contest,
      otherRulesDiffer: contest !== hofstadter,
    });
    expect(solver.checkWord(word, "hofstadter").theorem).toBe(hofstadter);
    expect(solver.checkWord(word).error).toBeUndefined();
  });

  test.each([
    ["MX", /^1:2: "X" is not a letter/],
    ["MI😀", /^1:3: "😀"/],
    ["M\x1b[2J", /^1:2: "\\x1B"/],
    ["MI MU", /^1:4: a second word/],
    [" \n", /^1:1: there is no word/],
  ])("refuses %j", (word, message) => {
    expect(place(solver.checkWord(word))).toMatch(message);
    expect(solver.checkWord(word).theorem).toBe(false);
  });

  test("WASM SIMD counts as a plain loop does, at every length and alignment", () => {
    const letters = Array.from({ length: 4200 }, (_, at) => "IUiuIM"[((at * at) % 1009) % 6]).join(
      "",
    );
    for (let offset = 0; offset < 16; offset++) {
      for (let length = 1; length < 4130; length += length === 200 ? 3850 : 1) {
        const word = letters.slice(0, length);
        const count = (letter) => word.toUpperCase().split(letter).length - 1;
        expect(solver.checkWord(" ".repeat(offset) + word).counts).toEqual({
          m: count("M"),
          i: count("I"),
          u: count("U"),
        });
      }
    }
  });

  test("misuse throws", () => {
    expect(() => solver.checkWord("MI", "mine")).toThrow(TypeError);
    expect(() => solver.checkWord(7)).toThrow(TypeError);
  });
});

describe("checkWords", () => {
  test.each([
    "2\nMI\nMU\n",
    "2\r\nMI\r\nMU",
    "2\rMI\rMU\r",
    "\uFEFF2\n\nmi\n\tMU\u3000\n\n",
    "2 MI MU",
    "2,MI;MU",
    '"2"\n"MI"\n"MU"\n',
    "Sample Input\n2\nMI # the axiom\nMU\n",
    "Input:\n2\nMI\nMU\n",
    "MI\nMU\n",
  ])("reads %j", (text) => expect(solver.checkWords(text).text).toBe("Yes\nNo\n"));

  test.each([
    ["3\nMI\nMU\n", /^1:1: the count says 3 words, but the list has 2/],
    ["2\nMI\nMUX\n", /^3:3: "X"/],
    ["MX\nMI\n", /^1:2: "X"/],
    ["2000000000\nMI\n", /^1:1: .* too large/],
    ["", /no words/],
  ])("refuses %j", (text, message) => expect(place(solver.checkWords(text))).toMatch(message));
});

describe("derive", () => {
  test.each(["contest", "hofstadter"])("its own text verifies under %s", (rules) => {
    for (const word of [
      "MI",
      "MUUII",
      "MUIUUIIUIUUUIIUIUUIIUUIUI",
      `MII${"UIIIUUUIII".repeat(40)}`,
    ]) {
      const { lines, steps } = solver.derive(word, rules, { seconds: 0.2 });
      const text = [...spell(lines)].join("");
      expect(text.split("\n").at(-2).split(" ")[0]).toBe(word);
      expect(solver.verify(text, rules)).toMatchObject({ valid: true, steps });
    }
  });

  test("gives a derivation with no time at all, and then a shortest", () => {
    const word = "MUIUIUIUIUIUIUIUI";
    const bounds = [];
    const quick = solver.derive(word, "contest", { seconds: 0 });
    const best = solver.derive(word, "contest", {
      seconds: 60,
      onProgress: (bound) => bounds.push(bound),
    });
    expect(quick).toMatchObject({ steps: 13, proved: false });
    expect(best).toMatchObject({ steps: 6, proved: true });
    expect(bounds.at(-1)).toBe(6);
  });

  test("explains a No", () => {
    expect(solver.derive("MU")).toMatchObject({
      theorem: false,
      proved: false,
      lines: [],
      explanation: expect.stringMatching(/leaves 3/),
    });
  });

  test("says when it stopped for want of memory", () => {
    expect(solver.derive(`MII${"UIIIUUUIII".repeat(400)}`)).toMatchObject({
      proved: false,
      outOfRoom: true,
    });
  });
});

describe("verify", () => {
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
    ["MI\nMII II", "contest", /step 2/],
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

describe("play", () => {
  test("offers overlapping places", () => {
    const { options } = solver.play("MIIII", "mui", "hofstadter");
    expect(options.map(({ word }) => word)).toEqual(["MIIIIIIII", "MIIIIU", "MUI", "MIU"]);
  });

  test("hints lead to the target", () => {
    const history = ["MI", "MII", "MIIII", "MIIIIIIII", "MUIIIII"];
    const { steps } = solver.hint(history, "MIIUU");
    for (let step = 0; step < steps; step++) history.push(solver.hint(history, "MIIUU").next.word);
    expect(history.at(-1)).toBe("MIIUU");
    expect(solver.verify(history.join("\n")).valid).toBe(true);
  });
});
