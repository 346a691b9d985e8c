// The sections that show one student's work: findings, result, search, sources and history.

import { make } from "../components/dom.js";
import { label } from "../components/labels.js";
import { makeListing } from "../components/listing.js";
import { makeSearches } from "../components/search/search.js";
import { ACCEPTED } from "../components/verdicts.js";
import { addressOf } from "./address.js";
import { course, fullName, reviewsOf } from "./course.js";

/** @typedef {import("./course.js").Student} Student */
/** @typedef {import("./details.js").Details} Details */

const TWINS_SHOWN = 20;

/**
 * Links to the others whose programs are identical to this student's.
 * @param {Student} student
 */
function makeLinksToTwins(student) {
  if (!student.identical) return [];
  const twins = course.students.filter((other) => other !== student && other.identical === student.identical);
  return twins.slice(0, TWINS_SHOWN).map((twin) => {
    const href = addressOf({ student: twin.sheet.id, case: "" });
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
      make("p", {}, student.findings[key], key === "identical" && makeLinksToTwins(student)),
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
 * @param {Student} student
 * @param {Details} details
 */
function makeRemarks(student, { sum, program }) {
  const further = [];
  for (const [index, value] of student.more.entries()) {
    if (typeof value === "string") further.push(`${course.more[index].title}: ${value}`);
  }
  const remarks = [sum, ...student.notes, further.join(" · ")];
  if (program?.search) remarks.push(`${label("method")}: ${program.search}`);
  return remarks.filter(Boolean).map((text) => make("p", {}, text));
}

/**
 * @param {Student} student
 * @param {Details} details
 */
export function makeResult(student, details) {
  const { program } = details;
  const remarks = makeRemarks(student, details);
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
    makeGroupTable(program.groups),
    remarks,
    program.compiler && make("pre", { class: "quote" }, program.compiler),
    program.hints.length > 0 && make("p", { class: "faint" }, label("told")),
    program.hints.map((hint) => make("p", { class: "quote" }, hint)),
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
export function makeSources({ sources, sourceFolder }) {
  const sections = sources.map(({ name, text, isCut }) =>
    make(
      "section",
      {},
      make("h2", {}, name),
      isCut && make("p", { class: "faint" }, label("source_cut", { folder: sourceFolder })),
      makeListing(name, text),
    ),
  );
  sections[0]?.setAttribute("id", "source");
  return sections;
}

/** @param {Details} details */
export function makeHistory({ history }) {
  const steps = history.map((step) => make("li", {}, step));
  return make("section", { id: "history" }, make("h2", {}, label("history")), make("ol", {}, steps));
}
