// Boards expanded against depth, beside the reference's. The scale is logarithmic, where a search's growth
// is a straight line.

import { make, makeSvg } from "../dom.js";
import { label } from "../labels.js";

/** @typedef {import("./data.js").Effort} Effort */
/** @typedef {{depth: number, count: number}} Point */

const WIDTH = 380;
const HEIGHT = 160;
/** The edges of the area in which the points lie. */
const PLOT = { left: 62, right: 362, top: 14, bottom: 128 };
/** Where the horizontal lines begin. */
const AXIS_LEFT = 44;

/** Turns depths and counts into places in the chart. */
class Scale {
  /** @param {Point[]} points */
  constructor(points) {
    this.depths = [...new Set(points.map(({ depth }) => depth))];
    this.shallowest = Math.min(...this.depths);
    this.deepest = Math.max(...this.depths, this.shallowest + 1);
    const powers = points.map(({ count }) => Math.log10(Math.max(1, count)));
    this.lowestPower = Math.floor(Math.min(...powers));
    this.highestPower = Math.max(Math.ceil(Math.max(...powers)), this.lowestPower + 1);
  }

  /** @param {number} depth */
  x(depth) {
    const share = (depth - this.shallowest) / (this.deepest - this.shallowest);
    return PLOT.left + share * (PLOT.right - PLOT.left);
  }

  /** @param {number} count */
  y(count) {
    const power = Math.log10(Math.max(1, count));
    const share = (power - this.lowestPower) / (this.highestPower - this.lowestPower);
    return PLOT.bottom - share * (PLOT.bottom - PLOT.top);
  }
}

/** @param {Scale} scale */
function makeAxes(scale) {
  const parts = [];
  for (let power = scale.lowestPower; power <= scale.highestPower; power += 1) {
    const count = 10 ** power;
    const y = scale.y(count);
    parts.push(makeSvg("line", { x1: AXIS_LEFT, x2: WIDTH, y1: y, y2: y }));
    parts.push(
      makeSvg("text", { x: AXIS_LEFT - 4, y: y + 4, "text-anchor": "end" }, count.toLocaleString("en")),
    );
  }
  for (const depth of scale.depths) {
    parts.push(makeSvg("text", { x: scale.x(depth), y: PLOT.bottom + 15, "text-anchor": "middle" }, depth));
  }
  parts.push(makeSvg("text", { x: WIDTH, y: HEIGHT - 3, "text-anchor": "end" }, label("depth_axis")));
  return parts;
}

/**
 * @param {Scale} scale
 * @param {Point[]} points
 * @param {"theirs" | "reference"} whose
 */
function makeSeries(scale, points, whose) {
  const corners = points.map(({ depth, count }) => `${scale.x(depth)},${scale.y(count)}`);
  const dots = points.map(({ depth, count }) => {
    const tip = makeSvg("title", {}, label("effort_point", { depth, count }));
    return makeSvg("circle", { cx: scale.x(depth), cy: scale.y(count), r: 3.5 }, tip);
  });
  return makeSvg("g", { class: whose }, makeSvg("polyline", { points: corners.join(" ") }), dots);
}

/**
 * It gives null if the search was not seen to its end on any board.
 * @param {Effort[]} effort
 */
export function makeEffortChart(effort) {
  const theirs = [];
  const reference = [];
  for (const board of effort) {
    if (board.expanded !== null) theirs.push({ depth: board.depth, count: board.expanded });
    reference.push({ depth: board.depth, count: board.reference });
  }
  if (theirs.length === 0) return null;

  const scale = new Scale([...theirs, ...reference]);
  const chart = makeSvg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label("effort") },
    makeAxes(scale),
    makeSeries(scale, reference, "reference"),
    makeSeries(scale, theirs, "theirs"),
  );
  const key = make(
    "div",
    { class: "key" },
    make("span", {}, make("i", { class: "stroke theirs" }), label("their_search")),
    make("span", {}, make("i", { class: "stroke reference" }), label("reference_search")),
  );
  return make("div", { class: "effort" }, make("h3", {}, label("effort")), chart, key);
}
