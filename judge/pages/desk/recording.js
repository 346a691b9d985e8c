// Sends each entry to the judge's record as soon as it is typed, and says whether all are saved.

import { flawOf } from "../class/cells.js";
import { decisionsFor, makeDecisions, unsavedEntriesOf } from "../class/decisions.js";
import { entriesOf, loadEntries, studentsWithEntries, whenEntriesChange } from "../class/entries.js";
import { showMessage } from "../class/message.js";
import { fullName } from "../class/names.js";
import { COLUMNS_THAT_CHOOSE_THE_PROGRAM } from "../class/preview.js";
import { make } from "../components/dom.js";
import { label } from "../components/labels.js";
import { ask, failureOf, readTheState } from "./judge.js";

/** @typedef {import("../class/course.js").Student} Student */
/** @typedef {import("../class/course.js").Decision} Decision */

/** A number of two digits is then one decision, and not two. */
const PAUSE_MS = 300;
const RETRY_MS = 2000;
/** This keeps a request well within the size that the judge takes. */
const DECISIONS_AT_ONCE = 100;

/**
 * The students who have entries of this tab's that the record lacks.
 * @type {Set<Student>}
 */
const waiting = new Set();
/**
 * The students whose entries in another tab may not be in the record.
 * @type {Set<Student>}
 */
const ofOtherTabs = new Set();
/**
 * What the judge has said of each decision that it has had, by its id.
 * @type {Map<string, "recorded" | "refused">}
 */
const answers = new Map();
/** @type {((decision: Decision) => void)[]} */
const listeners = [];
let hasFailed = false;
let timer = 0;
/** Each sending waits for the one before it. */
let lastSending = Promise.resolve();

/**
 * Half of one id may be the whole of another, so such a cell waits until its box is left.
 * @param {Student} student
 * @param {string} column
 */
function isReady(student, column) {
  const box = document.activeElement;
  const isBeingTyped = box instanceof HTMLInputElement && box.name === column;
  if (isBeingTyped && COLUMNS_THAT_CHOOSE_THE_PROGRAM.includes(column)) return false;
  return flawOf(student, column) === null;
}

/** @param {Student} student */
function isSaved(student) {
  const isRecorded = (/** @type {Decision} */ decision) => answers.get(decision.id) === "recorded";
  return unsavedEntriesOf(student).length === 0 && decisionsFor(student).every(isRecorded);
}

/** @param {Student} student */
function needsTheMarker(student) {
  const isRefused = decisionsFor(student).some((decision) => answers.get(decision.id) === "refused");
  return isRefused || unsavedEntriesOf(student).some(([column]) => flawOf(student, column) !== null);
}

export function isAllSaved() {
  return waiting.size === 0 && ofOtherTabs.size === 0;
}

/** @param {Element} status */
function showStatusIn(status) {
  const isStuck = !isAllSaved() && (hasFailed || [...waiting].some(needsTheMarker));
  let text = label("desk_saved");
  if (!isAllSaved()) text = isStuck ? label("desk_unsaved", { count: waiting.size }) : label("desk_saving");
  status.textContent = text;
  status.classList.toggle("stuck", isStuck);
  status.classList.toggle("saved", isAllSaved());
}

function showStatus() {
  for (const status of document.querySelectorAll(".saving")) showStatusIn(status);
}

export function makeStatus() {
  const status = make("span", { class: "saving" });
  showStatusIn(status);
  return status;
}

/** @param {(decision: Decision) => void} listener */
export function whenRecorded(listener) {
  listeners.push(listener);
}

/** The marker's own clock, as in `2026-10-02T09:30`. */
function localTime() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/** @param {Map<Decision, Student>} batch */
export async function sendBatch(batch) {
  const decisions = [...batch.keys()];
  /** @type {{id: string, cause: string}[]} */
  const refusals = await ask("POST", "marks", { time: localTime(), decisions });
  for (const [decision, student] of batch) {
    const refusal = refusals.find(({ id }) => id === decision.id);
    answers.set(decision.id, refusal ? "refused" : "recorded");
    if (refusal) {
      showMessage(label("desk_refused", { student: fullName(student), cause: refusal.cause }));
    } else {
      for (const listener of listeners) listener(decision);
    }
  }
}

function unsentDecisions() {
  /** @type {[Decision, Student][]} */
  const unsent = [];
  for (const student of waiting) {
    const columns = unsavedEntriesOf(student).map(([column]) => column);
    const ready = columns.filter((column) => isReady(student, column));
    if (ready.length > 0) makeDecisions(student, ready);
    for (const decision of decisionsFor(student)) {
      if (!answers.has(decision.id)) unsent.push([decision, student]);
    }
  }
  return unsent;
}

async function sendWhatWaits() {
  const unsent = unsentDecisions();
  try {
    for (let first = 0; first < unsent.length; first += DECISIONS_AT_ONCE) {
      await sendBatch(new Map(unsent.slice(first, first + DECISIONS_AT_ONCE)));
    }
    hasFailed = false;
  } catch (error) {
    const { causes, advice } = failureOf(error);
    if (!hasFailed) showMessage([...causes, ...advice].join("\n"));
    hasFailed = true;
    sendAfter(RETRY_MS);
  }
  for (const student of waiting) {
    if (isSaved(student)) waiting.delete(student);
  }
  showStatus();
  if (unsent.length > 0) readTheState();
}

function sendNow() {
  clearTimeout(timer);
  lastSending = lastSending.then(sendWhatWaits).catch(reportError);
  return lastSending;
}

/** @param {number} milliseconds */
function sendAfter(milliseconds) {
  clearTimeout(timer);
  timer = setTimeout(sendNow, milliseconds);
}

/** Sends also what an earlier visit, or a tab that has been closed, could not. */
export function sendEverything() {
  loadEntries();
  ofOtherTabs.clear();
  for (const student of studentsWithEntries()) waiting.add(student);
  return sendNow();
}

/**
 * A tab drops its entries once the record has them.
 * @param {Student} student
 */
function noteAnotherTabs(student) {
  if (entriesOf(student).length > 0) {
    ofOtherTabs.add(student);
  } else {
    ofOtherTabs.delete(student);
    readTheState();
  }
  showStatus();
}

export function setUpRecording() {
  whenEntriesChange((student, place) => {
    // Each tab sends its own entries, or two would make two decisions of one.
    if (place === "another tab") {
      noteAnotherTabs(student);
      return;
    }
    ofOtherTabs.delete(student);
    if (isSaved(student)) {
      waiting.delete(student);
    } else {
      waiting.add(student);
      sendAfter(PAUSE_MS);
    }
    showStatus();
  });
  addEventListener("focusout", () => {
    if (!isAllSaved()) sendAfter(0);
  });
  addEventListener("popstate", () => {
    if (!isAllSaved()) sendAfter(0);
  });
  // The tab in which they were typed may have been closed.
  addEventListener("focus", () => {
    if (ofOtherTabs.size > 0) sendEverything();
  });
  sendEverything();
}
