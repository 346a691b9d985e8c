// A board that plays a path, as far as its first bad move.

const STEPS = { u: [-1, 0], d: [1, 0], l: [0, -1], r: [0, 1] };
const MILLISECONDS_A_MOVE = 350;

/** Every board along the path, and how it ends. */
function walk({ tiles: start, columns, goal, words }, path) {
  const boards = [start];
  for (const letter of path) {
    const tiles = [...boards.at(-1)];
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
  return boards.at(-1).every((tile, cell) => tile === goal[cell])
    ? { boards, ending: label("reached", { count: boards.length - 1 }), state: "solved" }
    : { boards, ending: label("missed"), state: "failed" };
}

function makeBoard(start, columns, size) {
  const box = (wide, high) => `width:${wide * size}px;height:${high * size}px;font-size:${size / 2.2}px`;
  const tiles = start.map((_, tile) => tile > 0 && make("div", { class: "tile", style: box(1, 1) }, tile));
  const element = make("div", { class: "board", style: box(columns, start.length / columns) }, tiles.filter(Boolean));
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

function makePlayer(puzzle, path) {
  const { boards, ending, state } = walk(puzzle, path);
  const last = boards.length - 1;
  const letters = [...path].map((letter) => puzzle.words[letter] ?? letter);
  const board = makeBoard(puzzle.tiles, puzzle.columns, 48);
  const moves = make("pre", { class: "moves" });
  const status = make("p", { class: "status", "aria-live": "polite" });
  let step = 0;
  let timer = null;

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
      make("span", { class: "faint" }, letters.slice(last + isBad).join("")),
    );
  }
  function pause() {
    timer = clearInterval(timer);
    play.textContent = label("play");
  }
  function toggle() {
    if (timer) return pause();
    if (step === last) goTo(0);
    play.textContent = label("pause");
    timer = setInterval(() => (step < last && play.isConnected ? goTo(step + 1) : pause()), MILLISECONDS_A_MOVE);
  }
  function jump(key, sign, target) {
    const click = () => (pause(), goTo(target()));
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

/** `theirs` is undefined where the student gave no path. */
function makeReplay(puzzle, theirs) {
  const paths = [["their_path", theirs], ["shortest_path", puzzle.shortest]].filter(([, path]) => typeof path === "string");
  if (paths.length === 0) return make("div", { id: "replay" }, makeBoard(puzzle.tiles, puzzle.columns, 48).element);
  const stage = make("div");
  const tabs = paths.map(([key], index) => make("button", { class: "control", click: () => choose(index) }, label(key)));
  function choose(chosen) {
    tabs.forEach((tab, index) => tab.setAttribute("aria-pressed", index === chosen));
    stage.replaceChildren(...makePlayer(puzzle, paths[chosen][1]));
  }
  choose(0);
  return make("div", { id: "replay" }, make("div", { class: "controls" }, tabs), stage);
}
