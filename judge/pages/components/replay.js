// A board that plays the student's path, or one of the best.

import { BoardPicture } from "./board.js";
import { fill, make, pressOnly } from "./dom.js";
import { label } from "./labels.js";
import { Player } from "./player.js";
import { hasTwoBlanks, walk } from "./walk.js";

/** @typedef {import("./puzzle.js").Puzzle} Puzzle */

const MILLISECONDS_A_MOVE = 350;
const TILE_PIXELS = 48;
const GOAL_TILE_PIXELS = 24;
/** @type {Record<string, string>} For each move of a blank, this has the way that its tile goes. */
const TILE_ARROWS = { u: "↓", d: "↑", l: "→", r: "←" };

/** Plays one path. */
class Replay {
  /**
   * @param {Puzzle} puzzle
   * @param {string} path
   */
  constructor(puzzle, path) {
    this.puzzle = puzzle;
    this.walk = walk(puzzle, path);
    this.words = [...path].map((letter, index) => this.wordFor(letter, index));
    this.picture = new BoardPicture(puzzle.tiles, puzzle.columns, TILE_PIXELS);
    this.moves = make("pre", { class: "moves" });
    this.status = make("p", { class: "status", "aria-live": "polite" });
    this.player = new Player(this.walk.tiles.length, MILLISECONDS_A_MOVE, (step) => this.show(step));
    this.player.goTo(0);
  }

  /**
   * A direction would not say which of two blanks moves, so there a move is its tile and an arrow.
   * @param {string} letter
   * @param {number} index
   */
  wordFor(letter, index) {
    if (hasTwoBlanks(this.puzzle.goal) && index < this.walk.tiles.length) {
      return `${this.walk.tiles[index]}${TILE_ARROWS[letter.toLowerCase()]} `;
    }
    return this.puzzle.words[letter] ?? letter;
  }

  makeElements() {
    const goalPicture = new BoardPicture(this.puzzle.goal, this.puzzle.columns, GOAL_TILE_PIXELS);
    const goal = make("div", { class: "faint" }, label("goal"), goalPicture.element);
    return [
      make("div", { class: "boards" }, this.picture.element, goal),
      make("div", { class: "controls" }, this.player.makeButtons()),
      this.moves,
      this.status,
    ];
  }

  /** @param {number} step */
  show(step) {
    this.picture.show(this.walk.boards[step]);
    if (step === this.player.lastStep) {
      this.picture.element.className = `board ${this.walk.outcome}`;
      this.status.textContent = this.walk.ending;
    } else {
      this.picture.element.className = "board";
      this.status.textContent = label("move", { number: step, all: this.words.length });
    }
    if (this.puzzle.costsItsTile) {
      const cost = this.walk.tiles.slice(0, step).reduce((sum, tile) => sum + tile, 0);
      this.status.append(make("br"), label("cost", { cost }));
    }
    this.showMoves(step);
  }

  /**
   * Writes out the path: the moves made, those to come, a bad one, and whatever follows that.
   * @param {number} step
   */
  showMoves(step) {
    const made = this.words.slice(0, step);
    const toCome = this.words.slice(step, this.player.lastStep);
    const unplayed = this.words.slice(this.player.lastStep);
    const badMove = this.walk.outcome === "failed" ? unplayed.shift() : undefined;
    fill(
      this.moves,
      make("b", { class: "link" }, made.join("")),
      toCome.join(""),
      badMove !== undefined && make("mark", {}, badMove),
      make("span", { class: "faint" }, unplayed.join("")),
    );
  }
}

/**
 * @param {Puzzle} puzzle
 * @param {string | null} theirPath This is null if the student gave no path.
 */
export function makeReplay(puzzle, theirPath) {
  /** @type {{name: string, path: string}[]} */
  const choices = [];
  if (theirPath !== null) choices.push({ name: label("their_path"), path: theirPath });
  if (puzzle.best !== null) {
    const name = puzzle.costsItsTile ? label("cheapest_path") : label("shortest_path");
    choices.push({ name, path: puzzle.best });
  }
  if (choices.length === 0) {
    const picture = new BoardPicture(puzzle.tiles, puzzle.columns, TILE_PIXELS);
    return make("div", { id: "replay" }, picture.element);
  }

  const stage = make("div");
  const tabs = choices.map(({ name }, index) =>
    make("button", { class: "control", click: () => choose(index) }, name),
  );
  /** @param {number} index */
  function choose(index) {
    pressOnly(tabs, index);
    fill(stage, new Replay(puzzle, choices[index].path).makeElements());
  }
  choose(0);
  return make("div", { id: "replay" }, make("div", { class: "controls" }, tabs), stage);
}
