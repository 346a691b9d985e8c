// The cells that hold a list. The judge joins the lists of several markers, so that each one's additions
// and removals count. An entry for such a cell therefore keeps its changes beside its text.

import { LINE_COMMENTS } from "./course.js";
import {
  enter,
  entriesOf,
  entryOf,
  loadRow,
  studentsWithEntries,
  textInTheSheet,
  textOf,
} from "./entries.js";

/** @typedef {import("./course.js").Student} Student */
/** @typedef {import("./entries.js").Change} Change */

/** @param {string} column */
function separatorOf(column) {
  return column === LINE_COMMENTS ? "\n" : ";";
}

/**
 * @param {string} column
 * @param {string} text
 */
export function elementsIn(column, text) {
  return text.split(separatorOf(column)).filter((element) => element !== "");
}

/**
 * @param {Student} student
 * @param {string} column
 */
export function listOf(student, column) {
  return elementsIn(column, textOf(student, column));
}

/**
 * The text of the judge's list, once these changes are made to it.
 * @param {Student} student
 * @param {string} column
 * @param {Change[]} changes
 */
function textAfter(student, column, changes) {
  const elements = new Set(elementsIn(column, textInTheSheet(student, column)));
  for (const { name, isListed } of changes) {
    if (isListed) {
      elements.add(name);
    } else {
      elements.delete(name);
    }
  }
  return [...elements].sort().join(separatorOf(column));
}

/**
 * Whether a change only takes back one that has never left this browser. Were it kept, it would later
 * undo the same change by another marker.
 * @param {Student} student
 * @param {string} column
 * @param {Change} change
 */
function changesNothing(student, column, { name, isListed }) {
  const inTheSheet = textInTheSheet(student, column);
  const lastSaved = entryOf(student, column)?.saved?.value ?? inTheSheet;
  return [inTheSheet, lastSaved].every((text) => elementsIn(column, text).includes(name) === isListed);
}

/**
 * @param {Student} student
 * @param {string} column
 * @param {Change[]} wanted
 */
export function changeList(student, column, wanted) {
  loadRow(student);
  let changes = entryOf(student, column)?.changes ?? [];
  for (const change of wanted) {
    changes = changes.filter((earlier) => earlier.name !== change.name);
    if (!changesNothing(student, column, change)) changes.push(change);
  }
  enter(student, column, { text: textAfter(student, column, changes), changes });
}

/** Lays this marker's changes over the lists as they are now, which other markers may have changed. */
export function catchUpWithOtherMarkers() {
  for (const student of studentsWithEntries()) {
    for (const [column, { text, changes }] of entriesOf(student)) {
      if (changes && textAfter(student, column, changes) !== text) changeList(student, column, []);
    }
  }
}
