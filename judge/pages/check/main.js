// The self-check page starts here. This joins its controls to the checker.

import { fill, find, make } from "../components/dom.js";
import { droppedFiles, pickedFiles } from "../components/dropping.js";
import { label, setLanguage } from "../components/labels.js";
import { ask, printsSoFar, stop } from "./checker.js";
import { choose, chosenProblem, problemNames, requestFor } from "./choices.js";
import { download } from "./download.js";
import { Results, showStatus } from "./results.js";
import { showStatement } from "./statement.js";
import { Workspace } from "./workspace.js";

/** @typedef {import("./news.js").News} News */
/** @typedef {import("./news.js").OwnFile} OwnFile */
/**
 * A check, hunt or watch, with the runs that it has made. It can be shown again in another language.
 * @typedef {object} Trial
 * @property {import("./news.js").RunAction} action
 * @property {import("../worker/messages.js").JournalEntry[]} journal
 * @property {boolean} [wasStopped] To show it again would then set it running again.
 */

const problemMenu = /** @type {HTMLSelectElement} */ (find("#problem"));
const languageMenu = /** @type {HTMLSelectElement} */ (find("#lang"));
const boardBox = /** @type {HTMLInputElement} */ (find("#board"));
const stopButton = /** @type {HTMLButtonElement} */ (find("#stop"));
const workspace = new Workspace(showWhetherStale);
const results = new Results({
  tryBoard,
  // The student may have typed since the run began, and then its lines are other lines.
  markLine: (failing) => workspace.editor.mark(isStale() ? null : failing),
  goToLine: (failing) => workspace.editor.goTo(failing),
});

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
  // A button that is disabled loses the focus.
  if (!isBusy && document.activeElement === stopButton) find("#check").focus();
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

function isStale() {
  return lastTrial !== null && namesAndTexts(lastTrial.action.files) !== namesAndTexts(workspace.files);
}

function showWhetherStale() {
  if (!lastTrial || find("#results").ariaBusy === "true") return;
  showStatus(isStale() ? label("code_changed") : "");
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
  const files = structuredClone(workspace.files);
  run({ action: { action, board, files }, journal: [] });
}

function typedBoard() {
  return boardBox.value.trim() || boardBox.placeholder;
}

/** @param {string} board */
function tryBoard(board) {
  boardBox.value = board;
  // The button that was pressed may be among the results, which are about to go.
  if (find("#results").contains(document.activeElement)) find("#try").focus();
  start("check", board);
}

/**
 * Has the core unpack the files, and then checks them.
 * @param {import("../components/dropping.js").Dropped[]} dropped This is empty if they could not be read.
 */
async function openFiles(dropped) {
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
      workspace.replaceFiles(news.files);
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
  workspace.showVersions();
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
  find("#statement").dataset.problem = chosenProblem();
}

/** Shows the page for a new problem, or in a new language. */
async function showChoices() {
  const problem = chosenProblem();
  if (problem !== openProblem) {
    openProblem = problem;
    lastTrial = null;
    workspace.resume(problem);
    fill(find("#statement"), "…");
  }
  if (lastTrial?.wasStopped) lastTrial = null;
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
      if (workspace.isUntouched()) workspace.startFrom(starters);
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
    const prints = printsSoFar();
    interrupt();
    if (lastTrial) lastTrial.wasStopped = true;
    results.showStopped(prints);
  };
  find("#one").onsubmit = (event) => {
    event.preventDefault();
    tryBoard(typedBoard());
  };
  find("#watch").onclick = () => {
    boardBox.value = typedBoard();
    start("watch", boardBox.value);
  };
  find("#to-search").onclick = () => {
    find("#watched").focus({ preventScroll: true });
    find("#watched").scrollIntoView();
  };
  find("#restart").onclick = () => workspace.startFrom(starters);
  find("#download").onclick = () => download(chosenProblem(), workspace.files);
}

function setUpKeys() {
  addEventListener("keydown", (event) => {
    if (event.isComposing || !(event.ctrlKey || event.metaKey)) return;
    if (event.key === "Enter") start("check");
    if (event.key === "s") {
      // The browser would save the page, which does not hold the code.
      event.preventDefault();
      download(chosenProblem(), workspace.files);
    }
  });
}

function setUpOpening() {
  for (const id of ["pick-files", "pick-folder"]) {
    const picker = /** @type {HTMLInputElement} */ (find(`#${id}`));
    const button = find(`[data-for="${id}"]`);
    button.onclick = () => picker.click();
    picker.onchange = () => {
      button.focus();
      openFiles(pickedFiles(picker.files));
      // Otherwise picking the same file again would not count as a change.
      picker.value = "";
    };
  }
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  // It must come before the editor, which would put the file's text in the middle of the code.
  addEventListener("drop", takeDrop, { capture: true });
}

/** @param {DragEvent} event */
async function takeDrop(event) {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  event.stopPropagation();
  openFiles(await droppedFiles(event.dataTransfer));
}

setUpMenus();
setUpButtons();
setUpKeys();
setUpOpening();
showChoices();
