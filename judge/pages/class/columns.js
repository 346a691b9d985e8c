// The table's columns between the name and the cases: how the score adds up, and then the rest.

import { label } from "../components/labels.js";
import { course, verdictNames } from "./course.js";
import { textOf } from "./entries.js";
import { latePenaltyOf, markOf, rubricPenaltyOf } from "./preview.js";
import { linesOf } from "./rubric.js";

/** @typedef {import("./course.js").Student} Student */
/**
 * @typedef {object} Column
 * @property {string} key What the address calls it.
 * @property {string} name
 * @property {string} classes The CSS classes of its cells.
 * @property {(student: Student) => number | string | null} value
 */

/** @param {number} penalty */
function asATerm(penalty) {
  return penalty ? -penalty : null;
}

/** The terms of the score. There are none if the cases alone make it up. */
function termColumns() {
  const classes = "amount extra";
  /** @type {Column[]} */
  const columns = [];
  if (course.items.length > 0 || course.rubric.length > 0 || course.latePerDay > 0) {
    columns.push({ key: "earned", name: label("cases"), classes, value: (student) => student.earned });
  }
  for (const item of course.items) {
    const { name } = item;
    columns.push({ key: `item-${name}`, name, classes, value: (student) => markOf(student, item) });
  }
  if (linesOf(null).length > 0) {
    const value = (/** @type {Student} */ student) => asATerm(rubricPenaltyOf(student));
    columns.push({ key: "rubric", name: label("rubric"), classes, value });
  }
  if (course.latePerDay > 0) {
    const value = (/** @type {Student} */ student) => asATerm(latePenaltyOf(student));
    columns.push({ key: "penalty", name: label("lateness"), classes, value });
  }
  if (course.students.some((student) => student.sheet.adjustment)) {
    columns.push({
      key: "adjustment",
      name: label("adjusted"),
      classes,
      value: (student) => textOf(student, "adjustment"),
    });
  }
  return columns;
}

/** @returns {Column[]} */
function furtherColumns() {
  return course.more.map(({ name, title }, index) => ({
    key: `more-${name}`,
    name: title,
    classes: "extra further",
    value: (student) => student.more[index],
  }));
}

/** @returns {Column[]} */
export function currentColumns() {
  return [
    { key: "score", name: label("score"), classes: "amount", value: (student) => student.score },
    ...termColumns(),
    {
      key: "verdict",
      name: label("verdict"),
      classes: "",
      value: (student) => verdictNames.get(student.verdict) ?? "",
    },
    ...furtherColumns(),
    {
      key: "language",
      name: label("language"),
      classes: "extra further",
      value: (student) => student.language,
    },
  ];
}
