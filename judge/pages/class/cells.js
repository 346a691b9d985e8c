// Reads what is typed in a cell, and says what the judge would refuse in it.
// These checks copy the judge's, so that a marker hears of a slip at once. The judge checks again.

import { label } from "../components/labels.js";
import { course, headers, itemCalled, teamOf } from "./course.js";
import { entryOf, textOf } from "./entries.js";

/** @typedef {import("./course.js").Student} Student */

const NUMERIC_COLUMNS = ["score", "adjustment", "days_late"];
const NUMBER = /^[-+]?(\d{1,9}\.?\d*|\.\d+)$/;
const MOST_DAYS_LATE = 9999;

/** @param {string} column */
export function isNumeric(column) {
  return NUMERIC_COLUMNS.includes(column) || itemCalled(column) !== undefined;
}

/**
 * Gives null if the text is empty, and NaN if it is no number.
 * Full-width digits, a dash for a minus, and a comma or a Chinese full stop for a point are all read.
 * @param {string} typed
 */
function numberIn(typed) {
  const plain = typed.normalize("NFKC").trim();
  if (plain === "") return null;
  const text = plain.replace(/[−–]/, "-").replace(/[,。](?=\d\d?$)/, ".");
  return NUMBER.test(text) ? Number(text) : NaN;
}

/**
 * Whether the text could be the first characters of a number.
 * @param {string} typed
 */
export function mayStartANumber(typed) {
  return !Number.isNaN(numberIn(`${typed.trim()}0`));
}

/**
 * @param {Student} student
 * @param {string} column
 */
export function numberOf(student, column) {
  return numberIn(textOf(student, column));
}

/**
 * A text as it is written in this column of a sheet.
 * @param {string} column
 * @param {string} typed
 */
export function asACell(column, typed) {
  return isNumeric(column) ? String(numberIn(typed) ?? "") : typed.trim();
}

/**
 * @param {Student} student
 * @param {string} column
 */
export function cellOf(student, column) {
  return asACell(column, textOf(student, column));
}

/**
 * What a student's teammates have in a column. It is null if they disagree.
 * @param {Student} student
 * @param {string} column
 */
export function teamCellOf(student, column) {
  const teammates = teamOf(student).filter((member) => member !== student);
  const cells = new Set(teammates.map((teammate) => cellOf(teammate, column)));
  cells.delete("");
  if (cells.size > 1) return null;
  return [...cells][0] ?? "";
}

/**
 * A cell that a team shares: the student's own or, failing that, their teammates'.
 * @param {Student} student
 * @param {string} column
 */
export function sharedCellOf(student, column) {
  return cellOf(student, column) || teamCellOf(student, column);
}

/**
 * Whether the marker has typed more than the whole maximum, and has not yet said that they mean it.
 * The judge would take such a number, since it may be a bonus.
 * @param {Student} student
 * @param {string} column
 */
export function awaitsConfirmation(student, column) {
  if (column !== "score" && column !== "adjustment") return false;
  const entry = entryOf(student, column);
  if (!entry || entry.isConfirmed || refusalOf(student, column)) return false;
  return Math.abs(numberOf(student, column) ?? 0) > course.max;
}

/**
 * Says what the judge would refuse in a cell, or gives null.
 * @param {Student} student
 * @param {string} column
 */
function refusalOf(student, column) {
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

/**
 * Says why a cell cannot be saved as it is, or gives null.
 * @param {Student} student
 * @param {string} column
 */
export function flawOf(student, column) {
  if (awaitsConfirmation(student, column)) return label("above_the_maximum", { max: course.max });
  return refusalOf(student, column);
}

/** @param {Student} student */
export function hasFlaw(student) {
  return headers.some((column) => flawOf(student, column) !== null);
}
