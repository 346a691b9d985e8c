// Writes the overrides sheet, as CSV that Excel can open and save without harm.

import { cellOf, isNumeric } from "./cells.js";
import { course, headers } from "./course.js";
import { decisionsFor, newId } from "./decisions.js";

/** Without this, Excel does not read the file as UTF-8. */
const BYTE_ORDER_MARK = "\ufeff";

/** Excel runs a cell that starts so, unless a `'` comes first. The judge takes that off again. */
const FORMULA_AT_THE_START = /^(?=[\s"]*[-+=@＝＋－＠'])/;

/** Some Excels split a line at each semicolon, whatever its quotes, so a cell may start there too. */
const FORMULA_IN_ANY_PIECE = /(^|;)(?=[\s"]*[-+=@＝＋－＠'])/g;

/** @param {string} text */
function quoted(text) {
  return text === "" ? "" : `"${text.replaceAll('"', '""')}"`;
}

/** @param {string} text */
function textField(text) {
  return quoted(text.replace(FORMULA_AT_THE_START, "'"));
}

/**
 * @param {import("./course.js").Student} student
 * @param {string} column
 */
function field(student, column) {
  const text = cellOf(student, column);
  if (isNumeric(column)) return text;
  // The judge reads no name, so a name can be guarded in its middle too.
  if (column === "name") return quoted(text.replace(FORMULA_IN_ANY_PIECE, "$1'"));
  return textField(text);
}

/** Each row carries the decisions that its cells show, so that any two sheets can be joined anywhere. */
export function sheetText() {
  const columns = ["id", "name", ...headers];
  const historyHeader = course.sheet.historyHeader + newId();
  const rows = [[...columns, historyHeader].map(textField)];
  for (const student of course.students) {
    const saved = decisionsFor(student);
    if (saved.length === 0 && !student.history.known && !student.history.mergers) continue;
    // The JSON has no semicolon at which Excel could split it.
    const history = JSON.stringify({ ...student.history, saved }).replaceAll(";", "\\u003b");
    const fields = columns.map((column) => field(student, column));
    rows.push([...fields, textField(history)]);
  }
  return BYTE_ORDER_MARK + rows.map((row) => `${row.join(",")}\r\n`).join("");
}
