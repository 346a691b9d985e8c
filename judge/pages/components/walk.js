// Follows a path from a puzzle's start, as far as its first bad move.
// This is only for pictures. The verdict on the path has come from the judge.

import { label } from "./labels.js";

/** @typedef {import("./puzzle.js").Puzzle} Puzzle */
/**
 * @typedef {object} Walk
 * @property {number[][]} boards The start, and the board after each legal move.
 * @property {"solved" | "failed" | "cut-short"} outcome
 * @property {string} ending A sentence that says how the path ends.
 */

/** How each letter moves the blank. */
const MOVES = new Map([
  ["u", { down: -1, right: 0 }],
  ["d", { down: 1, right: 0 }],
  ["l", { down: 0, right: -1 }],
  ["r", { down: 0, right: 1 }],
]);

/** The judge puts this where it has left out the middle of a long text. */
const GAP = "\n…\n";

/**
 * The board after a move, or null if the blank would leave it.
 * @param {number[]} board
 * @param {number} columns
 * @param {{down: number, right: number}} move
 */
function afterMove(board, columns, move) {
  const rows = board.length / columns;
  const blank = board.indexOf(0);
  const row = Math.floor(blank / columns) + move.down;
  const column = (blank % columns) + move.right;
  if (row < 0 || row >= rows || column < 0 || column >= columns) return null;

  const target = row * columns + column;
  const next = [...board];
  next[blank] = board[target];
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
  const move = MOVES.get(letter);
  return (move && afterMove(board, columns, move)) ?? board;
}

/**
 * @param {Puzzle} puzzle
 * @param {string} path
 * @returns {Walk}
 */
export function walk(puzzle, path) {
  let board = puzzle.tiles;
  const boards = [board];
  for (const letter of path) {
    const number = boards.length;
    if (letter === "\n" && path.includes(GAP)) {
      return { boards, outcome: "cut-short", ending: label("cut_short") };
    }
    const move = MOVES.get(letter);
    if (!move) {
      return { boards, outcome: "failed", ending: label("not_a_move", { number, letter }) };
    }
    const next = afterMove(board, puzzle.columns, move);
    if (!next) {
      const word = puzzle.words[letter].trim();
      return { boards, outcome: "failed", ending: label("off_board", { number, letter: word }) };
    }
    board = next;
    boards.push(board);
  }
  if (board.every((tile, cell) => tile === puzzle.goal[cell])) {
    return { boards, outcome: "solved", ending: label("reached", { count: boards.length - 1 }) };
  }
  return { boards, outcome: "failed", ending: label("missed") };
}
