// The self-check page starts here. This joins its controls to the checker.

import { fill, find, make } from "../components/dom.js";
import { label, setLanguage } from "../components/labels.js";
import { ask, stop } from "./checker.js";
import { choose, chosenProblem, problemNames, requestFor } from "./choices.js";
import { droppedFiles, pickedFiles } from "./dropping.js";
import { Editor } from "./editor.js";
import { Results, showStatus } from "./results.js";
import { showStatement } from "./statement.js";

/** @typedef {import("./news.js").News} News */
/** @typedef {import("./news.js").OwnFile} OwnFile */
/**
 * A check, hunt or watch, with the runs that it has made. It can be shown again in another language.
 * @typedef {object} Trial
 * @property {import("./news.js").RunAction} action
 * @property {import("../worker/messages.js").JournalEntry[]} journal
 */

const problemMenu = /** @type {HTMLSelectElement} */ (find("#problem"));
const languageMenu = /** @type {HTMLSelectElement} */ (find("#lang"));
const boardBox = /** @type {HTMLInputElement} */ (find("#board"));
const stopButton = /** @type {HTMLButtonElement} */ (find("#stop"));
const editor = new Editor(showWhetherStale);
const results = new Results(tryBoard);

/** @type {string | null} */
let openProblem = null;
/** @type {OwnFile[]} */
let starters = [];
/** @type {Trial | null} */
let lastTrial = null;
/** This counts the interruptions, so that a trial that was stopped knows it. */
let turn = 0;

/** @param {boolean} isBusy */
function setBusy(isBusy) {
  find("#results").ariaBusy = String(isBusy);
  stopButton.disabled = !isBusy;
}

function interrupt() {
  turn += 1;
  stop();
  setBusy(false);
}

/** @param {OwnFile[]} files */
function namesAndTexts(files) {
  return JSON.stringify(files, ["name", "text"]);
}

function showWhetherStale() {
  if (!lastTrial || find("#results").ariaBusy === "true") return;
  const hasChanged = namesAndTexts(lastTrial.action.files) !== namesAndTexts(editor.files);
  showStatus(hasChanged ? label("code_changed") : "");
}

/** @param {Trial} trial */
async function run(trial) {
  interrupt();
  const ownTurn = turn;
  lastTrial = trial;
  results.clear();
  setBusy(true);
  showStatus(label("starting"));
  find("#results").scrollIntoView({ block: "nearest" });

  /** @param {News} news */
  function hear(news) {
    if (turn === ownTurn) results.show(news);
  }
  await ask(requestFor(trial.action), hear, { journal: trial.journal });
  if (turn !== ownTurn) return;
  setBusy(false);
  showWhetherStale();
}

/**
 * @param {import("./news.js").RunAction["action"]} action
 * @param {string} [board]
 */
function start(action, board) {
  const files = structuredClone(editor.files);
  run({ action: { action, board, files }, journal: [] });
}

function typedBoard() {
  return boardBox.value.trim() || boardBox.placeholder;
}

/** @param {string} board */
function tryBoard(board) {
  boardBox.value = board;
  start("check", board);
}

/**
 * Has the core unpack the files, and then checks them.
 * @param {import("./dropping.js").Dropped[]} dropped This is empty if they could not be read.
 */
async function openFiles(dropped) {
  if (dropped.length > 0 && editor.hasEdits() && !confirm(label("replace_edits"))) return;
  interrupt();
  lastTrial = null;
  results.clear();
  if (dropped.length === 0) {
    showStatus(label("use_the_folder_button"));
    return;
  }

  let wereOpened = false;
  /** @param {News} news */
  function hear(news) {
    if ("files" in news) {
      editor.replaceFiles(news.files);
      wereOpened = true;
    } else {
      results.show(news);
    }
  }
  showStatus(label("opening"));
  const names = dropped.map(({ name }) => name);
  const files = dropped.map(({ file }) => file);
  await ask(requestFor({ action: "open", names }), hear, { dropped: files });
  if (wereOpened) {
    start("check");
  } else {
    showStatus("");
  }
}

/** @param {import("./news.js").Words} words */
function showWords({ lang, labels, languages }) {
  setLanguage(lang, labels);
  editor.showLabels();
  const options = languages.map(({ code, name }) => make("option", { value: code }, name));
  fill(languageMenu, options);
  languageMenu.value = lang;
  find("#loading").hidden = true;
  find("#page").hidden = false;
}

/** @param {import("./news.js").Description} description */
function showProblem(description) {
  document.title = description.title;
  starters = description.starters;
  boardBox.placeholder = description.board ?? "";
  showStatement(description);
}

/** Shows the page for a new problem, or in a new language. */
async function showChoices() {
  const problem = chosenProblem();
  let needsStarters = false;
  if (problem !== openProblem) {
    openProblem = problem;
    lastTrial = null;
    needsStarters = !editor.restore(problem);
    fill(find("#statement"), "…");
  }
  const trialToShowAgain = lastTrial;
  interrupt();
  results.clear();
  showStatus("");
  problemMenu.value = problem;

  /** @param {News} news */
  function hear(news) {
    if ("words" in news) {
      showWords(news.words);
    } else if ("problem" in news) {
      // The student may have chosen another meanwhile, or begun to type.
      if (problem !== chosenProblem()) return;
      showProblem(news.problem);
      if (needsStarters && editor.isBlank()) editor.startFrom(starters);
    } else {
      results.show(news);
    }
  }
  await ask(requestFor({ action: "describe" }), hear);
  if (trialToShowAgain) run(trialToShowAgain);
}

function setUpMenus() {
  const options = problemNames.map((name) => make("option", { value: name }, name));
  fill(problemMenu, options);
  problemMenu.hidden = problemNames.length === 1;
  problemMenu.onchange = () => choose("problem", problemMenu.value);
  languageMenu.onchange = () => choose("lang", languageMenu.value);
  addEventListener("hashchange", showChoices);
}

function setUpButtons() {
  find("#check").onclick = () => start("check");
  find("#hunt").onclick = () => start("hunt");
  stopButton.onclick = () => {
    interrupt();
    lastTrial = null;
    showStatus(label("stopped"));
  };
  find("#one").onsubmit = (event) => {
    event.preventDefault();
    tryBoard(typedBoard());
  };
  find("#watch").onclick = () => {
    boardBox.value = typedBoard();
    start("watch", boardBox.value);
  };
  find("#to-search").onclick = () => find("#watched").scrollIntoView();
  find("#restart").onclick = () => {
    if (confirm(label("replace_with_starter"))) editor.startFrom(starters);
  };
  addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) start("check");
  });
}

function setUpOpening() {
  for (const id of ["pick-files", "pick-folder"]) {
    const picker = /** @type {HTMLInputElement} */ (find(`#${id}`));
    find(`[data-for="${id}"]`).onclick = () => picker.click();
    picker.onchange = () => {
      openFiles(pickedFiles(picker.files));
      // Otherwise picking the same file again would not count as a change.
      picker.value = "";
    };
  }
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", async (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    openFiles(await droppedFiles(event.dataTransfer));
  });
}

setUpMenus();
setUpButtons();
setUpOpening();
showChoices();
