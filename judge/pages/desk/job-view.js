// Shows how a job is going: its progress, its question, or why it has failed.

import { fill, make } from "../components/dom.js";
import { label } from "../components/labels.js";
import { ask, failureOf, hasEnded, readTheState } from "./judge.js";

/** @typedef {import("./judge.js").Job} Job */
/** @typedef {import("./judge.js").Order} Order */
/** @typedef {import("./judge.js").Fall} Fall */

/** @param {number} seconds */
function asMinutes(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {Job} job */
function makeProgress(job) {
  if (job.stage !== "running" || job.done >= job.all) {
    const text = job.stage === "reading" ? label("desk_reading") : label("desk_writing");
    return [make("p", {}, text), make("progress")];
  }
  const left = job.secondsLeft !== null && label("desk_time_left", { left: asMinutes(job.secondsLeft) });
  return [
    make(
      "p",
      {},
      label("desk_running", { done: job.done, all: job.all }),
      " ",
      make("span", { class: "faint" }, left),
    ),
    make("progress", { value: job.done, max: job.all }),
  ];
}

/** @param {import("./judge.js").Question["choice"]} choice */
function wordsOf(choice) {
  if (choice === "column") return label("desk_ask_column");
  if (choice === "id_column") return label("desk_ask_id_column");
  if (choice === "sheet") return label("desk_ask_sheet");
  return label("desk_ask_out_of");
}

export class JobView {
  /**
   * @param {object} options
   * @param {(fall: Fall) => string} options.nameOf
   * @param {(job: Job) => void} [options.onChange] It hears of each stage that is shown.
   */
  constructor({ nameOf, onChange = () => {} }) {
    this.nameOf = nameOf;
    this.onChange = onChange;
    this.element = make("div", { class: "job", role: "status" });
    /**
     * The last that this view has sent. The question of a job that began elsewhere cannot be answered here.
     * @type {Order | null}
     */
    this.order = null;
    /** It shows the jobs from this number on. */
    this.firstNumber = Infinity;
    this.shown = "";
  }

  /**
   * Shows every job from this number on, whoever has started it.
   * @param {number} number
   */
  followFrom(number) {
    this.firstNumber = number;
  }

  clear() {
    this.firstNumber = Infinity;
    this.shown = "";
    fill(this.element);
  }

  /** @param {Order} order */
  async start(order) {
    this.order = order;
    try {
      this.followFrom(await ask("POST", "jobs", order));
      await readTheState();
    } catch (error) {
      this.showFailure(failureOf(error));
    }
  }

  /** @param {import("./judge.js").Failure} failure */
  showFailure(failure) {
    this.firstNumber = Infinity;
    this.draw({ number: 0, stage: "failed", failure });
  }

  /**
   * Its owner calls this with each state that is read.
   * @param {Job} job
   */
  show(job) {
    // To draw the same again would take the focus from its buttons.
    if (job.number >= this.firstNumber && JSON.stringify(job) !== this.shown) this.draw(job);
  }

  /** @param {Job} job */
  draw(job) {
    this.shown = JSON.stringify(job);
    if (job.stage === "asking") {
      fill(this.element, this.makeFalls(job.number, job.falls));
    } else if (job.stage === "failed") {
      fill(this.element, this.makeFailure(job.failure));
    } else if (job.stage === "declined") {
      fill(this.element, make("p", {}, label("desk_declined")));
    } else {
      fill(this.element, !hasEnded(job) && makeProgress(job));
    }
    this.onChange(job);
  }

  /**
   * @param {number} number That of the question.
   * @param {boolean} mayFall
   */
  async answer(number, mayFall) {
    await ask("POST", "answer", { number, mayFall }).catch((error) => this.showFailure(failureOf(error)));
    await readTheState();
  }

  /** Puts the focus on what the job waits for, if it waits. */
  takeFocus() {
    /** @type {HTMLElement | null} */
    const control = this.element.querySelector("button, input");
    control?.focus();
  }

  /**
   * @param {number} number
   * @param {Fall[]} falls
   */
  makeFalls(number, falls) {
    const answer = (/** @type {boolean} */ mayFall) => this.answer(number, mayFall);
    const titles = [label("desk_student"), label("desk_now"), label("desk_then"), ""];
    const rows = falls.map((fall) =>
      make(
        "tr",
        {},
        make("td", {}, this.nameOf(fall)),
        make("td", {}, fall.from),
        make("td", {}, fall.to ?? label("desk_no_score")),
        make("td", { class: "faint" }, fall.measure === "cases" && label("desk_on_the_cases")),
      ),
    );
    const header = make(
      "tr",
      {},
      titles.map((title) => make("th", {}, title)),
    );
    return [
      make("h3", {}, label("desk_falls", { count: falls.length })),
      make("p", { class: "faint" }, label("desk_falls_note")),
      make("div", { class: "falls" }, make("table", {}, header, rows)),
      make(
        "div",
        { class: "controls" },
        make("button", { class: "control", click: () => answer(false) }, label("desk_keep")),
        make("button", { class: "control main", click: () => answer(true) }, label("desk_let_fall")),
      ),
    ];
  }

  /** @param {import("./judge.js").Failure} failure */
  makeFailure({ causes, advice, question }) {
    const causesInWords = causes.map((cause) => make("p", {}, cause));
    if (question && this.order)
      return [make("div", { class: "faint" }, causesInWords), this.makeQuestion(this.order, question)];
    const adviceInWords = advice.map((text) => make("p", { class: "faint" }, text));
    return make("div", { class: "failure" }, causesInWords, adviceInWords);
  }

  /**
   * @param {Order} order
   * @param {import("./judge.js").Question} question
   */
  makeQuestion(order, { choice, options }) {
    /** @param {string | number} value */
    const answer = (value) => {
      this.start({ ...order, choices: { ...order.choices, [choice]: value } });
    };
    const buttons = options.map((option) =>
      make("button", { class: "control", click: () => answer(option) }, option),
    );
    const box = make("input", { required: "", "aria-label": wordsOf(choice) });
    if (choice === "out_of") Object.assign(box, { type: "number", min: "0.01", step: "any" });
    if (options.length > 0) box.placeholder = label("desk_or_type");
    /** @param {Event} event */
    function submit(event) {
      event.preventDefault();
      answer(choice === "out_of" ? box.valueAsNumber : box.value);
    }
    const go = make("button", { class: "control" }, label("desk_continue"));
    return [
      make("h3", {}, wordsOf(choice)),
      make("div", { class: "controls options" }, buttons),
      make("form", { class: "controls", submit }, box, go),
    ];
  }
}
