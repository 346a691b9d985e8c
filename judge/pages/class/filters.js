// The ways to narrow the table to some of the students.

import { label } from "../components/labels.js";
import { ACCEPTED, COMPILE_ERROR } from "../components/verdicts.js";
import { currentView } from "./address.js";
import { course, describeCase, reviewsOf, rounded } from "./course.js";
import { hasAPreview, preview } from "./preview.js";
import { applies } from "./rubric.js";

/** @typedef {import("./course.js").Student} Student */
/**
 * @typedef {object} Filter
 * @property {string} key What the address calls it.
 * @property {string} name
 * @property {(student: Student) => boolean} test
 * @property {string} [colour] The CSS class of its bar in a chart.
 */

const EQUAL_BANDS = 10;
/** This keeps a score at a band's edge from falling below it through rounding. */
const TOLERANCE = 1e-9;

/** @param {Student} student */
export function isToMark(student) {
  return hasAPreview(student) ? !preview(student).isDone : student.score === null;
}

/**
 * Band 0 is no marks. The equal bands follow, and the last band is full marks.
 * @param {Student} student
 */
function bandOf({ score }) {
  if (score === null) return null;
  if (score === 0) return 0;
  const bandsBelow = Math.floor((score * EQUAL_BANDS) / course.max + TOLERANCE);
  return 1 + Math.min(EQUAL_BANDS, bandsBelow);
}

function bandNames() {
  const edge = (/** @type {number} */ bands) => rounded((bands * course.max) / EQUAL_BANDS);
  const names = ["0", `0 < … < ${edge(1)}`];
  for (let below = 1; below < EQUAL_BANDS; below += 1) {
    names.push(`${edge(below)} – < ${edge(below + 1)}`);
  }
  names.push(`≥ ${course.max}`);
  return names;
}

/**
 * @param {Student} student
 * @param {number} index
 */
export function failsCase(student, index) {
  if (course.cases[index].isVoid) return false;
  const letter = student.cases[index];
  // A program that did not build says nothing of any one case.
  return letter !== undefined && letter !== ACCEPTED && letter !== COMPILE_ERROR;
}

/** @type {Filter} */
export const EVERYONE = { key: "", name: label("everyone"), test: () => true };

/**
 * These stand above the table. The other filters are reached from the charts and the reviews.
 * @type {Filter[]}
 */
export const CHIPS = [
  EVERYONE,
  { key: "to-mark", name: label("to_mark"), test: isToMark },
  { key: "not-accepted", name: label("not_accepted"), test: (student) => student.verdict !== ACCEPTED },
  { key: "to-review", name: label("to_review"), test: (student) => reviewsOf(student).length > 0 },
  { key: "late", name: label("are_late"), test: (student) => student.late },
];

/**
 * A filter for each name that any student has in one of their lists.
 * @param {string} kind
 * @param {(student: Student) => string[]} namesOf
 * @returns {Filter[]}
 */
function filtersByName(kind, namesOf) {
  const names = new Set(course.students.flatMap(namesOf));
  return [...names].map((name) => ({
    key: `${kind}-${name}`,
    name,
    test: (student) => namesOf(student).includes(name),
  }));
}

/**
 * @returns {Record<"scores" | "verdicts" | "cases" | "faults" | "misconceptions" | "lines" | "reviews", Filter[]>}
 */
export function filtersByKind() {
  return {
    scores: bandNames().map((name, band) => ({
      key: `score-${band}`,
      name,
      test: (student) => bandOf(student) === band,
    })),
    verdicts: course.verdicts.map(([letter, name]) => ({
      key: `verdict-${letter}`,
      name,
      test: (student) => student.verdict === letter,
      colour: letter,
    })),
    cases: course.cases.map((testCase, index) => ({
      key: `case-${index + 1}`,
      name: describeCase(testCase),
      test: (student) => failsCase(student, index),
    })),
    faults: filtersByName("fault", (student) => student.faults),
    misconceptions: filtersByName("misconception", (student) => student.misconceptions),
    lines: course.rubric.map((line) => ({
      key: `line-${line.name}`,
      name: line.text,
      test: (student) => applies(student, line),
    })),
    reviews: course.reviews.map((review) => ({
      key: review.key,
      name: review.title,
      test: (student) => review.key in student.findings,
    })),
  };
}

/** @param {Filter} filter */
export function sizeOf(filter) {
  return course.students.filter(filter.test).length;
}

export function currentFilter() {
  const wanted = currentView().filter;
  const filters = [CHIPS, ...Object.values(filtersByKind())].flat();
  return filters.find((filter) => filter.key === wanted) ?? EVERYONE;
}
