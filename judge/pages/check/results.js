// The results, as they arrive: a cell for each case, the chosen case in full, the verdict and the search.

import { fill, find, make, pressOnly, useOneTabStop } from "../components/dom.js";
import { label } from "../components/labels.js";
import { makeReplay } from "../components/replay.js";
import { makeSearches } from "../components/search/search.js";
import { ACCEPTED, cellText, SKIPPED } from "../components/verdicts.js";
import { makeLines, makeSpans, textOf } from "./lines.js";

/** @typedef {import("./news.js").JudgedCase} JudgedCase */
/** @typedef {import("./news.js").Line} Line */
/** @typedef {import("../components/search/data.js").DrawnSearch} DrawnSearch */

/** A run that has taken this long is pointed out. */
const SLOW_SECONDS = 3;

/** @param {string} text */
export function showStatus(text) {
  fill(find("#status"), text);
}

/** @param {Line[]} notes */
function makeNotes(notes) {
  return notes.map((line) => make("p", {}, makeSpans(line)));
}

/**
 * It takes the place of any earlier conclusion.
 * @param {import("./news.js").Conclusion} conclusion
 */
function showConclusion({ verdict, table, notes, report }) {
  const phrases = verdict.map((line) => make("span", {}, makeSpans(line)));
  fill(find("#verdict"), phrases);
  fill(find("#table"), makeLines(table));
  document.querySelector("#advice")?.remove();
  find("#notes").append(make("div", { id: "advice" }, makeNotes(notes)));
  if (report) fill(find("#report"), JSON.stringify(report));
}

/** @param {DrawnSearch[]} searches */
function showSearches(searches) {
  const isEmpty = searches.length === 0;
  find("#watched").hidden = isEmpty;
  find("#to-search").hidden = isEmpty;
  fill(find("#watched"), !isEmpty && makeSearches(searches));
}

/** @param {string} cause */
function showBroken(cause) {
  find("#broken").hidden = false;
  find("#broken pre").append(`${cause}\n`);
}

/** @param {Line[][]} rows */
function makeComparison(rows) {
  const entries = rows.map(([name, value]) => [
    make("dt", { class: "faint" }, makeSpans(name)),
    make("dd", {}, make("pre", {}, makeSpans(value))),
  ]);
  return make("dl", { class: "compare" }, entries);
}

/** @param {JudgedCase} judged */
function fails({ letter }) {
  return letter !== ACCEPTED && letter !== SKIPPED;
}

export class Results {
  /** @param {(board: string) => void} tryBoard Runs the program on one board. */
  constructor(tryBoard) {
    this.tryBoard = tryBoard;
    /** @type {HTMLElement[]} */
    this.cells = [];
    this.boardsTried = 0;
    /** @type {JudgedCase | null} */
    this.shownCase = null;
    this.hasStudentPicked = false;
    this.isWatching = false;
    /** @type {DrawnSearch[]} */
    this.searches = [];
  }

  /** @param {number} [cases] How many are to come. */
  clear(cases = 0) {
    this.cells = Array.from({ length: cases }, () =>
      make("button", { class: `cell ${SKIPPED}`, disabled: true }),
    );
    this.boardsTried = 0;
    this.shownCase = null;
    this.hasStudentPicked = false;
    this.isWatching = false;
    this.searches = [];
    showSearches(this.searches);
    for (const id of ["#verdict", "#notes", "#table", "#case", "#report"]) find(id).replaceChildren();
    fill(find("#strip"), this.cells);
  }

  /** @param {import("./news.js").News} news */
  show(news) {
    if ("start" in news) {
      this.clear(news.start.cases);
    } else if ("case" in news) {
      this.addCase(news.case);
    } else if ("boards" in news) {
      this.boardsTried += news.boards;
      showStatus(label("hunting", { count: this.boardsTried }));
    } else if ("runningFor" in news) {
      const seconds = news.runningFor;
      // A run that is watched is slow through no fault of the program's.
      if (seconds >= SLOW_SECONDS && !this.isWatching) showStatus(label("still_running", { seconds }));
    } else if ("notes" in news) {
      find("#notes").append(...makeNotes(news.notes));
    } else if ("watching" in news) {
      this.isWatching = true;
      showStatus(label("watching"));
    } else if ("search" in news) {
      this.searches.push(news.search);
      showSearches(this.searches);
    } else if ("conclusion" in news) {
      showConclusion(news.conclusion);
    } else if ("broken" in news) {
      showBroken(news.broken);
    }
  }

  /**
   * Until the student picks one, the first failure is shown, or else the first case.
   * @param {JudgedCase} judged
   */
  addCase(judged) {
    // A hunt has no cells.
    if (judged.number <= this.cells.length) this.fillCell(judged);
    if (this.shownCase === null) {
      this.showCase(judged);
    } else if (!this.hasStudentPicked && fails(judged) && !fails(this.shownCase)) {
      this.showCase(judged);
    }
  }

  /** @param {JudgedCase} judged */
  fillCell(judged) {
    const click = () => {
      this.hasStudentPicked = true;
      this.showCase(judged);
    };
    const title = textOf(judged.heading);
    const cell = make(
      "button",
      { class: `cell ${judged.letter}`, title, "aria-label": title, click },
      cellText(judged.letter),
    );
    const index = judged.number - 1;
    this.cells[index].replaceWith(cell);
    this.cells[index] = cell;
    useOneTabStop(find("#strip"));

    const done = judged.number;
    const all = this.cells.length;
    showStatus(done < all ? label("running", { done, all }) : label("examining"));
  }

  /** @param {JudgedCase} judged */
  showCase(judged) {
    this.shownCase = judged;
    pressOnly(this.cells, judged.number - 1);
    const heading = make("h2", {}, makeSpans(judged.heading));
    fill(find("#case"), heading, judged.details && this.makeDetails(judged.details));
  }

  /** @param {import("./news.js").RunDetails} details */
  makeDetails({ message, rows, quoted, puzzle, board, path }) {
    const account = make("div", {}, make("p", {}, message), makeComparison(rows));
    const isOneBoardAlready = this.cells.length === 1;
    if (board && !isOneBoardAlready) {
      const click = () => this.tryBoard(board);
      account.append(make("button", { class: "control", click }, label("try_this_board")));
    }
    const replay = puzzle && makeReplay(puzzle, path);
    return [makeLines(quoted), make("div", { class: "panels" }, account, replay)];
  }
}
