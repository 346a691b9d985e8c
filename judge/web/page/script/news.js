// What the core tells the page. A line has a terminal's colours, and is otherwise text.

import { make } from "../../../classroom/src/outputs/page/script/dom.js";

/** @typedef {{name: string, text?: string | null, bytes?: string | null, isEdited?: boolean}} OwnFile */
/** @typedef {{title: string, statement: string | null, starters: OwnFile[], samples: string[], limits: string, board: string | null}} Problem */
/**
 * @typedef {object} Details
 * @property {string | null} message
 * @property {string[][]} rows Each a label and a line.
 * @property {string[]} quoted
 * @property {import("../../../classroom/src/outputs/page/script/replay.js").Puzzle | null} puzzle
 * @property {string | null} board
 * @property {string | null} path
 */
/** @typedef {{number: number, letter: string, heading: string, details?: Details}} Case */
/**
 * @typedef {object} News
 * @property {Record<string, string>} [labels]
 * @property {string} [lang]
 * @property {[string, string][]} [languages]
 * @property {Problem} [problem]
 * @property {OwnFile[]} [files]
 * @property {{cases: number}} [start]
 * @property {Case | null} [case]
 * @property {number} [boards] How many more a hunt has tried.
 * @property {number} [runningFor] The seconds that one run has taken so far.
 * @property {string[]} [verdict]
 * @property {string[]} [table]
 * @property {string[]} [notes]
 * @property {object} [report] As `judge check --format json` gives it.
 * @property {string} [broken]
 */

/** @type {Record<string, string>} */
const STYLES = { 1: "strong", 2: "faint", 4: "marked", 7: "marked", 31: "bad", 32: "good", 33: "note" };

/** @param {string} line */
export function styled(line) {
  const [first, ...rest] = line.replace(/\n$/, "").split("\x1b[");
  let classes = "";
  const spans = rest.map((piece) => {
    const end = piece.indexOf("m");
    const code = piece.slice(0, end);
    classes = code === "0" ? "" : `${classes} ${STYLES[code] ?? ""}`;
    return piece.length > end + 1 && make("span", { class: classes }, piece.slice(end + 1));
  });
  return [first, spans];
}

/** @param {string[]} lines */
export const makeLines = (lines) => lines.length > 0 && make("pre", { class: "lines" }, lines.map((line) => make("div", {}, styled(line), " ")));
