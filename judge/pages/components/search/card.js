// One node as it is drawn: a small board, with its g, h and f beside it.

import { makeSvg } from "../dom.js";

const TILE = 14;
const PADDING = 4;
const LINE_HEIGHT = 14;
/** The width of one character of the numbers, whose font is monospaced. */
const CHARACTER = 6.4;
/** A longer number is cut short, since every card of a tree has the same width. */
const MOST_DIGITS = 5;

/** @param {number | null} value */
function written(value) {
  if (value === null) return "?";
  const text = String(Math.round(value * 100) / 100);
  return text.length > MOST_DIGITS ? `${text.slice(0, MOST_DIGITS - 1)}…` : text;
}

/**
 * Draws a board with its corner at 0, 0.
 * @param {number[]} board
 * @param {number} columns
 */
function makeTiles(board, columns) {
  const width = columns * TILE;
  const height = (board.length / columns) * TILE;
  const parts = [makeSvg("rect", { class: "tiles", width, height, rx: 3 })];
  for (const [cell, tile] of board.entries()) {
    const x = (cell % columns) * TILE;
    const y = Math.floor(cell / columns) * TILE;
    if (tile === 0) {
      parts.push(makeSvg("rect", { class: "blank", x: x + 1, y: y + 1, width: TILE - 2, height: TILE - 2 }));
    } else {
      parts.push(makeSvg("text", { class: "digit", x: x + TILE / 2, y: y + TILE - 3 }, tile));
    }
  }
  return parts;
}

/** Makes the cards of one tree, which are all of one size. */
export class Cards {
  /** @param {import("./tree.js").SearchTree} tree */
  constructor(tree) {
    const { tiles, columns, h } = tree.data;
    this.columns = columns;
    /** @type {("g" | "h" | "f")[]} */
    this.letters = h === null ? ["g"] : ["g", "h", "f"];

    let digits = 2;
    for (const node of tree.nodes) {
      for (const letter of this.letters) digits = Math.max(digits, written(node[letter]).length);
    }
    this.numbersLeft = columns * TILE + PADDING + 1;
    this.width = Math.ceil(this.numbersLeft + (digits + 1.6) * CHARACTER + 2 * PADDING);
    const boardHeight = (tiles.length / columns) * TILE;
    this.height = Math.max(boardHeight, this.letters.length * LINE_HEIGHT) + 2 * PADDING;
  }

  /**
   * @param {number[]} board
   * @param {import("./scene.js").Numbers} values
   * @param {import("../dom.js").Attributes} attributes
   */
  make(board, values, attributes) {
    const numbers = this.letters.map((letter, line) => {
      const y = (line + 1) * LINE_HEIGHT - 3;
      return [
        makeSvg("text", { class: "letter", x: this.numbersLeft, y }, letter),
        makeSvg("text", { class: letter, x: this.width - 2 * PADDING, y }, written(values[letter])),
      ];
    });
    const inside = { transform: `translate(${PADDING} ${PADDING})` };
    return makeSvg(
      "g",
      { ...attributes, "data-tiles": board.join(" ") },
      makeSvg("rect", { class: "frame", width: this.width, height: this.height, rx: 5 }),
      makeSvg("g", inside, makeTiles(board, this.columns), numbers),
    );
  }
}
