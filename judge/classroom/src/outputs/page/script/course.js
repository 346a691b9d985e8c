// The class, as the judge has graded it.

import { label, labels, make, readData } from "./dom.js";

/**
 * One value for one cell, as the judge's record has it. `column` is only passed on.
 * @typedef {{id: string, who: {id: string, name: string}, column: unknown, value: string | null, replaces?: string[], work?: string}} Decision
 */
/** @typedef {{id: string, work: string, known?: Decision[], saved?: Decision[], mergers?: Decision[]}} RowHistory */

/**
 * @typedef {object} Student
 * @property {number} index
 * @property {string} id
 * @property {string} name
 * @property {number | null} score
 * @property {number | null} earned On the cases.
 * @property {number | null} adapted
 * @property {string} verdict A letter.
 * @property {string} cases A letter for each.
 * @property {string | null} language
 * @property {(number | string | null)[]} more
 * @property {boolean} late
 * @property {number | null} days Late by the download's times. Null if that is not known.
 * @property {boolean} overridden
 * @property {string} team The same for all who share their work, or empty.
 * @property {string[]} disputed The columns whose decisions conflict.
 * @property {RowHistory} history
 * @property {number | null} identical
 * @property {string[]} faults
 * @property {Record<string, string>} findings By the key of each review.
 * @property {string[]} notes
 * @property {Record<string, string>} sheet Their cells in the overrides, by column.
 */

/** @typedef {{name: string, depth: number | null, boards: number, puzzle: import("./replay.js").Puzzle}} Case */
/** @typedef {{key: string, tag: string, title: string, step: string}} Review */

/**
 * @typedef {object} Course
 * @property {string} lang
 * @property {Record<string, string>} labels
 * @property {[string, string][]} verdicts
 * @property {string} title
 * @property {number} max
 * @property {number} casesMax
 * @property {{name: string, points: number}[]} items
 * @property {number} latePerDay
 * @property {[number, number] | null} averages
 * @property {string[]} more The names of further columns.
 * @property {Case[]} cases
 * @property {Review[]} reviews
 * @property {Student[]} students
 * @property {string[]} sentNothing
 * @property {{columns: [string, unknown][], historyHeader: string, name: string, path: string, command: string}} sheet
 */

/** @type {Course} */
export const course = readData("class");
export const verdictNames = new Map(course.verdicts);
Object.assign(labels, course.labels);
for (const [index, student] of course.students.entries()) student.index = index;

/** What the record calls each column of the overrides, by its header. */
export const columns = new Map(course.sheet.columns);
export const headers = [...columns.keys()];

/** @type {Map<string, Student[]>} */
const teams = new Map();
for (const student of course.students.filter(({ team }) => team)) teams.set(student.team, [...(teams.get(student.team) ?? []), student]);

/** @param {Student} student */
export const teamOf = (student) => teams.get(student.team) ?? [];

/** @param {Student} student */
export const fullName = (student) => `${student.id} ${student.name}`.trim();

/** @param {string} letter */
export const makeVerdict = (letter) => make("span", { class: `verdict ${letter}` }, verdictNames.get(letter));

/** @param {string} letter */
export const cellText = (letter) => ({ A: "✓", S: "–" })[letter] ?? letter;

/** @param {number} points */
export const rounded = (points) => Math.round(points * 100) / 100;

/** @param {Case} testCase */
export function describeCase({ name, depth }) {
  return `${name} · ${depth === null ? label("unsolvable") : label("depth", { depth })}`;
}

/** @param {Student} student */
export const reviewsOf = (student) => course.reviews.filter(({ key }) => key in student.findings);
