// Undoes a `same_as`. The row that it was typed in has gone, so this is done from the row that took its work.

import { newId } from "../class/decisions.js";
import { showMessage } from "../class/message.js";
import { make } from "../components/dom.js";
import { label } from "../components/labels.js";
import { makeButton } from "./forms.js";
import { failureOf, readTheState } from "./judge.js";
import { sendBatch } from "./recording.js";

/** @typedef {import("../class/course.js").Student} Student */
/** @typedef {import("../class/course.js").Decision} Decision */

/**
 * @param {Student} student
 * @param {Decision} merger
 */
function makeJoinedRow(student, merger) {
  const who = `${merger.who.id} ${merger.who.name}`.trim();
  const button = makeButton(label("desk_separate"), separate);
  async function separate() {
    const replaces = [...(merger.replaces ?? []), merger.id];
    const undoing = { ...merger, id: newId(), value: "", replaces };
    try {
      await sendBatch(new Map([[undoing, student]]));
      button.disabled = true;
      await readTheState();
    } catch (error) {
      showMessage(failureOf(error).causes.join("\n"));
    }
  }
  return make("li", {}, make("span", {}, label("desk_joined", { who })), button);
}

/** @param {Student} student */
export function makeJoinedRows(student) {
  const mergers = student.history.mergers ?? [];
  const joins = mergers.filter((merger) => merger.column === "same_as" && merger.value);
  return make(
    "ul",
    { id: "joined", class: "rows" },
    joins.map((merger) => makeJoinedRow(student, merger)),
  );
}
