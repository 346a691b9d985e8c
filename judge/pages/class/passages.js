// A pair's texts side by side, with each shared passage marked and tied to its twin.

import { make } from "../components/dom.js";
import { label } from "../components/labels.js";
import { makeListing } from "../components/listing.js";
import { maskOf } from "./masking.js";
import { nameOf, readTexts, studentsOf } from "./pairs.js";

/** @typedef {import("./pairs.js").Lines} Lines */
/** @typedef {import("./pairs.js").Party} Party */

/** A passage is brought this many pixels below the top of its pane, clear of the file's name. */
const USUAL_HEIGHT = 64;

/** The texts of one side, which scroll by themselves. */
class Pane {
  /**
   * @param {Party} party
   * @param {Lines[]} passages This side's lines of each passage.
   * @param {(index: number) => void} onPress
   */
  constructor(party, passages, onPress) {
    this.element = make("div", { class: "pane", tabindex: 0, role: "group", "aria-label": nameOf(party) });
    this.marks = passages.map((_, index) => makeMark(index, onPress));
    const mask = maskOf(studentsOf(party));
    for (const [place, { name, text, isProse }] of readTexts(party).entries()) {
      // A party has the texts of all its pairs, and this pair may have no passage in some.
      if (!passages.some((lines) => lines.text === place)) continue;
      const listing = makeListing(name, text);
      listing.classList.toggle("prose", isProse);
      const rows = [...listing.children];
      for (const [index, lines] of passages.entries()) {
        if (lines.text === place) wrap(rows.slice(lines.first - 1, lines.last), this.marks[index]);
      }
      this.element.append(make("div", {}, make("h3", {}, mask(name)), listing));
    }
  }

  /**
   * How far below the top of the pane a passage starts.
   * @param {number} index
   */
  heightOf(index) {
    return this.marks[index].getBoundingClientRect().top - this.element.getBoundingClientRect().top;
  }

  /**
   * @param {number} index
   * @param {number} height
   */
  bring(index, height) {
    this.element.scrollTop += this.heightOf(index) - height;
  }

  /** @param {number} chosen */
  choose(chosen) {
    for (const [index, mark] of this.marks.entries()) {
      mark.setAttribute("aria-current", String(index === chosen));
    }
  }
}

/**
 * @param {number} index
 * @param {(index: number) => void} onPress
 */
function makeMark(index, onPress) {
  const number = index + 1;
  const button = make("button", { "aria-label": label("passage", { number }) }, number);
  /** @param {MouseEvent} event */
  function click(event) {
    // A drag that selects text moves nothing.
    if (event.target === button || getSelection()?.isCollapsed) onPress(index);
  }
  return make("mark", { click }, button);
}

/**
 * @param {Element[]} rows
 * @param {HTMLElement} mark
 */
function wrap(rows, mark) {
  rows[0]?.before(mark);
  for (const row of rows) mark.append(row);
}

/** Both sides' panes, and the buttons that step through the passages. */
export class Passages {
  /**
   * @param {Party[]} sides
   * @param {import("./pairs.js").Passage[]} passages
   */
  constructor(sides, passages) {
    this.count = passages.length;
    this.chosen = 0;
    const linesBySide = [passages.map(({ a }) => a), passages.map(({ b }) => b)];
    /** @type {Pane[]} */
    this.panes = sides.map(
      (party, side) => new Pane(party, linesBySide[side], (index) => this.showTwin(index, side)),
    );
    this.place = make("span", { id: "passage", "aria-live": "polite" });
    this.controls = make(
      "div",
      { class: "controls" },
      this.makeStepButton(-1, "←", label("previous_passage")),
      this.makeStepButton(1, "→", label("next_passage")),
      this.place,
    );
  }

  /**
   * @param {number} step
   * @param {string} arrow
   * @param {string} title
   */
  makeStepButton(step, arrow, title) {
    const click = () => this.step(step);
    return make("button", { class: "control", title, "aria-label": title, click }, arrow);
  }

  /**
   * The first passage follows the last.
   * @param {number} step
   */
  step(step) {
    this.show((this.chosen + step + this.count) % this.count);
  }

  /**
   * Brings a passage into view on both sides. The panes must be in the page by now.
   * @param {number} index
   */
  show(index) {
    this.panes[0].bring(index, USUAL_HEIGHT);
    this.showTwin(index, 0);
  }

  /**
   * Brings a passage's twin level with it. One side stays as it is, so that nothing moves under
   * the pointer.
   * @param {number} index
   * @param {number} side
   */
  showTwin(index, side) {
    const still = this.panes[side];
    const other = this.panes[1 - side];
    // A passage that starts above its pane may have a twin that is too short to reach into view.
    const height = still.heightOf(index);
    other.bring(index, height < 0 ? USUAL_HEIGHT : height);

    this.chosen = index;
    for (const pane of this.panes) pane.choose(index);
    this.place.textContent = label("passage_place", { number: index + 1, all: this.count });
  }
}
