// Joins the controls to the checker.

import { fill, find, label, labels, make } from "../../../classroom/src/outputs/page/script/dom.js";
import { makeListing } from "../../../classroom/src/outputs/page/script/source.js";
import { makeLines } from "./news.js";
import { ask, problems, stop } from "./checker.js";
import { makeStatement } from "./markdown.js";
import { editor, labelEditor, replaceFiles, restoreFiles, startersToEdit } from "./editor.js";
import { droppedFiles, pickedFiles } from "./dropping.js";
import { actions, clearResults, showNews, showStatus } from "./results.js";

const names = Object.keys(problems);
const field = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (find(`#${id}`));
const page = {
  /** @type {import("./news.js").OwnFile[]} */
  starters: [],
  /** @type {{request: Record<string, unknown> & {action: string}, journal: object[]} | null} The last, which another language shows again. */
  last: null,
  /** Counts the tasks, so that one that was stopped knows it. */
  turn: 0,
};

/** The address keeps the choices over a reload. */
function chosen() {
  const choices = new URLSearchParams(location.hash.slice(1));
  const problem = names.find((name) => name === choices.get("problem")) ?? (names.includes("forest-gems") ? "forest-gems" : names[0]);
  return { problem, locale: choices.get("lang") ?? navigator.language };
}

/** @type {(key: string, value: string) => void} */
function choose(key, value) {
  const choices = new URLSearchParams(location.hash.slice(1));
  choices.set(key, value);
  location.replace(`#${choices}`);
}

/** @param {boolean} isBusy */
function setBusy(isBusy) {
  find("#results").ariaBusy = String(isBusy);
  field("stop").disabled = !isBusy;
}

function interrupt() {
  page.turn += 1;
  stop();
  setBusy(false);
}

/** @type {(request: Record<string, unknown> & {action: string}, journal?: object[]) => Promise<void>} */
async function run(request, journal = []) {
  interrupt();
  const { turn } = page;
  page.last = { request, journal };
  clearResults(0);
  setBusy(true);
  showStatus(label("starting"));
  find("#results").scrollIntoView({ block: "nearest" });
  await ask({ ...request, ...chosen() }, (news) => turn === page.turn && showNews(news), { journal });
  if (turn !== page.turn) return;
  setBusy(false);
  showWhetherStale();
}

function showWhetherStale() {
  if (!page.last || find("#results").ariaBusy === "true") return;
  const texts = (/** @type {unknown} */ files) => JSON.stringify(files, ["name", "text"]);
  showStatus(texts(page.last.request.files) === texts(editor.files) ? "" : label("code_changed"));
}

/** @type {(action: string, board?: string) => void} */
const start = (action, board) => run({ action, board, files: structuredClone(editor.files) });

/** @param {import("./dropping.js").Dropped[]} dropped */
async function open(dropped) {
  if (dropped.length > 0 && editor.files.some(({ isEdited }) => isEdited) && !confirm(label("replace_edits"))) return;
  interrupt();
  page.last = null;
  clearResults(0);
  showStatus(label(dropped.length > 0 ? "opening" : "use_the_folder_button"));
  /** @param {import("./news.js").News} news */
  function hear(news) {
    if (!news.files) return showNews(news);
    replaceFiles(news.files);
    isOpen = true;
  }
  let isOpen = false;
  if (dropped.length > 0) await ask({ action: "open", names: dropped.map(({ name }) => name), ...chosen() }, hear, { dropped: dropped.map(({ file }) => file) });
  if (isOpen) start("check");
  else if (dropped.length > 0) showStatus("");
}

/** @param {import("./news.js").Problem} problem */
function showProblem({ title, statement, starters, samples, limits, board }) {
  document.title = title;
  page.starters = starters;
  field("board").placeholder = board ?? "";
  const starter = starters.length > 0 && make("details", {}, make("summary", {}, label("starter")), starters.map(({ name, text }) => [make("h2", {}, name), makeListing(name, text ?? "")]));
  fill(find("#statement"), statement ? makeStatement(statement) : make("h2", {}, title), makeLines(samples), make("p", { class: "faint" }, limits), starter);
}

/** @param {import("./news.js").News} news */
function showWords({ labels: words, lang = "", languages = [] }) {
  Object.assign(labels, words);
  document.documentElement.lang = lang;
  for (const element of document.querySelectorAll("[data-label]")) element.textContent = label(element.getAttribute("data-label") ?? "");
  labelEditor();
  fill(field("lang"), languages.map(([value, name]) => make("option", { value }, name))).value = lang;
  find("#loading").hidden = true;
  find("#page").hidden = false;
}

/** For a new problem or a new language. */
async function showChoices() {
  const { problem } = chosen();
  const isNew = !editor.key.endsWith(` ${problem}`);
  if (isNew) page.last = null;
  const { last } = page;
  const needsStarters = isNew && !restoreFiles(problem);
  interrupt();
  clearResults(0);
  showStatus("");
  field("problem").value = problem;
  if (isNew) fill(find("#statement"), "…");
  await ask({ action: "describe", ...chosen() }, (news) => {
    if (news.labels) showWords(news);
    else if (!news.problem) showNews(news);
    else if (problem === chosen().problem) {
      showProblem(news.problem);
      if (needsStarters && !editor.files[0].text) replaceFiles(startersToEdit(page.starters));
    }
  });
  if (last) run(last.request, last.journal);
}

fill(field("problem"), names.map((value) => make("option", { value }, value))).hidden = names.length === 1;
field("problem").onchange = () => choose("problem", field("problem").value);
field("lang").onchange = () => choose("lang", field("lang").value);
find("#check").onclick = () => start("check");
find("#hunt").onclick = () => start("hunt");
find("#stop").onclick = () => {
  interrupt();
  page.last = null;
  showStatus(label("stopped"));
};
editor.onChange = showWhetherStale;
actions.tryBoard = (board) => {
  field("board").value = board;
  start("check", board);
};
find("#one").onsubmit = (event) => {
  event.preventDefault();
  actions.tryBoard(field("board").value.trim() || field("board").placeholder);
};
find("#restart").onclick = () => confirm(label("replace_with_starter")) && replaceFiles(startersToEdit(page.starters));
for (const id of ["pick-files", "pick-folder"]) {
  find(`[data-for="${id}"]`).onclick = () => field(id).click();
  field(id).onchange = () => {
    open(pickedFiles(field(id).files));
    field(id).value = "";
  };
}
addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
addEventListener("drop", async (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  open(await droppedFiles(event.dataTransfer));
});
addEventListener("keydown", (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && start("check"));
addEventListener("hashchange", showChoices);
showChoices();
