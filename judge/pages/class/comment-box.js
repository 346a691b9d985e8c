// The box under a line of the source, in which one comment is read, typed and removed.

import { make } from "../components/dom.js";
import { label } from "../components/labels.js";
import { asOneLine, replaceComment } from "./line-comments.js";

/** @typedef {import("./course.js").Student} Student */
/** @typedef {import("./line-comments.js").LineComment} LineComment */

export class CommentBox {
  /**
   * @param {Student} student
   * @param {LineComment} comment
   * @param {string} place The comment's file and line, as they are shown.
   */
  constructor(student, comment, place) {
    this.student = student;
    this.comment = comment;
    const caption = label("line_comment", { place });
    this.box = make("textarea", {
      rows: 1,
      "aria-label": caption,
      input: () => this.enter(),
      keydown: (event) => this.onKey(event),
    });
    this.box.value = comment.text;
    const remove = make("button", { class: "link", click: () => this.remove() }, label("remove"));
    this.element = make("aside", { class: "line-comment" }, make("small", {}, caption), remove, this.box);
  }

  hasFocus() {
    return this.element.contains(document.activeElement);
  }

  /** Each key is entered at once, so that there is no draft to lose. */
  enter() {
    const before = this.comment;
    this.comment = { ...before, text: asOneLine(this.box.value) };
    replaceComment(this.student, before, this.comment);
  }

  /** The focus goes to the line above, where the page's own keys work again. */
  leave() {
    const holder = this.element.parentElement;
    holder?.setAttribute("tabindex", "-1");
    holder?.focus({ preventScroll: true });
  }

  remove() {
    this.box.value = "";
    this.enter();
    this.leave();
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    if (event.isComposing || event.ctrlKey || event.metaKey) return;
    if (event.key !== "Enter" && event.key !== "Escape") return;
    event.preventDefault();
    event.stopPropagation();
    this.leave();
  }
}
