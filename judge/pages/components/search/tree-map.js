// The whole tree in small, as lines alone. It shows which part is in view, and moves the view when pressed.

import { fill, makeSvg, setAttributes } from "../dom.js";
import { label } from "../labels.js";

/** @typedef {import("./scene.js").Placed} Placed */
/** @typedef {import("./tree-view.js").Box} Box */

/** The map is drawn in the units of the full picture, and stretched to fit. */
export class TreeMap {
  /** @param {import("./tree-view.js").TreeView} view */
  constructor(view) {
    this.view = view;
    /** @type {Box} The part of the picture's plane that the map covers. */
    this.covered = { left: 0, top: 0, right: 1, bottom: 1 };
    this.inView = makeSvg("rect", { class: "in-view" });
    this.lines = makeSvg("g", {});
    const attributes = {
      class: "tree-map",
      preserveAspectRatio: "none",
      pointerdown: (/** @type {PointerEvent} */ event) => this.follow(event),
      pointermove: (/** @type {PointerEvent} */ event) => this.follow(event),
    };
    this.element = makeSvg(
      "svg",
      attributes,
      makeSvg("title", {}, label("whole_tree")),
      this.inView,
      this.lines,
    );
  }

  /** @param {Placed} placed */
  pointOf(placed) {
    const { left, top, right, bottom } = this.view.boxOf(placed);
    return `${(left + right) / 2} ${(top + bottom) / 2}`;
  }

  /**
   * @param {Iterable<Placed>} ends
   * @param {string} classes
   */
  makeEdges(ends, classes) {
    let d = "";
    for (const placed of ends) {
      if (placed.parent) d += `M${this.pointOf(placed.parent)}L${this.pointOf(placed)}`;
    }
    return makeSvg("path", { class: classes, d });
  }

  /** @param {import("./scene.js").Scene} scene */
  show(scene) {
    const marked = scene.passedOver ? [scene.focus, scene.passedOver] : [scene.focus];
    // Stretching would flatten a circle, but the round end of a line keeps its shape.
    const dots = marked.map((placed) =>
      makeSvg("path", { class: `dot ${scene.classesOf(placed)}`, d: `M${this.pointOf(placed)}h0.01` }),
    );
    fill(this.lines, this.makeEdges(scene.known, "edges"), this.makeEdges(scene.route, "edges route"), dots);
  }

  /**
   * @param {Box} covered
   * @param {Box} inView
   */
  frame(covered, { left, top, right, bottom }) {
    this.covered = covered;
    const size = `${covered.right - covered.left} ${covered.bottom - covered.top}`;
    setAttributes(this.element, { viewBox: `${covered.left} ${covered.top} ${size}` });
    setAttributes(this.inView, { x: left, y: top, width: right - left, height: bottom - top });
  }

  /** @param {PointerEvent} event */
  follow(event) {
    if (event.buttons !== 1) return;
    const bounds = this.element.getBoundingClientRect();
    const { left, top, right, bottom } = this.covered;
    const across = (event.clientX - bounds.left) / bounds.width;
    const down = (event.clientY - bounds.top) / bounds.height;
    this.view.centreOn(left + across * (right - left), top + down * (bottom - top));
  }
}
