// The class, as the judge has graded it. The classroom's `outputs/page/class.rs` writes this data.

import { make, readData } from "../components/dom.js";
import { label, setLanguage } from "../components/labels.js";
import { VOID } from "../components/verdicts.js";

/**
 * One value for one cell, as the judge's record has it.
 * @typedef {object} Decision
 * @property {string} id
 * @property {{id: string, name: string}} who
 * @property {unknown} column The page only compares this and passes it on.
 * @property {string | null} value
 * @property {string[]} [replaces] The ids of earlier decisions.
 * @property {string} [work] The fingerprint of the work that the marker saw.
 */

/**
 * What a sheet carries for one student, so that it can be joined with any other.
 * @typedef {object} RowHistory
 * @property {string} id
 * @property {string} work
 * @property {Decision[]} [known]
 * @property {Decision[]} [saved]
 * @property {Decision[]} [mergers]
 */

/**
 * @typedef {object} Student
 * @property {number} index Their place in the class, which the page adds.
 * @property {string} id The id as it is shown. `sheet.id` is the exact one.
 * @property {string} name
 * @property {string[]} aliases All else that may stand for them in a text, such as the names of their hand-ins.
 * @property {number | null} score
 * @property {number | null} earned The points from the cases alone.
 * @property {number[]} partsEarned What each part of the problem adds to `earned`.
 * @property {Record<string, number[]>} hinted The parts in which each line's hint was found, by its name.
 * @property {number | null} adapted The points that the program earns in another convention.
 * @property {string} verdict A verdict's letter.
 * @property {string} cases A verdict's letter for each case.
 * @property {string | null} language
 * @property {(number | string | null)[]} more A value for each of the course's further columns.
 * @property {boolean} late
 * @property {number | null} days Days late by the download's times, or null if that is not known.
 * @property {boolean} overridden
 * @property {string} team This is the same for all who share their work, or else empty.
 * @property {string[]} disputed The columns whose decisions conflict.
 * @property {RowHistory} history
 * @property {number | null} identical The number of the set of identical programs that theirs is in.
 * @property {string[]} faults
 * @property {string[]} misconceptions What watching their search has shown, whatever their score.
 * @property {Record<string, string>} findings What was found, by the key of each review.
 * @property {string[]} notes
 * @property {Record<string, string>} sheet Their cells in the overrides, by column.
 * @property {Record<string, string>} [sheetWhenGraded] The desk keeps `sheet` here, once it has changed that.
 * @property {string[]} [newerHistory] The desk puts their history here, once that has grown.
 */

/**
 * @typedef {object} Case
 * @property {string} name
 * @property {boolean} isVoid Whether everyone gets its points.
 * @property {number | null} depth This is null if the puzzle has no solution.
 * @property {number} boards
 * @property {import("../components/puzzle.js").Puzzle} puzzle The first of its puzzles.
 */

/**
 * Something that is marked by hand.
 * @typedef {{name: string, points: number}} Item
 */

/**
 * A line costs either points or a percentage, and the other is null.
 * @typedef {object} RubricLine
 * @property {string} name
 * @property {string} text
 * @property {string | null} item The name of the item that it is taken from.
 * @property {string | null} when The code of the hint that applies it.
 * @property {number | null} points
 * @property {number | null} percent
 */

/**
 * A reason for a person to look at a student, and the step that they should take.
 * @typedef {{key: string, tag: string, title: string, step: string}} Review
 */

/**
 * @typedef {object} Sheet
 * @property {[string, unknown][]} columns Each header, with what the record calls that column.
 * @property {string} historyHeader
 * @property {string} name
 * @property {string} path Where the judge looks for it.
 * @property {string} command The command that reads it.
 */

/**
 * @typedef {object} Course
 * @property {string} lang
 * @property {Record<string, string>} labels
 * @property {[string, string][]} verdicts Each verdict's letter and name.
 * @property {string} title
 * @property {number} max
 * @property {number} casesMax
 * @property {Item[]} items
 * @property {RubricLine[]} rubric
 * @property {number} latePerDay The penalty, as a percentage of `max`.
 * @property {[number, number] | null} averages The mean and the median.
 * @property {{name: string, title: string}[]} more The further columns, each with its name in the sheets.
 * @property {Case[]} cases
 * @property {Review[]} reviews
 * @property {Student[]} students
 * @property {string[]} sentNothing
 * @property {Sheet} sheet
 */

/** @type {Course} */
export const course = readData("class");
setLanguage(course.lang, course.labels);

/** @type {Map<string, Student[]>} */
const teams = new Map();
/** @type {Map<string, Student>} */
const studentsById = new Map();
for (const [index, student] of course.students.entries()) {
  student.index = index;
  studentsById.set(student.sheet.id, student);
  if (student.team) teams.set(student.team, [...teamOf(student), student]);
}

export const verdictNames = new Map(course.verdicts);

/** What the record calls each column of the overrides, by its header. */
export const recordColumns = new Map(course.sheet.columns);
export const headers = [...recordColumns.keys()];

/** The column that names the other side of each pair that a marker has dismissed. */
export const DISMISSALS = "not_a_copy_of";
export const RUBRIC = "rubric";
export const LINE_COMMENTS = "line_comments";

/** @param {string} id */
export function studentWithId(id) {
  return studentsById.get(id);
}

/**
 * The whole team, with this student in it. It is empty for one who works alone.
 * @param {Student} student
 */
export function teamOf(student) {
  return teams.get(student.team) ?? [];
}

/** @param {Student} student */
export function reviewsOf(student) {
  return course.reviews.filter((review) => review.key in student.findings);
}

/**
 * The item that a column holds, if it holds one.
 * @param {string} column
 */
export function itemCalled(column) {
  return course.items.find((item) => item.name === column);
}

/**
 * Whether the sheet has one of the judge's own columns. An item that bears its name takes its place.
 * @param {string} column
 */
export function hasColumn(column) {
  return recordColumns.has(column) && !itemCalled(column);
}

/** @param {number} points */
export function rounded(points) {
  return Math.round(points * 100) / 100;
}

/** @param {Case} testCase */
export function describeCase({ name, depth, isVoid }) {
  const difficulty = depth === null ? label("unsolvable") : label("depth", { depth });
  if (isVoid) return `${name} · ${difficulty} · ${label("void")}`;
  return `${name} · ${difficulty}`;
}

/**
 * The letter of each case's verdict, as far as that counts.
 * @param {Student} student
 */
export function lettersOf(student) {
  return [...student.cases].map((letter, index) => (course.cases[index].isVoid ? VOID : letter));
}

/**
 * Names a case, and the student's verdict on it.
 * @param {Student} student
 * @param {number} index
 */
export function describeResult(student, index) {
  return `${describeCase(course.cases[index])} · ${verdictNames.get(student.cases[index])}`;
}

/** @param {string} letter */
export function makeVerdict(letter) {
  return make("span", { class: `verdict ${letter}` }, verdictNames.get(letter));
}
