// One student: their work beside the form that marks it, and the way to the next.

import { fill, find, make } from "../components/dom.js";
import { label } from "../components/labels.js";
import { go } from "./address.js";
import { makeCases } from "./cases.js";
import { hasFlaw } from "./cells.js";
import { course, fullName, makeVerdict } from "./course.js";
import { readDetails } from "./details.js";
import { currentFilter } from "./filters.js";
import { makeForm } from "./form.js";
import { makePairsOf } from "./pair-lists.js";
import { makeReports } from "./reports.js";
import { makeSaveButton } from "./saving.js";
import { currentTest, everyoneInOrder, selectedStudents } from "./selection.js";
import { makeTags } from "./tags.js";
import { makeFindings, makeHistory, makeResult, makeSources, makeWatched } from "./work.js";

/** @typedef {import("./course.js").Student} Student */
/** @typedef {"previous" | "next"} Direction */
/**
 * A part of the student's work, to which the header has a button.
 * @typedef {{title: string, sections: HTMLElement[]}} Chapter
 */

export function closeStudent() {
  go({ student: "", case: "" });
}

/**
 * Goes by the table's order and its filter, which the student may have left by being marked.
 * @param {Student} student
 * @param {Direction} direction
 */
function neighbour(student, direction) {
  const order = everyoneInOrder();
  if (direction === "previous") order.reverse();
  return order.slice(order.indexOf(student) + 1).find(currentTest());
}

/**
 * Past either end lies the class. A mark that the judge would refuse holds the marker here.
 * @param {Student} student
 * @param {Direction} direction
 */
export function moveOn(student, direction) {
  if (hasFlaw(student)) {
    find("#marking [aria-invalid=true]").focus();
    return;
  }
  go({ student: neighbour(student, direction)?.sheet.id ?? "", case: "" });
}

/**
 * @param {Student} student
 * @param {Direction} direction
 * @param {string} text
 */
function makeMoveButton(student, direction, text) {
  const click = () => moveOn(student, direction);
  const button = make("button", { id: direction, class: "control", click }, text);
  button.disabled = !neighbour(student, direction);
  return button;
}

/** @param {Student} student */
function makeControls(student) {
  const students = selectedStudents();
  const index = students.indexOf(student);
  const place = label("place", {
    number: index >= 0 ? index + 1 : "–",
    all: students.length,
    filter: currentFilter().name,
  });
  return make(
    "div",
    { class: "controls" },
    make("span", { class: "faint" }, place),
    makeMoveButton(student, "previous", label("previous")),
    makeMoveButton(student, "next", label("next")),
    makeSaveButton(),
    make("button", { class: "control", click: closeStudent }, label("close")),
  );
}

/**
 * @param {Student} student
 * @param {Chapter[]} chapters
 */
function makeHeader(student, chapters) {
  const jumps = chapters.map(({ title, sections }) =>
    make("button", { class: "link", click: () => sections[0].scrollIntoView() }, title),
  );
  const summary = make(
    "div",
    {},
    make("h1", { tabindex: -1 }, fullName(student)),
    student.score !== null && `${student.score} / ${course.max} · `,
    makeVerdict(student.verdict),
    " ",
    makeTags(student),
    make("div", { class: "controls jumps" }, jumps),
  );
  return make("header", {}, summary, makeControls(student));
}

/**
 * @param {Student} student
 * @param {import("./details.js").Details} details
 */
function makeChapters(student, details) {
  /** @type {Chapter[]} */
  const chapters = [{ title: label("result"), sections: [makeResult(student, details)] }];
  if (course.items.length > 0 || details.documents.length > 0 || details.notKept !== "") {
    chapters.push({ title: label("reports"), sections: [makeReports(details)] });
  }
  const drawings = details.program?.drawings ?? [];
  if (drawings.length > 0) {
    chapters.push({ title: label("method"), sections: [makeWatched(drawings, details.sources)] });
  }
  if (details.sources.length > 0) {
    chapters.push({ title: label("source"), sections: makeSources(details) });
  }
  if (details.program?.runs.some((run) => run !== null)) {
    chapters.push({ title: label("cases"), sections: [makeCases(student, details.program)] });
  }
  chapters.push({ title: label("history"), sections: [makeHistory(details)] });
  return chapters;
}

/** @param {Student} student */
export function showStudent(student) {
  const details = readDetails(student);
  const chapters = makeChapters(student, details);
  const sections = chapters.flatMap((chapter) => chapter.sections);
  const work = make("div", {}, makeFindings(student), makePairsOf(student), sections);
  const fileNames = details.sources.map((source) => source.name);
  const desk = make("div", { class: "desk" }, work, makeForm(student, fileNames));
  fill(find("#student"), makeHeader(student, chapters), desk);
}
