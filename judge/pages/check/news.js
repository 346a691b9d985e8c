// The types of what the page asks of the core, and of what the core tells it.
// They match the serde types in the web crate's `request.rs`, `show/news.rs` and `show/statement.rs`.

/**
 * A source has a text, which the student can edit. Any other file has bytes, as a character each.
 * @typedef {{name: string, text?: string | null, bytes?: string | null, isEdited?: boolean}} OwnFile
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
 * @typedef {object} RunDetails
 * @property {string | null} message
 * @property {Line[][]} rows Each has a label and a value: the input, what is expected, and so on.
 * @property {Line[]} quoted What the program printed, or how it crashed.
 * @property {import("../components/puzzle.js").Puzzle | null} puzzle
 * @property {string | null} board
 * @property {string | null} path The program's path, if it gave one.
 */

/**
 * @typedef {object} JudgedCase
 * @property {number} number It is counted from 1.
 * @property {string} letter The verdict's letter.
 * @property {Line} heading
 * @property {RunDetails | null} details This is null if the case was not run.
 */

/**
 * @typedef {object} Conclusion
 * @property {Line[]} verdict
 * @property {Line[]} table
 * @property {Line[]} notes
 * @property {object | null} report This is what `judge check --format json` prints.
 */

/**
 * One message, whose only key says what it is. `boards` is how many more a hunt has tried, and
 * `broken` is a fault of the page's own. `runningFor`, the seconds that one run has taken so far,
 * comes from `checker.js` and not from the core. A check gives its conclusion before it watches the
 * search, and again afterwards.
 * @typedef {{words: Words} | {problem: Description} | {files: OwnFile[]} | {start: {cases: number}}
 *   | {notes: Line[]} | {case: JudgedCase} | {boards: number} | {conclusion: Conclusion}
 *   | {watching: object} | {search: import("../components/search/data.js").DrawnSearch}
 *   | {broken: string} | {runningFor: number}} News
 */

export {};
