// Students by cases, a page at a time, so that a large class opens at once.

import { fill, find, make, setAttributes, useOneTabStop } from "../components/dom.js";
import { label } from "../components/labels.js";
import { cellText } from "../components/verdicts.js";
import { addressOf, amendAddress, currentView, go } from "./address.js";
import { COLUMNS } from "./columns.js";
import { course, describeCase, describeResult, makeVerdict } from "./course.js";
import { currentFilter, FILTERS, sizeOf } from "./filters.js";
import { selectedStudents } from "./selection.js";
import { makeTags } from "./tags.js";

/** @typedef {import("./course.js").Student} Student */

const ROWS_A_PAGE = 100;

function searchBox() {
  return /** @type {HTMLInputElement} */ (find("#search"));
}

/**
 * @param {Student} student
 * @param {import("./columns.js").Column} column
 */
function makeCell(student, column) {
  const content = column.key === "verdict" ? makeVerdict(student.verdict) : column.value(student);
  return make("td", { class: column.classes }, content);
}

/** @param {Student} student */
function makeRow(student) {
  /** @param {{target: HTMLElement}} event */
  function click({ target }) {
    // A link opens the student by itself, and a drag that selects text opens nobody.
    if (target.closest("a") || !getSelection()?.isCollapsed) return;
    go({ student: student.sheet.id, case: target.dataset.case });
  }
  /** @param {{target: HTMLElement}} event */
  function mouseover({ target }) {
    if (target.dataset.case) target.title = describeResult(student, Number(target.dataset.case) - 1);
  }
  const link = make("a", { href: addressOf({ student: student.sheet.id }) }, student.id);
  const cases = [...student.cases].map((letter, index) =>
    make("i", { class: `cell ${letter}`, "data-case": index + 1 }, cellText(letter)),
  );
  return make(
    "tr",
    { click, mouseover, "data-student": student.index },
    make("td", { class: "who" }, link),
    make("td", { class: "who" }, student.name, " ", makeTags(student)),
    COLUMNS.map((column) => makeCell(student, column)),
    make("td", {}, cases),
  );
}

/** @param {number} page It is counted from 0. */
function turnTo(page) {
  go({ page: String(page + 1) });
  find("#list").scrollIntoView();
}

/**
 * @param {number} rowCount
 * @param {number} shownPage
 */
function showPageButtons(rowCount, shownPage) {
  const buttons = [];
  for (let page = 0; page * ROWS_A_PAGE < rowCount; page += 1) {
    const first = page * ROWS_A_PAGE + 1;
    const last = Math.min(rowCount, (page + 1) * ROWS_A_PAGE);
    const attributes = { class: "control", "aria-pressed": page === shownPage, click: () => turnTo(page) };
    buttons.push(make("button", attributes, `${first}–${last}`));
  }
  fill(find("#pages"), buttons.length > 1 && buttons);
  useOneTabStop(find("#pages"));
}

/** Shows each chip that has students, and one for the chosen filter, whatever that is. */
function showChips() {
  const chosen = currentFilter();
  const buttons = [];
  for (const filter of new Set([...FILTERS.chips, chosen])) {
    const size = sizeOf(filter);
    if (size === 0 && filter !== chosen) continue;
    const click = () => go({ filter: filter === chosen ? "" : filter.key, page: "" });
    buttons.push(
      make("button", { class: "control", "data-filter": filter.key, click }, `${filter.name} (${size})`),
    );
  }

  const chips = find("#chips");
  const hadFocus = chips.contains(document.activeElement);
  fill(chips, buttons);
  useOneTabStop(chips);
  // The bars and the reviews have such buttons too.
  for (const button of document.querySelectorAll("[data-filter]")) {
    button.setAttribute("aria-pressed", String(button.getAttribute("data-filter") === chosen.key));
  }
  if (hadFocus) find("#chips [aria-pressed=true]").focus();
}

