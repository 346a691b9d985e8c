// The rubric as it is drawn in the form: its lines by item, each with its key, its text and its cost.

import { fill, keepingFocus, make } from "../components/dom.js";
import { label } from "../components/labels.js";
import { course, itemCalled } from "./course.js";
import { hasTypedMark, markOf } from "./preview.js";
import {
  applies,
  giveFullMarks,
  isHinted,
  linesOf,
  removeUnknownNames,
  toggle,
  unknownNamesOf,
} from "./rubric.js";

/** @typedef {import("./course.js").Student} Student */
/** @typedef {import("./course.js").RubricLine} RubricLine */

const LAST_NUMBER_KEY = 9;

/** @type {Record<string, number | undefined>} */
const ARROW_STEPS = { ArrowDown: 1, ArrowUp: -1 };

/** Each item that has lines, and then the lines of no item. The keys are numbered in this order. */
function groups() {
  const items = [...course.items.map((item) => item.name), null];
  const all = items.map((item) => ({ item, lines: linesOf(item) }));
  return all.filter((group) => group.lines.length > 0);
}

function linesInOrder() {
  return groups().flatMap((group) => group.lines);
}

/** @param {RubricLine} line */
function costOf({ points, percent }) {
  if (percent) return `−${percent}%`;
  return points ? `−${points}` : "0";
}

export class RubricForm {
  /** @param {Student} student */
  constructor(student) {
    this.student = student;
    // The focus rests on the whole, and not on a line, so that Space still scrolls.
    this.element = make("div", {
      id: "rubric",
      role: "group",
      "aria-label": label("rubric"),
      tabindex: 0,
      keydown: (event) => this.onKey(event),
      mousedown: (event) => {
        event.preventDefault();
        this.takeFocus();
      },
    });
  }

  takeFocus() {
    this.element.focus({ preventScroll: true });
  }

  /**
   * The arrows reach every line, also those that have no number key.
   * @param {KeyboardEvent} event
   */
  onKey(event) {
    const step = ARROW_STEPS[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    /** @type {HTMLElement[]} */
    const stops = [this.element, ...this.element.querySelectorAll("button")];
    const focused = stops.indexOf(/** @type {HTMLElement} */ (event.target));
    stops.at((focused + step) % stops.length)?.focus();
  }

  /** @param {number} digit */
  pressDigit(digit) {
    if (digit === 0) {
      this.markWhatIsLeft();
      return;
    }
    const line = linesInOrder()[digit - 1];
    if (line) toggle(this.student, line);
  }

  unmarkedItems() {
    const { student } = this;
    return course.items.filter((item) => !hasTypedMark(student, item) && markOf(student, item) === null);
  }

  markWhatIsLeft() {
    for (const item of this.unmarkedItems()) giveFullMarks(this.student, item);
  }

  refresh() {
    const unknown = unknownNamesOf(this.student);
    this.element.hidden = course.rubric.length === 0 && unknown.length === 0;
    const inOrder = linesInOrder();
    const rows = groups().map(({ item, lines }) => [
      this.makeHeading(item),
      lines.map((line) => this.makeLine(line, inOrder.indexOf(line) + 1)),
    ]);
    const removal = unknown.length > 0 && this.makeRemoval(unknown);
    const fullMarks = course.items.length > 0 && this.makeFullMarks();
    keepingFocus(() => fill(this.element, removal, rows, fullMarks));
  }

  /** @param {string[]} unknown */
  makeRemoval(unknown) {
    const attributes = { class: "control", tabindex: -1, click: () => removeUnknownNames(this.student) };
    const text = label("unknown_lines", { names: unknown.join(", ") });
    return make("p", { class: "overruled" }, text, " ", make("button", attributes, label("remove")));
  }

  /** @param {string | null} name */
  makeHeading(name) {
    const item = itemCalled(name ?? "");
    if (!item) return make("h3", {}, label("lines_of_no_item"));
    const isOverruled = linesOf(name).some((line) => this.isOverruled(line));
    return [
      make("h3", {}, name),
      isOverruled && make("p", { class: "overruled" }, label("typed_mark_stands")),
    ];
  }

  /**
   * Whether the line applies, but costs nothing because its item has a typed mark.
   * @param {RubricLine} line
   */
  isOverruled(line) {
    const item = itemCalled(line.item ?? "");
    return item !== undefined && applies(this.student, line) && hasTypedMark(this.student, item);
  }

  /** @param {RubricLine} line */
  makeReason(line) {
    if (!isHinted(this.student, line)) return null;
    const code = line.when ?? "";
    const text = applies(this.student, line) ? label("hinted", { code }) : label("lifted", { code });
    return make("small", {}, text);
  }

  /**
   * @param {RubricLine} line
   * @param {number} number
   */
  makeLine(line, number) {
    const attributes = {
      class: "rubric-line",
      role: "checkbox",
      "aria-checked": applies(this.student, line),
      "data-line": line.name,
      tabindex: -1,
      click: () => toggle(this.student, line),
    };
    return make(
      "button",
      attributes,
      make("kbd", {}, number <= LAST_NUMBER_KEY && number),
      make("span", {}, line.text, this.makeReason(line)),
      make(this.isOverruled(line) ? "s" : "span", { class: "cost" }, costOf(line)),
    );
  }

  makeFullMarks() {
    const attributes = {
      class: "rubric-line full-marks",
      "aria-disabled": this.unmarkedItems().length === 0,
      tabindex: -1,
      click: () => this.markWhatIsLeft(),
    };
    return make("button", attributes, make("kbd", {}, 0), make("span", {}, label("full_marks")));
  }
}
