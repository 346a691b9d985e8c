// What a marker has typed. The browser keeps it until the judge has read it from a sheet.

import { label } from "./dom.js";
import { course, rounded } from "./course.js";

/** @typedef {import("./course.js").Student} Student */
/**
 * `known` is what the sheet held when typing began, and each value saved since. If it now holds
 * anything else, someone has decided later, and the entry is dropped.
 * @typedef {{text: string, known: string[]}} Entry
 */

// All files share one store in some browsers.
const STORE = `judge ${location.pathname} ${course.title}`;

/** @type {Map<string, Entry>} */
let entries = new Map();
export const storage = { works: true };

/** @type {(student: Student, column: string) => string} */
const keyOf = (student, column) => JSON.stringify([student.sheet.id, column]);

/** @type {(student: Student, column: string) => string} */
const inTheSheet = (student, column) => (Object.hasOwn(student.sheet, column) ? student.sheet[column] : "");

/** @param {() => void} [change] It is made to what is stored, which another tab may have changed. */
export function updateEntries(change) {
  try {
    if (storage.works) entries = new Map(JSON.parse(localStorage.getItem(STORE) ?? "[]"));
  } catch {
    storage.works = false;
  }
  change?.();
  try {
    if (change) localStorage.setItem(STORE, JSON.stringify([...entries]));
  } catch {
    storage.works = false;
  }
}

/** @type {(student: Student, column: string) => string} */
export const textOf = (student, column) => entries.get(keyOf(student, column))?.text ?? inTheSheet(student, column);

/** @param {Student} student */
export const isChanged = (student) => entries.size > 0 && course.sheet.header.some((column) => entries.has(keyOf(student, column)));

/** @type {(student: Student, column: string, text: string) => void} */
export const enter = (student, column, text) =>
  updateEntries(() => {
    const key = keyOf(student, column);
    const known = entries.get(key)?.known ?? [inTheSheet(student, column)];
    // Once another value has been saved, going back to the first is a change too.
    if (known.length === 1 && text === known[0]) entries.delete(key);
    else entries.set(key, { text, known });
  });

/**
 * What each changed cell held, so that another marker's copy of that is no conflict.
 * @param {Student} student
 */
export function replacedCells(student) {
  const changed = course.sheet.header.filter((column) => entries.has(keyOf(student, column)) && inTheSheet(student, column));
  return changed.length > 0 ? JSON.stringify(Object.fromEntries(changed.map((column) => [column, inTheSheet(student, column)]))) : "";
}

/** @param {string} column */
export const isNumeric = (column) => ["score", "adjustment", "days_late", ...course.items.map(({ name }) => name)].includes(column);

/**
 * Null if it is empty, and NaN if it is no number.
 * @type {(student: Student, column: string) => number | null}
 */
export function numberOf(student, column) {
  const text = textOf(student, column).normalize("NFKC").trim().replace(/[−–]/, "-").replace(/[,。](?=\d\d?$)/, ".");
  if (text === "") return null;
  return /^[-+]?(\d{1,9}\.?\d*|\.\d+)$/.test(text) ? Number(text) : NaN;
}

/** @type {(student: Student, column: string) => string} */
export const cellOf = (student, column) => (isNumeric(column) ? String(numberOf(student, column) ?? "") : textOf(student, column).trim());

/**
 * What the judge would refuse in it, or nothing.
 * @type {(student: Student, column: string) => string}
 */
export function flawOf(student, column) {
  const number = isNumeric(column) ? numberOf(student, column) : null;
  const max = course.items.find(({ name }) => name === column)?.points;
  if (number === null) return "";
  if (max !== undefined) return number >= 0 && number <= max ? "" : label("out_of_range", { max });
  if (column === "days_late") return Number.isInteger(number) && number >= 0 && number < 1e4 ? "" : label("not_days");
  if (Number.isNaN(number)) return label("not_a_number");
  if (column === "score" && (number < 0 || /^[+＋]/.test(textOf(student, column).trim()))) return label("signed_score");
  return column === "adjustment" && numberOf(student, "score") !== null ? label("score_and_adjustment") : "";
}

/** @param {Student} student */
export const firstFlawed = (student) => course.sheet.header.find((column) => flawOf(student, column));

/**
 * What the judge will make of the entries. `score` is null while it would give none.
 * @param {Student} student
 */
export function preview(student) {
  const number = (/** @type {string} */ column) => numberOf(student, column);
  const isRunAgain = ["entry", "files"].some((column) => cellOf(student, column) !== inTheSheet(student, column));
  const days = number("days_late") ?? student.days;
  const penalty = rounded(Math.min(1, ((days ?? 0) * course.latePerDay) / 100) * course.max);
  const items = course.items.map(({ name }) => number(name));
  const isMarked = !items.includes(null) && (days !== null || course.latePerDay === 0);
  let score = number("score");
  if (score === null && isMarked && student.earned !== null && !isRunAgain) {
    const earned = items.reduce((/** @type {number} */ sum, item) => sum + (item ?? 0), student.earned);
    score = Math.max(0, Math.max(0, earned - penalty) + (number("adjustment") ?? 0));
  }
  const isSound = !firstFlawed(student);
  const isDone = isSound && (score !== null || (isMarked && isRunAgain));
  return { score: score !== null && isSound ? rounded(score) : null, penalty, isRunAgain, isDone };
}

/** @param {(student: Student, column: string, entry: Entry) => void} act */
function forEachEntry(act) {
  for (const student of entries.size > 0 ? course.students : []) {
    for (const column of course.sheet.header) {
      const entry = entries.get(keyOf(student, column));
      if (entry) act(student, column, entry);
    }
  }
}

export const noteAsSaved = () => updateEntries(() => forEachEntry((student, column, { known }) => known.push(cellOf(student, column))));

/** Drops what the judge has read by now. Gives the students for whom a sheet has overruled an entry. */
export function dropStaleEntries() {
  /** @type {Set<Student>} */
  const overruled = new Set();
  updateEntries(() =>
    forEachEntry((student, column, { known }) => {
      const now = inTheSheet(student, column);
      const isRead = cellOf(student, column) === now;
      if (!isRead && !known.includes(now)) overruled.add(student);
      if (isRead || !known.includes(now)) entries.delete(keyOf(student, column));
    }),
  );
  return [...overruled];
}
