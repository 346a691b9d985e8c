// The sections that show one student's work: findings, result, search and history.

import { make } from "../components/dom.js";
import { label } from "../components/labels.js";
import { makeSearches } from "../components/search/search.js";
import { ACCEPTED } from "../components/verdicts.js";
import { addressOf } from "./address.js";
import { course, reviewsOf } from "./course.js";
import { findingOf, maskOf } from "./masking.js";
import { fullName, handleOf, rankOf } from "./names.js";

/** @typedef {import("./course.js").Student} Student */
/** @typedef {import("./details.js").Details} Details */

const TWINS_SHOWN = 20;

/**
 * The students of each set of identical programs, by its number.
 * @type {Map<number, Student[]>}
 */
const identicalSets = new Map();
for (const student of course.students) {
  if (!student.identical) continue;
  const members = identicalSets.get(student.identical) ?? [];
  members.push(student);
  identicalSets.set(student.identical, members);
}

/**
 * Links to the others whose programs are identical to this student's.
 * @param {Student} student
 */
function makeLinksToTwins(student) {
  if (!student.identical) return [];
  const others = (identicalSets.get(student.identical) ?? []).filter((other) => other !== student);
  const twins = others.sort((first, second) => rankOf(first) - rankOf(second)).slice(0, TWINS_SHOWN);
  return twins.map((twin) => {
    const href = addressOf({ student: handleOf(twin), case: "" });
    return [" ", make("a", { href }, fullName(twin))];
  });
}

/** @param {Student} student */
export function makeFindings(student) {
  return reviewsOf(student).map(({ key, title, step }) =>
    make(
      "section",
      { class: "review" },
      make("h2", {}, title),
      make("p", {}, findingOf(student, key), key === "identical" && makeLinksToTwins(student)),
      make("p", { class: "step" }, make("b", {}, label("next_step")), step),
    ),
  );
}

/** @param {import("./details.js").Group[]} groups */
function makeGroupTable(groups) {
  const header = make("tr", {}, make("th"), make("th", {}, label("passed")), make("th", {}, label("points")));
  const rows = groups.map((group) =>
    make(
      "tr",
      { class: group.isPart ? "part" : "" },
      make("td", {}, group.name),
      make("td", {}, `${group.passed}/${group.cases}`),
      make("td", {}, `${group.score}/${group.max}`),
    ),
  );
  return make("table", { id: "groups" }, header, rows);
}

/**
 * What a marker seldom needs is folded, so that the source is not far below.
 * @param {Student} student
 * @param {import("./details.js").Program} program
 */
function makeParticulars(student, program) {
  const further = [];
  for (const [index, value] of student.more.entries()) {
    if (typeof value === "string") further.push(`${course.more[index].title}: ${value}`);
  }
  return make(
    "details",
    {},
    make("summary", {}, label("particulars")),
    makeGroupTable(program.groups),
    make("p", {}, further.join(" · ")),
    program.search && make("p", {}, `${label("method")}: ${program.search}`),
  );
}

/**
 * @param {Student} student
 * @param {Details} details
 */
export function makeResult(student, { sum, program }) {
  const notes = student.notes.map(maskOf([student]));
  const remarks = [sum, ...notes].map((text) => text && make("p", {}, text));
  if (!program) return make("section", { id: "result" }, make("h2", {}, label("not_graded")), remarks);

  const heading = label("cases_passed", {
    passed: [...student.cases].filter((letter) => letter === ACCEPTED).length,
    all: student.cases.length,
    score: student.earned ?? 0,
    max: course.casesMax,
  });
  return make(
    "section",
    { id: "result" },
    make("h2", {}, heading),
    remarks,
    program.compiler && make("pre", { class: "quote" }, program.compiler),
    program.hints.length > 0 && make("p", { class: "faint" }, label("told")),
    program.hints.map((hint) => make("p", { class: "quote" }, hint)),
    makeParticulars(student, program),
  );
}

/**
 * @param {import("../components/search/data.js").SearchData[]} drawings
 * @param {import("./details.js").Source[]} sources
 */
export function makeWatched(drawings, sources) {
  const searches = drawings.map((data) => {
    // A source that has lost its middle has other lines at the same numbers.
    const source = sources.find(({ name, isCut }) => name === data.place?.file && !isCut);
    return { data, source: source?.text ?? null };
  });
  return make("section", { id: "watched" }, makeSearches(searches));
}

/** @param {Details} details */
export function makeHistory({ history }) {
  const steps = history.map((step) => make("li", {}, step));
  return make("section", { id: "history" }, make("h2", {}, label("history")), make("ol", {}, steps));
}
