// CPU time against depth. Time is on a logarithmic scale, where a search's growth is a straight line.

import { makeSvg } from "../components/dom.js";
import { label } from "../components/labels.js";
import { course, describeCase, lettersOf } from "./course.js";

const WIDTH = 340;
const HEIGHT = 220;
/** The edges of the area in which the points lie. */
const PLOT = { left: 54, right: 330, top: 8, bottom: 190 };
/** Where the horizontal lines begin. */
const AXIS_LEFT = 48;
/** The scale starts at a tenth of a millisecond. */
const LOWEST_POWER = -1;

/** Turns depths and times into places in the chart. */
class Scale {
  /** @param {number} limitMs */
  constructor(limitMs) {
    this.deepest = course.cases.reduce((most, { depth }) => Math.max(most, depth ?? 0), 1);
    this.highestPower = Math.log10(limitMs * 2);
  }

  /** @param {number} depth */
  x(depth) {
    return PLOT.left + (depth / this.deepest) * (PLOT.right - PLOT.left);
  }

  /** @param {number} ms */
  y(ms) {
    const power = Math.min(this.highestPower, Math.max(LOWEST_POWER, Math.log10(ms)));
    const share = (power - LOWEST_POWER) / (this.highestPower - LOWEST_POWER);
    return PLOT.bottom - share * (PLOT.bottom - PLOT.top);
  }
}

/**
 * @param {number} y
 * @param {import("../components/dom.js").Attributes} [attributes]
 */
function makeRule(y, attributes) {
  return makeSvg("line", { x1: AXIS_LEFT, x2: WIDTH, y1: y, y2: y, ...attributes });
}

/**
 * @param {number} x
 * @param {number} y
 * @param {"start" | "middle" | "end"} anchor
 * @param {string | number} text
 */
function makeText(x, y, anchor, text) {
  return makeSvg("text", { x, y, "text-anchor": anchor }, text);
}

/** @param {Scale} scale */
function makeAxes(scale) {
  const parts = [];
  for (let power = 0; power <= scale.highestPower; power += 1) {
    const ms = 10 ** power;
    const name = ms < 1000 ? `${ms} ms` : `${ms / 1000} s`;
    parts.push(makeRule(scale.y(ms)), makeText(AXIS_LEFT - 4, scale.y(ms) + 4, "end", name));
  }
  const depthsApart = scale.deepest > 40 ? 10 : 5;
  for (let depth = 0; depth <= scale.deepest; depth += depthsApart) {
    parts.push(makeText(scale.x(depth), PLOT.bottom + 14, "middle", depth));
  }
  parts.push(makeText(WIDTH, HEIGHT - 2, "end", label("depth_axis")));
  return parts;
}

/**
 * @param {import("./course.js").Student} student
 * @param {import("./details.js").Program} program
 * @param {(index: number) => void} pickCase
 */
export function makeTimeChart(student, program, pickCase) {
  const scale = new Scale(program.limit);
  const limitY = scale.y(program.limit);
  const limit = [
    makeRule(limitY, { class: "limit" }),
    makeText(AXIS_LEFT + 4, limitY + 12, "start", label("limit")),
  ];

  const letters = lettersOf(student);
  const points = [];
  for (const [index, run] of program.runs.entries()) {
    const testCase = course.cases[index];
    if (!run || testCase.depth === null) continue;
    const circle = { cx: scale.x(testCase.depth), cy: scale.y(run.ms ?? 0), r: 4 };
    const tip = makeSvg("title", {}, `${describeCase(testCase)} · ${run.ms} ms`);
    points.push(makeSvg("circle", { ...circle, class: letters[index], click: () => pickCase(index) }, tip));
  }
  const attributes = { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label("time") };
  return makeSvg("svg", attributes, makeAxes(scale), limit, points);
}
