// Keeps the page in step with the judge. A changed row is taken in where it is. A new grading changes
// too much for that, so the page is loaded again. That waits until no student is open, since the keys that
// are typed meanwhile would be lost.

import { course, rounded, studentWithId, teamOf } from "../class/course.js";
import { dropReadEntries } from "../class/decisions.js";
import { catchUpWithOtherMarkers } from "../class/lists.js";
import { showMessage } from "../class/message.js";
import { fullName } from "../class/names.js";
import { COLUMNS_THAT_CHOOSE_THE_PROGRAM, preview } from "../class/preview.js";
import { doesStorageWork } from "../class/storage.js";
import { redraw, whatIsShown } from "../class/view.js";
import { make } from "../components/dom.js";
import { label } from "../components/labels.js";
import { makeButton } from "./forms.js";
import { ask, desk, firstState, hasEnded, latestState, readTheState, whenTheStateIsRead } from "./judge.js";
import { isAllSaved, sendEverything, whenRecorded } from "./recording.js";

/** @typedef {import("../class/course.js").Student} Student */
/** @typedef {import("./judge.js").State} State */

/** Whether a mark has changed which program is graded, and no job has begun since. */
let needsGrading = false;
let hasSaidItIsOld = false;
let isReloading = false;

/**
 * @param {Student} student
 * @param {import("./judge.js").Row} row
 */
function takeRow(student, row) {
  student.sheetWhenGraded ??= student.sheet;
  student.sheet = row.sheet;
  student.disputed = row.disputed;
  // The fingerprint stays that of the work which this page shows.
  student.history = { ...row.history, work: student.history.work };
  student.newerHistory = row.historyLines;
  if (row.conflict) {
    student.findings.conflict = row.conflict;
  } else {
    delete student.findings.conflict;
  }
}

function meanAndMedian() {
  const scores = course.students.flatMap((student) => student.score ?? []);
  if (scores.length === 0) return null;
  scores.sort((first, second) => first - second);
  const mean = scores.reduce((sum, score) => sum + score) / scores.length;
  const median = (scores[(scores.length - 1) >> 1] + scores[scores.length >> 1]) / 2;
  return /** @type {[number, number]} */ ([rounded(mean), rounded(median)]);
}

/**
 * Gives the students whose marks the rows bear on.
 * @param {import("./judge.js").Row[]} rows
 */
function takeRows(rows) {
  /** @type {Set<Student>} */
  const changed = new Set();
  for (const row of rows) {
    const student = studentWithId(row.sheet.id);
    if (!student) continue;
    takeRow(student, row);
    for (const member of [student, ...teamOf(student)]) changed.add(member);
  }
  return changed;
}

/**
 * Brings the marker's entries and the scores into step with the rows that have been taken.
 * @param {Set<Student>} changed
 */
function catchUpWith(changed) {
  const contested = dropReadEntries();
  if (contested.length > 0) showMessage(label("contested", { names: contested.map(fullName).join(", ") }));
  catchUpWithOtherMarkers();
  for (const student of changed) student.score = preview(student).score;
  course.averages = meanAndMedian();
}

/** @param {State} state */
function isOld({ edition }) {
  return edition !== null && edition !== desk.edition;
}

/** What is typed and cannot be saved yet is kept by the browser, and comes back. */
export async function reloadIfOld() {
  const state = latestState();
  if (!state || !isOld(state) || isReloading) return;
  if (!isAllSaved() && !doesStorageWork()) return;
  isReloading = true;
  document.body.inert = true;
  await sendEverything();
  location.reload();
}

/** @param {State} state */
function showThatItIsOld(state) {
  if (document.querySelector("dialog[open]") || !hasEnded(state.job)) return;
  const isSearching = document.activeElement?.id === "search";
  if (whatIsShown().kind === "class" && !isSearching) {
    reloadIfOld();
  } else if (!hasSaidItIsOld) {
    hasSaidItIsOld = true;
    showMessage(label("desk_newer"), make("p", {}, makeButton(label("desk_show_newer"), reloadIfOld)));
  }
}

/** @param {State} state */
function follow(state) {
  const changed = takeRows(state.rows);
  if (changed.size > 0) catchUpWith(changed);
  const hasAnotherRubric = !isOld(state) && JSON.stringify(state.rubric) !== JSON.stringify(course.rubric);
  if (hasAnotherRubric) course.rubric = state.rubric;

  const shown = whatIsShown();
  const isInView = shown.kind === "student" ? changed.has(shown.view.student) : changed.size > 0;
  if (isInView || hasAnotherRubric) redraw();
  if (isOld(state)) showThatItIsOld(state);
  gradeIfNeeded(state);
}

/** @param {State} state */
async function gradeIfNeeded(state) {
  if (!needsGrading || !hasEnded(state.job)) return;
  needsGrading = false;
  await ask("POST", "jobs", { change: "refresh" }).catch(gradeSoon);
  readTheState();
}

function gradeSoon() {
  needsGrading = true;
}

/**
 * The class in the page lacks the marks that were typed since it was graded. They must be there before
 * the page takes up the entries that the browser has kept, which are changes to them.
 */
export async function takeTheMarksSoFar() {
  const { rows } = await firstState();
  takeRows(rows);
}

export function setUpFollowing() {
  const state = latestState();
  if (state) follow(state);
  whenTheStateIsRead(follow);
  whenRecorded(({ column }) => {
    if (COLUMNS_THAT_CHOOSE_THE_PROGRAM.some((name) => name === column)) gradeSoon();
  });
  addEventListener("beforeunload", (event) => {
    if (!isAllSaved() && !isReloading) event.preventDefault();
  });
}
