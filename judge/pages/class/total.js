// The head of the form: the score that the entries come to, and how it adds up.

import { make } from "../components/dom.js";
import { label } from "../components/labels.js";
import { numberOf } from "./cells.js";
import { course } from "./course.js";
import { markOf, preview } from "./preview.js";
import { doesStorageWork } from "./storage.js";

/** @typedef {import("./course.js").Student} Student */

/**
 * Writes out how the score adds up, with `?` for each term that is not known.
 * @param {Student} student
 * @param {import("./preview.js").Preview} previewed
 */
function sumInWords(student, { latePenalty, rubricPenalty, isRunAgain }) {
  if (numberOf(student, "score") !== null) return label("replaced");

  const earned = isRunAgain ? null : student.earned;
  const terms = [`${label("cases")} ${earned ?? "?"}`];
  for (const item of course.items) {
    terms.push(`+ ${item.name} ${markOf(student, item) ?? "?"}`);
  }
  if (rubricPenalty > 0) terms.push(`− ${label("rubric")} ${rubricPenalty}`);
  if (latePenalty > 0) terms.push(`− ${label("lateness")} ${latePenalty}`);
  if (course.latePerDay > 0 && student.days === null && numberOf(student, "days_late") === null) {
    terms.push(`− ${label("lateness")} ?`);
  }
  const adjustment = numberOf(student, "adjustment");
  if (adjustment) terms.push(`${adjustment < 0 ? "−" : "+"} ${label("adjusted")} ${Math.abs(adjustment)}`);
  return terms.join(" ");
}

/** @param {Student} student */
export function makeTotal(student) {
  const previewed = preview(student);
  return [
    make("b", {}, `${previewed.score ?? "?"} / ${course.max}`),
    make("p", { class: "faint" }, sumInWords(student, previewed)),
    previewed.isRunAgain && make("p", {}, label("run_again")),
    !doesStorageWork() && make("p", { class: "verdict W" }, label("not_kept_by_browser")),
  ];
}
