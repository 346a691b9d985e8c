// The class, as the judge has graded it.

import { label, labels, make, readData } from "./dom.js";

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
 * @property {boolean} onlyInSheet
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
 * @property {{header: string[], name: string, path: string, command: string}} sheet
 */

/** @type {Course} */
export const course = readData("class");
export const verdictNames = new Map(course.verdicts);
Object.assign(labels, course.labels);
for (const [index, student] of course.students.entries()) student.index = index;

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
