// What the judge will make of a marker's entries. This copies the classroom's `grading/mark.rs` and
// `rubric.rs`, so they must change together. It is only shown: the judge gives every mark.

import { cellOf, hasFlaw, numberOf, sharedCellOf } from "./cells.js";
import { course, hasColumn, RUBRIC, rounded, teamOf } from "./course.js";
import { entryOf, hasTypedMarks } from "./entries.js";
import { applies, hintedParts, isTicked, linesOf, unknownNamesOf } from "./rubric.js";

/** @typedef {import("./course.js").Student} Student */
/** @typedef {import("./course.js").Item} Item */
/**
 * @typedef {object} Preview
 * @property {number | null} score This is null while the judge would give none.
 * @property {number} latePenalty The points that lateness costs.
 * @property {number} rubricPenalty The points that the lines of no item cost.
 * @property {boolean} isRunAgain Whether the entries change which program is graded.
 * @property {boolean} isDone Whether the marker has nothing more to type for this student.
 */

export const COLUMNS_THAT_CHOOSE_THE_PROGRAM = ["entry", "files", "same_as", "partner"];

/**
 * Whether the student has a mark that was typed for an item, by themselves or through their team.
 * @param {Student} student
 * @param {Item} item
 */
export function hasTypedMark(student, item) {
  return sharedCellOf(student, item.name) !== "";
}

/**
 * A typed mark comes before the rubric. Gives null for an item that is unmarked.
 * @param {Student} student
 * @param {Item} item
 */
export function markOf(student, item) {
  if (hasTypedMark(student, item)) {
    const typed = Number(sharedCellOf(student, item.name) ?? NaN);
    return Number.isNaN(typed) ? null : typed;
  }
  const lines = linesOf(item.name).filter((line) => applies(student, line));
  // A hint does not show that anyone has read the report.
  if (!lines.some((line) => isTicked(student, line))) return null;
  let mark = item.points;
  for (const line of lines) {
    mark -= line.points ?? (item.points * (line.percent ?? 0)) / 100;
  }
  return rounded(Math.max(0, mark));
}

/** @param {Student} student */
export function rubricPenaltyOf(student) {
  // Together, the percentages can take no more than the whole of what a part has earned.
  const percentLeft = student.partsEarned.map(() => 100);
  let penalty = 0;
  for (const line of linesOf(null)) {
    if (!applies(student, line)) continue;
    penalty += line.points ?? 0;
    const hinted = hintedParts(student, line);
    for (const [part, earned] of student.partsEarned.entries()) {
      if (hinted.length > 0 && !hinted.includes(part)) continue;
      const taken = Math.min(line.percent ?? 0, percentLeft[part]);
      percentLeft[part] -= taken;
      penalty += (earned * taken) / 100;
    }
  }
  return rounded(penalty);
}

/** @param {Student} student */
function changesTheProgram(student) {
  const columns = COLUMNS_THAT_CHOOSE_THE_PROGRAM.filter(hasColumn);
  const graded = student.sheetWhenGraded ?? student.sheet;
  return columns.some((column) => cellOf(student, column) !== (graded[column] ?? ""));
}

/** @param {Student} student */
function hasOpenDispute(student) {
  if (hasColumn(RUBRIC) && sharedCellOf(student, RUBRIC) === null) return true;
  if (unknownNamesOf(student).length > 0) return true;
  return student.disputed.length > 0 && !student.disputed.some((column) => entryOf(student, column));
}

/** @param {Student} student */
export function latePenaltyOf(student) {
  const days = numberOf(student, "days_late") ?? student.days ?? 0;
  const share = Math.min(1, (days * course.latePerDay) / 100);
  return rounded(share * course.max);
}

/**
 * Whether something has been typed that may change their mark, and that the judge has not read.
 * @param {Student} student
 */
export function hasAPreview(student) {
  return hasTypedMarks(student) || teamOf(student).some(hasTypedMarks);
}

/**
 * @param {Student} student
 * @returns {Preview}
 */
export function preview(student) {
  const isRunAgain = changesTheProgram(student);
  const days = numberOf(student, "days_late") ?? student.days;
  const latePenalty = latePenaltyOf(student);
  const rubricPenalty = rubricPenaltyOf(student);
  const unfinished = { score: null, latePenalty, rubricPenalty, isRunAgain, isDone: false };
  if (hasFlaw(student) || hasOpenDispute(student)) return unfinished;

  const finished = { ...unfinished, isDone: true };
  const givenScore = numberOf(student, "score");
  if (givenScore !== null) return { ...finished, score: rounded(givenScore) };

  if (days === null && course.latePerDay > 0) return unfinished;
  let earned = student.earned ?? 0;
  for (const item of course.items) {
    const mark = markOf(student, item);
    if (mark === null) return unfinished;
    earned += mark;
  }
  if (isRunAgain) return finished;
  if (student.earned === null) return unfinished;

  const afterPenalties = Math.max(0, earned - rubricPenalty - latePenalty);
  const adjusted = Math.max(0, afterPenalties + (numberOf(student, "adjustment") ?? 0));
  return { ...finished, score: rounded(adjusted) };
}
