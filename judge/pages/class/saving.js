// The Save button, which downloads the overrides sheet and says what to do with it.

import { make } from "../components/dom.js";
import { label } from "../components/labels.js";
import { go } from "./address.js";
import { hasFlaw } from "./cells.js";
import { course } from "./course.js";
import { makeDecisions, unsavedEntriesOf } from "./decisions.js";
import { deskParts } from "./desk-parts.js";
import { entriesOf, loadEntries, studentsWithEntries, whenEntriesChange } from "./entries.js";
import { showMessage, showPassingMessage } from "./message.js";
import { fullName, handleOf } from "./names.js";
import { sheetText } from "./sheet.js";

/** @typedef {import("./course.js").Student} Student */

/**
 * The ids of the students who have entries that the judge has not read, and of those among them whose
 * entries are not all saved. They are kept up to date, so that no key has to count the class.
 */
const typed = new Set();
const unsaved = new Set();

function save() {
  loadEntries();
  const students = studentsWithEntries();
  const flawed = students.find(hasFlaw);
  if (flawed) {
    go({ student: handleOf(flawed), case: "" });
    showPassingMessage(label("mend_first", { student: fullName(flawed) }));
    return;
  }

  for (const student of students) {
    if (unsavedEntriesOf(student).length > 0) makeDecisions(student);
  }
  const { name, path, command } = course.sheet;
  const file = new Blob([sheetText()], { type: "text/csv" });
  make("a", { href: URL.createObjectURL(file), download: name }).click();
  showMessage(
    label("saved", { name, path }),
    make("pre", {}, command),
    make("p", { class: "faint" }, label("saved_by_two")),
  );
}

function buttonText() {
  if (unsaved.size > 0) return label("save_some", { count: unsaved.size });
  if (typed.size > 0) return label("all_saved");
  return label("save");
}

/** @param {Element} button */
function refresh(button) {
  button.textContent = buttonText();
  button.classList.toggle("main", unsaved.size > 0);
}

export function makeSaveButton() {
  if (deskParts) return deskParts.makeStatus();
  const button = make("button", { class: "control save", click: save });
  refresh(button);
  return button;
}

/** @param {Student} student */
function count(student) {
  const { id } = student.sheet;
  typed.delete(id);
  unsaved.delete(id);
  if (entriesOf(student).length > 0) typed.add(id);
  if (unsavedEntriesOf(student).length > 0) unsaved.add(id);
}

export function setUpSaving() {
  for (const student of studentsWithEntries()) count(student);
  whenEntriesChange((student) => {
    const textBefore = buttonText();
    count(student);
    if (buttonText() === textBefore) return;
    for (const button of document.querySelectorAll(".save")) refresh(button);
  });
}
