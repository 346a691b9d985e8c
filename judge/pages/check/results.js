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

/** @typedef {import("./news.js").FailingLine} FailingLine */
/**
 * What the results can ask of the rest of the page.
 * @typedef {object} Actions
 * @property {(board: string) => void} tryBoard Runs the program on one board.
 * @property {(failing: FailingLine | null) => void} markLine
 * @property {(failing: FailingLine) => void} goToLine
 */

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

/** @param {Line[][]} groups */
function makeGroups(groups) {
  if (groups.length === 0) return null;
  const rows = groups.map((cells) =>
    make(
      "tr",
      {},
      cells.map((cell) => make("td", {}, makeSpans(cell))),
    ),
  );
  return make("table", {}, rows);
}

/**
 * @param {import("../worker/messages.js").Prints} prints Each stream has a character for each byte.
 */
function makePrints({ stdout, stderr }) {
  const streams = [stdout, stderr].filter((stream) => stream !== "");
  if (streams.length === 0) return make("p", { class: "faint" }, label("printed_nothing"));
  const quotes = streams.map((stream) => {
    const bytes = Uint8Array.from(stream, (character) => character.charCodeAt(0));
    return make("pre", { class: "quote", tabindex: 0 }, new TextDecoder().decode(bytes));
  });
  return [make("h2", {}, label("printed_so_far")), quotes];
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
  /** @param {Actions} actions */
  constructor(actions) {
    this.actions = actions;
    /** @type {HTMLElement[]} */
    this.cells = [];
    this.boardsTried = 0;
    /** @type {JudgedCase | null} */
    this.shownCase = null;
    this.hasStudentPicked = false;
    /** @type {"cases" | import("./news.js").Stage} */
    this.stage = "cases";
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
    this.stage = "cases";
    this.searches = [];
    showSearches(this.searches);
    for (const part of document.querySelectorAll("#results .result")) part.replaceChildren();
    fill(find("#strip"), this.cells);
    this.actions.markLine(null);
  }

  /**
   * Whatever has been found stays.
   * @param {import("../worker/messages.js").Prints | null} prints These are of the run that was stopped.
   */
  showStopped(prints) {
    const hasAVerdict = find("#verdict").hasChildNodes();
    showStatus(hasAVerdict && this.stage !== "cases" ? label("stopped_hints") : label("stopped"));
    // The runs for hints are on boards, and in forms, that the student has not asked for.
    if (prints && this.stage === "cases") fill(find("#prints"), makePrints(prints));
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
      // A run for hints may be slow through no fault of the program's.
      if (seconds >= SLOW_SECONDS && this.stage === "cases") showStatus(label("still_running", { seconds }));
    } else if ("notes" in news) {
      find("#notes").append(...makeNotes(news.notes));
    } else if ("stage" in news) {
      this.stage = news.stage;
      showStatus(news.stage === "hints" ? label("examining") : label("watching"));
    } else if ("advice" in news) {
      fill(find("#advice"), makeNotes(news.advice));
    } else if ("report" in news) {
      fill(find("#report"), JSON.stringify(news.report));
    } else if ("search" in news) {
      this.searches.push(news.search);
      showSearches(this.searches);
    } else if ("conclusion" in news) {
      this.showConclusion(news.conclusion);
    } else if ("broken" in news) {
      showBroken(news.broken);
    }
  }

  /** @param {import("./news.js").Conclusion} conclusion */
  showConclusion({ verdict, notes, compileErrors, failingLine, groups }) {
    const phrases = verdict.map((line) => make("span", {}, makeSpans(line)));
    fill(find("#verdict"), phrases);
    if (this.shownCase === null) fill(find("#strip"));
    find("#notes").append(...makeNotes(notes));
    fill(find("#compile-errors"), makeLines(compileErrors), failingLine && this.makeLinkTo(failingLine));
    fill(find("#groups"), makeGroups(groups));
    if (failingLine) this.actions.markLine(failingLine);
  }

  /** @param {FailingLine} failing */
  makeLinkTo(failing) {
    const text = label("go_to_line", { line: failing.line, file: failing.file });
    return make("button", { class: "link to-line", click: () => this.actions.goToLine(failing) }, text);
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
    const attributes = { class: `cell ${judged.letter ?? "doubtful"}`, title, "aria-label": title, click };
    const cell = make("button", attributes, judged.letter ? cellText(judged.letter) : "?");
    const index = judged.number - 1;
    this.cells[index].replaceWith(cell);
    this.cells[index] = cell;
    useOneTabStop(find("#strip"));

    const done = judged.number;
    const all = this.cells.length;
    showStatus(label("running", { done, all }));
  }

  /** @param {JudgedCase} judged */
  showCase(judged) {
    this.shownCase = judged;
    pressOnly(this.cells, judged.number - 1);
    const heading = make("h2", {}, makeSpans(judged.heading));
    fill(find("#case"), heading, judged.details && this.makeDetails(judged.details));
    this.actions.markLine(judged.details?.failingLine ?? null);
  }

  /** @param {import("./news.js").RunDetails} details */
  makeDetails({ message, rows, quoted, failingLine, puzzle, board, path }) {
    const account = make("div", {}, make("p", {}, message), makeComparison(rows));
    const isOneBoardAlready = this.cells.length === 1;
    if (board && !isOneBoardAlready) {
      const click = () => this.actions.tryBoard(board);
      account.append(make("button", { class: "control", click }, label("try_this_board")));
    }
    const replay = puzzle && makeReplay(puzzle, path);
    const link = failingLine && this.makeLinkTo(failingLine);
    return [makeLines(quoted), link, make("div", { class: "panels" }, account, replay)];
  }
}
