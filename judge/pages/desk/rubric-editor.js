// Adds, changes and removes the lines of the rubric, for everyone.

import { course } from "../class/course.js";
import { fill, make } from "../components/dom.js";
import { label } from "../components/labels.js";
import { Dialog } from "./dialog.js";
import { makeButton, makeField, makeForm, makeNumberBox } from "./forms.js";
import { desk, latestState } from "./judge.js";

/** @typedef {import("../class/course.js").RubricLine} RubricLine */

/** @param {string | null} chosen */
function makeItemChoice(chosen) {
  const items = course.items.map(({ name }) => make("option", { value: name }, name));
  const select = make(
    "select",
    { name: "item" },
    items,
    make("option", { value: "" }, label("desk_line_no_item")),
  );
  select.value = chosen ?? "";
  return select;
}

/** @param {string | null} chosen */
function makeHintChoice(chosen) {
  const hints = latestState()?.published?.hints ?? {};
  const found = Object.entries(hints).map(([value, { name, students }]) =>
    make("option", { value }, `${name} (${value}) · ${students}`),
  );
  const otherCodes = desk.hintCodes.filter((code) => !(code in hints));
  const others = otherCodes.map((value) => make("option", { value }, value));
  const select = make(
    "select",
    { name: "when" },
    make("option", { value: "" }, label("desk_line_by_hand")),
    found.length > 0 && make("optgroup", { label: label("desk_line_found_hints") }, found),
    make("optgroup", { label: label("desk_line_other_hints") }, others),
  );
  select.value = chosen ?? "";
  return select;
}

/**
 * @param {Dialog} dialog
 * @param {RubricLine | null} line Null is for a new one.
 */
function showLine(dialog, line) {
  const text = make("input", { name: "text", required: "", value: line?.text ?? "" });
  const amount = makeNumberBox(line?.points ?? line?.percent ?? null, { name: "amount" });
  const unit = make(
    "select",
    { name: "unit", "aria-label": label("desk_line_cost") },
    make("option", { value: "points" }, label("desk_line_points")),
    make("option", { value: "percent" }, label("desk_line_percent")),
  );
  if (typeof line?.percent === "number") unit.value = "percent";
  const item = makeItemChoice(line ? line.item : (course.items[0]?.name ?? null));
  const when = makeHintChoice(line?.when ?? null);
  // A hint is about the program, so its line most likely comes off the cases.
  when.onchange = () => {
    if (when.value && !line) item.value = "";
  };

  function apply() {
    const changed = {
      text: text.value,
      item: item.value || null,
      when: when.value || null,
      points: unit.value === "points" ? amount.valueAsNumber : null,
      percent: unit.value === "percent" ? amount.valueAsNumber : null,
    };
    dialog.start({ rules: line ? { editLine: [line.name, changed] } : { addLine: changed } });
  }
  const form = makeForm(
    apply,
    makeField(label("desk_line_text"), text),
    makeField(label("desk_line_cost"), make("span", { class: "controls" }, amount, unit)),
    course.items.length > 0 && makeField(label("desk_line_item"), item),
    makeField(label("desk_line_when"), when),
    make(
      "div",
      { class: "controls" },
      make("button", { class: "control main" }, line ? label("desk_apply") : label("desk_add_line")),
      line && makeButton(label("desk_remove"), () => dialog.start({ rules: { removeLine: line.name } })),
    ),
  );
  fill(dialog.body, form);
  text.focus();
}

export function addALine() {
  const dialog = new Dialog(label("desk_line_title"));
  dialog.open();
  showLine(dialog, null);
  // The marker will want to tick the new line.
  dialog.element.addEventListener("close", () => document.getElementById("rubric")?.focus());
}

function editTheLines() {
  const dialog = new Dialog(label("desk_line_title"));
  const rows = course.rubric.map((line) => {
    const edit = makeButton(label("desk_edit_line"), () => showLine(dialog, line));
    edit.setAttribute("aria-label", label("desk_edit_this_line", { text: line.text }));
    return make("li", {}, make("span", {}, line.text), edit);
  });
  fill(dialog.body, make("ul", { class: "rows" }, rows));
  dialog.open();
}

/** These stand under the rubric in a student's form. */
export function makeRubricTools() {
  const key = make("kbd", {}, "A");
  const add = make(
    "button",
    { class: "link", id: "add-line", click: addALine },
    key,
    " ",
    label("desk_add_line"),
  );
  const edit = make(
    "button",
    { class: "link", id: "edit-lines", click: editTheLines },
    label("desk_edit_lines"),
  );
  return make("div", { id: "rubric-tools", class: "controls" }, add, edit);
}
