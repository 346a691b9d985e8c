// A board that plays the student's path, or a shortest one.

import { BoardPicture } from "./board.js";
import { fill, make, pressOnly } from "./dom.js";
import { label } from "./labels.js";
import { walk } from "./walk.js";

/** @typedef {import("./puzzle.js").Puzzle} Puzzle */

const MILLISECONDS_A_MOVE = 350;
const TILE_PIXELS = 48;
const GOAL_TILE_PIXELS = 24;

/** Plays one path. */
class Player {
  /**
   * @param {Puzzle} puzzle
   * @param {string} path
   */
  constructor(puzzle, path) {
    this.puzzle = puzzle;
    this.walk = walk(puzzle, path);
    this.words = [...path].map((letter) => puzzle.words[letter] ?? letter);
    this.step = 0;
    this.lastStep = this.walk.boards.length - 1;
    /** @type {number | null} This is null while the player is paused. */
    this.timer = null;

    this.picture = new BoardPicture(puzzle.tiles, puzzle.columns, TILE_PIXELS);
    this.moves = make("pre", { class: "moves" });
    this.status = make("p", { class: "status", "aria-live": "polite" });
    this.playButton = make("button", { class: "control", click: () => this.toggle() }, label("play"));
    this.goTo(0);
  }

  makeElements() {
    const goalPicture = new BoardPicture(this.puzzle.goal, this.puzzle.columns, GOAL_TILE_PIXELS);
    const goal = make("div", { class: "faint" }, label("goal"), goalPicture.element);
    const buttons = [
      this.makeJump(label("start"), "|‹", () => 0),
      this.makeJump(label("back"), "‹", () => this.step - 1),
      this.playButton,
      this.makeJump(label("forward"), "›", () => this.step + 1),
      this.makeJump(label("end"), "›|", () => this.lastStep),
    ];
    return [
      make("div", { class: "boards" }, this.picture.element, goal),
      make("div", { class: "controls" }, buttons),
      this.moves,
      this.status,
    ];
  }

  /**
   * @param {string} title
   * @param {string} sign
   * @param {() => number} targetStep
   */
  makeJump(title, sign, targetStep) {
    const click = () => {
      this.pause();
      this.goTo(targetStep());
    };
    return make("button", { class: "control", title, "aria-label": title, click }, sign);
  }

  /** @param {number} wanted */
  goTo(wanted) {
    this.step = Math.max(0, Math.min(this.lastStep, wanted));
    this.picture.show(this.walk.boards[this.step]);
    if (this.step === this.lastStep) {
      this.picture.element.className = `board ${this.walk.outcome}`;
      this.status.textContent = this.walk.ending;
    } else {
      this.picture.element.className = "board";
      this.status.textContent = label("move", { number: this.step, all: this.words.length });
    }
    this.showMoves();
  }

  /** Writes out the path: the moves made, those to come, a bad one, and whatever follows that. */
  showMoves() {
    const made = this.words.slice(0, this.step);
    const toCome = this.words.slice(this.step, this.lastStep);
    const unplayed = this.words.slice(this.lastStep);
    const badMove = this.walk.outcome === "failed" ? unplayed.shift() : undefined;
    fill(
      this.moves,
      make("b", { class: "link" }, made.join("")),
      toCome.join(""),
      badMove !== undefined && make("mark", {}, badMove),
      make("span", { class: "faint" }, unplayed.join("")),
    );
  }

  toggle() {
    if (this.timer === null) {
      this.play();
    } else {
      this.pause();
    }
  }

  play() {
    if (this.step === this.lastStep) this.goTo(0);
    this.playButton.textContent = label("pause");
    this.timer = setInterval(() => this.advance(), MILLISECONDS_A_MOVE);
  }

  /** A player that has left the page stops by itself. */
  advance() {
    if (this.step < this.lastStep && this.playButton.isConnected) {
      this.goTo(this.step + 1);
    } else {
      this.pause();
    }
  }

  pause() {
    if (this.timer !== null) clearInterval(this.timer);
    this.timer = null;
    this.playButton.textContent = label("play");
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
  if (puzzle.shortest !== null) choices.push({ name: label("shortest_path"), path: puzzle.shortest });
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
    fill(stage, new Player(puzzle, choices[index].path).makeElements());
  }
  choose(0);
  return make("div", { id: "replay" }, make("div", { class: "controls" }, tabs), stage);
}
