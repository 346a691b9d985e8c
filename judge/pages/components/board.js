// A picture of a board, whose tiles slide when it is given another.

import { make } from "./dom.js";

export class BoardPicture {
  /**
   * @param {number[]} board
   * @param {number} columns
   * @param {number} tilePixels
   */
  constructor(board, columns, tilePixels) {
    this.columns = columns;
    this.tilePixels = tilePixels;
    /** @type {Map<number, HTMLElement>} */
    this.tiles = new Map();
    for (let tile = 1; tile <= Math.max(...board); tile += 1) {
      this.tiles.set(tile, make("div", { class: "tile", style: this.sizeStyle(1, 1) }, tile));
    }
    const style = this.sizeStyle(columns, board.length / columns);
    this.element = make("div", { class: "board", style }, [...this.tiles.values()]);
    this.show(board);
  }

  /**
   * @param {number} columns
   * @param {number} rows
   */
  sizeStyle(columns, rows) {
    const size = this.tilePixels;
    return `width:${columns * size}px;height:${rows * size}px;font-size:${size / 2.2}px`;
  }

  /** @param {number[]} board */
  show(board) {
    this.element.dataset.tiles = board.join(" ");
    for (const [tile, element] of this.tiles) {
      const cell = board.indexOf(tile);
      element.style.left = `${(cell % this.columns) * this.tilePixels}px`;
      element.style.top = `${Math.floor(cell / this.columns) * this.tilePixels}px`;
    }
  }
}
