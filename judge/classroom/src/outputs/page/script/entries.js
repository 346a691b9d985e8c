// What a marker has typed. The browser keeps it until the judge has read it from a sheet.

import { label } from "./dom.js";
import { columns, course, headers, rounded, teamOf } from "./course.js";

/** @typedef {import("./course.js").Student} Student */
/**
 * @typedef {object} Entry
 * @property {string} text
 * @property {string[]} [replaces] The ids of the decisions that the marker had seen for this cell.
 * @property {string} [work] The fingerprint of the work that they had seen.
 * @property {{id: string, value: string}} [saved] The decision that the last saved sheet made of it.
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
export const isChanged = (student) => entries.size > 0 && headers.some((column) => entries.has(keyOf(student, column)));

/**
 * The ids of all the decisions that the judge knows of for a cell.
 * @type {(student: Student, column: string) => string[]}
 */
function knownIds(student, column) {
  const name = JSON.stringify(columns.get(column));
  const decisions = (student.history.known ?? []).filter((decision) => JSON.stringify(decision.column) === name);
  return decisions.flatMap(({ id, replaces }) => [...(replaces ?? []), id]);
}

/** @type {(student: Student, column: string, text: string) => void} */
export const enter = (student, column, text) =>
  updateEntries(() => {
    const key = keyOf(student, column);
    const { saved, replaces = [] } = entries.get(key) ?? {};
    // Once another value has been saved, going back to the first is a change too.
    if (!saved && text === inTheSheet(student, column) && !student.disputed.includes(column)) {
      entries.delete(key);
      return;
    }
    const seen = new Set([...replaces, ...knownIds(student, column)]);
    entries.set(key, { text, replaces: [...seen], work: student.history.work, saved });
  });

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
export const firstFlawed = (student) => headers.find((column) => flawOf(student, column));

/**
 * A student's own mark for an item or, failing that, the one mark that their teammates have.
 * @type {(student: Student, item: string) => number | null}
 */
export function markOf(student, item) {
  const own = numberOf(student, item);
  if (own !== null) return own;
  const given = new Set(teamOf(student).map((teammate) => numberOf(teammate, item)));
  given.delete(null);
  return given.size === 1 ? [...given][0] : null;
}

/**
 * What the judge will make of the entries. `score` is null while it would give none.
 * @param {Student} student
 */
export function preview(student) {
  const number = (/** @type {string} */ column) => numberOf(student, column);
  const isRunAgain = ["entry", "files", "same_as", "partner"].some((column) => !isNumeric(column) && cellOf(student, column) !== inTheSheet(student, column));
  const days = number("days_late") ?? student.days;
  const penalty = rounded(Math.min(1, ((days ?? 0) * course.latePerDay) / 100) * course.max);
  const items = course.items.map(({ name }) => markOf(student, name));
  const isMarked = !items.includes(null) && (days !== null || course.latePerDay === 0);
  let score = number("score");
  if (score === null && isMarked && student.earned !== null && !isRunAgain) {
    const earned = items.reduce((/** @type {number} */ sum, item) => sum + (item ?? 0), student.earned);
    score = Math.max(0, Math.max(0, earned - penalty) + (number("adjustment") ?? 0));
  }
  const isSettled = student.disputed.length === 0 || student.disputed.some((column) => entries.has(keyOf(student, column)));
  const isSound = !firstFlawed(student) && isSettled;
  const isDone = isSound && (score !== null || (isMarked && isRunAgain));
  return { score: score !== null && isSound ? rounded(score) : null, penalty, isRunAgain, isDone };
}

/** @param {(student: Student, column: string, entry: Entry) => void} act */
function forEachEntry(act) {
  for (const student of entries.size > 0 ? course.students : []) {
    for (const column of headers) {
      const entry = entries.get(keyOf(student, column));
      if (entry) act(student, column, entry);
    }
  }
}

export function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(6));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Makes a decision of each entry. One that was changed after it was saved replaces its saved self. */
export const makeDecisions = () =>
  updateEntries(() =>
    forEachEntry((student, column, entry) => {
      const value = cellOf(student, column);
      if (entry.saved?.value === value) return;
      entry.replaces ??= knownIds(student, column);
      if (entry.saved) entry.replaces.push(entry.saved.id);
      entry.saved = { id: newId(), value };
    }),
  );

/**
 * What the marker has decided for a student, once `makeDecisions` has run.
 * @type {(student: Student) => import("./course.js").Decision[]}
 */
export function decisionsFor(student) {
  const who = { id: student.sheet.id, name: student.sheet.name ?? "" };
  return headers.flatMap((column) => {
    const { saved, replaces, work } = entries.get(keyOf(student, column)) ?? {};
    return saved ? [{ ...saved, who, column: columns.get(column), replaces, work }] : [];
  });
}

/** Drops what the judge has read by now. Gives the students for whom someone else has decided meanwhile. */
export function dropReadEntries() {
  /** @type {Set<Student>} */
  const contested = new Set();
  updateEntries(() =>
    forEachEntry((student, column, { saved, replaces }) => {
      const known = knownIds(student, column);
      const value = cellOf(student, column);
      const isRead = saved ? saved.value === value && known.includes(saved.id) : value !== "" && value === inTheSheet(student, column);
      if (isRead) entries.delete(keyOf(student, column));
      else if (replaces && known.some((id) => id !== saved?.id && !replaces.includes(id))) contested.add(student);
    }),
  );
  return [...contested];
}
