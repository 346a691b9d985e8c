// What a marker has typed. The browser keeps it until the judge has read it from a sheet.
// Each student's entries are stored apart, so that a key costs the same however many have been marked.

import { course, DISMISSALS, headers, recordColumns, studentWithId } from "./course.js";
import { doesStorageWork, KEY_OF_THE_PAGE, readStored, store } from "./storage.js";

/** @typedef {import("./course.js").Student} Student */
/**
 * An element that the marker has put into a list, or taken out of it.
 * @typedef {{name: string, isListed: boolean}} Change
 */
/**
 * @typedef {object} Entry
 * @property {string} text
 * @property {string[]} [replaces] The ids of the decisions that the marker had seen for this cell.
 * @property {string} [work] The fingerprint of the work that they had seen.
 * @property {{id: string, value: string}} [saved] The decision that the last saved sheet made of it.
 * @property {Change[]} [changes] How the text came about, if it is a list that markers share.
 * @property {boolean} [isConfirmed] Whether the marker has said that an unlikely number is meant.
 */
/**
 * One student's entries, by column.
 * @typedef {Map<string, Entry>} Row
 */

/** A student's id follows this, in the key of their row. */
const ROW_KEY = `${KEY_OF_THE_PAGE}\n`;

/**
 * The rows that have entries, by the student's id.
 * @type {Map<string, Row>}
 */
const rows = new Map();

/** @typedef {(student: Student, place: "this tab" | "another tab") => void} Listener */
/** @type {Listener[]} */
const listeners = [];

/**
 * The listener hears of every change to a student's entries, in this tab or in another.
 * @param {Listener} listener
 */
export function whenEntriesChange(listener) {
  listeners.push(listener);
}

/**
 * Once storing has failed, what this tab holds is newer than what is stored.
 * @param {Student} student
 * @returns {Row}
 */
function latestRow({ sheet }) {
  if (!doesStorageWork()) return rows.get(sheet.id) ?? new Map();
  return new Map(readStored(ROW_KEY + sheet.id));
}

/**
 * @param {Student} student
 * @param {Row} row
 */
function hold(student, row) {
  if (row.size > 0) {
    rows.set(student.sheet.id, row);
  } else {
    rows.delete(student.sheet.id);
  }
}

/**
 * Reads what is stored of one student, which another tab may have changed.
 * @param {Student} student
 */
export function loadRow(student) {
  hold(student, latestRow(student));
}

export function loadEntries() {
  for (const student of course.students) loadRow(student);
}

/**
 * Every change to the entries is made through this.
 * @param {Student} student
 * @param {(row: Row) => void} change
 */
export function changeRow(student, change) {
  const row = latestRow(student);
  rows.set(student.sheet.id, row);
  change(row);
  hold(student, row);
  store(ROW_KEY + student.sheet.id, row.size > 0 ? [...row] : null);
  for (const listener of listeners) listener(student, "this tab");
}

/** The page of an earlier release kept all its entries under one key, and they may not have been saved. */
function splitEntriesOfAnEarlierPage() {
  /** @type {[string, Entry][]} */
  const earlier = readStored(KEY_OF_THE_PAGE) ?? [];
  for (const [cell, entry] of earlier) {
    const [id, column] = JSON.parse(cell);
    const row = rows.get(id) ?? new Map(readStored(ROW_KEY + id));
    row.set(column, entry);
    rows.set(id, row);
    store(ROW_KEY + id, [...row]);
  }
  if (doesStorageWork()) store(KEY_OF_THE_PAGE, null);
}

/** @param {StorageEvent} event */
function onChangeInAnotherTab({ key }) {
  if (!key?.startsWith(ROW_KEY)) return;
  const student = studentWithId(key.slice(ROW_KEY.length));
  if (!student) return;
  loadRow(student);
  for (const listener of listeners) listener(student, "another tab");
}

export function setUpEntries() {
  loadEntries();
  splitEntriesOfAnEarlierPage();
  addEventListener("storage", onChangeInAnotherTab);
}

/**
 * @param {Student} student
 * @param {string} column
 */
export function entryOf(student, column) {
  return rows.get(student.sheet.id)?.get(column);
}

/**
 * A student's entries, in the columns that this page has.
 * @param {Student} student
 */
export function entriesOf(student) {
  const row = rows.get(student.sheet.id) ?? [];
  return [...row].filter(([column]) => recordColumns.has(column));
}

export function studentsWithEntries() {
  return course.students.filter((student) => entriesOf(student).length > 0);
}

/**
 * Whether they have any entry other than dismissed pairs, which have no bearing on a mark.
 * @param {Student} student
 */
export function hasTypedMarks(student) {
  return headers.some((column) => column !== DISMISSALS && entryOf(student, column));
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
 * Keeps what the marker has typed in a cell. All that they type, tick or dismiss passes through here.
 * @param {Student} student
 * @param {string} column
 * @param {Pick<Entry, "text" | "changes" | "isConfirmed">} typed
 */
export function enter(student, column, typed) {
  changeRow(student, (row) => {
    const earlier = row.get(column);
    const saved = earlier?.saved;
    // Once another value has been saved, going back to the first is a change too.
    const isChange = Boolean(saved) || typed.text !== textInTheSheet(student, column);
    if (!isChange && !student.disputed.includes(column)) {
      row.delete(column);
      return;
    }
    const seen = new Set([...(earlier?.replaces ?? []), ...knownIds(student, column)]);
    row.set(column, { ...typed, replaces: [...seen], work: student.history.work, saved });
  });
}
