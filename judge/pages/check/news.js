// The types of what the page asks of the core, and of what the core tells it.
// They match the serde types in the web crate's `request.rs`, `show/news.rs` and `show/statement.rs`.

/**
 * A source has a text, which the student can edit. Any other file has bytes, as a character each.
 * @typedef {{name: string, text?: string | null, bytes?: string | null}} OwnFile
 */

/**
 * What runs the student's program. A check with a board runs only that, and a watch always has one.
 * @typedef {{action: "check" | "hunt" | "watch", files: OwnFile[], board?: string}} RunAction
 */
/** @typedef {RunAction | {action: "describe"} | {action: "open", names: string[]}} Action */
/** @typedef {Action & {problem: string, locale: string}} Request */

/** @typedef {"plain" | "strong" | "faint" | "good" | "bad" | "note" | "wanted" | "unwanted"} StyleName */
/** @typedef {{text: string, style: StyleName}} Span */
/** @typedef {Span[]} Line */

/**
 * @typedef {"heading" | "paragraph" | "quotation" | "codeBlock" | "bullets" | "item" | "table" | "row"
 *   | "headerCell" | "cell" | "rule" | "lineBreak" | "code" | "strong" | "emphasis"} PlainKind
 */
/** @typedef {{kind: PlainKind, children: Markup[]}} PlainElement */
/** @typedef {{kind: "numbered", start: number, children: Markup[]}} NumberedList */
/**
 * A piece of a statement. A string is text.
 * @typedef {string | PlainElement | NumberedList} Markup
 */

/**
 * @typedef {object} Words
 * @property {string} lang
 * @property {Record<string, string>} labels
 * @property {{code: string, name: string}[]} languages
 */

/**
 * @typedef {object} Description
 * @property {string} title
 * @property {Markup[]} statement This is empty if the problem has none.
 * @property {{name: string, text: string}[]} starters
 * @property {Line[]} samples
 * @property {string} limits
 * @property {string | null} board An example for the box in which a board is typed.
 */

/**
 * The line at which Python has given up. Lines are counted from 1.
 * @typedef {{file: string, line: number, message: string}} FailingLine
 */

/**
 * @typedef {object} RunDetails
 * @property {string | null} message
 * @property {Line[][]} rows Each has a label and a value: the input, what is expected, and so on.
 * @property {Line[]} quoted What the program printed, or how it crashed.
 * @property {FailingLine | null} failingLine
 * @property {import("../components/puzzle.js").Puzzle | null} puzzle
 * @property {string | null} board
 * @property {string | null} path The program's path, if it gave one.
 */

/**
 * @typedef {object} JudgedCase
 * @property {number} number It is counted from 1.
 * @property {string | null} letter The verdict's letter, or null if that is in doubt.
 * @property {Line} heading
 * @property {RunDetails | null} details This is null if the case was not run.
 */

/**
 * @typedef {object} Conclusion
 * @property {Line[]} verdict
 * @property {Line[]} notes
 * @property {Line[]} compileErrors
 * @property {FailingLine | null} failingLine
 * @property {Line[][]} groups There is a row of cells for each group of cases.
 */

/**
 * What the runs are for, once the cases are over.
 * @typedef {"hints" | "watching"} Stage
 */

/**
 * One message, whose only key says what it is. `boards` is how many more a hunt has tried, and
 * `broken` is a fault of the page's own. `runningFor`, the seconds that one run has taken so far,
 * comes from `checker.js` and not from the core. Notes add up, and advice replaces earlier advice.
 * `report` is what `judge check --format json` prints.
 * @typedef {{words: Words} | {problem: Description} | {files: OwnFile[]} | {start: {cases: number}}
 *   | {notes: Line[]} | {case: JudgedCase} | {boards: number} | {conclusion: Conclusion}
 *   | {stage: Stage} | {advice: Line[]} | {report: object}
 *   | {search: import("../components/search/data.js").DrawnSearch}
 *   | {broken: string} | {runningFor: number}} News
 */

export {};