function markSortedColumn() {
  const { sort } = currentView();
  for (const header of document.querySelectorAll("#grid th[data-key]")) {
    const key = header.getAttribute("data-key");
    let direction = "none";
    if (sort === key) direction = "ascending";
    if (sort === `-${key}`) direction = "descending";
    header.setAttribute("aria-sort", direction);
  }
}

/**
 * The page that the address asks for, counted from 0, or the nearest that there is.
 * @param {number} rowCount
 */
function currentPage(rowCount) {
  const wanted = Number(currentView().page) || 1;
  const pageCount = Math.ceil(rowCount / ROWS_A_PAGE);
  return Math.max(0, Math.min(wanted, pageCount) - 1);
}

export function showTable() {
  const students = selectedStudents();
  const page = currentPage(students.length);
  const onThePage = students.slice(page * ROWS_A_PAGE, (page + 1) * ROWS_A_PAGE);
  fill(find("#grid tbody"), onThePage.map(makeRow));
  showPageButtons(students.length, page);
  showChips();
  markSortedColumn();

  const query = currentView().q ?? "";
  if (searchBox().value !== query) searchBox().value = query;
  find("#shown").textContent = label("shown", { shown: students.length, all: course.students.length });
  find("#nobody").hidden = students.length > 0;
}

/**
 * Shows the page that has this student, with the focus on their row.
 * @param {Student} student
 */
export function showTableAt(student) {
  const place = selectedStudents().indexOf(student);
  if (place >= 0) {
    const page = Math.floor(place / ROWS_A_PAGE);
    amendAddress({ page: page > 0 ? String(page + 1) : "" });
  }
  showTable();
  if (place >= 0) find(`[data-student="${student.index}"] a`).focus();
}

/** Shows the rows of every page at once, for printing. */
export function showWholeTable() {
  showTable();
  fill(find("#grid tbody"), selectedStudents().map(makeRow));
}

/**
 * A second click reverses the order.
 * @param {string} key
 */
function sortBy(key) {
  go({ sort: currentView().sort === key ? `-${key}` : key, page: "" });
}

function showHeaders() {
  const columns = [
    { key: "id", name: label("id"), classes: "" },
    { key: "name", name: label("name"), classes: "" },
    ...COLUMNS,
  ];
  const headers = columns.map(({ key, name, classes }) => {
    const button = make("button", { click: () => sortBy(key) }, name);
    return make("th", { class: classes, "data-key": key }, button);
  });
  const cases = course.cases.map((testCase, index) => {
    const click = () => sortBy(`case-${index + 1}`);
    return make("button", { class: "cell", title: describeCase(testCase), click }, index + 1);
  });
  fill(find("#grid thead"), make("tr", {}, headers, make("th", {}, cases)));
  useOneTabStop(find("#grid thead"));
}

function showLegend() {
  const entries = [];
  for (const [letter, name] of course.verdicts) {
    if (!course.students.some((student) => student.cases.includes(letter))) continue;
    const cell = make("i", { class: `cell ${letter}` }, cellText(letter));
    entries.push(make("span", {}, cell, ` ${name}`));
  }
  fill(find("#legend"), entries);
}

function search() {
  const changes = { q: searchBox().value, page: "" };
  // Back undoes a search, and not each letter of it.
  if (currentView().q && changes.q) amendAddress(changes);
  go(changes);
}

function skipToTheTable() {
  const hasRows = document.querySelector("#grid tbody a") !== null;
  find(hasRows ? "#grid tbody a" : "#search").focus();
}

export function setUpTable() {
  showHeaders();
  showLegend();
  setAttributes(searchBox(), { placeholder: label("search"), "aria-label": label("search"), input: search });
  const showEveryone = () => go({ q: "", filter: "", page: "" });
  const button = make("button", { class: "link", click: showEveryone }, label("show_everyone"));
  fill(find("#nobody"), label("nobody"), " ", button);
  find("#skip").onclick = skipToTheTable;
}
