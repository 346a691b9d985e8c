// What the judge will make of a marker's entries. This copies the classroom's sum of a mark, so the
// two must change together. It is only shown: no preview is saved, and the judge gives every mark.

import { cellOf, hasFlaw, isNumeric, numberOf } from "./cells.js";
import { course, rounded, teamOf } from "./course.js";
import { entryOf, textInTheSheet } from "./entries.js";

/** @typedef {import("./course.js").Student} Student */
/**
 * @typedef {object} Preview
 * @property {number | null} score This is null while the judge would give none.
 * @property {number} penalty The points that lateness costs.
 * @property {boolean} isRunAgain Whether the entries change which program is graded.
 * @property {boolean} isDone Whether the marker has nothing more to type for this student.
 */

const COLUMNS_THAT_CHOOSE_THE_PROGRAM = ["entry", "files", "same_as", "partner"];

/**
 * A student's own mark for an item or, failing that, the one mark that their teammates have.
 * @param {Student} student
 * @param {string} item
 */
export function markOf(student, item) {
  const own = numberOf(student, item);
  if (own !== null) return own;
  const given = new Set(teamOf(student).map((teammate) => numberOf(teammate, item)));
  given.delete(null);
  return given.size === 1 ? [...given][0] : null;
}

/** @param {Student} student */
function changesTheProgram(student) {
  // An item may bear one of these names, and then the column holds its marks.
  const columns = COLUMNS_THAT_CHOOSE_THE_PROGRAM.filter((column) => !isNumeric(column));
  return columns.some((column) => cellOf(student, column) !== textInTheSheet(student, column));
}

/** @param {Student} student */
function hasOpenDispute(student) {
  return student.disputed.length > 0 && !student.disputed.some((column) => entryOf(student, column));
}

/** @param {number} days */
function latePenalty(days) {
  const share = Math.min(1, (days * course.latePerDay) / 100);
  return rounded(share * course.max);
}

/**
 * @param {Student} student
 * @returns {Preview}
 */
export function preview(student) {
  const isRunAgain = changesTheProgram(student);
  const days = numberOf(student, "days_late") ?? student.days;
  const penalty = latePenalty(days ?? 0);
  const unfinished = { score: null, penalty, isRunAgain, isDone: false };
  if (hasFlaw(student) || hasOpenDispute(student)) return unfinished;

  const finished = { ...unfinished, isDone: true };
  const givenScore = numberOf(student, "score");
  if (givenScore !== null) return { ...finished, score: rounded(givenScore) };

  if (days === null && course.latePerDay > 0) return unfinished;
  let earned = student.earned ?? 0;
  for (const item of course.items) {
    const mark = markOf(student, item.name);
    if (mark === null) return unfinished;
    earned += mark;
  }
  if (isRunAgain) return finished;
  if (student.earned === null) return unfinished;

  const afterLateness = Math.max(0, earned - penalty);
  const adjusted = Math.max(0, afterLateness + (numberOf(student, "adjustment") ?? 0));
  return { ...finished, score: rounded(adjusted) };
}
