// The results, as they arrive: a cell for each case, the chosen case in full, and then the verdict.

import { asOneTabStop, fill, find, label, make, press } from "../../../classroom/src/outputs/page/script/dom.js";
import { makeReplay } from "../../../classroom/src/outputs/page/script/replay.js";
import { makeLines, styled } from "./news.js";

/** @typedef {import("./news.js").Case} Case */

const SLOW_SECONDS = 3;
const results = { cells: /** @type {HTMLElement[]} */ ([]), count: 0, shown: /** @type {Case | null} */ (null), isPicked: false };
export const actions = { tryBoard: (/** @type {string} */ _board) => {} };

/** @param {string} text */
export const showStatus = (text) => fill(find("#status"), text);

/** @param {number} cases */
export function clearResults(cases) {
  const cells = Array.from({ length: cases }, () => make("button", { class: "cell S", disabled: true }));
  Object.assign(results, { cells, count: 0, shown: null, isPicked: false });
  for (const id of ["verdict", "notes", "table", "case", "report"]) fill(find(`#${id}`));
  fill(find("#strip"), cells);
}

/** @param {Case} chosen */
function showCase(chosen) {
  const { heading, details, number } = chosen;
  results.shown = chosen;
  press(results.cells, number - 1);
  const rows = details?.rows.map(([name, line]) => [make("dt", { class: "faint" }, styled(name)), make("dd", {}, make("pre", {}, styled(line)))]);
  const board = details?.board;
  const again = board && results.cells.length !== 1 && make("button", { class: "control", click: () => actions.tryBoard(board) }, label("try_this_board"));
  const told = make("div", {}, make("p", {}, details?.message), make("dl", { class: "compare" }, rows), again);
  const replay = details?.puzzle && makeReplay(details.puzzle, details.path ?? undefined);
  fill(find("#case"), make("h2", {}, styled(heading)), details && makeLines(details.quoted), make("div", { class: "panels" }, told, replay));
}

/**
 * Until the student picks one, the first failure is shown, or else the first case.
 * @param {Case} next
 */
function addCase(next) {
  const fails = (/** @type {Case} */ { letter }) => !"AS".includes(letter);
  function click() {
    results.isPicked = true;
    showCase(next);
  }
  const old = results.cells[next.number - 1];
  if (old) {
    const title = make("p", {}, styled(next.heading)).textContent ?? "";
    results.cells[next.number - 1] = make("button", { class: `cell ${next.letter}`, title, "aria-label": title, click }, { A: "✓", S: "–" }[next.letter] ?? next.letter);
    old.replaceWith(results.cells[next.number - 1]);
    asOneTabStop(find("#strip"));
    showStatus(next.number < results.cells.length ? label("running", { done: next.number, all: results.cells.length }) : label("examining"));
  }
  if (!results.shown || (!results.isPicked && fails(next) && !fails(results.shown))) showCase(next);
}

/** @param {import("./news.js").News} news */
export function showNews({ start, case: next, boards, runningFor = 0, verdict, table, notes, report, broken }) {
  if (start) clearResults(start.cases);
  if (next) addCase(next);
  if (boards) {
    results.count += boards;
    showStatus(label("hunting", { count: results.count }));
  }
  if (runningFor >= SLOW_SECONDS) showStatus(label("still_running", { seconds: runningFor }));
  if (verdict) fill(find("#verdict"), verdict.map((line) => make("span", {}, styled(line))));
  if (table) fill(find("#table"), makeLines(table));
  find("#notes").append(...(notes ?? []).map((line) => make("p", {}, styled(line))));
  if (report) fill(find("#report"), JSON.stringify(report));
  if (broken) {
    find("#broken").hidden = false;
    find("#broken pre").append(`${broken}\n`);
  }
}
