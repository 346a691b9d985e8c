// Which students the address asks for, and in what order.

import { label } from "./dom.js";
import { course, describeCase, reviewsOf, rounded, verdictNames } from "./course.js";
import { currentView } from "./address.js";
import { isChanged, preview, textOf } from "./entries.js";

/** @typedef {import("./course.js").Student} Student */
/** @typedef {{key: string, name: string, test: (student: Student) => boolean}} Filter */

/** @type {(key: string, name: string, test: Filter["test"]) => Filter} */
const filter = (key, name, test) => ({ key, name, test });

/** @param {Student} student */
export const isToMark = (student) => (isChanged(student) ? !preview(student).isDone : student.score === null);

/** No marks, ten equal bands, and full marks. */
function bands() {
  const edge = (/** @type {number} */ index) => rounded((index * course.max) / 10);
  /** @param {Student} student */
  const band = ({ score }) => (score ? 1 + Math.min(10, Math.floor((score * 10) / course.max + 1e-9)) : score);
  const tenths = Array.from({ length: 10 }, (_, index) => `${index ? `${edge(index)} – ` : "0 < … "}< ${edge(index + 1)}`);
  return ["0", ...tenths, `≥ ${course.max}`].map((name, index) => filter(`score-${index}`, name, (student) => band(student) === index));
}

export const FILTERS = {
  chips: [
    filter("", label("everyone"), () => true),
    filter("to-mark", label("to_mark"), isToMark),
    filter("not-accepted", label("not_accepted"), ({ verdict }) => verdict !== "A"),
    filter("to-review", label("to_review"), (student) => reviewsOf(student).length > 0),
    filter("late", label("are_late"), ({ late }) => late),
  ],
  scores: bands(),
  verdicts: course.verdicts.map(([letter, name]) => filter(`verdict-${letter}`, name, ({ verdict }) => verdict === letter)),
  // A program that did not build says nothing of any one case.
  cases: course.cases.map((testCase, index) => filter(`case-${index + 1}`, describeCase(testCase), ({ cases }) => !"AC".includes(cases[index] ?? "A"))),
  faults: [...new Set(course.students.flatMap(({ faults }) => faults))].map((name) => filter(`fault-${name}`, name, ({ faults }) => faults.includes(name))),
  reviews: course.reviews.map(({ key, title }) => filter(key, title, ({ findings }) => key in findings)),
};

/** @param {Filter} wanted */
export const sizeOf = ({ test }) => course.students.filter(test).length;

export function currentFilter() {
  const wanted = currentView().filter;
  return Object.values(FILTERS).flat().find(({ key }) => key === wanted) ?? FILTERS.chips[0];
}

/** @param {Student} student */
export function tagsOf(student) {
  const days = textOf(student, "days_late") || student.days;
  const typed = isChanged(student) && preview(student);
  return [
    (student.late || Number(days) > 0) && (days === null ? label("late") : label("late_by", { days })),
    student.overridden && label("overridden"),
    student.adapted !== null && label("adapted_tag", { score: student.adapted }),
    ...reviewsOf(student).map(({ key, tag }) => (key === "identical" ? `${tag} ${student.identical}` : tag)),
    typed && (typed.score === null ? label("typed") : label("typed_score", { score: typed.score })),
  ].filter((tag) => typeof tag === "string");
}

/** @typedef {{key: string, name: string, kind: string, value: (student: Student) => number | string | null}} Column */

/** @type {(key: string, name: string, kind: string, value: Column["value"]) => Column} */
const column = (key, name, kind, value) => ({ key, name, kind, value });
const hasSums = course.items.length > 0 || course.latePerDay > 0;

/** Between the name and the cases: how the score adds up, and then the rest. */
export const COLUMNS = [
  column("score", label("score"), "amount", ({ score }) => score),
  ...(hasSums ? [column("earned", label("cases"), "amount extra", ({ earned }) => earned)] : []),
  ...course.items.map(({ name }) => column(`item-${name}`, name, "amount extra", (student) => textOf(student, name))),
  ...(course.latePerDay > 0 ? [column("penalty", label("lateness"), "amount extra", (student) => -preview(student).penalty || null)] : []),
  ...(course.students.some(({ sheet }) => sheet.adjustment) ? [column("adjustment", label("adjusted"), "amount extra", (student) => textOf(student, "adjustment"))] : []),
  column("verdict", label("verdict"), "", ({ verdict }) => verdictNames.get(verdict) ?? ""),
  column("language", label("language"), "extra", ({ language }) => language),
  ...course.more.map((name, index) => column(`more-${name}`, name, "extra", ({ more }) => more[index])),
];

/** Full-width digits and letter case make no difference. */
const folded = (/** @type {string} */ text) => text.normalize("NFKC").toLowerCase();

/** @param {Student} student */
function searchText(student) {
  const { id, name, faults, findings, notes } = student;
  const shown = [id, name, COLUMNS.map(({ value }) => value(student)), tagsOf(student), reviewsOf(student).map(({ title }) => title)];
  return folded([shown, faults, Object.values(findings), notes, textOf(student, "reason")].flat(2).join("\n"));
}

/** @returns {Filter["test"]} */
export function currentTest() {
  const words = folded(currentView().q ?? "").split(/\s+/).filter(Boolean);
  const { test } = currentFilter();
  const hasTheWords = (/** @type {string} */ text) => words.every((word) => text.includes(word));
  return (student) => test(student) && (words.length === 0 || hasTheWords(searchText(student)));
}

const collator = new Intl.Collator(course.lang, { numeric: true });
/** @type {Column[]} */
const ORDERS = [
  column("id", "", "", ({ index }) => index),
  column("name", "", "", ({ name }) => name),
  ...COLUMNS,
  ...course.cases.map((_, index) => column(`case-${index + 1}`, "", "", ({ cases }) => (cases[index] ?? "A").replace("A", "Z"))),
];

/** Everyone. In the address, a `-` before the column's key reverses the order. */
export function inOrder() {
  const wanted = currentView().sort ?? "";
  const { value } = ORDERS.find(({ key }) => key === wanted.replace(/^-/, "")) ?? ORDERS[0];
  const keyed = course.students.map((student) => ({ student, key: value(student) ?? -Infinity }));
  keyed.sort(({ key: a }, { key: b }) => (wanted.startsWith("-") ? -1 : 1) * (+a - +b || collator.compare(String(a), String(b))));
  return keyed.map(({ student }) => student);
}
