// Draws the problem: its statement, which the core has read from Markdown, its samples and its starter.

import { fill, find, make } from "../components/dom.js";
import { label } from "../components/labels.js";
import { makeListing } from "../components/listing.js";
import { makeLines } from "./lines.js";

/**
 * A statement can make no other elements than these, so it can neither link to anything nor fetch it.
 * @type {Record<import("./news.js").PlainKind, keyof HTMLElementTagNameMap>}
 */
const TAGS = {
  heading: "h2",
  paragraph: "p",
  quotation: "blockquote",
  codeBlock: "pre",
  bullets: "ul",
  item: "li",
  table: "table",
  row: "tr",
  headerCell: "th",
  cell: "td",
  rule: "hr",
  lineBreak: "br",
  code: "code",
  strong: "b",
  emphasis: "i",
};

/**
 * @param {import("./news.js").Markup} markup
 * @returns {string | HTMLElement}
 */
function makeMarkup(markup) {
  if (typeof markup === "string") return markup;
  const children = markup.children.map(makeMarkup);
  if (markup.kind === "numbered") return make("ol", { start: markup.start }, children);

  const element = make(TAGS[markup.kind], {}, children);
  if (markup.kind === "quotation" || markup.kind === "codeBlock") element.className = "quote";
  return element;
}

/** @param {{name: string, text: string}[]} starters */
function makeStarters(starters) {
  if (starters.length === 0) return null;
  const files = starters.map(({ name, text }) => [make("h2", {}, name), makeListing(name, text)]);
  return make("details", {}, make("summary", {}, label("starter")), files);
}

/** @param {import("./news.js").Description} problem */
export function showStatement({ title, statement, samples, limits, starters }) {
  fill(
    find("#statement"),
    statement.length > 0 ? statement.map(makeMarkup) : make("h2", {}, title),
    makeLines(samples),
    make("p", { class: "faint" }, limits),
    makeStarters(starters),
  );
}
