// One student: their work beside the form that marks it, and the way to the next.

import { fill, find, make } from "../components/dom.js";
import { label } from "../components/labels.js";
import { go } from "./address.js";
import { makeCases } from "./cases.js";
import { hasFlaw } from "./cells.js";
import { course, makeVerdict } from "./course.js";
import { Form } from "./form.js";
import { readMaskedDetails } from "./masking.js";
import { fullName, handleOf } from "./names.js";
import { makeNamesSwitch } from "./names-switch.js";
import { makePairsOf } from "./pair-lists.js";
import { hasReport, makeReports } from "./reports.js";
import { roundOf } from "./round.js";
import { makeSaveButton } from "./saving.js";
import { Sources } from "./sources.js";
import { makeTags } from "./tags.js";
import { makeFindings, makeHistory, makeResult, makeWatched } from "./work.js";

/** @typedef {import("./course.js").Student} Student */
/** @typedef {import("./details.js").Details} Details */
/** @typedef {import("./round.js").Direction} Direction */
/**
 * A part of the student's work, to which the header has a button.
 * @typedef {{title: string, element: HTMLElement}} Chapter
 */

export function closeStudent() {
  go({ student: "", case: "" });
}

/**
 * The focus goes there too, so that Tab goes on from there, and Enter still opens the next student.
 * @param {Chapter} chapter
 */
function jumpTo({ element }) {
  element.tabIndex = -1;
  element.focus({ preventScroll: true });
  element.scrollIntoView();
}

export class StudentView {
  /** @param {Student} student */
  constructor(student) {
    this.student = student;
    const details = readMaskedDetails(student);
    const fileNames = details.sources.map((source) => source.name);
    this.form = new Form(student, fileNames);
    this.sources = new Sources(student, details);
    // These hold all that the judge says anew when it has read a mark.
    this.standing = make("span");
    this.attention = make("div", { id: "findings" });
    this.result = make("div");
    this.history = make("div");
    this.showWhatTheJudgeSays(details);

    const chapters = this.makeChapters(details);
    const elements = chapters.map((chapter) => chapter.element);
    const work = make("div", { class: "work" }, this.attention, elements);
    // The form comes before the work, so that Shift+Tab leads from it to the header.
    const desk = make("div", { class: "desk" }, this.form.element, work);
    fill(find("#student"), this.makeHeader(chapters), desk);
  }

  /** @param {Details} details */
  showWhatTheJudgeSays(details) {
    this.showStanding();
    fill(this.attention, makeFindings(this.student), makePairsOf(this.student));
    const wasUnfolded = this.result.querySelector("details[open]") !== null;
    fill(this.result, makeResult(this.student, details));
    this.result.querySelector("details")?.toggleAttribute("open", wasUnfolded);
    fill(this.history, makeHistory(details));
  }

  showStanding() {
    const { score, verdict } = this.student;
    const scoreInWords = score !== null && `${score} / ${course.max} · `;
    fill(this.standing, scoreInWords, makeVerdict(verdict), " ", makeTags(this.student));
  }

  /** Shows the entries as they are now. */
  refresh() {
    this.showStanding();
    this.form.refresh();
    this.sources.refresh();
  }

  /** Shows the judge's data as it is now too. The report, the source and the boxes are not made again. */
  redraw() {
    this.showWhatTheJudgeSays(readMaskedDetails(this.student));
    this.refresh();
  }

  /** @param {Details} details */
  makeChapters(details) {
    const { program, sources } = details;
    /** @type {Chapter[]} */
    const chapters = [];
    if (course.items.length > 0 || hasReport(details)) {
      chapters.push({ title: label("reports"), element: makeReports(details) });
    }
    chapters.push({ title: label("result"), element: this.result });
    if (program && program.drawings.length > 0) {
      chapters.push({ title: label("method"), element: makeWatched(program.drawings, sources) });
    }
    if (!this.sources.isEmpty()) {
      chapters.push({ title: label("source"), element: this.sources.element });
    }
    if (program?.runs.some((run) => run !== null)) {
      chapters.push({ title: label("cases"), element: makeCases(this.student, program) });
    }
    chapters.push({ title: label("history"), element: this.history });
    return chapters;
  }

  /** @param {Chapter[]} chapters */
  makeHeader(chapters) {
    const jumps = chapters.map((chapter) =>
      make("button", { class: "link", click: () => jumpTo(chapter) }, chapter.title),
    );
    const round = roundOf(this.student);
    const number = round.placeOf(this.student) + 1;
    const place = label("place", { filter: round.name, number, all: round.students.length });
    return make(
      "header",
      {},
      make("div", { class: "who" }, make("h1", { tabindex: -1 }, fullName(this.student)), this.standing),
      make(
        "div",
        { class: "controls" },
        this.makeMoveButton("previous", label("previous")),
        this.makeMoveButton("next", label("next")),
        makeSaveButton(),
        make("button", { class: "control", click: closeStudent }, label("close")),
      ),
      make("div", { class: "controls jumps" }, jumps),
      make("div", { class: "controls place" }, make("span", { class: "faint" }, place), makeNamesSwitch()),
    );
  }

  /**
   * @param {Direction} direction
   * @param {string} text
   */
  makeMoveButton(direction, text) {
    const button = make(
      "button",
      { id: direction, class: "control", click: () => this.moveOn(direction) },
      text,
    );
    button.disabled = !roundOf(this.student).neighbour(this.student, direction);
    return button;
  }

  /**
   * Past either end lies the class. A mark that cannot be saved holds the marker here.
   * @param {Direction} direction
   */
  moveOn(direction) {
    if (hasFlaw(this.student)) {
      this.form.takeFocus();
      return;
    }
    const other = roundOf(this.student).neighbour(this.student, direction);
    go({ student: other ? handleOf(other) : "", case: "" });
  }
}
