// Which lines of the rubric apply to a student, and what ticking one enters.
// The `rubric` cell lists the names of the lines that are ticked, and `-name` for each that is lifted.

import { numberOf, sharedCellOf, teamCellOf } from "./cells.js";
import { course, hasColumn, itemCalled, RUBRIC, teamOf } from "./course.js";
import { enter, loadRow } from "./entries.js";
import { changeList, elementsIn, listOf } from "./lists.js";

/** @typedef {import("./course.js").Student} Student */
/** @typedef {import("./course.js").RubricLine} RubricLine */

/** @param {RubricLine} line */
function liftOf(line) {
  return `-${line.name}`;
}

/**
 * The indexes of the parts in which the line's hint was found.
 * @param {Student} student
 * @param {RubricLine} line
 */
export function hintedParts(student, line) {
  return Object.hasOwn(student.hinted, line.name) ? student.hinted[line.name] : [];
}

/**
 * @param {Student} student
 * @param {RubricLine} line
 */
export function isHinted(student, line) {
  return hintedParts(student, line).length > 0;
}

/**
 * The student's own list or, failing that, their team's.
 * @param {Student} student
 */
function listInForce(student) {
  if (!hasColumn(RUBRIC)) return [];
  return elementsIn(RUBRIC, sharedCellOf(student, RUBRIC) ?? "");
}

/**
 * Whether a marker has ticked the line by hand.
 * @param {Student} student
 * @param {RubricLine} line
 */
export function isTicked(student, line) {
  return listInForce(student).includes(line.name);
}

/**
 * @param {Student} student
 * @param {RubricLine} line
 * @param {string[]} list
 */
function appliesUnder(student, line, list) {
  if (list.includes(line.name)) return true;
  return isHinted(student, line) && !list.includes(liftOf(line));
}

/**
 * @param {Student} student
 * @param {RubricLine} line
 */
export function applies(student, line) {
  return appliesUnder(student, line, listInForce(student));
}

/**
 * The lines of one item, or with null those that belong to none.
 * @param {string | null} item
 */
export function linesOf(item) {
  return course.rubric.filter((line) => line.item === item);
}

/**
 * The names in the list whose lines have since been renamed or deleted. They hold back the score.
 * @param {Student} student
 */
export function unknownNamesOf(student) {
  const known = course.rubric.flatMap((line) => [line.name, liftOf(line)]);
  return listInForce(student).filter((name) => !known.includes(name));
}

/**
 * The list may be a teammate's, so the names are taken from every member who has them.
 * @param {Student} student
 */
export function removeUnknownNames(student) {
  const unknown = unknownNamesOf(student);
  for (const member of new Set([student, ...teamOf(student)])) {
    const own = listOf(member, RUBRIC);
    const kept = own.filter((name) => !unknown.includes(name));
    if (kept.length < own.length) enterList(member, kept);
  }
}

/**
 * Makes this the student's own list.
 * @param {Student} student
 * @param {string[]} list
 */
function enterList(student, list) {
  const own = listOf(student, RUBRIC);
  const names = [...new Set([...own, ...list])];
  const changed = names.filter((name) => own.includes(name) !== list.includes(name));
  const changes = changed.map((name) => ({ name, isListed: list.includes(name) }));
  changeList(student, RUBRIC, changes);
}

/**
 * Ticks a line that does not apply, and unticks or lifts one that does.
 * @param {Student} student
 * @param {RubricLine} line
 */
export function toggle(student, line) {
  if (!hasColumn(RUBRIC)) return;
  loadRow(student);
  const shouldApply = !applies(student, line);
  const list = listInForce(student).filter((name) => name !== line.name && name !== liftOf(line));
  // An empty list gives way to the team's, which may say the opposite.
  const inForce = list.length > 0 ? list : elementsIn(RUBRIC, teamCellOf(student, RUBRIC) ?? "");
  if (appliesUnder(student, line, inForce) !== shouldApply) {
    list.push(shouldApply ? line.name : liftOf(line));
  }
  // Full marks were only where the marker started from, and would keep the line from costing anything.
  const item = itemCalled(line.item ?? "");
  if (shouldApply && item && numberOf(student, item.name) === item.points) {
    enter(student, item.name, { text: "" });
    if (!list.includes(line.name)) list.push(line.name);
  }
  enterList(student, list);
}

/**
 * Says of an unmarked item that the marker has found nothing wrong. A typed mark would cancel the lines
 * that hints apply, so where there are any, it ticks those instead.
 * @param {Student} student
 * @param {import("./course.js").Item} item
 */
export function giveFullMarks(student, item) {
  const hinted = linesOf(item.name).filter((line) => applies(student, line));
  if (hinted.length > 0 && hasColumn(RUBRIC)) {
    enterList(student, [...listInForce(student), ...hinted.map((line) => line.name)]);
  } else {
    enter(student, item.name, { text: String(item.points) });
  }
}
