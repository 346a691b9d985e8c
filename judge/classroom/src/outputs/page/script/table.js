// Students by cases, a page at a time, so that a large class opens at once.

import { asOneTabStop, fill, find, label, make, setAttributes } from "./dom.js";
import { cellText, course, describeCase, makeVerdict, verdictNames } from "./course.js";
import { addressOf, amendAddress, currentView, go } from "./address.js";
import { COLUMNS, FILTERS, currentFilter, currentTest, inOrder, sizeOf, tagsOf } from "./filters.js";

/** @typedef {import("./course.js").Student} Student */

const ROWS_A_PAGE = 100;

/** @param {Student} student */
function makeRow(student) {
  const cells = [...student.cases].map((letter, index) => make("i", { class: `cell ${letter}`, "data-case": index + 1 }, cellText(letter)));
  /** @param {MouseEvent & {target: HTMLElement}} event */
  function click({ target }) {
    if (!target.closest("a") && getSelection()?.isCollapsed) go({ student: student.sheet.id, case: target.dataset.case });
  }
  /** @param {MouseEvent & {target: HTMLElement}} event */
  function mouseover({ target }) {
    const index = Number(target.dataset.case) - 1;
    if (index >= 0) target.title = `${describeCase(course.cases[index])} · ${verdictNames.get(student.cases[index])}`;
  }
  const tags = tagsOf(student).map((tag) => make("span", { class: "tag" }, tag));
  return make(
    "tr",
    { click, mouseover, "data-student": student.index },
    make("td", { class: "who" }, make("a", { href: addressOf({ student: student.sheet.id }) }, student.id)),
    make("td", { class: "who" }, student.name, " ", tags),
    COLUMNS.map(({ key, kind, value }) => make("td", { class: kind }, key === "verdict" ? makeVerdict(student.verdict) : value(student))),
    make("td", {}, cells),
  );
}

/** @type {(key: string, text: string | number, attributes?: import("./dom.js").Attributes) => HTMLElement} */
function makeSortButton(key, text, attributes = {}) {
  const click = () => go({ sort: currentView().sort === key ? `-${key}` : key, page: "" });
  return make("button", { ...attributes, click }, text);
}

/** @type {(count: number, page: number) => void} */
function showPages(count, page) {
  /** @param {number} index */
  function makeButton(index) {
    function click() {
      go({ page: String(index + 1) });
      find("#list").scrollIntoView();
    }
    const range = `${index * ROWS_A_PAGE + 1}–${Math.min(count, (index + 1) * ROWS_A_PAGE)}`;
    return make("button", { class: "control", "aria-pressed": index === page, click }, range);
  }
  const pages = Math.ceil(count / ROWS_A_PAGE);
  asOneTabStop(fill(find("#pages"), pages > 1 && Array.from({ length: pages }, (_, index) => makeButton(index))));
}

function showChips() {
  const chosen = currentFilter();
  const focused = find("#chips").contains(document.activeElement);
  const chips = [...new Set([...FILTERS.chips, chosen])].map((chip) => {
    const click = () => go({ filter: chip === chosen ? "" : chip.key, page: "" });
    const size = sizeOf(chip);
    return (size > 0 || chip === chosen) && make("button", { class: "control", "data-filter": chip.key, click }, `${chip.name} (${size})`);
  });
  asOneTabStop(fill(find("#chips"), chips));
  for (const button of document.querySelectorAll("[data-filter]")) {
    button.setAttribute("aria-pressed", String(button.getAttribute("data-filter") === chosen.key));
  }
  if (focused) find("#chips [aria-pressed=true]").focus();
}

/** @param {{whole?: boolean, at?: Student}} [options] Every page, or the one that has this student. */
export function showTable({ whole, at } = {}) {
  const { q = "", sort = "" } = currentView();
  const rows = inOrder().filter(currentTest());
  const place = at ? rows.indexOf(at) : -1;
  const wanted = place >= 0 ? Math.floor(place / ROWS_A_PAGE) : Number(currentView().page) - 1 || 0;
  const page = Math.max(0, Math.min(wanted, Math.ceil(rows.length / ROWS_A_PAGE) - 1));
  if (place >= 0) amendAddress({ page: page > 0 ? String(page + 1) : "" });
  fill(find("#grid tbody"), (whole ? rows : rows.slice(page * ROWS_A_PAGE, (page + 1) * ROWS_A_PAGE)).map(makeRow));
  showPages(rows.length, page);
  showChips();
  const search = /** @type {HTMLInputElement} */ (find("#search"));
  if (search.value !== q) search.value = q;
  find("#shown").textContent = label("shown", { shown: rows.length, all: course.students.length });
  find("#nobody").hidden = rows.length > 0;
  for (const header of document.querySelectorAll("#grid th[data-key]")) {
    const order = { [`${header.getAttribute("data-key")}`]: "ascending", [`-${header.getAttribute("data-key")}`]: "descending" };
    header.setAttribute("aria-sort", Object.hasOwn(order, sort) ? order[sort] : "none");
  }
}

export function setUpTable() {
  const named = [{ key: "id", name: label("id"), kind: "" }, { key: "name", name: label("name"), kind: "" }, ...COLUMNS];
  const headers = named.map(({ key, name, kind }) => make("th", { class: kind, "data-key": key }, makeSortButton(key, name)));
  const cases = course.cases.map((testCase, index) => makeSortButton(`case-${index + 1}`, index + 1, { class: "cell", title: describeCase(testCase) }));
  asOneTabStop(fill(find("#grid thead"), make("tr", {}, headers, make("th", {}, cases))));
  const used = course.verdicts.filter(([letter]) => course.students.some((student) => student.cases.includes(letter)));
  fill(find("#legend"), used.map(([letter, name]) => make("span", {}, make("i", { class: `cell ${letter}` }, cellText(letter)), ` ${name}`)));
  /** @param {{target: HTMLInputElement}} event */
  function input({ target }) {
    // Back undoes a search, and not each letter of it.
    if (currentView().q && target.value) amendAddress({ q: target.value, page: "" });
    go({ q: target.value, page: "" });
  }
  setAttributes(find("#search"), { placeholder: label("search"), "aria-label": label("search"), input });
  const everyone = make("button", { class: "link", click: () => go({ q: "", filter: "", page: "" }) }, label("show_everyone"));
  fill(find("#nobody"), label("nobody"), " ", everyone);
  find("#skip").onclick = () => (document.querySelector("#grid tbody a") ? find("#grid tbody a") : find("#search")).focus();
}
