// The tree in a pane that scrolls. Only what is in view is drawn, so a large search is as quick as a small one.

import { fill, make, makeSvg, setAttributes } from "../dom.js";
import { label } from "../labels.js";
import { Cards } from "./card.js";
import { TreeMap } from "./tree-map.js";

/** @typedef {import("./tree.js").SearchNode} SearchNode */
/** @typedef {import("./scene.js").Placed} Placed */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

const GAP_ACROSS = 8;
const GAP_DOWN = 22;
const MARGIN = 16;
/** A pointer that has moved further than this is dragging, and presses no board. */
const DRAG_PIXELS = 4;

/**
 * @param {Box} first
 * @param {Box} second
 */
function overlap(first, second) {
  const across = first.left <= second.right && second.left <= first.right;
  return across && first.top <= second.bottom && second.top <= first.bottom;
}

/**
 * Gives the smallest box that holds both.
 * @param {Box} first
 * @param {Box} second
 * @returns {Box}
 */
function around(first, second) {
  return {
    left: Math.min(first.left, second.left),
    top: Math.min(first.top, second.top),
    right: Math.max(first.right, second.right),
    bottom: Math.max(first.bottom, second.bottom),
  };
}

/**
 * An edge runs down, across and down again, so it stays easy to follow however long it is.
 * @param {Box} parent
 * @param {Box} child
 */
function edgeBetween(parent, child) {
  const from = (parent.left + parent.right) / 2;
  const to = (child.left + child.right) / 2;
  return `M${from} ${parent.bottom}v${GAP_DOWN / 2}H${to}V${child.top}`;
}

export class TreeView {
  /**
   * @param {import("./scene.js").Scene} scene
   * @param {(node: SearchNode) => void} pick Hears of a board that was pressed.
   */
  constructor(scene, pick) {
    this.scene = scene;
    this.cards = new Cards(scene.tree);
    this.width = 0;
    this.height = 0;
    this.picture = makeSvg("svg", { "aria-hidden": true });
    const attributes = { class: "tree", tabindex: 0, role: "img", "aria-label": label("tree") };
    this.pane = make("div", { ...attributes, scroll: () => this.draw() }, this.picture);
    this.map = new TreeMap(this);
    this.listenToThePointer(pick);
    // The pane has no size until it is in the page.
    new ResizeObserver(() => this.revealTheStep()).observe(this.pane, { box: "border-box" });
  }

  /** @param {(node: SearchNode) => void} pick */
  listenToThePointer(pick) {
    let dragged = 0;
    this.pane.onpointerdown = () => {
      dragged = 0;
    };
    this.picture.onpointermove = (event) => {
      // A finger scrolls the pane by itself.
      if (event.buttons !== 1 || event.pointerType !== "mouse") return;
      dragged += Math.abs(event.movementX) + Math.abs(event.movementY);
      if (dragged <= DRAG_PIXELS) return;
      this.picture.setPointerCapture(event.pointerId);
      this.pane.scrollBy(-event.movementX, -event.movementY);
    };
    this.picture.onclick = (event) => {
      const card = /** @type {Element} */ (event.target).closest("[data-node]");
      if (!card || dragged > DRAG_PIXELS) return;
      pick(this.scene.tree.nodes[Number(card.getAttribute("data-node"))]);
    };
  }

  /**
   * @param {Placed} placed
   * @returns {Box}
   */
  boxOf({ slot, level }) {
    const { width, height } = this.cards;
    const left = MARGIN + slot * (width + GAP_ACROSS);
    const top = MARGIN + level * (height + GAP_DOWN);
    return { left, top, right: left + width, bottom: top + height };
  }

  /**
   * A picture that is narrower than the pane lies in the middle of it.
   * @returns {Box}
   */
  boxInView() {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.pane;
    const left = scrollLeft - Math.max(0, clientWidth - this.width) / 2;
    return { left, top: scrollTop, right: left + clientWidth, bottom: scrollTop + clientHeight };
  }

  /** @param {import("./scene.js").Scene} scene */
  show(scene) {
    const focusBefore = this.scene.find(scene.focus.node);
    const leftBefore = this.boxInView().left;
    this.scene = scene;
    this.width = scene.size.slots * (this.cards.width + GAP_ACROSS) - GAP_ACROSS + 2 * MARGIN;
    this.height = scene.size.levels * (this.cards.height + GAP_DOWN) - GAP_DOWN + 2 * MARGIN;
    setAttributes(this.picture, { width: this.width, height: this.height });
    // The tree spreads as it grows. The board that the eye goes to stays where it was.
    if (focusBefore) {
      this.pane.scrollLeft = leftBefore + this.boxOf(scene.focus).left - this.boxOf(focusBefore).left;
    }
    this.map.show(scene);
    this.revealTheStep();
  }

  revealTheStep() {
    const { focus, passedOver } = this.scene;
    const nodes = [focus, passedOver, ...focus.children, focus.parent];
    this.reveal(nodes.filter((placed) => placed !== null && placed !== undefined));
  }

  /**
   * Brings the first node into view, and as many of the others as fit. The pane moves only if it must.
   * @param {Placed[]} nodes
   */
  reveal(nodes) {
    const view = this.boxInView();
    let wanted = this.boxOf(nodes[0]);
    for (const placed of nodes) {
      const both = around(wanted, this.boxOf(placed));
      const fitsAcross = both.right - both.left <= view.right - view.left;
      if (fitsAcross && both.bottom - both.top <= view.bottom - view.top) wanted = both;
    }
    const isInViewAcross = view.left <= wanted.left && wanted.right <= view.right;
    const isInViewDown = view.top <= wanted.top && wanted.bottom <= view.bottom;
    const across = isInViewAcross ? view : wanted;
    const down = isInViewDown ? view : wanted;
    this.centreOn((across.left + across.right) / 2, (down.top + down.bottom) / 2);
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  centreOn(x, y) {
    this.pane.scrollTo(x - this.pane.clientWidth / 2, y - this.pane.clientHeight / 2);
    this.draw();
  }

  draw() {
    const view = this.boxInView();
    const cards = [];
    let edges = "";
    let route = "";
    for (const placed of this.scene.known) {
      const box = this.boxOf(placed);
      if (overlap(box, view)) cards.push(this.makeCard(placed, box));
      if (!placed.parent) continue;

      const above = this.boxOf(placed.parent);
      if (!overlap(around(above, box), view)) continue;
      if (this.scene.route.has(placed)) {
        route += edgeBetween(above, box);
      } else {
        edges += edgeBetween(above, box);
      }
    }
    fill(
      this.picture,
      makeSvg("path", { class: "edges", d: edges }),
      makeSvg("path", { class: "edges route", d: route }),
      cards,
    );
    const whole = { left: 0, top: 0, right: this.width, bottom: this.height };
    this.map.frame(around(whole, view), view);
  }

  /**
   * @param {Placed} placed
   * @param {Box} box
   */
  makeCard(placed, box) {
    return this.cards.make(placed.node.board, this.scene.numbersOf(placed), {
      class: `node ${this.scene.classesOf(placed)}`,
      transform: `translate(${box.left} ${box.top})`,
      "data-node": placed.node.index,
    });
  }
}
