// One student's cases: each with its diff and its replay, and their times.

import { fill, make, pressOnly, useOneTabStop } from "../components/dom.js";
import { label } from "../components/labels.js";
import { makeReplay } from "../components/replay.js";
import { ACCEPTED, cellText, VOID, WRONG_ANSWER } from "../components/verdicts.js";
import { amendAddress, currentView } from "./address.js";
import { course, describeCase, describeResult, lettersOf, makeVerdict } from "./course.js";
import { makeTimeChart } from "./time-chart.js";

/** @typedef {import("./course.js").Student} Student */
/** @typedef {import("./details.js").Program} Program */
/**
 * All that is known of one student on one case. The texts are those of a `Run`.
 * @typedef {object} CaseResult
 * @property {import("./course.js").Case} testCase
 * @property {import("../components/puzzle.js").Puzzle} puzzle
 * @property {string} letter
 * @property {number} [ms]
 * @property {string} [actual]
 * @property {string} [path]
 * @property {string} [message]
 * @property {string} [crash]
 */

/**
 * @param {Student} student
 * @param {Program} program
 * @param {number} index
 * @returns {CaseResult}
 */
function resultOf(student, program, index) {
  const testCase = course.cases[index];
  const run = program.runs[index] ?? {};
  /** @param {number | undefined} place */
  const textAt = (place) => (place === undefined ? undefined : program.texts[place]);
  return {
    testCase,
    puzzle: run.puzzle ?? testCase.puzzle,
    letter: student.cases[index],
    ms: run.ms,
    actual: textAt(run.actual),
    path: textAt(run.path),
    message: textAt(run.message),
    crash: textAt(run.crash),
  };
}

/** @param {CaseResult} result */
function hasAnswered({ letter }) {
  return letter === ACCEPTED || letter === WRONG_ANSWER;
}

/**
 * The student's path, or null if they gave none.
 * @param {CaseResult} result
 */
function pathToReplay(result) {
  if (!result.puzzle.wantsPath || !hasAnswered(result)) return null;
  const saidUnsolvable = result.letter === ACCEPTED && result.puzzle.best === null;
  if (saidUnsolvable) return null;
  return result.path ?? result.actual ?? null;
}

/**
 * A line has a colour and no sign, which would read as a part of a number.
 * @param {"div" | "del" | "ins"} tag
 * @param {string} text
 */
function makeDiffLine(tag, text) {
  return make(tag, {}, text || label("empty"));
}

/**
 * @param {string} name
 * @param {import("../components/dom.js").Children} content
 */
function makeComparisonRow(name, content) {
  return [make("dt", { class: "faint" }, name), make("dd", {}, make("pre", {}, content))];
}

/** @param {CaseResult} result */
function makeComparison(result) {
  const { testCase, puzzle } = result;
  let input = puzzle.input;
  if (testCase.boards > 1) input += `  (${label("boards", { count: testCase.boards })})`;

  /** @param {string} line */
  const isWanted = (line) => result.letter === ACCEPTED || line.trim() === puzzle.expected;
  const lines = (result.actual ?? puzzle.expected).split("\n");
  const expected = makeDiffLine(lines.some(isWanted) ? "div" : "del", puzzle.expected);
  const actual = lines.map((line) => makeDiffLine(isWanted(line) ? "div" : "ins", line));

  const rows = [
    makeComparisonRow(label("input"), make("div", {}, input)),
    makeComparisonRow(label("expected"), expected),
  ];
  if (hasAnswered(result) || result.actual) rows.push(makeComparisonRow(label("actual"), actual));
  return make("dl", { class: "compare" }, rows);
}

/** @param {CaseResult} result */
function makeCase(result) {
  const { letter, actual } = result;
  const isAnotherRightAnswer =
    letter === ACCEPTED && actual !== undefined && actual !== result.puzzle.expected;
  return [
    make("h2", {}, describeCase(result.testCase)),
    make("p", {}, makeVerdict(letter), result.ms !== undefined && ` · ${result.ms} ms`),
    result.testCase.isVoid && make("p", { class: "faint" }, label("void_note")),
    make("p", {}, result.message),
    makeComparison(result),
    isAnotherRightAnswer && make("p", { class: "faint" }, label("either_counts")),
    result.crash && make("pre", { class: "quote" }, result.crash),
  ];
}

/**
 * The case in the address, or else the first failure, or else the first case.
 * @param {Student} student
 */
function caseToOpen(student) {
  const letters = lettersOf(student);
  const wanted = Number(currentView().case) - 1;
  if (letters[wanted] !== undefined) return wanted;
  const firstFailure = letters.findIndex((letter) => letter !== ACCEPTED && letter !== VOID);
  return Math.max(0, firstFailure);
}

/**
 * @param {Student} student
 * @param {Program} program
 */
export function makeCases(student, program) {
  const casePanel = make("div", { id: "case" });
  const replayPanel = make("div");
  const cells = lettersOf(student).map((letter, index) => {
    const attributes = {
      class: `cell ${letter}`,
      title: describeResult(student, index),
      click: () => pick(index),
    };
    return make("button", attributes, cellText(letter));
  });

  /** @param {number} index */
  function show(index) {
    const result = resultOf(student, program, index);
    pressOnly(cells, index);
    fill(casePanel, makeCase(result));
    fill(replayPanel, makeReplay(result.puzzle, pathToReplay(result)));
  }
  /** @param {number} index */
  function pick(index) {
    show(index);
    amendAddress({ case: String(index + 1) });
  }
  show(caseToOpen(student));

  const strip = make("div", { id: "strip" }, cells);
  useOneTabStop(strip);
  const chart = make("div", {}, make("h2", {}, label("time")), makeTimeChart(student, program, pick));
  const panels = make("div", { class: "panels" }, casePanel, replayPanel, chart);
  return make("section", { id: "cases" }, make("h2", {}, label("cases")), strip, panels);
}
