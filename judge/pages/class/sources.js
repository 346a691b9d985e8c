// A student's source files, in which each line's number is a button that comments on it.

import { make } from "../components/dom.js";
import { label } from "../components/labels.js";
import { makeListing } from "../components/listing.js";
import { CommentBox } from "./comment-box.js";
import { hasColumn, LINE_COMMENTS } from "./course.js";
import { commentsOf, written } from "./line-comments.js";
import { maskOf } from "./masking.js";

/** @typedef {import("./course.js").Student} Student */
/** @typedef {import("./details.js").Source} Source */
/** @typedef {import("./line-comments.js").LineComment} LineComment */

/** The judge puts this line in place of the middle of a source that is too long. */
const CUT = "…";

/** @type {Record<string, number | undefined>} */
const STEPS = { ArrowDown: 1, ArrowUp: -1 };

/**
 * How many lines, from the first, are known to have the numbers that they have in the file.
 * @param {Source} source
 */
function countNumberedLines({ text, isCut }) {
  const lines = text.split("\n");
  return isCut ? Math.max(0, lines.indexOf(CUT)) : lines.length;
}

/** @param {Element | undefined} row */
function focusOnNumberOf(row) {
  row?.querySelector("button")?.focus();
}

/**
 * An empty box goes when it loses the focus, and the lines below would then move from under the pointer.
 * @param {MouseEvent} event
 */
function keepTheFocus(event) {
  event.preventDefault();
}

export class Sources {
  /**
   * @param {Student} student
   * @param {import("./details.js").Details} details
   */
  constructor(student, { sources, sourceFolder }) {
    this.student = student;
    this.mask = maskOf([student]);
    /**
     * The rows that have numbers, by the name of their file.
     * @type {Map<string, Element[]>}
     */
    this.rows = new Map();
    /** @type {CommentBox[]} */
    this.boxes = [];
    // A comment may be on a line that is cut from the page, or on a file that has since been replaced.
    this.strays = make("section", { class: "strays" }, make("h2", {}, label("stray_comments")));
    const files = sources.map((source) => this.makeFile(source, sourceFolder));
    this.element = make("div", { id: "source" }, files, this.strays);
    // An empty box goes once it is left. Where the focus has gone is not known until after the event.
    this.element.addEventListener("focusout", () => setTimeout(() => this.refresh()));
    this.refresh();
  }

  isEmpty() {
    return this.rows.size === 0 && this.boxes.length === 0;
  }

  /**
   * @param {Source} source
   * @param {string} folder
   */
  makeFile(source, folder) {
    const listing = makeListing(source.name, source.text);
    const all = [...listing.children];
    const rows = all.slice(0, countNumberedLines(source));
    for (const row of all.slice(rows.length)) row.classList.add("unnumbered");
    this.rows.set(source.name, rows);
    const canComment = hasColumn(LINE_COMMENTS);
    if (canComment) this.addNumberButtons(source.name, listing, rows);
    return make(
      "section",
      {},
      canComment && make("p", { class: "faint how" }, label("how_to_comment")),
      make("h2", {}, this.mask(source.name)),
      source.isCut && make("p", { class: "faint" }, label("source_cut", { folder })),
      listing,
    );
  }

  /**
   * Tab stops only at the first of them, and the arrows lead to the rest.
   * @param {string} file
   * @param {HTMLElement} listing
   * @param {Element[]} rows
   */
  addNumberButtons(file, listing, rows) {
    for (const [index, row] of rows.entries()) {
      const line = index + 1;
      const attributes = {
        class: "line-number",
        "data-number": line,
        "aria-label": label("comment_on_line", { line }),
        tabindex: index === 0 ? 0 : -1,
        click: () => this.commentOn(file, line),
        mousedown: keepTheFocus,
      };
      row.prepend(make("button", attributes));
    }
    listing.onkeydown = (event) => {
      const step = STEPS[event.key];
      if (!step || event.target instanceof HTMLTextAreaElement) return;
      event.preventDefault();
      const focused = rows.findIndex((row) => row.contains(document.activeElement));
      focusOnNumberOf(rows[focused + step]);
    };
  }

  /** Puts the focus on the number of the first line that is in view, or else of the very first. */
  takeFocus() {
    const rows = [...this.rows.values()].flat();
    const top = document.querySelector("#student > header")?.getBoundingClientRect().bottom ?? 0;
    focusOnNumberOf(rows.find((row) => row.getBoundingClientRect().top >= top) ?? rows[0]);
  }

  /**
   * @param {string} file
   * @param {number} line
   */
  commentOn(file, line) {
    const known = this.boxes.find(({ comment }) => comment.file === file && comment.line === line);
    const { box } = known ?? this.addBox({ file, line, text: "" });
    box.focus();
    box.setSelectionRange(box.value.length, box.value.length);
  }

  /** @param {LineComment} comment */
  addBox(comment) {
    const box = new CommentBox(this.student, comment, `${this.mask(comment.file)}:${comment.line}`);
    const row = this.rows.get(comment.file)?.[comment.line - 1];
    (row ?? this.strays).append(box.element);
    this.boxes.push(box);
    return box;
  }

  /** Gives each comment in the cell a box, and leaves alone the one that is being typed in. */
  refresh() {
    const comments = hasColumn(LINE_COMMENTS) ? commentsOf(this.student) : [];
    const unshown = new Map(comments.map((comment) => [written(comment), comment]));
    const kept = [];
    for (const box of this.boxes) {
      const isInTheCell = unshown.delete(written(box.comment));
      if (isInTheCell || box.hasFocus()) {
        kept.push(box);
      } else {
        box.element.remove();
      }
    }
    this.boxes = kept;
    for (const comment of unshown.values()) this.addBox(comment);
    this.strays.hidden = !this.strays.querySelector(".line-comment");
  }
}
