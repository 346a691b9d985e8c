// What the page reads only when a student is opened.
// The classroom's `outputs/page/student.rs`, `runs.rs` and `outputs/reports/` write this data.

import { readData } from "../components/dom.js";

/**
 * One run of one case. Each of its texts is given by its index in the program's `texts`.
 * @typedef {object} Run
 * @property {number} [ms]
 * @property {number} [actual] The output. It is absent if it is just the expected number.
 * @property {number} [path] The output as the letters u, d, l and r, if it was written otherwise.
 * @property {number} [message]
 * @property {number} [crash]
 * @property {import("../components/puzzle.js").Puzzle} [puzzle] The one at fault, if the case has several.
 */

/**
 * A part of the problem, or a group of cases.
 * @typedef {object} Group
 * @property {string} name
 * @property {boolean} isPart
 * @property {number} passed
 * @property {number} cases
 * @property {number} score
 * @property {number} max
 */

/**
 * @typedef {object} Program
 * @property {Group[]} groups
 * @property {(Run | null)[]} runs There is one for each case, which is null if it was not run.
 * @property {string[]} texts
 * @property {string[]} hints
 * @property {string} search What kind of search the program seems to be.
 * @property {import("../components/search/data.js").SearchData[]} drawings One for each part that was watched.
 * @property {string} compiler
 * @property {number} limit The limit on CPU time, in milliseconds.
 */

/** @typedef {"damaged" | "tooLarge" | "otherKind" | "notThisTime"} Unreadable */
/**
 * How a file shows in the page. A document's `pictures` have the path of each, by what its node calls it.
 * @typedef {{shown: "pdf" | "picture" | "onlyCode" | "link"}
 *   | {shown: "document", nodes: import("./document.js").DocumentNode[], pictures: Record<string, string>}
 *   | {shown: "unreadable", why: Unreadable}} Shown
 */
/** @typedef {{name: string, path: string} & Shown} ReportFile */
/** @typedef {{name: string, text: string, isCut: boolean}} Source */

/**
 * @typedef {object} Details
 * @property {string | null} sum How the mark adds up, in words.
 * @property {ReportFile[]} documents The likeliest report comes first.
 * @property {ReportFile[]} earlierDocuments
 * @property {string[]} history
 * @property {string} notKept The names of the documents that the results folder does not hold.
 * @property {Source[]} sources
 * @property {string} sourceFolder
 * @property {Program} [program] This is absent if none was graded.
 */

/**
 * @param {import("./course.js").Student} student
 * @returns {Details}
 */
export function readDetails(student) {
  return readData(`student-${student.index}`);
}
