// Draws the core's lines of styled text.

import { make } from "../components/dom.js";

/** @typedef {import("./news.js").Line} Line */

/** @type {Record<Exclude<import("./news.js").StyleName, "plain">, string>} */
const CLASSES = {
  strong: "strong",
  faint: "faint",
  good: "strong good",
  bad: "strong bad",
  note: "strong note",
  wanted: "good",
  unwanted: "bad",
};

/** @param {Line} line */
export function makeSpans(line) {
  return line.map(({ text, style }) =>
    style === "plain" ? text : make("span", { class: CLASSES[style] }, text),
  );
}

/** @param {Line} line */
export function textOf(line) {
  return line.map((span) => span.text).join("");
}

/**
 * Draws lines whose columns must stay aligned, or gives null if there are none.
 * @param {Line[]} lines
 */
export function makeLines(lines) {
  if (lines.length === 0) return null;
  // The space gives an empty line its height.
  const rows = lines.map((line) => make("div", {}, makeSpans(line), " "));
  return make("pre", { class: "lines" }, rows);
}
