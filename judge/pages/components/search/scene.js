// The tree as it stands after one step: the nodes that are known, where each lies, and its state.

import { layOut } from "./layout.js";
import { sumOf } from "./tree.js";

/** @typedef {import("./tree.js").SearchNode} SearchNode */
/** @typedef {{g: number, h: number | null, f: number | null}} Numbers */
/**
 * @typedef {object} Placed
 * @property {SearchNode} node
 * @property {Placed | null} parent
 * @property {Placed[]} children
 * @property {number} level How many nodes lie above it.
 * @property {number} slot Its place from left to right.
 */

/**
 * Lists the nodes that are known after a step, each after its parent.
 * @param {import("./tree.js").SearchTree} tree
 * @param {number} step
 */
function knownFromTheTop(tree, step) {
  const children = tree.childrenAfter(step);
  /** @type {Placed[]} */
  const known = [{ node: tree.root, parent: null, children: [], level: 0, slot: 0 }];
  for (const parent of known) {
    for (const node of children[parent.node.index]) {
      const child = { node, parent, children: [], level: parent.level + 1, slot: 0 };
      parent.children.push(child);
      known.push(child);
    }
  }
  return known;
}

export class Scene {
  /**
   * @param {import("./tree.js").SearchTree} tree
   * @param {number} step
   */
  constructor(tree, step) {
    this.tree = tree;
    this.step = step;
    this.known = knownFromTheTop(tree, step);
    this.size = layOut(this.known);
    this.current = this.find(tree.takenBy(step));
    const wrong = tree.data.wrongStep;
    /** The node that should have been taken, if this is the first wrong step. */
    this.passedOver = wrong?.step === step ? this.find(tree.nodes[wrong.waiting]) : undefined;

    // Some searches end without taking the goal.
    const hasEnded = step === tree.lastStep && tree.data.isWhole && !this.passedOver;
    const goal = hasEnded ? this.find(tree.target) : undefined;
    /** The node that matters most at this step. */
    this.focus = goal ?? this.current ?? this.known[0];
    /** @type {Set<Placed>} The nodes that lead to it. */
    this.route = new Set();
    for (let placed = this.focus; placed.parent; placed = placed.parent) this.route.add(placed);
  }

  /** @param {SearchNode | null} node */
  find(node) {
    return this.known.find((placed) => placed.node === node);
  }

  counts() {
    const taken = this.known.filter(({ node }) => node.takenAt <= this.step);
    // The goal ends the search, and is not expanded.
    const expanded = taken.filter(({ node }) => node !== this.tree.target);
    return { expanded: expanded.length, waiting: this.known.length - taken.length };
  }

  /**
   * A node that has yet to be given its best route has the g of the one that it is on.
   * @param {Placed} placed
   * @returns {Numbers}
   */
  numbersOf({ node, parent, level }) {
    const { parents, f } = this.tree.data;
    if (!parent || parent.node.index === parents[node.index]) return node;
    if (f === null) return { g: level, h: node.h, f: sumOf(level, node.h) };
    // The f of the best route holds for another only if it has no g in it.
    return { g: level, h: node.h, f: node.f === node.h ? node.f : null };
  }

  /**
   * Gives the CSS classes of a node's state.
   * @param {Placed} placed
   */
  classesOf(placed) {
    const classes = [];
    if (placed === this.current) {
      classes.push("current");
    } else {
      classes.push(placed.node.takenAt <= this.step ? "expanded" : "waiting");
    }
    if (placed.node === this.tree.target) classes.push("target");
    if (placed === this.current && this.passedOver) classes.push("wrongly-taken");
    if (placed === this.passedOver) classes.push("passed-over");
    return classes.join(" ");
  }
}
