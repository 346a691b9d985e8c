// The class page starts here. It shows what the address asks for, and listens to the keys.

import { find } from "../components/dom.js";
import { label } from "../components/labels.js";
import { amendAddress, currentView, NO_PAIR } from "./address.js";
import { isNumeric } from "./cells.js";
import { course, fullName } from "./course.js";
import { dropReadEntries } from "./decisions.js";
import { catchUpWithOtherMarkers } from "./dismissals.js";
import { loadEntries } from "./entries.js";
import { showMessage } from "./message.js";
import { setUpOverview } from "./overview.js";
import { closePair, dismissOrRestore, moveOnFromPair, showPair, stepThroughPassages } from "./pair.js";
import { focusOnRowOf, showGroups } from "./pair-lists.js";
import { currentPair, titleOf } from "./pairs.js";
import { refreshSaveButtons } from "./saving.js";
import { closeStudent, moveOn, showStudent } from "./student.js";
import { setUpTable, showTable, showTableAt, showWholeTable } from "./table.js";

/** @typedef {import("./course.js").Student} Student */
/** @typedef {import("./student.js").Direction} Direction */
/** @typedef {import("./pairs.js").Pair} Pair */

/** @type {Record<string, Direction | undefined>} */
const LETTER_KEYS = { n: "next", j: "next", p: "previous", k: "previous" };

/** @type {Record<string, number | undefined>} */
const PASSAGE_KEYS = { ArrowRight: 1, ArrowLeft: -1 };

/** @type {Student | undefined} */
let openStudent;
/** @type {Pair | undefined} */
let openPair;

/** @param {Student} student */
function showStudentView(student) {
  document.title = `${fullName(student)} · ${course.title}`;
  // A pair that was left in the address would open when the student is closed.
  amendAddress(NO_PAIR);
  showStudent(student);
  scrollTo(0, 0);
  if (currentView().case) document.querySelector("#cases")?.scrollIntoView();

  const firstBox = document.querySelector("#marking > label input");
  if (firstBox instanceof HTMLInputElement) {
    firstBox.focus({ preventScroll: true });
    firstBox.select();
  } else {
    find("#student h1").focus({ preventScroll: true });
  }
}

/** @param {Pair} pair */
function showPairView(pair) {
  document.title = `${titleOf(pair)} · ${course.title}`;
  showPair(pair);
  scrollTo(0, 0);
  find("#pair h1").focus({ preventScroll: true });
}

/**
 * @param {Student | undefined} closedStudent
 * @param {Pair | undefined} closedPair
 */
function showClassView(closedStudent, closedPair) {
  document.title = course.title;
  // The groups can be long, so they are not drawn again for each letter of a search.
  if (closedStudent || closedPair) showGroups();
  if (closedStudent) {
    showTableAt(closedStudent);
  } else {
    showTable();
  }
  if (closedPair) focusOnRowOf(closedPair);

  const unknown = currentView();
  if (unknown.student) showMessage(label("no_such_student", { id: unknown.student }));
  if (unknown.pair) {
    showMessage(label("no_such_pair"));
    amendAddress(NO_PAIR);
  }
}

function showView() {
  loadEntries();
  const studentBefore = openStudent;
  const pairBefore = openPair;
  const wanted = currentView().student;
  openStudent = course.students.find((student) => student.sheet.id === wanted);
  openPair = openStudent ? undefined : currentPair();
  find("#overview").hidden = !isTheClassShown();
  find("#student").hidden = openStudent === undefined;
  find("#pair").hidden = openPair === undefined;
  find("#student").replaceChildren();
  find("#pair").replaceChildren();
  if (openStudent) {
    showStudentView(openStudent);
  } else if (openPair) {
    showPairView(openPair);
  } else {
    showClassView(studentBefore, pairBefore);
  }
  refreshSaveButtons();
}

function isTheClassShown() {
  return !openStudent && !openPair;
}

/**
 * @param {EventTarget | null} target
 * @returns {target is HTMLInputElement | HTMLTextAreaElement}
 */
function isABox(target) {
  return target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
}

/**
 * The way that a key moves among the students or the pairs, if it does.
 * @param {KeyboardEvent} event
 * @returns {Direction | undefined}
 */
function directionOf(event) {
  const hasControl = event.ctrlKey || event.metaKey;
  if (event.key === "Enter" && (hasControl || event.target instanceof HTMLInputElement)) {
    return event.shiftKey ? "previous" : "next";
  }
  const isWritingText = isABox(event.target) && !isNumeric(event.target.name);
  if (isWritingText || hasControl) return undefined;
  return LETTER_KEYS[event.key];
}

/**
 * @param {Pair} pair
 * @param {KeyboardEvent} event
 */
function onKeyInAPair(pair, event) {
  const direction = directionOf(event);
  const isPlain = !event.ctrlKey && !event.metaKey && !event.shiftKey;
  const step = PASSAGE_KEYS[event.key];
  if (direction) {
    moveOnFromPair(pair, direction);
  } else if (event.key === "Escape") {
    closePair();
  } else if (isPlain && step) {
    stepThroughPassages(step);
  } else if (isPlain && event.key === "d" && !event.repeat) {
    dismissOrRestore(pair);
  } else {
    return;
  }
  event.preventDefault();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.isComposing || event.altKey) return;
  if (openPair) {
    onKeyInAPair(openPair, event);
    return;
  }
  const direction = directionOf(event);
  if (openStudent && direction) {
    event.preventDefault();
    moveOn(openStudent, direction);
  } else if (openStudent && event.key === "Escape") {
    event.preventDefault();
    closeStudent();
  } else if (!openStudent && event.key === "/" && !isABox(event.target)) {
    event.preventDefault();
    find("#search").focus();
  }
}

history.scrollRestoration = "manual";
const contested = dropReadEntries();
if (contested.length > 0) {
  showMessage(label("contested", { names: contested.map(fullName).join(", ") }));
}
catchUpWithOtherMarkers();
setUpOverview();
showGroups();
setUpTable();
showView();
if (isTheClassShown() && location.hash.length > 1) find("#list").scrollIntoView();

addEventListener("popstate", showView);
addEventListener("keydown", onKey);
addEventListener("beforeprint", () => {
  if (isTheClassShown()) showWholeTable();
});
addEventListener("afterprint", () => {
  if (isTheClassShown()) showTable();
});
