// Turns entries into decisions for the judge's record, and forgets those that the judge has read.

import { cellOf } from "./cells.js";
import { headers, recordColumns } from "./course.js";
import { changeRow, entriesOf, knownIds, studentsWithEntries, textInTheSheet } from "./entries.js";

/** @typedef {import("./course.js").Student} Student */
/** @typedef {import("./entries.js").Entry} Entry */

const ID_BYTES = 6;

export function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(ID_BYTES));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * The entries that are in no saved sheet as they now stand.
 * @param {Student} student
 */
export function unsavedEntriesOf(student) {
  return entriesOf(student).filter(([column, entry]) => entry.saved?.value !== cellOf(student, column));
}

/**
 * Makes a decision of each entry. One that was changed after it was saved replaces its saved self.
 * @param {Student} student
 * @param {string[]} [columns] The entries in other columns are left for later.
 */
export function makeDecisions(student, columns = headers) {
  changeRow(student, () => {
    for (const [column, entry] of unsavedEntriesOf(student)) {
      if (!columns.includes(column)) continue;
      entry.replaces ??= knownIds(student, column);
      if (entry.saved) entry.replaces.push(entry.saved.id);
      entry.saved = { id: newId(), value: cellOf(student, column) };
    }
  });
}

/**
 * What the marker has decided for a student, once `makeDecisions` has run.
 * @param {Student} student
 */
export function decisionsFor(student) {
  const who = { id: student.sheet.id, name: student.sheet.name ?? "" };
  /** @type {import("./course.js").Decision[]} */
  const decisions = [];
  for (const [header, entry] of entriesOf(student)) {
    if (!entry.saved) continue;
    const column = recordColumns.get(header);
    decisions.push({ ...entry.saved, who, column, replaces: entry.replaces, work: entry.work });
  }
  return decisions;
}

/**
 * @param {Student} student
 * @param {string} column
 * @param {Entry} entry
 */
function hasTheJudgeRead(student, column, { saved }) {
  const value = cellOf(student, column);
  if (saved) return saved.value === value && knownIds(student, column).includes(saved.id);
  return value !== "" && value === textInTheSheet(student, column);
}

/**
 * Whether the judge knows of a decision for this cell that the marker had not seen.
 * @param {Student} student
 * @param {string} column
 * @param {Entry} entry
 */
function isContested(student, column, { saved, replaces, changes }) {
  // Two markers' changes to a list are joined, and never conflict.
  if (!replaces || changes) return false;
  return knownIds(student, column).some((id) => id !== saved?.id && !replaces.includes(id));
}

/** Drops what the judge has read. It gives the students for whom someone else has decided meanwhile. */
export function dropReadEntries() {
  /** @type {Set<Student>} */
  const contested = new Set();
  for (const student of studentsWithEntries()) {
    for (const [column, entry] of entriesOf(student)) {
      if (hasTheJudgeRead(student, column, entry)) {
        changeRow(student, (row) => row.delete(column));
      } else if (isContested(student, column, entry)) {
        contested.add(student);
      }
    }
  }
  return [...contested];
}
