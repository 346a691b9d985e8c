// One student: their work beside the form that marks it, and the way to the next.

import { fill, find, label, make, readData } from "./dom.js";
import { makeListing } from "./source.js";
import { course, fullName, makeVerdict, reviewsOf } from "./course.js";
import { addressOf, go } from "./address.js";
import { firstFlawed } from "./entries.js";
import { makeSaveButton } from "./saving.js";
import { currentFilter, currentTest, inOrder, tagsOf } from "./filters.js";
import { makeCases } from "./cases.js";
import { makeForm } from "./form.js";

/** @typedef {import("./course.js").Student} Student */
/**
 * @typedef {object} Findings
 * @property {[string, boolean, number[], number[]][]} groups Each name, whether it is a part, the cases passed and the points.
 * @property {string[]} hints
 * @property {string} search
 * @property {string} compiler
 */
/**
 * @typedef {object} Details
 * @property {string | null} sum
 * @property {{name: string, path: string, isPicture: boolean}[]} documents
 * @property {{name: string, path: string}[]} earlierDocuments
 * @property {string[]} history
 * @property {string} notKept
 * @property {{name: string, text: string, isCut: boolean}[]} sources
 * @property {string} sourceFolder
 * @property {Findings & import("./cases.js").Runs} [program] Absent if none was graded.
 */

export const closeStudent = () => go({ student: "", case: "" });

/**
 * In the table's order and under its filter, which the student may have left by being marked.
 * @type {(student: Student, step: number) => Student | undefined}
 */
function neighbour(student, step) {
  const order = step > 0 ? inOrder() : inOrder().reverse();
  return order.slice(order.indexOf(student) + 1).find(currentTest());
}

/**
 * Past either end lies the class. A mark that the judge would refuse holds the marker here.
 * @type {(student: Student, step: number) => void}
 */
export function moveOn(student, step) {
  if (firstFlawed(student)) find("#marking [aria-invalid=true]").focus();
  else go({ student: neighbour(student, step)?.sheet.id ?? "", case: "" });
}

/** @type {(student: Student, sections: [string, string][]) => HTMLElement} */
function makeHeader(student, sections) {
  const rows = inOrder().filter(currentTest());
  const place = label("place", { number: rows.indexOf(student) + 1 || "–", all: rows.length, filter: currentFilter().name });
  /** @type {(key: string, step: number) => HTMLElement} */
  function makeStep(key, step) {
    const button = make("button", { id: key, class: "control", click: () => moveOn(student, step) }, label(key));
    button.disabled = !neighbour(student, step);
    return button;
  }
  const jumps = sections.map(([id, text]) => make("button", { class: "link", click: () => find(`#${id}`).scrollIntoView() }, text));
  const score = student.score !== null && `${student.score} / ${course.max} · `;
  const tags = tagsOf(student).map((tag) => make("span", { class: "tag" }, tag));
  return make(
    "header",
    {},
    make("div", {}, make("h1", { tabindex: -1 }, fullName(student)), score, makeVerdict(student.verdict), " ", tags, make("div", { class: "controls jumps" }, jumps)),
    make("div", { class: "controls" }, make("span", { class: "faint" }, place), makeStep("previous", -1), makeStep("next", 1), makeSaveButton(), make("button", { class: "control", click: closeStudent }, label("close"))),
  );
}

/** @param {Student} student */
function makeFindings(student) {
  const twins = course.students.filter((other) => other !== student && student.identical && other.identical === student.identical);
  const links = twins.slice(0, 20).map((twin) => [" ", make("a", { href: addressOf({ student: twin.sheet.id, case: "" }) }, fullName(twin))]);
  return reviewsOf(student).map(({ key, title, step }) =>
    make(
      "section",
      { class: "review" },
      make("h2", {}, title),
      make("p", {}, student.findings[key], key === "identical" && links),
      make("p", { class: "step" }, make("b", {}, label("next_step")), step),
    ),
  );
}

