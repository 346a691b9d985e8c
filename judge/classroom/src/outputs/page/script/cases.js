// One student's cases: each with its diff and its replay, and their times.

import { asOneTabStop, fill, label, make, makeSvg, press } from "./dom.js";
import { makeReplay } from "./replay.js";
import { cellText, course, describeCase, makeVerdict, verdictNames } from "./course.js";
import { amendAddress, currentView } from "./address.js";

/** @typedef {import("./course.js").Student} Student */
/** @typedef {import("./replay.js").Puzzle} Puzzle */
/**
 * Its texts are indices into the student's.
 * @typedef {{ms?: number, actual?: number, path?: number, message?: number, crash?: number, puzzle?: Puzzle}} Run
 */
/** @typedef {{runs: (Run | null)[], texts: string[], limit: number}} Runs */

/**
 * It opens at the case in the address, or else at the first failure.
 * @param {Student} student
 * @param {Runs} program
 */
export function makeCases(student, program) {
  const [casePanel, replayPanel] = [make("div", { id: "case" }), make("div")];
  /** @param {number} index */
  function pick(index) {
    choose(index);
    amendAddress({ case: String(index + 1) });
  }
  const cells = [...student.cases].map((letter, index) => {
    const title = `${describeCase(course.cases[index])} · ${verdictNames.get(letter)}`;
    return make("button", { class: `cell ${letter}`, title, click: () => pick(index) }, cellText(letter));
  });
  /** @param {number} chosen */
  function choose(chosen) {
    const [testCase, run, letter] = [course.cases[chosen], program.runs[chosen] ?? {}, student.cases[chosen]];
    const [actual, path, message, crash] = [run.actual, run.path, run.message, run.crash].map((index) => program.texts[index ?? -1]);
    const puzzle = run.puzzle ?? testCase.puzzle;
    const gaveAPath = puzzle.wantsPath && "AW".includes(letter) && !(letter === "A" && puzzle.shortest === null);
    press(cells, chosen);
    fill(
      casePanel,
      make("h2", {}, describeCase(testCase)),
      make("p", {}, makeVerdict(letter), run.ms !== undefined && ` · ${run.ms} ms`),
      make("p", {}, message),
      makeComparison(testCase, puzzle, actual, letter),
      letter === "A" && actual !== undefined && actual !== puzzle.expected && make("p", { class: "faint" }, label("either_counts")),
      crash && make("pre", { class: "quote" }, crash),
    );
    fill(replayPanel, makeReplay(puzzle, gaveAPath ? (path ?? actual) : undefined));
  }
  const wanted = Number(currentView().case) - 1;
  choose(wanted in cells ? wanted : Math.max(0, student.cases.search(/[^A]/)));
  const chart = make("div", {}, make("h2", {}, label("time")), makeTimeChart(student, program, pick));
  const strip = asOneTabStop(make("div", { id: "strip" }, cells));
  return make("section", { id: "cases" }, make("h2", {}, label("cases")), strip, make("div", { class: "panels" }, casePanel, replayPanel, chart));
}

/**
 * @param {import("./course.js").Case} testCase
 * @param {Puzzle} puzzle
 * @param {string | undefined} output Undefined where it is just the expected number.
 * @param {string} letter
 */
function makeComparison(testCase, puzzle, output, letter) {
  /** @type {(tag: "div" | "del" | "ins", mark: string, text: string) => HTMLElement} */
  const line = (tag, mark, text) => make(tag, {}, mark + (text || label("empty")));
  const lines = (output ?? puzzle.expected).split("\n");
  const isWanted = (/** @type {string} */ text) => letter === "A" || text.trim() === puzzle.expected;
  const expected = lines.some(isWanted) ? line("div", "  ", puzzle.expected) : line("del", "- ", puzzle.expected);
  const actual = lines.map((text) => (isWanted(text) ? line("div", "  ", text) : line("ins", "+ ", text)));
  /** @type {(key: string, value: import("./dom.js").Children) => HTMLElement[]} */
  const row = (key, value) => [make("dt", { class: "faint" }, label(key)), make("dd", {}, make("pre", {}, value))];
  const among = testCase.boards > 1 ? `  (${label("boards", { count: testCase.boards })})` : "";
  const hasOutput = "AW".includes(letter) || Boolean(output);
  return make("dl", { class: "compare" }, row("input", `  ${puzzle.input}${among}`), row("expected", expected), hasOutput && row("actual", actual));
}

/**
 * On a logarithmic scale, where a search's growth is a straight line.
 * @param {Student} student
 * @param {Runs} program
 * @param {(index: number) => void} choose
 */
function makeTimeChart(student, { runs, limit }, choose) {
  const [width, height, left, bottom] = [340, 220, 48, 190];
  const deepest = course.cases.reduce((most, { depth }) => Math.max(most, depth ?? 0), 1);
  const top = Math.log10(limit * 2);
  const x = (/** @type {number} */ depth) => left + 6 + (depth / deepest) * (width - left - 16);
  const y = (/** @type {number} */ ms) => bottom - ((Math.min(top, Math.log10(Math.max(ms, 0.1))) + 1) / (top + 1)) * (bottom - 8);
  /** @type {(ms: number, attributes?: import("./dom.js").Attributes) => Element} */
  const rule = (ms, attributes) => makeSvg("line", { x1: left, x2: width, y1: y(ms), y2: y(ms), ...attributes });
  /** @type {(x: number, y: number, anchor: string, value: string | number) => Element} */
  const text = (atX, atY, anchor, value) => makeSvg("text", { x: atX, y: atY, "text-anchor": anchor }, value);
  const parts = [rule(limit, { class: "limit" }), text(left + 4, y(limit) + 12, "start", label("limit"))];
  for (let power = 0; power <= top; power += 1) {
    const name = power < 3 ? `${10 ** power} ms` : `${10 ** (power - 3)} s`;
    parts.unshift(rule(10 ** power), text(left - 4, y(10 ** power) + 4, "end", name));
  }
  for (let depth = 0; depth <= deepest; depth += deepest > 40 ? 10 : 5) {
    parts.push(text(x(depth), bottom + 14, "middle", depth));
  }
  parts.push(text(width, height - 2, "end", label("depth_axis")));
  runs.forEach((run, index) => {
    const testCase = course.cases[index];
    if (!run || testCase.depth === null) return;
    const place = { cx: x(testCase.depth), cy: y(run.ms ?? 0), r: 4, class: student.cases[index] };
    const tip = makeSvg("title", {}, `${describeCase(testCase)} · ${run.ms} ms`);
    parts.push(makeSvg("circle", { ...place, click: () => choose(index) }, tip));
  });
  return makeSvg("svg", { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label("time") }, parts);
}
