// What a marker has typed. The browser keeps it until the judge has read it from a sheet.

import { course, DISMISSALS, headers, recordColumns } from "./course.js";

/** @typedef {import("./course.js").Student} Student */
/**
 * A name that the marker has put into a list, or taken out of it.
 * @typedef {{name: string, isListed: boolean}} Change
 */
/**
 * @typedef {object} Entry
 * @property {string} text
 * @property {string[]} [replaces] The ids of the decisions that the marker had seen for this cell.
 * @property {string} [work] The fingerprint of the work that they had seen.
 * @property {{id: string, value: string}} [saved] The decision that the last saved sheet made of it.
 * @property {Change[]} [changes] How the text came about, if it is a list that markers share.
 */

// All files share one store in some browsers.
const STORAGE_KEY = `judge ${location.pathname} ${course.title}`;

/** @type {Map<string, Entry>} */
let entries = new Map();
let storageWorks = true;

export function doesStorageWork() {
  return storageWorks;
}

/** Reads what is stored, which another tab may have changed. */
export function loadEntries() {
  if (!storageWorks) return;
  try {
    entries = new Map(JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "[]"));
  } catch {
    storageWorks = false;
  }
}

/** Every change to the entries comes between `loadEntries` and this. */
export function storeEntries() {
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify([...entries]));
  } catch {
    storageWorks = false;
  }
}

/**
 * @param {Student} student
 * @param {string} column
 */
function keyOf(student, column) {
  return JSON.stringify([student.sheet.id, column]);
}

/**
 * @param {Student} student
 * @param {string} column
 */
export function entryOf(student, column) {
  return entries.get(keyOf(student, column));
}

/**
 * @param {Student} student
 * @param {string} column
 */
export function dropEntry(student, column) {
  entries.delete(keyOf(student, column));
}

/** Every entry for a student and a column that this page has. */
export function* allEntries() {
  if (entries.size === 0) return;
  for (const student of course.students) {
    for (const column of headers) {
      const entry = entryOf(student, column);
      if (entry) yield { student, column, entry };
    }
  }
}

/** @param {Student} student */
export function hasEntries(student) {
  return entries.size > 0 && headers.some((column) => entryOf(student, column));
}

/**
 * Whether they have any entry other than dismissed pairs, which have no bearing on a mark.
 * @param {Student} student
 */
export function hasTypedMarks(student) {
  return entries.size > 0 && headers.some((column) => column !== DISMISSALS && entryOf(student, column));
}

/**
 * What the cell held when the judge last ran.
 * @param {Student} student
 * @param {string} column
 */
export function textInTheSheet(student, column) {
  return Object.hasOwn(student.sheet, column) ? student.sheet[column] : "";
}

/**
 * What the marker has typed in a cell, or else what it held.
 * @param {Student} student
 * @param {string} column
 */
export function textOf(student, column) {
  return entryOf(student, column)?.text ?? textInTheSheet(student, column);
}

/**
 * The ids of all the decisions that the judge knows of for a cell.
 * @param {Student} student
 * @param {string} column
 */
export function knownIds(student, column) {
  const wanted = JSON.stringify(recordColumns.get(column));
  const ids = [];
  for (const decision of student.history.known ?? []) {
    if (JSON.stringify(decision.column) !== wanted) continue;
    ids.push(...(decision.replaces ?? []), decision.id);
  }
  return ids;
}

/**
 * Keeps what the marker has typed in a cell.
 * @param {Student} student
 * @param {string} column
 * @param {string} text
 * @param {Change[]} [changes]
 */
export function enter(student, column, text, changes) {
  loadEntries();
  const earlier = entryOf(student, column);
  const saved = earlier?.saved;
  // Once another value has been saved, going back to the first is a change too.
  const isChange = Boolean(saved) || text !== textInTheSheet(student, column);
  if (isChange || student.disputed.includes(column)) {
    const seen = new Set([...(earlier?.replaces ?? []), ...knownIds(student, column)]);
    const { work } = student.history;
    entries.set(keyOf(student, column), { text, replaces: [...seen], work, saved, changes });
  } else {
    dropEntry(student, column);
  }
  storeEntries();
}
