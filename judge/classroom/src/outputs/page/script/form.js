// Where a marker types one student's marks.

import { fill, label, make } from "./dom.js";
import { course } from "./course.js";
import { enter, flawOf, isNumeric, markOf, preview, storage, textOf } from "./entries.js";
import { refreshSaveButtons } from "./saving.js";

/** @typedef {import("./course.js").Student} Student */

const EXCEPTIONS = ["entry", "files", "adjustment", "score", "same_as", "partner", "note"];

/** @param {string} column */
const isAnItem = (column) => course.items.some(({ name }) => name === column);

/** @param {Student} student */
function makeTotal(student) {
  const { score, penalty, isRunAgain } = preview(student);
  const value = (/** @type {string} */ column) => textOf(student, column).trim();
  const terms = [
    `${label("cases")} ${isRunAgain ? "?" : (student.earned ?? "?")}`,
    ...course.items.map(({ name }) => `+ ${name} ${value(name) || (markOf(student, name) ?? "?")}`),
    penalty > 0 && `− ${label("lateness")} ${penalty}`,
    course.latePerDay > 0 && student.days === null && !value("days_late") && `− ${label("lateness")} ?`,
    value("adjustment") && `+ ${label("adjusted")} ${value("adjustment")}`,
  ];
  const sum = value("score") ? label("replaced") : terms.filter(Boolean).join(" ");
  return [make("b", {}, `${score ?? "?"} / ${course.max}`), make("p", { class: "faint" }, sum), isRunAgain && make("p", {}, label("run_again"))];
}

/**
 * @param {Student} student
 * @param {string[]} sources The names of their files.
 */
export function makeForm(student, sources) {
  const total = make("div", { id: "total", "aria-live": "polite" });
  /** @type {(() => void)[]} */
  const checks = [];
  function refresh() {
    for (const check of checks) check();
    fill(total, makeTotal(student), !storage.works && make("p", { class: "verdict W" }, label("not_kept_by_browser")));
  }
  /** @type {(column: string, text: string, attributes?: import("./dom.js").Attributes) => HTMLElement} */
  function makeField(column, text, attributes = {}) {
    const kind = isNumeric(column) ? { inputmode: "decimal" } : undefined;
    const box = make(column === "reason" ? "textarea" : "input", { name: column, autocomplete: "off", ...kind, ...attributes });
    const flaw = make("small", { role: "alert" });
    box.value = textOf(student, column);
    box.oninput = () => {
      enter(student, column, box.value);
      refresh();
      refreshSaveButtons();
    };
    checks.push(() => {
      flaw.textContent = flawOf(student, column);
      box.setAttribute("aria-invalid", String(flaw.textContent !== ""));
    });
    return make("label", { class: kind ? "" : "wide" }, make("span", {}, text), box, flaw);
  }

  const exceptions = make(
    "details",
    {},
    make("summary", {}, label("exceptions")),
    makeField("entry", label("field_entry"), { list: "entries" }),
    make("datalist", { id: "entries" }, sources.map((value) => make("option", { value }))),
    makeField("files", label("field_files")),
    makeField("adjustment", label("field_adjustment")),
    makeField("score", label("field_score", { max: course.max })),
    !isAnItem("same_as") && makeField("same_as", label("field_same_as")),
    !isAnItem("partner") && makeField("partner", label("field_partner")),
    !isAnItem("note") && makeField("note", label("field_note")),
  );
  const mayNeedOne = Object.keys(student.findings).some((key) => key !== "days");
  exceptions.open = mayNeedOne || EXCEPTIONS.some((column) => !isAnItem(column) && textOf(student, column));
  const form = make(
    "section",
    { id: "marking" },
    total,
    course.items.map(({ name, points }) => makeField(name, label("field_item", { name, points }), { placeholder: markOf(student, name) ?? "" })),
    (course.latePerDay > 0 || textOf(student, "days_late") || student.disputed.includes("days_late")) && makeField("days_late", label("field_days"), { placeholder: student.days ?? "?" }),
    makeField("reason", label("field_comment"), { rows: 3 }),
    exceptions,
    make("p", { class: "faint" }, label("keys")),
  );
  refresh();
  return form;
}
