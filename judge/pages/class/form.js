// Where a marker marks one student: the boxes, the rubric, the comment and the private note.

import { fill, make } from "../components/dom.js";
import { label } from "../components/labels.js";
import { course, hasColumn } from "./course.js";
import { deskParts } from "./desk-parts.js";
import { textOf } from "./entries.js";
import { Field } from "./field.js";
import { areNamesHidden } from "./names.js";
import { markOf } from "./preview.js";
import { RubricForm } from "./rubric-form.js";
import { makeTotal } from "./total.js";

/** @typedef {import("./course.js").Student} Student */

const EXCEPTIONS = ["entry", "files", "adjustment", "score", "same_as", "partner"];

/**
 * Where the marker last gave marks, and so where the next student opens.
 * @type {"rubric" | "box" | null}
 */
let wayOfMarking = null;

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
  return isFlagged || EXCEPTIONS.some((column) => hasColumn(column) && textOf(student, column));
}

function makeKeys() {
  return make(
    "div",
    { class: "faint keys" },
    make("p", {}, label("keys")),
    make("p", {}, label("keys_outside_boxes")),
  );
}

export class Form {
  /**
   * @param {Student} student
   * @param {string[]} fileNames
   */
  constructor(student, fileNames) {
    this.student = student;
    /** @type {Map<string, Field>} */
    this.fields = new Map();
    this.total = make("div", { id: "total", "aria-live": "polite" });
    this.rubric = new RubricForm(student);
    this.marks = this.makeMarks();
    this.element = make(
      "section",
      { id: "marking" },
      this.total,
      this.marks,
      this.rubric.element,
      deskParts?.makeRubricTools(),
      this.makeRemark("reason", label("field_comment"), label("comment_is_read")),
      hasColumn("note") && this.makeRemark("note", label("field_note"), label("note_is_private")),
      this.makeExceptions(fileNames),
      makeKeys(),
    );
    this.rememberTheWayOfMarking();
    this.refresh();
  }

  /** To pass through with Tab is not to mark there, but to press Enter, type or click there is. */
  rememberTheWayOfMarking() {
    /**
     * @param {HTMLElement} area
     * @param {"rubric" | "box"} way
     */
    function listenTo(area, way) {
      /** @param {Event} event */
      function remember(event) {
        if (event instanceof KeyboardEvent && event.key !== "Enter") return;
        wayOfMarking = way;
      }
      for (const type of ["keydown", "input", "mousedown"]) area.addEventListener(type, remember);
    }
    listenTo(this.marks, "box");
    listenTo(this.rubric.element, "rubric");
  }

  /**
   * @param {string} column
   * @param {import("../components/dom.js").Children} caption
   * @param {HTMLInputElement | HTMLTextAreaElement} box
   */
  makeField(column, caption, box = make("input")) {
    const field = new Field(this.student, column, caption, box);
    this.fields.set(column, field);
    return field.element;
  }

  makeMarks() {
    const marks = make("div", { class: "marks" });
    for (const { name, points } of course.items) {
      marks.append(this.makeField(name, label("field_item", { name, points })));
    }
    if (asksForDaysLate(this.student)) {
      const box = make("input", { placeholder: this.student.days ?? "?" });
      marks.append(this.makeField("days_late", label("field_days"), box));
    }
    return marks;
  }

  /**
   * @param {"reason" | "note"} column
   * @param {string} title
   * @param {string} reader This says who will read it.
   */
  makeRemark(column, title, reader) {
    const caption = [make("b", {}, title), " ", make("span", {}, reader)];
    const element = this.makeField(column, caption, make("textarea", { rows: 2 }));
    element.classList.add(column);
    return element;
  }

  /** @param {string[]} fileNames */
  makeExceptions(fileNames) {
    const exceptions = make(
      "details",
      {},
      make("summary", {}, label("exceptions")),
      this.makeField("adjustment", label("field_adjustment")),
      this.makeField("score", label("field_score", { max: course.max })),
      areNamesHidden() ? make("p", { class: "faint" }, label("more_with_names")) : this.makeNaming(fileNames),
    );
    exceptions.open = mayHaveAnException(this.student);
    return exceptions;
  }

  /**
   * The boxes that hold ids, and the names of files.
   * @param {string[]} fileNames
   */
  makeNaming(fileNames) {
    const suggestions = fileNames.map((value) => make("option", { value }));
    return [
      this.makeField("entry", label("field_entry"), make("input", { list: "entries" })),
      make("datalist", { id: "entries" }, suggestions),
      this.makeField("files", label("field_files")),
      hasColumn("same_as") && this.makeField("same_as", label("field_same_as")),
      deskParts?.makeJoinedRows(this.student),
      hasColumn("partner") && this.makeField("partner", label("field_partner")),
    ];
  }

  /** Every box is checked, since one value can make another wrong. */
  refresh() {
    for (const field of this.fields.values()) field.refresh();
    for (const item of course.items) {
      this.fields.get(item.name)?.box.setAttribute("placeholder", String(markOf(this.student, item) ?? ""));
    }
    this.rubric.refresh();
    fill(this.total, makeTotal(this.student));
  }

  /**
   * Does what a number key does outside the boxes, and marking goes on in the rubric from then on.
   * @param {number} digit
   */
  pressDigit(digit) {
    this.rubric.pressDigit(digit);
    if (course.rubric.length > 0) wayOfMarking = "rubric";
  }

  /** Until the marker has shown their way, it is the rubric's if that can give every item its mark. */
  startsInTheRubric() {
    if (course.rubric.length === 0) return false;
    if (!this.marks.hasChildNodes()) return true;
    if (wayOfMarking) return wayOfMarking === "rubric";
    return course.items.every((item) => course.rubric.some((line) => line.item === item.name));
  }

  /** Puts the focus on what must be corrected, or else where the marker gives their marks. */
  takeFocus() {
    const fields = [...this.fields.values()];
    const flawed = fields.find((field) => field.hasFlaw());
    if (flawed) {
      flawed.takeFocus();
    } else if (this.startsInTheRubric()) {
      this.rubric.takeFocus();
    } else if (this.marks.hasChildNodes()) {
      fields[0].takeFocus();
    }
  }
}
