// Changes the items, the deadline and which cases are void.

import { course, describeCase } from "../class/course.js";
import { failsCase } from "../class/filters.js";
import { fill, make } from "../components/dom.js";
import { label } from "../components/labels.js";
import { Dialog } from "./dialog.js";
import { makeButton, makeField, makeForm, makeNumberBox } from "./forms.js";
import { latestState } from "./judge.js";

/** A box for a date and a time holds this much of one. */
const MINUTE_LENGTH = "2026-10-01T23:59".length;

/** @param {{name: string, points: number | null}} item */
function makeItemRow({ name, points }) {
  const nameBox = make("input", { required: "", value: name, "aria-label": label("desk_item_name") });
  nameBox.placeholder = label("desk_item_name");
  const pointsBox = makeNumberBox(points, { "aria-label": label("desk_item_points") });
  pointsBox.placeholder = label("desk_item_points");
  const row = make("li", {}, nameBox, pointsBox);
  row.append(makeButton(label("desk_remove"), () => row.remove()));
  return row;
}

/**
 * @param {HTMLElement} list
 * @returns {[string, number][]}
 */
function itemsIn(list) {
  return [...list.children].map((row) => {
    const [name, points] = row.querySelectorAll("input");
    return [name.value.trim(), points.valueAsNumber];
  });
}

export function editTheRules() {
  const rules = latestState()?.rules;
  if (!rules) return;
  const dialog = new Dialog(label("desk_rules"));
  const items = make("ul", { class: "rows items" }, course.items.map(makeItemRow));
  const itemsBefore = JSON.stringify(itemsIn(items));
  function addAnItem() {
    const row = makeItemRow({ name: "", points: null });
    items.append(row);
    row.querySelector("input")?.focus();
  }
  const due = make("input", {
    type: "datetime-local",
    name: "due",
    value: rules.due?.slice(0, MINUTE_LENGTH) ?? "",
  });
  const ownZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const zone = make("input", { name: "time_zone", value: rules.time_zone ?? ownZone });
  const late = makeNumberBox(rules.late_per_day, { name: "late_per_day", max: 100 });
  const adapted = makeNumberBox(rules.adapted, { name: "adapted", max: 100 });

  // Only what has changed is written, so that the rest goes on following the problem.
  function apply() {
    const hasChanged = (/** @type {HTMLInputElement} */ box) => box.value !== box.defaultValue;
    /** @type {import("./judge.js").Settings} */
    const set = {};
    if (JSON.stringify(itemsIn(items)) !== itemsBefore) set.items = itemsIn(items);
    if (hasChanged(due)) set.due = due.value;
    if (hasChanged(due) || hasChanged(zone)) set.time_zone = zone.value.trim();
    if (hasChanged(late)) set.late_per_day = late.valueAsNumber;
    if (hasChanged(adapted)) set.adapted = adapted.valueAsNumber;
    dialog.start({ rules: { set } });
  }
  const form = makeForm(
    apply,
    make("h3", {}, label("desk_items")),
    items,
    makeButton(label("desk_add_item"), addAnItem),
    makeField(label("desk_due"), due),
    makeField(label("desk_time_zone"), zone),
    makeField(label("desk_late_per_day"), late),
    makeField(label("desk_adapted"), adapted),
    make("div", { class: "controls" }, make("button", { class: "control main" }, label("desk_apply"))),
  );
  fill(dialog.body, form);
  dialog.open();
}

export function voidACase() {
  const dialog = new Dialog(label("desk_void_cases"));
  const options = [];
  const voided = [];
  for (const [index, testCase] of course.cases.entries()) {
    const { name } = testCase;
    if (testCase.isVoid) {
      const restore = makeButton(label("desk_unvoid"), () => dialog.start({ rules: { unvoid: name } }));
      voided.push(make("li", {}, make("span", {}, name), restore));
      continue;
    }
    const count = course.students.filter((student) => failsCase(student, index)).length;
    options.push(
      make("option", { value: name }, `${describeCase(testCase)} · ${label("desk_failed_by", { count })}`),
    );
  }
  const choice = make(
    "select",
    { required: "", "aria-label": label("desk_void_cases") },
    make("option", { value: "" }, label("desk_choose")),
    options,
  );
  const submit = make("button", { class: "control main" }, label("desk_void"));
  const form = makeForm(
    () => dialog.start({ rules: { void: choice.value } }),
    make("div", { class: "controls" }, choice, submit),
  );
  fill(dialog.body, make("p", {}, label("desk_void_note")), form, make("ul", { class: "rows" }, voided));
  dialog.open();
}
