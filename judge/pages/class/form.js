// Where a marker types one student's marks.

import { fill, make } from "../components/dom.js";
import { label } from "../components/labels.js";
import { flawOf, isNumeric } from "./cells.js";
import { course, itemCalled } from "./course.js";
import { doesStorageWork, enter, textOf } from "./entries.js";
import { markOf, preview } from "./preview.js";
import { refreshSaveButtons } from "./saving.js";

/** @typedef {import("./course.js").Student} Student */

const EXCEPTIONS = ["entry", "files", "adjustment", "score", "same_as", "partner", "note"];

/**
 * Writes out how the score adds up, with `?` for each term that is not known.
 * @param {Student} student
 * @param {import("./preview.js").Preview} previewed
 */
function sumInWords(student, { penalty, isRunAgain }) {
  const typed = (/** @type {string} */ column) => textOf(student, column).trim();
  if (typed("score")) return label("replaced");

  const earned = isRunAgain ? null : student.earned;
  const terms = [`${label("cases")} ${earned ?? "?"}`];
  for (const { name } of course.items) {
    const mark = typed(name) || markOf(student, name);
    terms.push(`+ ${name} ${mark ?? "?"}`);
  }
  if (penalty > 0) terms.push(`− ${label("lateness")} ${penalty}`);
  if (course.latePerDay > 0 && student.days === null && !typed("days_late")) {
    terms.push(`− ${label("lateness")} ?`);
  }
  if (typed("adjustment")) terms.push(`+ ${label("adjusted")} ${typed("adjustment")}`);
  return terms.join(" ");
}

/** @param {Student} student */
function makeTotal(student) {
  const previewed = preview(student);
  return [
    make("b", {}, `${previewed.score ?? "?"} / ${course.max}`),
    make("p", { class: "faint" }, sumInWords(student, previewed)),
    previewed.isRunAgain && make("p", {}, label("run_again")),
    !doesStorageWork() && make("p", { class: "verdict W" }, label("not_kept_by_browser")),
  ];
}

/** @param {Student} student */
function asksForDaysLate(student) {
  return (
    course.latePerDay > 0 || textOf(student, "days_late") !== "" || student.disputed.includes("days_late")
  );
}

/**
 * The exceptions are unfolded for a student who has one, or who may need one.
 * @param {Student} student
 */
function mayHaveAnException(student) {
  const isFlagged = Object.keys(student.findings).some((key) => key !== "days");
  return isFlagged || EXCEPTIONS.some((column) => !itemCalled(column) && textOf(student, column));
}

/** The boxes of one form, and the total that they come to. */
class Fields {
  /** @param {Student} student */
  constructor(student) {
    this.student = student;
    this.total = make("div", { id: "total", "aria-live": "polite" });
    /** @type {{column: string, box: HTMLElement, warning: HTMLElement}[]} */
    this.fields = [];
  }

  /**
   * @param {string} column
   * @param {string} caption
   * @param {import("../components/dom.js").Attributes} [attributes]
   */
  add(column, caption, attributes = {}) {
    const tag = column === "reason" ? "textarea" : "input";
    const box = make(tag, { name: column, autocomplete: "off", ...attributes });
    if (isNumeric(column)) box.inputMode = "decimal";
    box.value = textOf(this.student, column);
    box.oninput = () => {
      enter(this.student, column, box.value);
      this.refresh();
      refreshSaveButtons();
    };
    const warning = make("small", { role: "alert" });
    this.fields.push({ column, box, warning });
    return make("label", { class: isNumeric(column) ? "" : "wide" }, make("span", {}, caption), box, warning);
  }

  /** Checks every box, since one value can make another wrong. */
  refresh() {
    for (const { column, box, warning } of this.fields) {
      const flaw = flawOf(this.student, column);
      warning.textContent = flaw;
      box.setAttribute("aria-invalid", String(flaw !== null));
    }
    fill(this.total, makeTotal(this.student));
  }
}

/**
 * @param {Fields} fields
 * @param {string[]} fileNames
 */
function makeExceptions(fields, fileNames) {
  const suggestions = fileNames.map((value) => make("option", { value }));
  return make(
    "details",
    {},
    make("summary", {}, label("exceptions")),
    fields.add("entry", label("field_entry"), { list: "entries" }),
    make("datalist", { id: "entries" }, suggestions),
    fields.add("files", label("field_files")),
    fields.add("adjustment", label("field_adjustment")),
    fields.add("score", label("field_score", { max: course.max })),
    // An item may bear one of these names, and then the column is the item's.
    !itemCalled("same_as") && fields.add("same_as", label("field_same_as")),
    !itemCalled("partner") && fields.add("partner", label("field_partner")),
    !itemCalled("note") && fields.add("note", label("field_note")),
  );
}

/**
 * @param {Student} student
 * @param {string[]} fileNames
 */
export function makeForm(student, fileNames) {
  const fields = new Fields(student);
  const form = make("section", { id: "marking" }, fields.total);
  for (const { name, points } of course.items) {
    const placeholder = markOf(student, name) ?? "";
    form.append(fields.add(name, label("field_item", { name, points }), { placeholder }));
  }
  if (asksForDaysLate(student)) {
    form.append(fields.add("days_late", label("field_days"), { placeholder: student.days ?? "?" }));
  }
  form.append(fields.add("reason", label("field_comment"), { rows: 3 }));

  const exceptions = makeExceptions(fields, fileNames);
  exceptions.open = mayHaveAnException(student);
  form.append(exceptions, make("p", { class: "faint" }, label("keys")));
  fields.refresh();
  return form;
}
