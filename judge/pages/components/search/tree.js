// A search's nodes, unpacked from its data. Nothing here depends on the step that is shown.

import { afterLetter } from "../walk.js";

/**
 * @typedef {object} SearchNode
 * @property {number} index
 * @property {number[]} board
 * @property {number} g This and `f` are those of the best route that the search found.
 * @property {number | null} h A value is null if it is not known.
 * @property {number | null} f
 * @property {number} knownAfter The step that generates it. That is 0 for the root.
 * @property {number} takenAt The first step that takes it, or Infinity if none does.
 */

/** @param {import("./data.js").TreeData} data */
function nodesWithoutBoards(data) {
  /** @type {SearchNode[]} */
  const nodes = [];
  for (const [step, count] of data.opened.entries()) {
    for (let made = 0; made < count; made += 1) {
      nodes.push({
        index: nodes.length,
        board: [],
        g: 0,
        h: null,
        f: null,
        knownAfter: step,
        takenAt: Infinity,
      });
    }
  }
  for (const [before, index] of data.steps.entries()) {
    nodes[index].takenAt = Math.min(nodes[index].takenAt, before + 1);
  }
  return nodes;
}

export class SearchTree {
  /** @param {import("./data.js").TreeData} data */
  constructor(data) {
    this.data = data;
    this.nodes = nodesWithoutBoards(data);
    this.root = this.nodes[0];
    this.lastStep = data.steps.length;
    this.target = data.target === null ? null : this.nodes[data.target];
    this.workOutTheBoards();
    for (const node of this.nodes) {
      node.h = data.h?.[node.index] ?? null;
      node.f = data.f ? data.f[node.index] : sumOf(node.g, node.h);
    }
  }

  /** A better route can give a node a parent that was generated after it, so this goes level by level. */
  workOutTheBoards() {
    const { tiles, columns, moves, g } = this.data;
    const children = this.childrenAfter(Infinity);
    this.root.board = tiles;
    const reached = [this.root];
    for (const parent of reached) {
      for (const child of children[parent.index]) {
        child.board = afterLetter(parent.board, columns, moves[child.index]);
        child.g = g ? g[child.index] : parent.g + 1;
        reached.push(child);
      }
    }
  }

  /**
   * Gives the children of each node, by its index. Until its best parent has been expanded, a node hangs
   * from the one that generated it.
   * @param {number} step
   */
  childrenAfter(step) {
    /** @type {SearchNode[][]} */
    const children = this.nodes.map(() => []);
    for (const node of this.nodes.slice(1)) {
      if (node.knownAfter > step) break;
      const best = this.nodes[this.data.parents[node.index]];
      const parent = best.takenAt <= step ? best : this.takenBy(node.knownAfter);
      children[parent?.index ?? 0].push(node);
    }
    return children;
  }

  /**
   * Gives the node that a step takes. Step 0 is the start, and takes none.
   * @param {number} step
   */
  takenBy(step) {
    return step === 0 ? null : this.nodes[this.data.steps[step - 1]];
  }
}

/**
 * @param {number} g
 * @param {number | null} h
 */
export function sumOf(g, h) {
  return h === null ? null : g + h;
}
