// The class as a whole. Each bar narrows the table to the students that it counts.

import { asOneTabStop, fill, find, label, make } from "./dom.js";
import { course, fullName, verdictNames } from "./course.js";
import { addressOf, go } from "./address.js";
import { FILTERS, isToMark, sizeOf } from "./filters.js";
import { makeSaveButton } from "./saving.js";

/** @typedef {import("./filters.js").Filter} Filter */

const BARS_SHOWN = 6;
const NAMES_SHOWN = 12;

/** @param {string} key */
function showOnly(key) {
  go({ filter: key, q: "", page: "" });
  find("#list").scrollIntoView();
}

function showFigures() {
  const [mean, median] = course.averages ?? ["–", "–"];
  const figures = [
    [label("students"), course.students.length],
    [verdictNames.get("A"), course.students.filter(({ verdict }) => verdict === "A").length],
    [label("mean"), mean],
    [label("median"), median],
    [label("maximum"), course.max],
    [label("no_score"), course.students.filter(({ score }) => score === null).length],
  ];
  fill(find("#figures"), figures.map(([name, value]) => make("div", {}, make("dt", {}, name), make("dd", {}, value))));
}

/**
 * @param {string} id
 * @param {(Filter & {size: number})[]} bars
 * @param {string} note What it counts.
 */
function makeChart(id, bars, note) {
  const largest = Math.max(1, ...bars.map(({ size }) => size));
  const buttons = bars.map(({ key, name, size }) => {
    const bar = make("i", { class: key.startsWith("verdict-") ? key.slice(-1) : "", style: `width:${(size / largest) * 100}%` });
    return make("button", { "data-filter": key, click: () => showOnly(key) }, make("span", {}, name), bar, make("span", {}, size));
  });
  const list = asOneTabStop(make("div", { id, class: "bars" }, buttons.length > 0 ? buttons : label("none")));
  return make("section", {}, make("h2", {}, label(id)), list, make("p", { class: "faint" }, note));
}

/** @param {Filter[]} filters */
const sized = (filters) => filters.map((each) => ({ ...each, size: sizeOf(each) }));

/** @param {Filter[]} filters */
const largestFirst = (filters) => sized(filters).filter(({ size }) => size > 0).sort((a, b) => b.size - a.size);

/** @type {(id: string, filters: Filter[], note: string) => HTMLElement} */
function makeTopChart(id, filters, note) {
  const all = largestFirst(filters);
  const [shown, rest] = [all.slice(0, BARS_SHOWN), all.slice(BARS_SHOWN)];
  const tied = rest.filter(({ size }) => size === shown[BARS_SHOWN - 1].size).length;
  const more = rest.length > 0 && label(tied > 0 ? "more_tied" : "more", { count: rest.length, tied });
  return makeChart(id, shown, [note, more].filter(Boolean).join(" "));
}

/** @param {import("./course.js").Review} review */
function makeReview({ key, title, step }) {
  const listed = course.students.filter(({ findings }) => key in findings);
  const items = listed.slice(0, NAMES_SHOWN).map((student) => {
    const href = addressOf({ student: student.sheet.id, filter: key, q: "", page: "", sort: "", case: "" });
    return make("li", {}, make("a", { href }, fullName(student)), student.findings[key]);
  });
  const all = make("button", { class: "link", "data-filter": key, click: () => showOnly(key) }, label("show_all", { count: listed.length }));
  const heading = make("h2", {}, `${title} (${listed.length})`);
  return listed.length > 0 && make("section", { id: key, class: "review" }, heading, make("p", { class: "faint" }, step), make("ul", {}, items), all);
}

function startMarking() {
  const first = course.students.find(isToMark) ?? course.students[0];
  go({ student: first.sheet.id, filter: "", q: "", sort: "", page: "", case: "" });
}

export function setUpOverview() {
  find("h1").textContent = course.title;
  showFigures();
  fill(find("#actions"), make("button", { class: "control", click: startMarking }, label("start_marking")), makeSaveButton());
  fill(
    find("#charts"),
    makeChart("distribution", course.averages ? sized(FILTERS.scores).reverse() : [], ""),
    makeChart("verdicts", largestFirst(FILTERS.verdicts), label("verdicts_note")),
    makeTopChart("hardest", FILTERS.cases, label("hardest_note")),
    makeTopChart("faults", FILTERS.faults, label("faults_note")),
  );
  asOneTabStop(fill(find("#reviews"), course.reviews.map(makeReview)));
  find("#absent").hidden = course.sentNothing.length === 0;
  find("#absent p").textContent = course.sentNothing.join(", ");
}
