// Shows what the address asks for, and listens to the keys.

import { find, label, make } from "./dom.js";
import { course, fullName } from "./course.js";
import { currentView } from "./address.js";
import { dropReadEntries, isNumeric, updateEntries } from "./entries.js";
import { refreshSaveButtons, showMessage } from "./saving.js";
import { setUpOverview } from "./overview.js";
import { setUpTable, showTable } from "./table.js";
import { closeStudent, moveOn, showStudent } from "./student.js";

/** @type {import("./course.js").Student | undefined} */
let opened;

function showView() {
  const [view, before] = [currentView(), opened];
  updateEntries();
  opened = course.students.find(({ sheet }) => sheet.id === view.student);
  find("#overview").hidden = Boolean(opened);
  find("#student").hidden = !opened;
  document.title = opened ? `${fullName(opened)} · ${course.title}` : course.title;
  if (opened) {
    showStudent(opened);
    scrollTo(0, 0);
    if (view.case) document.querySelector("#cases")?.scrollIntoView();
    const first = document.querySelector("#marking > label input");
    (first instanceof HTMLInputElement ? first : find("#student h1")).focus({ preventScroll: true });
    if (first instanceof HTMLInputElement) first.select();
  } else {
    find("#student").replaceChildren();
    showTable({ at: before });
    if (before) /** @type {HTMLElement | null} */ (document.querySelector(`[data-student="${before.index}"] a`))?.focus();
    if (view.student) showMessage(make("p", {}, label("no_such_student", { id: view.student })));
  }
  refreshSaveButtons();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { key, target } = event;
  if (event.isComposing || event.altKey) return;
  const isInABox = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
  const isWriting = isInABox && !isNumeric(target.name);
  const hasControl = event.ctrlKey || event.metaKey;
  const isDone = key === "Enter" && (hasControl || target instanceof HTMLInputElement);
  const step = isDone ? (event.shiftKey ? -1 : 1) : !isWriting && !hasControl && { n: 1, j: 1, p: -1, k: -1 }[key];
  if (opened && step) moveOn(opened, step);
  else if (opened && key === "Escape") closeStudent();
  else if (!opened && key === "/" && !isInABox) find("#search").focus();
  else return;
  event.preventDefault();
}

document.documentElement.lang = course.lang;
for (const element of document.querySelectorAll("[data-label]")) element.append(label(element.getAttribute("data-label") ?? ""));
history.scrollRestoration = "manual";
const contested = dropReadEntries();
if (contested.length > 0) showMessage(make("p", {}, label("contested", { names: contested.map(fullName).join(", ") })));
setUpOverview();
setUpTable();
showView();
if (!opened && location.hash.length > 1) find("#list").scrollIntoView();
addEventListener("popstate", showView);
addEventListener("keydown", onKey);
addEventListener("beforeprint", () => opened || showTable({ whole: true }));
addEventListener("afterprint", () => opened || showTable());
