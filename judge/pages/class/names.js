// What the page calls a student: their id and name or, while names are hidden, a stand-in.

import { label } from "../components/labels.js";
import { course, studentWithId } from "./course.js";
import { KEY_OF_THE_PAGE, readStored, store } from "./storage.js";

/** @typedef {import("./course.js").Student} Student */

const SWITCH_KEY = "judge hides names";
const ORDER_KEY = `${KEY_OF_THE_PAGE} stand-ins`;
const HIDDEN_HANDLE = /^hidden-(\d+)$/;

/**
 * @typedef {object} StandIns
 * @property {string[]} ids Student 1's comes first. Some may be of students who have since left.
 * @property {Map<string, number>} numbers Each student's number, by their id.
 * @property {Student[]} students The class, in the order of their numbers.
 */

/**
 * This is null while names are shown.
 * @type {StandIns | null}
 */
let standIns = null;

/**
 * A number that is always the same for one text, and says nothing of how the text sorts.
 * @param {string} text
 */
function scrambled(text) {
  let hash = 0;
  for (const character of text) {
    hash = Math.imul(hash ^ (character.codePointAt(0) ?? 0), 0x2c1b3c6d);
    hash ^= hash >>> 15;
  }
  return hash;
}

/**
 * The order is stored, and latecomers are added at its end, so that nobody's number changes.
 * @returns {StandIns}
 */
function makeStandIns() {
  /** @param {Student} student */
  const placeOf = (student) => scrambled(`${student.sheet.id} in ${course.title}`);
  const shuffled = [...course.students].sort((first, second) => placeOf(first) - placeOf(second));
  /** @type {Set<string>} */
  const known = new Set(readStored(ORDER_KEY));
  for (const student of shuffled) known.add(student.sheet.id);
  const ids = [...known];
  store(ORDER_KEY, ids);

  const numbers = new Map(ids.map((id, place) => [id, place + 1]));
  const students = ids.flatMap((id) => studentWithId(id) ?? []);
  return { ids, numbers, students };
}

export function areNamesHidden() {
  return standIns !== null;
}

/** @param {boolean} isHidden */
export function setNamesHidden(isHidden) {
  standIns = isHidden ? makeStandIns() : null;
  document.documentElement.classList.toggle("anonymous", isHidden);
  store(SWITCH_KEY, isHidden || null);
}

export function setUpNames() {
  if (readStored(SWITCH_KEY)) setNamesHidden(true);
}

/** The whole class, in the order of what the page calls them. */
export function everyone() {
  return standIns?.students ?? course.students;
}

/**
 * Their place in that order.
 * @param {Student} student
 */
export function rankOf(student) {
  return standIns?.numbers.get(student.sheet.id) ?? student.index;
}

/** @param {Student} student */
export function shownId(student) {
  return standIns ? label("stand_in", { number: rankOf(student) }) : student.id;
}

/** @param {Student} student */
export function shownName(student) {
  return standIns ? "" : student.name;
}

/** @param {Student} student */
export function fullName(student) {
  return `${shownId(student)} ${shownName(student)}`.trim();
}

/**
 * What the address calls them.
 * @param {Student} student
 */
export function handleOf(student) {
  return standIns ? `hidden-${rankOf(student)}` : student.sheet.id;
}

/** @param {string} handle An id is understood even while names are hidden, and the reverse. */
export function studentWithHandle(handle) {
  const number = HIDDEN_HANDLE.exec(handle)?.[1];
  if (!number) return studentWithId(handle);
  const { ids } = standIns ?? makeStandIns();
  return studentWithId(ids[Number(number) - 1]);
}
