// One box of the form, with its caption and what is wrong in it.

import { fill, make } from "../components/dom.js";
import { label } from "../components/labels.js";
import { asACell, awaitsConfirmation, cellOf, flawOf, isNumeric, mayStartANumber } from "./cells.js";
import { enter, textOf } from "./entries.js";

/** @typedef {import("./course.js").Student} Student */

export class Field {
  /**
   * @param {Student} student
   * @param {string} column
   * @param {import("../components/dom.js").Children} caption
   * @param {HTMLInputElement | HTMLTextAreaElement} box
   */
  constructor(student, column, caption, box) {
    this.student = student;
    this.column = column;
    this.box = box;
    box.name = column;
    box.autocomplete = "off";
    box.oninput = () => enter(student, column, { text: box.value });
    if (isNumeric(column)) {
      box.inputMode = "decimal";
      box.onbeforeinput = (event) => this.guardTheMark(event);
    }
    this.warning = make("small", { role: "alert" });
    this.confirmation = make("button", { class: "control", click: () => this.confirm() });
    this.element = make(
      "div",
      { class: isNumeric(column) ? "field" : "field wide" },
      make("label", {}, make("span", {}, caption), box),
      this.warning,
      this.confirmation,
    );
  }

  /**
   * A mark is selected when its student opens, so a stray key would erase it. Only a number may do that.
   * @param {InputEvent} event
   */
  guardTheMark(event) {
    const isReplacing = this.box.selectionStart !== this.box.selectionEnd;
    if (!isReplacing || !event.cancelable || !event.data || mayStartANumber(event.data)) return;
    event.preventDefault();
    this.warning.textContent = label("not_a_number");
  }

  confirm() {
    enter(this.student, this.column, { text: this.box.value, isConfirmed: true });
    this.takeFocus();
  }

  takeFocus() {
    this.box.closest("details")?.setAttribute("open", "");
    this.box.focus({ preventScroll: !this.hasFlaw() });
    this.box.select();
  }

  hasFlaw() {
    return flawOf(this.student, this.column) !== null;
  }

  refresh() {
    const { student, column, box } = this;
    // The judge drops a last space or point, which the marker may be about to type on from.
    const isBeingTyped =
      box === document.activeElement && asACell(column, box.value) === cellOf(student, column);
    const text = textOf(student, column);
    if (!isBeingTyped && box.value !== text) box.value = text;

    fill(this.warning, flawOf(student, column));
    box.setAttribute("aria-invalid", String(this.hasFlaw()));
    const isInQuestion = awaitsConfirmation(student, column);
    this.confirmation.hidden = !isInQuestion;
    fill(this.confirmation, isInQuestion && label("confirm", { number: cellOf(student, column) }));
  }
}