/** @type {(student: Student, details: Details) => HTMLElement} */
function makeResult(student, { sum, program }) {
  const passed = student.cases.replace(/[^A]/g, "").length;
  const rows = program?.groups.map(([name, isPart, cases, points]) =>
    make("tr", { class: isPart ? "part" : "" }, [name, cases.join("/"), points.join("/")].map((text) => make("td", {}, text))),
  );
  const header = make("tr", {}, ["", label("passed"), label("points")].map((text) => make("th", {}, text)));
  const more = course.more.flatMap((name, index) => (typeof student.more[index] === "string" ? `${name}: ${student.more[index]}` : []));
  const remarks = [sum, ...student.notes, more.join(" · "), program?.search && `${label("method")}: ${program.search}`];
  return make(
    "section",
    { id: "result" },
    make("h2", {}, program ? label("cases_passed", { passed, all: student.cases.length, score: student.earned ?? 0, max: course.casesMax }) : label("not_graded")),
    rows && make("table", { id: "groups" }, header, rows),
    remarks.filter(Boolean).map((text) => make("p", {}, text)),
    program?.compiler && make("pre", { class: "quote" }, program.compiler),
    Boolean(program?.hints.length) && [make("p", { class: "faint" }, label("told")), program?.hints.map((hint) => make("p", { class: "quote" }, hint))],
  );
}

/** @param {Details} details */
function makeReports({ documents, earlierDocuments, notKept }) {
  const linkTo = (/** @type {{path: string}} */ { path }) => path.split("/").map(encodeURIComponent).join("/");
  const isPdf = (/** @type {{path: string}} */ { path }) => /\.pdf$/i.test(path);
  const framed = navigator.pdfViewerEnabled && documents.find(isPdf);
  const ordered = [...documents].sort((a, b) => Number(a.isPicture) - Number(b.isPicture));
  const shown = ordered.map((each) => {
    const src = linkTo(each);
    return [
      make("p", {}, make("a", { href: src, target: "_blank", rel: "noopener" }, each.name)),
      each.isPicture && make("img", { src, alt: each.name, loading: "lazy" }),
      each === framed && make("iframe", { src: `${src}#navpanes=0&view=FitH`, title: each.name, tabindex: -1 }),
    ];
  });
  const lack = notKept ? label("not_kept", { names: notKept }) : documents.length === 0 && label("no_report");
  const links = earlierDocuments.map((each) => [" ", make("a", { href: linkTo(each), target: "_blank", rel: "noopener" }, each.name)]);
  const earlier = links.length > 0 && make("p", { class: "faint" }, label("earlier_versions"), links);
  return make("section", { id: "reports" }, make("h2", {}, label("reports")), shown, earlier, make("p", { class: "faint" }, lack));
}

/** @param {Details} details */
function makeHistory({ history }) {
  const steps = history.map((step) => make("li", {}, step));
  return make("section", { id: "history" }, make("h2", {}, label("history")), make("ol", {}, steps));
}

/** @param {Student} student */
export function showStudent(student) {
  /** @type {Details} */
  const details = readData(`student-${student.index}`);
  const { program, sources, sourceFolder } = details;
  const hasReports = course.items.length > 0 || details.documents.length > 0 || details.notKept !== "";
  const hasRuns = program?.runs.some(Boolean);
  const listings = sources.map(({ name, text, isCut }) =>
    make("section", {}, make("h2", {}, name), isCut && make("p", { class: "faint" }, label("source_cut", { folder: sourceFolder })), makeListing(name, text)),
  );
  listings[0]?.setAttribute("id", "source");
  const present = { result: true, reports: hasReports, source: sources.length > 0, cases: hasRuns, history: true };
  const sections = Object.entries(present).filter(([, is]) => is);
  const work = [makeFindings(student), makeResult(student, details), hasReports && makeReports(details), listings, program && hasRuns && makeCases(student, program), makeHistory(details)];
  fill(
    find("#student"),
    makeHeader(student, sections.map(([id]) => [id, label(id)])),
    make("div", { class: "desk" }, make("div", {}, work), makeForm(student, sources.map(({ name }) => name))),
  );
}
