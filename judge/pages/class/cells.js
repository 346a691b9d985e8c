// Reads what is typed in a cell, and says what the judge would refuse in it.
// These checks copy the judge's, so that a marker hears of a slip at once. The judge checks again.

import { label } from "../components/labels.js";
import { headers, itemCalled } from "./course.js";
import { textOf } from "./entries.js";

/** @typedef {import("./course.js").Student} Student */

const NUMERIC_COLUMNS = ["score", "adjustment", "days_late"];
const NUMBER = /^[-+]?(\d{1,9}\.?\d*|\.\d+)$/;
const MOST_DAYS_LATE = 9999;

/** @param {string} column */
export function isNumeric(column) {
  return NUMERIC_COLUMNS.includes(column) || itemCalled(column) !== undefined;
}

/**
 * Gives null if the cell is empty, and NaN if it holds no number.
 * Full-width digits, a dash for a minus, and a comma or a Chinese full stop for a point are all read.
 * @param {Student} student
 * @param {string} column
 */
export function numberOf(student, column) {
  const typed = textOf(student, column).normalize("NFKC").trim();
  if (typed === "") return null;
  const text = typed.replace(/[−–]/, "-").replace(/[,。](?=\d\d?$)/, ".");
  return NUMBER.test(text) ? Number(text) : NaN;
}

/**
 * The cell as it is written in a sheet.
 * @param {Student} student
 * @param {string} column
 */
export function cellOf(student, column) {
  if (isNumeric(column)) return String(numberOf(student, column) ?? "");
  return textOf(student, column).trim();
}

/**
 * Says what the judge would refuse in a cell, or gives null.
 * @param {Student} student
 * @param {string} column
 */
export function flawOf(student, column) {
  if (!isNumeric(column)) return null;
  const number = numberOf(student, column);
  if (number === null) return null;

  const item = itemCalled(column);
  if (item) {
    const isInRange = number >= 0 && number <= item.points;
    return isInRange ? null : label("out_of_range", { max: item.points });
  }
  if (column === "days_late") {
    const isDays = Number.isInteger(number) && number >= 0 && number <= MOST_DAYS_LATE;
    return isDays ? null : label("not_days");
  }
  if (Number.isNaN(number)) return label("not_a_number");
  if (column === "score") {
    const hasPlus = /^[+＋]/.test(textOf(student, column).trim());
    if (number < 0 || hasPlus) return label("signed_score");
  }
  if (column === "adjustment" && numberOf(student, "score") !== null) {
    return label("score_and_adjustment");
  }
  return null;
}

/** @param {Student} student */
export function hasFlaw(student) {
  return headers.some((column) => flawOf(student, column) !== null);
}
