// Follows a path from a puzzle's start, as far as its first bad move.
// This is only for pictures. The verdict on the path has come from the judge.

import { label } from "./labels.js";

/** @typedef {import("./puzzle.js").Puzzle} Puzzle */
/**
 * @typedef {object} Walk
 * @property {number[][]} boards The start, and the board after each legal move.
 * @property {number[]} tiles The tile that slides in each of those moves.
 * @property {"solved" | "failed" | "cut-short"} outcome
 * @property {string} ending A sentence that says how the path ends.
 */

/** How each letter moves a blank. The second of two has its letters in capitals. */
const MOVES = new Map([
  ["u", { down: -1, right: 0 }],
  ["d", { down: 1, right: 0 }],
  ["l", { down: 0, right: -1 }],
  ["r", { down: 0, right: 1 }],
]);

/** The judge puts this where it has left out the middle of a long text. */
const GAP = "\n…\n";

/** @param {number[]} board */
export function hasTwoBlanks(board) {
  return board.indexOf(0) !== board.lastIndexOf(0);
}

/**
 * The cell of the blank that a letter moves, and its way. It is null for a letter that is no move.
 * @param {number[]} board
 * @param {string} letter
 */
function moveOf(board, letter) {
  const way = MOVES.get(letter.toLowerCase());
  if (!way) return null;
  if (MOVES.has(letter)) return { blank: board.indexOf(0), ...way };
  return hasTwoBlanks(board) ? { blank: board.lastIndexOf(0), ...way } : null;
}

/**
 * The board after a move, or null if there is no tile where the blank would go.
 * @param {number[]} board
 * @param {number} columns
 * @param {{blank: number, down: number, right: number}} move
 */
function afterMove(board, columns, move) {
  const rows = board.length / columns;
  const row = Math.floor(move.blank / columns) + move.down;
  const column = (move.blank % columns) + move.right;
  if (row < 0 || row >= rows || column < 0 || column >= columns) return null;

  const target = row * columns + column;
  if (board[target] === 0) return null;
  const next = [...board];
  next[move.blank] = board[target];
  next[target] = 0;
  return next;
}

/**
 * The board after a move that the judge knows to be legal.
 * @param {number[]} board
 * @param {number} columns
 * @param {string} letter
 */
export function afterLetter(board, columns, letter) {
  const move = moveOf(board, letter);
  return (move && afterMove(board, columns, move)) ?? board;
}

/**
 * @param {Puzzle} puzzle
 * @param {string} path
 * @returns {Walk}
 */
export function walk(puzzle, path) {
  let board = puzzle.tiles;
  /** @type {Pick<Walk, "boards" | "tiles">} */
  const made = { boards: [board], tiles: [] };
  for (const letter of path) {
    const number = made.boards.length;
    if (letter === "\n" && path.includes(GAP)) {
      return { ...made, outcome: "cut-short", ending: label("cut_short") };
    }
    const move = moveOf(board, letter);
    if (!move) {
      return { ...made, outcome: "failed", ending: label("not_a_move", { number, letter }) };
    }
    const next = afterMove(board, puzzle.columns, move);
    if (!next) {
      const word = puzzle.words[letter.toLowerCase()].trim();
      return { ...made, outcome: "failed", ending: label("off_board", { number, letter: word }) };
    }
    board = next;
    made.boards.push(board);
    made.tiles.push(board[move.blank]);
  }
  if (board.every((tile, cell) => tile === puzzle.goal[cell])) {
    return { ...made, outcome: "solved", ending: label("reached", { count: made.tiles.length }) };
  }
  return { ...made, outcome: "failed", ending: label("missed") };
}
