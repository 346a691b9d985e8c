// The class as a whole. Each bar narrows the table to the students that it counts.

import { fill, find, make, useOneTabStop } from "../components/dom.js";
import { label } from "../components/labels.js";
import { ACCEPTED } from "../components/verdicts.js";
import { addressOf, go } from "./address.js";
import { course, verdictNames } from "./course.js";
import { deskParts } from "./desk-parts.js";
import { filtersByKind, isToMark, sizeOf } from "./filters.js";
import { findingOf } from "./masking.js";
import { areNamesHidden, everyone, fullName, handleOf } from "./names.js";
import { makeNamesSwitch } from "./names-switch.js";
import { makeSaveButton } from "./saving.js";

/** @typedef {import("./filters.js").Filter} Filter */
/** @typedef {{filter: Filter, size: number}} Bar */

const BARS_SHOWN = 6;
const NAMES_SHOWN = 12;

/** @param {string} filterKey */
function showOnly(filterKey) {
  go({ filter: filterKey, q: "", page: "" });
  find("#list").scrollIntoView();
}

/**
 * @param {string | undefined} name
 * @param {string | number} value
 */
function makeFigure(name, value) {
  return make("div", {}, make("dt", {}, name), make("dd", {}, value));
}

function showFigures() {
  const [mean, median] = course.averages ?? ["–", "–"];
  const accepted = course.students.filter((student) => student.verdict === ACCEPTED);
  const unscored = course.students.filter((student) => student.score === null);
  fill(
    find("#figures"),
    makeFigure(label("students"), course.students.length),
    makeFigure(verdictNames.get(ACCEPTED), accepted.length),
    makeFigure(label("mean"), mean),
    makeFigure(label("median"), median),
    makeFigure(label("maximum"), course.max),
    makeFigure(label("no_score"), unscored.length),
  );
}

/** @param {Filter[]} filters */
function barsOf(filters) {
  return filters.map((filter) => ({ filter, size: sizeOf(filter) }));
}

/** @param {Filter[]} filters */
function largestFirst(filters) {
  const bars = barsOf(filters).filter((bar) => bar.size > 0);
  return bars.sort((first, second) => second.size - first.size);
}

/**
 * @param {Bar} bar
 * @param {number} largest
 */
function makeBar({ filter, size }, largest) {
  const stripe = make("i", { class: filter.colour ?? "", style: `width:${(size / largest) * 100}%` });
  const attributes = { "data-filter": filter.key, click: () => showOnly(filter.key) };
  return make("button", attributes, make("span", {}, filter.name), stripe, make("span", {}, size));
}

/**
 * @param {string} id
 * @param {string} title
 * @param {Bar[]} bars
 * @param {string} note This says what the chart counts.
 */
function makeChart(id, title, bars, note) {
  const largest = Math.max(1, ...bars.map((bar) => bar.size));
  const buttons = bars.map((bar) => makeBar(bar, largest));
  const list = make("div", { id, class: "bars" }, buttons.length > 0 ? buttons : label("none"));
  useOneTabStop(list);
  return make("section", {}, make("h2", {}, title), list, make("p", { class: "faint" }, note));
}

/**
 * A chart of only the largest bars, which says how many it leaves out.
 * @param {string} id
 * @param {string} title
 * @param {Filter[]} filters
 * @param {string} note
 */
function makeTopChart(id, title, filters, note) {
  const bars = largestFirst(filters);
  if (bars.length <= BARS_SHOWN) return makeChart(id, title, bars, note);

  const shown = bars.slice(0, BARS_SHOWN);
  const rest = bars.slice(BARS_SHOWN);
  const smallestShown = shown[BARS_SHOWN - 1].size;
  const count = rest.length;
  const tied = rest.filter((bar) => bar.size === smallestShown).length;
  const more = tied > 0 ? label("more_tied", { count, tied }) : label("more", { count });
  return makeChart(id, title, shown, `${note} ${more}`);
}

function showCharts() {
  const filters = filtersByKind();
  const scores = course.averages ? barsOf(filters.scores).reverse() : [];
  const misconceptions = largestFirst(filters.misconceptions);
  fill(
    find("#charts"),
    makeChart("distribution", label("distribution"), scores, ""),
    makeChart("verdicts", label("verdicts"), largestFirst(filters.verdicts), label("verdicts_note")),
    makeTopChart("hardest", label("hardest"), filters.cases, label("hardest_note")),
    makeTopChart("faults", label("faults"), filters.faults, label("faults_note")),
    misconceptions.length > 0 &&
      makeChart("misconceptions", label("misconceptions"), misconceptions, label("misconceptions_note")),
    filters.lines.length > 0 &&
      makeChart("lines", label("rubric"), barsOf(filters.lines), label("lines_note")),
  );
}

/**
 * Lists the students whom a review concerns, or gives null if there are none.
 * @param {import("./course.js").Review} review
 */
function makeReview({ key, title, step }) {
  const students = everyone().filter((student) => key in student.findings);
  if (students.length === 0) return null;

  const items = students.slice(0, NAMES_SHOWN).map((student) => {
    const href = addressOf({ student: handleOf(student), filter: key, q: "", page: "", sort: "", case: "" });
    return make("li", {}, make("a", { href }, fullName(student)), findingOf(student, key));
  });
  const showAll = make(
    "button",
    { class: "link", "data-filter": key, click: () => showOnly(key) },
    label("show_all", { count: students.length }),
  );
  return make(
    "section",
    { id: key, class: "review" },
    make("h2", {}, `${title} (${students.length})`),
    make("p", { class: "faint" }, step),
    make("ul", {}, items),
    showAll,
  );
}

function startMarking() {
  const first = everyone().find(isToMark) ?? everyone()[0];
  go({ student: handleOf(first), filter: "", q: "", sort: "", page: "", case: "" });
}

function showAbsent() {
  const names = course.sentNothing;
  find("#absent").hidden = names.length === 0;
  find("#absent h2").textContent = `${label("sent_nothing")} (${names.length})`;
  find("#absent p").textContent = areNamesHidden() ? label("names_are_hidden") : names.join(", ");
}

export function showOverview() {
  find("h1").textContent = course.title;
  showFigures();
  const start = make("button", { class: "control", click: startMarking }, label("start_marking"));
  fill(find("#actions"), start, deskParts?.makeReturnButton(), makeSaveButton(), makeNamesSwitch());
  showCharts();
  fill(find("#reviews"), course.reviews.map(makeReview));
  useOneTabStop(find("#reviews"));
  showAbsent();
}
