// The files that go back to the course system. The judge writes them afresh before they are offered.

import { fill, make } from "../components/dom.js";
import { label } from "../components/labels.js";
import { Dialog } from "./dialog.js";
import { makeButton, makeField, makeForm, makeNumberBox } from "./forms.js";
import { latestState, whenTheStateIsRead } from "./judge.js";
import { isAllSaved } from "./recording.js";

/**
 * @param {string} name
 * @param {string} text
 */
function makeDownload(name, text) {
  const link = make("a", { class: "control", href: `files/${name}`, download: name }, name);
  return make("li", {}, make("span", {}, text), link);
}

/**
 * The judge asks only where the gradebook leaves it in doubt, and the instructor may know better.
 * @param {Dialog} dialog
 */
function makeGradebookChoices(dialog) {
  const column = make("input", { name: "column" });
  const outOf = makeNumberBox(null, { name: "out_of", min: 0.01 });
  outOf.required = false;
  function apply() {
    /** @type {Record<string, string | number>} */
    const choices = {};
    if (column.value) choices.column = column.value;
    if (outOf.value) choices.out_of = outOf.valueAsNumber;
    dialog.start("refresh", choices);
  }
  const form = makeForm(
    apply,
    makeField(label("desk_ask_column"), column),
    makeField(label("desk_ask_out_of"), outOf),
    make("button", { class: "control" }, label("desk_fill_again")),
  );
  return make("details", {}, make("summary", {}, label("desk_other_column")), form);
}

/** @param {Dialog} dialog */
function offerTheFiles(dialog) {
  const published = latestState()?.published;
  if (!published) return;
  const { gradebook, feedbackUpload, steps, withoutScores, gradebookNotes } = published;
  const warnings = [
    !isAllSaved() && label("desk_some_unsaved"),
    withoutScores > 0 && label("desk_without_scores", { count: withoutScores }),
    !gradebook && label("desk_no_gradebook"),
  ];
  fill(
    dialog.body,
    warnings.map((text) => text && make("p", { class: "warning" }, text)),
    make(
      "ul",
      { class: "rows" },
      gradebook && makeDownload(gradebook, label("desk_get_gradebook")),
      feedbackUpload && makeDownload(feedbackUpload, label("desk_get_upload")),
      makeDownload("feedback.zip", label("desk_get_feedback")),
      makeDownload("grades.xlsx", label("desk_get_grades")),
      makeDownload("marking-sheet.xlsx", label("desk_get_sheet")),
    ),
    gradebookNotes.trim() && make("pre", { class: "notice" }, gradebookNotes),
    gradebook && makeGradebookChoices(dialog),
    make(
      "ol",
      {},
      steps.map((step) => make("li", {}, step)),
    ),
  );
  dialog.body.querySelector("a")?.focus();
}

/**
 * Another tab has gone on marking.
 * @param {Dialog} dialog
 */
function withholdTheFiles(dialog) {
  const again = makeButton(label("desk_write_again"), () => dialog.start("refresh"));
  fill(dialog.body, make("p", { class: "warning" }, label("desk_marks_have_changed")), again);
}

export function returnTheMarks() {
  /** @type {Dialog} */
  const dialog = new Dialog(label("desk_return_title"), () => offerTheFiles(dialog));
  dialog.element.id = "returning";
  dialog.open();
  dialog.start("refresh");
  const stopListening = whenTheStateIsRead(({ hasUnpublishedMarks }) => {
    if (hasUnpublishedMarks && dialog.body.querySelector("a")) withholdTheFiles(dialog);
  });
  dialog.element.addEventListener("close", stopListening);
}
