// Draws the tree into which the judge has read a report. The classroom's `documents/tree.rs` has the same types.

import { make } from "../components/dom.js";
import { label } from "../components/labels.js";
import { makeFileName, urlOf } from "./file-name.js";

/** @typedef {"picture" | "chart" | "drawing" | "object" | "oldWordFormatting" | "slideLayout" | "theRest"} Omission */
/**
 * @typedef {{kind: keyof typeof TAGS}
 *   | {kind: "heading", level: number}
 *   | {kind: "item", marker: string, indent: number}
 *   | {kind: "cell", columns: number, rows: number}
 *   | {kind: "table"}} Kind
 */
/**
 * @typedef {string
 *   | {picture: string}
 *   | {linkedPicture: string}
 *   | {leftOut: {what: Omission, name: string}}
 *   | Branch} DocumentNode
 */
/** @typedef {Kind & {children: DocumentNode[]}} Branch */
/** @typedef {Map<string, string>} PicturePaths */

const TAGS = /** @type {const} */ ({
  paragraph: "p",
  aside: "blockquote",
  codeBlock: "pre",
  plain: "samp",
  row: "tr",
  rule: "hr",
  code: "code",
  strong: "strong",
  emphasis: "em",
  struck: "s",
  subscript: "sub",
  superscript: "sup",
  formula: "var",
});

/** The page's own headings take the first three levels. */
const HEADING_TAGS = /** @type {const} */ (["h4", "h5", "h6"]);

/** @type {Record<Omission, () => string>} */
const OMISSIONS = {
  picture: () => label("left_out_picture"),
  chart: () => label("left_out_chart"),
  drawing: () => label("left_out_drawing"),
  object: () => label("left_out_object"),
  oldWordFormatting: () => label("left_out_old_word"),
  slideLayout: () => label("left_out_slides"),
  theRest: () => label("left_out_the_rest"),
};

/**
 * Says in the judge's voice that something is not shown, so that it does not count against the student.
 * @param {string} text
 * @param {string} [name]
 */
export function makeLeftOut(text, name = "") {
  return make("span", { class: "left-out" }, text, name && [" ", makeFileName(name, label("name_withheld"))]);
}

/** @param {string} path */
export function makePicture(path) {
  const picture = make("img", { src: urlOf(path), alt: label("report_picture") });
  picture.onerror = () => picture.replaceWith(makeLeftOut(label("left_out_picture")));
  return picture;
}

/**
 * A click opens the picture at its full size.
 * @param {string} path
 */
function makeOpenablePicture(path) {
  return make("a", { href: urlOf(path), target: "_blank", rel: "noopener", tabindex: -1 }, makePicture(path));
}

/**
 * @param {Branch} branch
 * @param {PicturePaths} paths
 */
function makeBranch(branch, paths) {
  const children = branch.children.map((child) => makeNode(child, paths));
  switch (branch.kind) {
    case "heading":
      return make(HEADING_TAGS[branch.level - 1] ?? "h6", {}, children);
    case "item": {
      const item = make(
        "div",
        { class: "list-item" },
        make("span", {}, branch.marker),
        make("div", {}, children),
      );
      item.style.setProperty("--indent", String(branch.indent));
      return item;
    }
    case "table":
      return make("div", { class: "wide-table" }, make("table", {}, children));
    case "cell":
      return make("td", { colspan: branch.columns, rowspan: branch.rows }, children);
    default:
      return make(TAGS[branch.kind], {}, children);
  }
}

/**
 * @param {DocumentNode} node
 * @param {PicturePaths} paths
 * @returns {HTMLElement | string}
 */
function makeNode(node, paths) {
  if (typeof node === "string") return node;
  if ("leftOut" in node) return makeLeftOut(OMISSIONS[node.leftOut.what](), node.leftOut.name);
  if ("children" in node) return makeBranch(node, paths);

  const name = "picture" in node ? node.picture : node.linkedPicture;
  const path = paths.get(name);
  return path ? makeOpenablePicture(path) : makeLeftOut(label("left_out_linked_picture"), name);
}

/**
 * @param {DocumentNode[]} nodes
 * @param {Record<string, string>} pictures
 */
export function makeDocument(nodes, pictures) {
  const paths = new Map(Object.entries(pictures));
  const children = nodes.map((node) => makeNode(node, paths));
  return make("div", { class: "document" }, children);
}
