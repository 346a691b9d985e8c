// The types of a watched search as both pages get it. The core's `show/render/page_search.rs` writes it.

/**
 * The nodes are in the order in which they were generated, and the root is the first. Steps are counted
 * from 1.
 * @typedef {object} TreeData
 * @property {number[]} tiles The root's board, row by row, with 0 for the blank.
 * @property {number} columns
 * @property {number[]} parents The index of each node's parent, on the best route that the search found.
 * @property {string} moves For each node, the letter of the move that leads to it from its parent.
 * @property {number[] | null} g This is null if each is one more than its parent's.
 * @property {(number | null)[] | null} h This is null if no heuristic is known to guide the search.
 * @property {(number | null)[] | null} f This is null if each is g + h.
 * @property {number[]} steps The index of the node that each step takes.
 * @property {number[]} opened How many nodes there are at the start, and then how many each step adds.
 * @property {number | null} target The index of the node that the search was looking for.
 * @property {boolean} isWhole Whether the steps go on to the end of the search.
 * @property {WrongStep | null} wrongStep
 */

/**
 * @typedef {object} WrongStep
 * @property {number} step
 * @property {number} waiting The index of the node that should have been taken.
 * @property {string} sentence
 */

/**
 * How many nodes were expanded on one board.
 * @typedef {object} Effort
 * @property {number} depth
 * @property {number | null} expanded This is null if the search was not seen to its end.
 * @property {number} reference
 */

/**
 * The line that takes each board.
 * @typedef {object} Place
 * @property {string} words
 * @property {string} file
 * @property {{start: number, end: number} | null} cell The lines of a notebook's cell, counted from 0.
 * @property {number} line It is counted from 1, and within the cell if there is one.
 */

/**
 * @typedef {object} SearchData
 * @property {string | null} part
 * @property {TreeData} tree
 * @property {Effort[]} effort The boards go from shallow to deep.
 * @property {Place | null} place
 */

/**
 * A search, with the text of the file that its place names, if the page has the whole of that.
 * @typedef {{data: SearchData, source: string | null}} DrawnSearch
 */

export {};
