// A statement. It knows the Markdown that statements use, and leaves anything else as text.

import { make } from "../../../classroom/src/outputs/page/script/dom.js";

/** @param {string} text */
function inline(text) {
  return text.split(/(`[^`]+`|\*\*[^*]+\*\*|\[[^\]]+\]\([^)]+\))/).map((piece, index) => {
    if (index % 2 === 0) return piece.replace(/\\([*_\\|<>#])/g, "$1");
    if (piece.startsWith("[")) return piece.replace(/^\[(.*)\]\((.*)\)$/, "$1 ($2)");
    return piece.startsWith("`") ? make("code", {}, piece.slice(1, -1)) : make("b", {}, piece.slice(2, -2));
  });
}

/** Chinese has no space where a line was broken. */
const joined = (/** @type {string} */ text) => text.trim().replace(/(?<=[\u3000-\uffef])\s*\n\s*/g, "").replace(/\s*\n\s*/g, " ");

/** @param {string} block */
function makeBlock(block) {
  if (block.startsWith("#")) return make("h2", {}, inline(block.replace(/^#+\s*/, "")));
  if (/^( {4}|\t)/.test(block)) return make("pre", { class: "quote" }, block.replace(/^( {4}|\t)/gm, ""));
  if (/^([-*]|\d+\.) /.test(block)) {
    return make(/^\d/.test(block) ? "ol" : "ul", {}, block.split(/^(?:[-*]|\d+\.) /m).slice(1).map((item) => make("li", {}, inline(joined(item)))));
  }
  if (!block.startsWith("|")) return make("p", {}, inline(joined(block)));
  const rows = block.split("\n").filter((row) => /[^-|: ]/.test(row));
  return make("table", {}, rows.map((row, index) => make("tr", {}, row.trim().replace(/^\||\|$/g, "").split(/(?<!\\)\|/).map((cell) => make(index ? "td" : "th", {}, inline(cell))))));
}

/** @param {string} text */
export function makeStatement(text) {
  return text.replace(/\r\n?/g, "\n").split(/^```.*\n?/m).map((piece, index) => {
    if (index % 2 === 1) return make("pre", { class: "quote" }, piece);
    const blocks = piece.replace(/^(#.*)$/gm, "\n$1\n").split(/\n\s*\n/).map((block) => block.replace(/^\n+|\s+$/g, ""));
    return blocks.filter(Boolean).map(makeBlock);
  });
}
