// Shows what the address asks for: the class, one student or one pair.

import { find, keepingFocus } from "../components/dom.js";
import { label } from "../components/labels.js";
import { amendAddress, currentView, NO_PAIR } from "./address.js";
import { course, teamOf } from "./course.js";
import { loadRow } from "./entries.js";
import { dismissMessage, dismissPassingMessage, showPassingMessage } from "./message.js";
import { areNamesHidden, fullName, handleOf, setNamesHidden, studentWithHandle } from "./names.js";
import { showOverview } from "./overview.js";
import { showPair, showWhetherDismissed } from "./pair.js";
import { focusOnRowOf, showGroups } from "./pair-lists.js";
import { currentPair, titleOf, viewOf } from "./pairs.js";
import { endRound } from "./round.js";
import { StudentView } from "./student.js";
import { showTable, showTableAt, showTableFrame } from "./table.js";

/** @typedef {import("./course.js").Student} Student */
/** @typedef {import("./pairs.js").Pair} Pair */
/**
 * @typedef {{kind: "nothing"} | {kind: "class"} | {kind: "student", view: StudentView} | {kind: "pair", pair: Pair}} Shown
 */

/** @type {Shown} */
let shown = { kind: "nothing" };

export function whatIsShown() {
  return shown;
}

/** @param {Student} student */
function showStudentView(student) {
  document.title = `${fullName(student)} · ${course.title}`;
  // A pair that was left in the address would open when the student is closed.
  amendAddress({ ...NO_PAIR, student: handleOf(student) });
  loadRow(student);
  const view = new StudentView(student);
  shown = { kind: "student", view };
  scrollTo(0, 0);
  if (currentView().case) document.querySelector("#cases")?.scrollIntoView();
  find("#student h1").focus({ preventScroll: true });
  view.form.takeFocus();
}

/** @param {Pair} pair */
function showPairView(pair) {
  document.title = `${titleOf(pair)} · ${course.title}`;
  amendAddress(viewOf(pair));
  showPair(pair);
  shown = { kind: "pair", pair };
  scrollTo(0, 0);
  find("#pair h1").focus({ preventScroll: true });
}

/** These can be long, so they are not drawn again for each letter of a search. */
function showAllButTheRows() {
  showOverview();
  showGroups();
  showTableFrame();
}

function showClassView() {
  const before = shown;
  shown = { kind: "class" };
  document.title = course.title;
  endRound();
  const unknown = currentView();
  amendAddress({ ...NO_PAIR, student: "", case: "" });
  if (unknown.student) showPassingMessage(label("no_such_student", { id: unknown.student }));
  if (unknown.pair) showPassingMessage(label("no_such_pair"));

  if (before.kind !== "class") showAllButTheRows();
  if (before.kind === "student") {
    showTableAt(before.view.student);
  } else {
    showTable();
  }
  if (before.kind === "pair") focusOnRowOf(before.pair);
}

export function showView() {
  dismissPassingMessage();
  const student = studentWithHandle(currentView().student ?? "");
  const pair = student ? undefined : currentPair();
  find("#overview").hidden = Boolean(student || pair);
  find("#student").hidden = !student;
  find("#pair").hidden = !pair;
  find("#student").replaceChildren();
  find("#pair").replaceChildren();
  if (student) {
    showStudentView(student);
  } else if (pair) {
    showPairView(pair);
  } else {
    showClassView();
  }
}

/**
 * Shows a student's entries as they are now, if they bear on what is open.
 * @param {Student} student
 */
export function showEntries(student) {
  if (shown.kind === "pair") showWhetherDismissed(shown.pair);
  if (shown.kind !== "student") return;
  const open = shown.view.student;
  if (student === open || teamOf(open).includes(student)) shown.view.refresh();
}

/**
 * Draws whatever is open from the data as it is now. The focus, and what is being typed, stay as they are.
 * A student's data must be changed in place, since the page knows them by their object.
 */
export function redraw() {
  keepingFocus(() => {
    if (shown.kind === "student") shown.view.redraw();
    if (shown.kind === "pair") showWhetherDismissed(shown.pair);
    if (shown.kind === "class") {
      showAllButTheRows();
      showTable();
    }
  });
}

export function switchNames() {
  setNamesHidden(!areNamesHidden());
  // The message and the search may hold a name, and the order of the round goes by the names.
  dismissMessage();
  amendAddress({ q: "", page: "" });
  endRound();
  if (shown.kind === "class") {
    redraw();
  } else {
    showView();
  }
}
