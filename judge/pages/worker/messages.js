// The types of what passes between the page and its worker, and between the worker and the core.
// Wherever bytes travel in JSON, they are a string with a character for each byte.

/** @typedef {Record<string, Uint8Array<ArrayBuffer>>} Assets */

/**
 * One run that the core asks for. The web crate's `program.rs` writes it, and `driver.py` reads it too.
 * @typedef {object} Job
 * @property {[string, string][]} ownFiles The name and the text of each of the judge's own scripts.
 * @property {string[]} preload The modules that are imported once, and not in the time of each run.
 * @property {boolean} needsNumpy
 * @property {Record<string, string>} files The bytes of each of the student's files.
 * @property {string[]} folders
 * @property {string} workingFolder
 * @property {[string, string][]} inputFiles
 * @property {string | null} outputFile
 * @property {string[]} args The script to run, and its arguments.
 * @property {Record<string, string>} environment
 * @property {string} stdin
 * @property {"AtOnce" | "Typed" | "TypedThenEnded"} delivery
 * @property {string} answer The stream that `outputBytes` is for, or `all`.
 * @property {number} slowdown How many times slower Python is taken to be here.
 * @property {number} seconds
 * @property {number} memoryBytes
 * @property {number} outputBytes
 * @property {number} diskBytes
 */

/** @typedef {"Cpu" | "Memory" | "Output" | "Disk"} Limit */
/** @typedef {"Unknown" | "NoMore" | "More"} InputWanted */
/** @typedef {{Exited: number} | {Stopped: Limit} | {Crashed: "BadAddress"}} Ending */
/**
 * The output file's bytes or, if it was not written, the names that are in its folder.
 * @typedef {{Ok: string} | {Err: string[]}} OutputFile
 */

/**
 * What a run did, as the core reads it.
 * @typedef {object} Ran
 * @property {Ending} ending
 * @property {InputWanted} inputWanted
 * @property {number} seconds
 * @property {number} memory
 * @property {string} stdout
 * @property {string} stderr
 * @property {string} channel What the judge's own script reports, apart from the program's prints.
 * @property {OutputFile | null} file
 * @property {unknown[]} differences What `differences.py` has reported.
 */

/**
 * The start and the end of what a run that is still going has printed.
 * @typedef {{stdout: string, stderr: string}} Prints
 */

/**
 * `spent` is the seconds that the run took with its preparation.
 * @typedef {Ran & {spent: number}} JournalEntry
 */

/**
 * @typedef {object} Task
 * @property {import("../check/news.js").Request} request
 * @property {Record<string, string>} problem The bytes of each of the problem's files.
 * @property {File[]} dropped
 * @property {JournalEntry[]} journal The runs that have been made for it already.
 */

/**
 * @typedef {{kind: "core", wasm: Uint8Array<ArrayBuffer>} | {kind: "python", assets: Assets}
 *   | {kind: "task", task: Task}} ToWorker
 */

/**
 * A worker that is `spoilt` can make no more runs, and another must take over its task.
 * @typedef {{kind: "news", news: import("../check/news.js").News}
 *   | {kind: "running", allowedSeconds: number} | {kind: "ran", entry: JournalEntry}
 *   | {kind: "printed", prints: Prints}
 *   | {kind: "done"} | {kind: "spoilt"} | {kind: "failed", cause: string}} FromWorker
 */

/**
 * What the core asks of the worker. An `index` is that of a dropped file.
 * @typedef {{ask: "request" | "problem" | "clock"} | {ask: "size" | "file", index: number}
 *   | {ask: "tell", news: import("../check/news.js").News} | ({ask: "run"} & Job)} Question
 */

export {};
