// A board that plays a path, as far as its first bad move.

import { fill, label, make, press } from "./dom.js";

/**
 * @typedef {object} Puzzle
 * @property {string} input
 * @property {string} expected
 * @property {number[]} tiles
 * @property {number[]} goal
 * @property {number} columns
 * @property {boolean} wantsPath
 * @property {Record<string, string>} words How the problem writes each of u, d, l and r.
 * @property {string | null} shortest
 */

/** @type {Record<string, [number, number]>} */
const STEPS = { u: [-1, 0], d: [1, 0], l: [0, -1], r: [0, 1] };
const MILLISECONDS_A_MOVE = 350;

/**
 * Every board along the path, and how it ends.
 * @param {Puzzle} puzzle
 * @param {string} path
 */
function walk({ tiles: start, columns, goal, words }, path) {
  const boards = [start];
  for (const letter of path) {
    const tiles = [...boards[boards.length - 1]];
    const number = boards.length;
    if (letter === "\n" && path.includes("\n…\n")) return { boards, ending: label("cut_short") };
    if (!Object.hasOwn(STEPS, letter)) {
      return { boards, ending: label("not_a_move", { number, letter }), state: "failed" };
    }
    const blank = tiles.indexOf(0);
    const row = Math.floor(blank / columns) + STEPS[letter][0];
    const column = (blank % columns) + STEPS[letter][1];
    if (row < 0 || row >= tiles.length / columns || column < 0 || column >= columns) {
      return { boards, ending: label("off_board", { number, letter: words[letter].trim() }), state: "failed" };
    }
    [tiles[blank], tiles[row * columns + column]] = [tiles[row * columns + column], 0];
    boards.push(tiles);
  }
  return boards[boards.length - 1].every((tile, cell) => tile === goal[cell])
    ? { boards, ending: label("reached", { count: boards.length - 1 }), state: "solved" }
    : { boards, ending: label("missed"), state: "failed" };
}

/**
 * @param {number[]} start
 * @param {number} columns
 * @param {number} size Of a tile, in pixels.
 */
function makeBoard(start, columns, size) {
  /** @type {(wide: number, high: number) => string} */
  const box = (wide, high) => `width:${wide * size}px;height:${high * size}px;font-size:${size / 2.2}px`;
  const tiles = start.map((_, tile) => make("div", { class: "tile", style: box(1, 1) }, tile));
  const element = make("div", { class: "board", style: box(columns, start.length / columns) }, tiles.slice(1));
  /** @param {number[]} board */
  function show(board) {
    element.dataset.tiles = board.join(" ");
    board.forEach((tile, cell) => {
      if (tile === 0) return;
      tiles[tile].style.left = `${(cell % columns) * size}px`;
      tiles[tile].style.top = `${Math.floor(cell / columns) * size}px`;
    });
  }
  show(start);
  return { element, show };
}

/**
 * @param {Puzzle} puzzle
 * @param {string} path
 */
function makePlayer(puzzle, path) {
  const { boards, ending, state } = walk(puzzle, path);
  const last = boards.length - 1;
  const letters = [...path].map((letter) => puzzle.words[letter] ?? letter);
  const board = makeBoard(puzzle.tiles, puzzle.columns, 48);
  const moves = make("pre", { class: "moves" });
  const status = make("p", { class: "status", "aria-live": "polite" });
  let step = 0;
  let timer = 0;

  /** @param {number} wanted */
  function goTo(wanted) {
    step = Math.max(0, Math.min(last, wanted));
    board.show(boards[step]);
    board.element.className = `board ${(step === last && state) || ""}`;
    status.textContent = step === last ? ending : label("move", { number: step, all: letters.length });
    const isBad = state === "failed" && last < letters.length;
    moves.replaceChildren(
      make("b", { class: "link" }, letters.slice(0, step).join("")),
      letters.slice(step, last).join(""),
      isBad ? make("mark", {}, letters[last]) : "",
      make("span", { class: "faint" }, letters.slice(last + Number(isBad)).join("")),
    );
  }
  function pause() {
    clearInterval(timer);
    timer = 0;
    play.textContent = label("play");
  }
  function toggle() {
    if (timer) return pause();
    if (step === last) goTo(0);
    play.textContent = label("pause");
    timer = setInterval(() => (step < last && play.isConnected ? goTo(step + 1) : pause()), MILLISECONDS_A_MOVE);
  }
  /**
   * @param {string} key
   * @param {string} sign
   * @param {() => number} target
   */
  function jump(key, sign, target) {
    function click() {
      pause();
      goTo(target());
    }
    return make("button", { class: "control", title: label(key), "aria-label": label(key), click }, sign);
  }
  const play = make("button", { class: "control", click: toggle }, label("play"));
  const controls = [
    jump("start", "|‹", () => 0),
    jump("back", "‹", () => step - 1),
    play,
    jump("forward", "›", () => step + 1),
    jump("end", "›|", () => last),
  ];
  const goal = make("div", { class: "faint" }, label("goal"), makeBoard(puzzle.goal, puzzle.columns, 24).element);
  goTo(0);
  return [make("div", { class: "boards" }, board.element, goal), make("div", { class: "controls" }, controls), moves, status];
}

/**
 * @param {Puzzle} puzzle
 * @param {string | undefined} theirs Undefined where the student gave no path.
 */
export function makeReplay(puzzle, theirs) {
  const given = Object.entries({ their_path: theirs, shortest_path: puzzle.shortest });
  const paths = given.flatMap(([key, path]) => (typeof path === "string" ? { key, path } : []));
  if (paths.length === 0) return make("div", { id: "replay" }, makeBoard(puzzle.tiles, puzzle.columns, 48).element);
  const stage = make("div");
  const tabs = paths.map(({ key }, index) => make("button", { class: "control", click: () => choose(index) }, label(key)));
  /** @param {number} chosen */
  function choose(chosen) {
    press(tabs, chosen);
    fill(stage, makePlayer(puzzle, paths[chosen].path));
  }
  choose(0);
  return make("div", { id: "replay" }, make("div", { class: "controls" }, tabs), stage);
}
