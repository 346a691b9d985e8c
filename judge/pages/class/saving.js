// The Save button, which downloads the overrides sheet and says what to do with it.

import { make } from "../components/dom.js";
import { label } from "../components/labels.js";
import { go } from "./address.js";
import { hasFlaw } from "./cells.js";
import { course, fullName } from "./course.js";
import { makeDecisions } from "./decisions.js";
import { hasEntries, loadEntries } from "./entries.js";
import { showMessage } from "./message.js";
import { sheetText } from "./sheet.js";

function save() {
  loadEntries();
  const flawed = course.students.find((student) => hasEntries(student) && hasFlaw(student));
  if (flawed) {
    go({ student: flawed.sheet.id, case: "" });
    showMessage(label("mend_first", { student: fullName(flawed) }));
    return;
  }

  makeDecisions();
  const { name, path, command } = course.sheet;
  const file = new Blob([sheetText()], { type: "text/csv" });
  make("a", { href: URL.createObjectURL(file), download: name }).click();
  showMessage(
    label("saved", { name, path }),
    make("pre", {}, command),
    make("p", { class: "faint" }, label("saved_by_two")),
  );
}

/** It has no text until `refreshSaveButtons` has run. */
export function makeSaveButton() {
  return make("button", { class: "control save", click: save });
}

export function refreshSaveButtons() {
  const count = course.students.filter(hasEntries).length;
  for (const button of document.querySelectorAll(".save")) {
    button.textContent = count > 0 ? label("save_some", { count }) : label("save");
    button.classList.toggle("main", count > 0);
  }
}
