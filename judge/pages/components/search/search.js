// A student's own search, which can be stepped through. Both pages start here.

import { BoardPicture } from "../board.js";
import { fill, make, pressOnly } from "../dom.js";
import { label } from "../labels.js";
import { makeEffortChart } from "./effort-chart.js";
import { Scene } from "./scene.js";
import { makeSource } from "./source.js";
import { Stepper } from "./stepper.js";
import { SearchTree } from "./tree.js";
import { TreeView } from "./tree-view.js";

/** @typedef {import("./data.js").DrawnSearch} DrawnSearch */
/** @typedef {import("./tree.js").SearchNode} SearchNode */

const TILE_PIXELS = 22;

function makeKey() {
  const entries = [
    ["swatch current", label("node_current")],
    ["swatch waiting", label("node_waiting")],
    ["swatch expanded", label("node_expanded")],
    ["swatch target", label("node_target")],
    ["stroke route", label("node_route")],
  ];
  const spans = entries.map(([classes, name]) => make("span", {}, make("i", { class: classes }), name));
  return make("div", { class: "key" }, spans);
}

/** The search of one part, at one step. */
class SearchPlayer {
  /** @param {DrawnSearch} search */
  constructor({ data, source }) {
    this.data = data;
    this.source = source;
    this.tree = new SearchTree(data.tree);
    this.view = new TreeView(new Scene(this.tree, 0), (node) => this.goToTheStepOf(node));
    this.stepper = new Stepper(this.tree.lastStep, (step) => this.show(step));
    this.position = make("p", { class: "position", "aria-live": "polite" });
    this.stepper.goTo(data.tree.wrongStep?.step ?? this.tree.lastStep);
  }

  /** @param {number} step */
  show(step) {
    const scene = new Scene(this.tree, step);
    this.view.show(scene);
    fill(
      this.position,
      make("b", {}, label("step", { number: step, all: this.tree.lastStep })),
      make("span", { class: "faint" }, label("step_counts", scene.counts())),
    );
  }

  /**
   * A board that is never taken has only the step that generates it.
   * @param {SearchNode} node
   */
  goToTheStepOf(node) {
    this.stepper.jumpTo(node.takenAt === Infinity ? node.knownAfter : node.takenAt);
  }

  makeElements() {
    const { tree, place, effort } = this.data;
    const help = [label("tree_help")];
    if (!tree.isWhole) help.unshift(label("tree_is_cut", { count: this.tree.lastStep }));
    const steps = make(
      "div",
      { keydown: (event) => this.stepper.onKey(event) },
      make("div", { class: "controls" }, this.stepper.makeControls(tree.wrongStep?.step), this.position),
      this.view.pane,
      this.view.map.element,
      makeKey(),
      make("p", { class: "help faint" }, help.join(" ")),
    );
    const beside = make(
      "div",
      { class: "beside" },
      place && makeSource(place, this.source),
      makeEffortChart(effort),
    );
    return [
      tree.wrongStep && this.makeWrongStep(tree.wrongStep),
      make("div", { class: "stage" }, steps, beside),
    ];
  }

  /**
   * The two boards may lie far apart in the tree, so they are also shown side by side here.
   * @param {import("./data.js").WrongStep} wrong
   */
  makeWrongStep({ step, waiting, sentence }) {
    const taken = this.tree.takenBy(step) ?? this.tree.root;
    const click = () => {
      this.stepper.jumpTo(step);
      this.view.pane.focus({ preventScroll: true });
    };
    const words = make(
      "div",
      {},
      make("h3", {}, label("wrong_step")),
      make("p", {}, sentence, " ", make("span", { class: "faint" }, label("own_numbers"))),
      make("button", { class: "control", click }, label("go_to_wrong_step", { number: step })),
    );
    return make(
      "div",
      { class: "wrong-step" },
      this.makeBoardButton(step, taken, "wrongly-taken", label("was_taken")),
      this.makeBoardButton(step, this.tree.nodes[waiting], "passed-over", label("was_waiting")),
      words,
    );
  }

  /**
   * Makes a board that shows its own node in the tree, at a step.
   * @param {number} step
   * @param {SearchNode} node
   * @param {string} role
   * @param {string} caption
   */
  makeBoardButton(step, node, role, caption) {
    const click = () => {
      this.stepper.jumpTo(step);
      const placed = this.view.scene.find(node);
      if (placed) this.view.reveal([placed]);
    };
    const picture = new BoardPicture(node.board, this.data.tree.columns, TILE_PIXELS);
    return make("button", { class: role, "aria-label": caption, click }, picture.element, caption);
  }
}

/**
 * Gives the contents of a section. It opens at the first part that has a wrong step.
 * @param {DrawnSearch[]} searches There is one for each part that was watched, and at least one.
 */
export function makeSearches(searches) {
  const player = make("div", { class: "search" });
  const tabs = searches.map(({ data }, index) =>
    make("button", { class: "control", click: () => choose(index) }, data.part),
  );
  /** @param {number} index */
  function choose(index) {
    pressOnly(tabs, index);
    fill(player, new SearchPlayer(searches[index]).makeElements());
  }
  const firstWrong = searches.findIndex(({ data }) => data.tree.wrongStep !== null);
  choose(Math.max(0, firstWrong));
  const hasParts = searches[0].data.part !== null;
  const heading = make(
    "div",
    { class: "controls search-title" },
    make("h2", {}, label("watched")),
    hasParts && tabs,
  );
  return [heading, player];
}
