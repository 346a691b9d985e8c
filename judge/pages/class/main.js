// The class page starts here. It shows what the address asks for, and listens to the keys.

import { find } from "../components/dom.js";
import { label } from "../components/labels.js";
import { currentView } from "./address.js";
import { isNumeric } from "./cells.js";
import { course, fullName } from "./course.js";
import { dropReadEntries } from "./decisions.js";
import { loadEntries } from "./entries.js";
import { showMessage } from "./message.js";
import { setUpOverview } from "./overview.js";
import { refreshSaveButtons } from "./saving.js";
import { closeStudent, moveOn, showStudent } from "./student.js";
import { setUpTable, showTable, showTableAt, showWholeTable } from "./table.js";

/** @typedef {import("./course.js").Student} Student */
/** @typedef {import("./student.js").Direction} Direction */

/** @type {Record<string, Direction | undefined>} */
const LETTER_KEYS = { n: "next", j: "next", p: "previous", k: "previous" };

/** @type {Student | undefined} */
let openStudent;

/** @param {Student} student */
function showStudentView(student) {
  document.title = `${fullName(student)} · ${course.title}`;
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

/** @param {Student | undefined} justClosed */
function showClassView(justClosed) {
  document.title = course.title;
  find("#student").replaceChildren();
  if (justClosed) {
    showTableAt(justClosed);
  } else {
    showTable();
  }
  const unknownId = currentView().student;
  if (unknownId) showMessage(label("no_such_student", { id: unknownId }));
}

function showView() {
  loadEntries();
  const openBefore = openStudent;
  const wanted = currentView().student;
  openStudent = course.students.find((student) => student.sheet.id === wanted);
  find("#overview").hidden = openStudent !== undefined;
  find("#student").hidden = openStudent === undefined;
  if (openStudent) {
    showStudentView(openStudent);
  } else {
    showClassView(openBefore);
  }
  refreshSaveButtons();
}

/**
 * @param {EventTarget | null} target
 * @returns {target is HTMLInputElement | HTMLTextAreaElement}
 */
function isABox(target) {
  return target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
}

/**
 * The way that a key moves among the students, if it does.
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

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.isComposing || event.altKey) return;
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
setUpOverview();
setUpTable();
showView();
if (!openStudent && location.hash.length > 1) find("#list").scrollIntoView();

addEventListener("popstate", showView);
addEventListener("keydown", onKey);
addEventListener("beforeprint", () => {
  if (!openStudent) showWholeTable();
});
addEventListener("afterprint", () => {
  if (!openStudent) showTable();
});
