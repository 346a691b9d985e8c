// The table's columns between the name and the cases: how the score adds up, and then the rest.

import { label } from "../components/labels.js";
import { course, verdictNames } from "./course.js";
import { textOf } from "./entries.js";
import { preview } from "./preview.js";

/** @typedef {import("./course.js").Student} Student */
/**
 * @typedef {object} Column
 * @property {string} key What the address calls it.
 * @property {string} name
 * @property {string} classes The CSS classes of its cells.
 * @property {(student: Student) => number | string | null} value
 */

/** @param {Student} student */
function pointsForLateness(student) {
  const { penalty } = preview(student);
  return penalty ? -penalty : null;
}

/** The terms of the score. There are none if the cases alone make it up. */
function termColumns() {
  const classes = "amount extra";
  /** @type {Column[]} */
  const columns = [];
  if (course.items.length > 0 || course.latePerDay > 0) {
    columns.push({ key: "earned", name: label("cases"), classes, value: (student) => student.earned });
  }
  for (const { name } of course.items) {
    columns.push({ key: `item-${name}`, name, classes, value: (student) => textOf(student, name) });
  }
  if (course.latePerDay > 0) {
    columns.push({ key: "penalty", name: label("lateness"), classes, value: pointsForLateness });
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
    classes: "extra",
    value: (student) => student.more[index],
  }));
}

/** @type {Column[]} */
export const COLUMNS = [
  { key: "score", name: label("score"), classes: "amount", value: (student) => student.score },
  ...termColumns(),
  {
    key: "verdict",
    name: label("verdict"),
    classes: "",
    value: (student) => verdictNames.get(student.verdict) ?? "",
  },
  { key: "language", name: label("language"), classes: "extra", value: (student) => student.language },
  ...furtherColumns(),
];
