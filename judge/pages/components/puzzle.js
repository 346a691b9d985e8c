// The type of a puzzle as both pages get it. The core's `show/render/page.rs` writes it.

/**
 * @typedef {object} Puzzle
 * @property {string} input The board as the program was given it.
 * @property {string} expected
 * @property {number[]} tiles The start, row by row, with 0 for the blank.
 * @property {number[]} goal
 * @property {number} columns
 * @property {boolean} wantsPath
 * @property {Record<string, string>} words How the problem writes each of u, d, l and r.
 * @property {string | null} best A shortest or a cheapest path, or null if the puzzle has no solution.
 * @property {boolean} costsItsTile Whether the answer is about the numbers of the tiles that move.
 */

export {};
