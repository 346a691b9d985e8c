// Saves the entries as the overrides sheet, and says what to do with it.

import { fill, find, label, make } from "./dom.js";
import { course, fullName, headers } from "./course.js";
import { go } from "./address.js";
import { cellOf, decisionsFor, firstFlawed, isChanged, isNumeric, makeDecisions, newId, updateEntries } from "./entries.js";

/** @param {...import("./dom.js").Children} children */
export function showMessage(...children) {
  const box = find("#message");
  const dismiss = make("button", { class: "control", click: () => (box.hidden = true) }, label("dismiss"));
  fill(box, children, make("div", { class: "controls" }, dismiss)).hidden = false;
}

/**
 * The judge takes off a leading `'`, which keeps Excel from running the rest. It reads no name, so
 * that can also be guarded where some Excels split a line.
 * @type {(text: string, column: string) => string}
 */
function field(text, column) {
  if (isNumeric(column) && text !== column) return text;
  const formula = column === "name" ? /(^|;)(?=[\s"]*[-+=@＝＋－＠'])/g : /^()(?=[\s"]*[-+=@＝＋－＠'])/;
  return text && `"${text.replace(formula, "$1'").replaceAll('"', '""')}"`;
}

/** Each row carries the decisions that its cells show, so that any two sheets can be joined anywhere. */
function sheetText() {
  const shown = ["id", "name", ...headers];
  const header = [...shown, course.sheet.historyHeader + newId()];
  const rows = course.students.flatMap((student) => {
    const saved = decisionsFor(student);
    if (saved.length === 0 && !student.history.known && !student.history.mergers) return [];
    // Some Excels split a line at each semicolon, whatever its quotes.
    const history = JSON.stringify({ ...student.history, saved }).replaceAll(";", "\\u003b");
    return [[...shown.map((column) => cellOf(student, column)), history]];
  });
  const lines = [header, ...rows].map((cells) => cells.map((cell, index) => field(cell, header[index])).join(","));
  return `\ufeff${lines.join("\r\n")}\r\n`;
}

function save() {
  updateEntries();
  const flawed = course.students.find((student) => isChanged(student) && firstFlawed(student));
  if (flawed) {
    go({ student: flawed.sheet.id, case: "" });
    return showMessage(make("p", {}, label("mend_first", { student: fullName(flawed) })));
  }
  const { name, path, command } = course.sheet;
  makeDecisions();
  make("a", { href: URL.createObjectURL(new Blob([sheetText()], { type: "text/csv" })), download: name }).click();
  showMessage(make("p", {}, label("saved", { name, path })), make("pre", {}, command), make("p", { class: "faint" }, label("saved_by_two")));
}

export const makeSaveButton = () => make("button", { class: "control save", click: save });

export function refreshSaveButtons() {
  const count = course.students.filter(isChanged).length;
  for (const button of document.querySelectorAll(".save")) {
    button.textContent = count > 0 ? label("save_some", { count }) : label("save");
    button.classList.toggle("main", count > 0);
  }
}
