// Students by cases, a page at a time, so that a large class opens at once.

import { fill, find, make, setAttributes, useOneTabStop } from "../components/dom.js";
import { label } from "../components/labels.js";
import { cellText, VOID } from "../components/verdicts.js";
import { addressOf, amendAddress, currentView, go } from "./address.js";
import { currentColumns } from "./columns.js";
import { course, describeCase, describeResult, lettersOf, makeVerdict } from "./course.js";
import { CHIPS, currentFilter, EVERYONE, sizeOf } from "./filters.js";
import { fitTable, fitTableAfresh } from "./fitting.js";
import { areNamesHidden, handleOf, shownId, shownName } from "./names.js";
import { describeSelection, selectedStudents } from "./selection.js";
import { makeTags } from "./tags.js";

/** @typedef {import("./course.js").Student} Student */
/** @typedef {import("./columns.js").Column} Column */

const ROWS_A_PAGE = 100;

function searchBox() {
  return /** @type {HTMLInputElement} */ (find("#search"));
}

/**
 * @param {Student} student
 * @param {Column} column
 */
function makeCell(student, column) {
  if (column.key === "verdict") return make("td", {}, makeVerdict(student.verdict));
  const value = column.value(student);
  // A long text is cut to the width of its column, so it needs a tip.
  const tip = typeof value === "string" ? value : "";
  return make("td", { class: column.classes, title: tip }, value);
}

/**
 * @param {Student} student
 * @param {Column[]} columns
 */
function makeRow(student, columns) {
  /** @param {{target: HTMLElement}} event */
  function click({ target }) {
    // A link opens the student by itself, and a drag that selects text opens nobody.
    if (target.closest("a") || !getSelection()?.isCollapsed) return;
    go({ student: handleOf(student), case: target.dataset.case });
  }
  /** @param {{target: HTMLElement}} event */
  function mouseover({ target }) {
    if (target.dataset.case) target.title = describeResult(student, Number(target.dataset.case) - 1);
  }
  const link = make("a", { href: addressOf({ student: handleOf(student) }) }, shownId(student));
  const cases = lettersOf(student).map((letter, index) =>
    make("i", { class: `cell ${letter}`, "data-case": index + 1 }, cellText(letter)),
  );
  return make(
    "tr",
    { click, mouseover, "data-student": student.index },
    make("td", { class: "id" }, link),
    make("td", { class: "who" }, shownName(student), " ", makeTags(student)),
    columns.map((column) => makeCell(student, column)),
    make("td", {}, make("div", { class: "strip" }, cases)),
  );
}

/** @param {Student[]} students */
function showRows(students) {
  const columns = currentColumns();
  const rows = students.map((student) => makeRow(student, columns));
  fill(find("#grid tbody"), rows);
  fitTable();
}

function showEveryone() {
  go({ q: "", filter: "", page: "" });
}

/**
 * A second press on a chip takes its filter off again.
 * @param {import("./filters.js").Filter} filter
 */
function pressChip(filter) {
  if (filter === EVERYONE) {
    showEveryone();
    return;
  }
  go({ filter: filter.key === currentFilter().key ? "" : filter.key, page: "" });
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
  for (const filter of new Set([...CHIPS, chosen])) {
    const size = sizeOf(filter);
    if (size === 0 && filter !== chosen) continue;
    const click = () => pressChip(filter);
    buttons.push(
      make("button", { class: "control", "data-filter": filter.key, click }, `${filter.name} (${size})`),
    );
  }

  const chips = find("#chips");
  const focusedKey = chips.querySelector(":focus")?.getAttribute("data-filter");
  fill(chips, buttons);
  useOneTabStop(chips);
  const focused = buttons.find((button) => button.dataset.filter === focusedKey);
  if (typeof focusedKey === "string") (focused ?? buttons[0]).focus();

  // A search does not show everyone. The bars and the reviews have such buttons too.
  const litKey = chosen === EVERYONE && currentView().q ? undefined : chosen.key;
  for (const button of document.querySelectorAll("[data-filter]")) {
    button.setAttribute("aria-pressed", String(button.getAttribute("data-filter") === litKey));
  }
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
  showRows(onThePage);
  showPageButtons(students.length, page);
  showChips();
  markSortedColumn();

  const query = currentView().q ?? "";
  if (searchBox().value !== query) searchBox().value = query;
  find("#selection").textContent = describeSelection();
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
  showRows(selectedStudents());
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
    { key: "id", name: areNamesHidden() ? label("students") : label("id"), classes: "" },
    { key: "name", name: areNamesHidden() ? label("tags") : label("name"), classes: "" },
    ...currentColumns(),
  ];
  const headers = columns.map(({ key, name, classes }) => {
    const button = make("button", { title: name, click: () => sortBy(key) }, name);
    return make("th", { class: classes, "data-key": key }, button);
  });
  const cases = course.cases.map((testCase, index) => {
    const click = () => sortBy(`case-${index + 1}`);
    const title = describeCase(testCase);
    return make("button", { class: "cell", title, "aria-label": title, click }, index + 1);
  });
  const strip = make("div", { class: "strip" }, cases);
  find("#grid").style.setProperty("--cases", String(cases.length));
  fill(find("#grid thead"), make("tr", {}, headers, make("th", {}, strip)));
  useOneTabStop(find("#grid thead"));
}

function showLegend() {
  const letters = new Set(course.students.flatMap(lettersOf));
  const entries = [];
  for (const [letter, name] of [...course.verdicts, [VOID, label("void")]]) {
    if (!letters.has(letter)) continue;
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

/** Shows what stays the same through every filter, search and sort. */
export function showTableFrame() {
  showHeaders();
  showLegend();
}

export function setUpTable() {
  setAttributes(searchBox(), { placeholder: label("search"), "aria-label": label("search"), input: search });
  const button = make("button", { class: "link", click: showEveryone }, label("show_everyone"));
  fill(find("#nobody"), label("nobody"), " ", button);
  find("#skip").onclick = skipToTheTable;
  addEventListener("resize", () => {
    if (!find("#overview").hidden) fitTableAfresh();
  });
}
