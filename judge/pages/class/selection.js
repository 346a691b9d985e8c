// Which students the address asks for, and in what order.

import { label } from "../components/labels.js";
import { ACCEPTED } from "../components/verdicts.js";
import { currentView } from "./address.js";
import { currentColumns } from "./columns.js";
import { course, reviewsOf } from "./course.js";
import { textOf } from "./entries.js";
import { currentFilter } from "./filters.js";
import { maskOf } from "./masking.js";
import { everyone, fullName, rankOf, shownName } from "./names.js";
import { tagsOf } from "./tags.js";

/** @typedef {import("./course.js").Student} Student */
/** @typedef {Pick<import("./columns.js").Column, "key" | "value">} Order */

const collator = new Intl.Collator(course.lang, { numeric: true });

/** @type {Order} */
const BY_ID = { key: "id", value: rankOf };

/** @returns {Order[]} */
function orders() {
  const byCase = course.cases.map((_, index) => orderByCase(index));
  return [BY_ID, { key: "name", value: shownName }, ...currentColumns(), ...byCase];
}

/**
 * Those who fail the case come first.
 * @param {number} index
 * @returns {Order}
 */
function orderByCase(index) {
  /** @param {Student} student */
  function value(student) {
    const letter = student.cases[index] ?? ACCEPTED;
    return letter === ACCEPTED ? "Z" : letter;
  }
  return { key: `case-${index + 1}`, value };
}

/**
 * Full-width digits and letter case make no difference to a search.
 * @param {string} text
 */
function folded(text) {
  return text.normalize("NFKC").toLowerCase();
}

/**
 * @param {Student} student
 * @param {import("./columns.js").Column[]} columns
 */
function searchableText(student, columns) {
  const said = [...Object.values(student.findings), ...student.notes];
  const typed = [textOf(student, "reason"), textOf(student, "note")];
  const texts = [
    fullName(student),
    ...columns.map((column) => column.value(student)),
    ...tagsOf(student),
    ...reviewsOf(student).map((review) => review.title),
    ...student.faults,
    ...[...said, ...typed].map(maskOf([student])),
  ];
  return folded(texts.join("\n"));
}

/**
 * Gives a test of whether a student passes the filter, and has every word of the search.
 * @returns {(student: Student) => boolean}
 */
export function currentTest() {
  const filter = currentFilter();
  const words = folded(currentView().q ?? "").match(/\S+/g);
  if (!words) return filter.test;
  const columns = currentColumns();
  return (student) => {
    if (!filter.test(student)) return false;
    const text = searchableText(student, columns);
    return words.every((word) => text.includes(word));
  };
}

/**
 * Compares two values as numbers if both are, and otherwise as text.
 * @param {number | string} first
 * @param {number | string} second
 */
function compare(first, second) {
  const difference = Number(first) - Number(second);
  if (difference !== 0 && !Number.isNaN(difference)) return difference;
  return collator.compare(String(first), String(second));
}

/** The whole class, in the order that the address asks for. */
export function everyoneInOrder() {
  const wanted = currentView().sort ?? "";
  const direction = wanted.startsWith("-") ? -1 : 1;
  const key = wanted.replace(/^-/, "");
  const order = orders().find((known) => known.key === key) ?? BY_ID;

  const rows = everyone().map((student) => ({ student, value: order.value(student) ?? -Infinity }));
  rows.sort((first, second) => direction * compare(first.value, second.value));
  return rows.map((row) => row.student);
}

/** Names the filter, and the words that are searched for. */
export function describeSelection() {
  const words = currentView().q?.trim();
  const filter = currentFilter().name;
  return words ? label("filter_and_search", { filter, words }) : filter;
}

/** The table's rows, on all of its pages. */
export function selectedStudents() {
  return everyoneInOrder().filter(currentTest());
}
