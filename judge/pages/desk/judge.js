// The judge behind the page: what can be asked of it, and its state, which is read over and over.
// The command's `desk/` is the other end.

import { readData } from "../components/dom.js";
import { label } from "../components/labels.js";

/**
 * @typedef {object} Introduction
 * @property {string} lang
 * @property {Record<string, string>} labels
 * @property {string} folder The results folder.
 * @property {boolean} hasResults
 * @property {string | null} edition That of the class which this page holds.
 * @property {string[]} hintCodes
 */

/** @typedef {"download" | "work" | "gradebook" | "marks" | "editedMarks"} Role */
/** @typedef {Omit<import("../class/course.js").RubricLine, "name">} Line */
/**
 * @typedef {object} Rules
 * @property {string | null} due
 * @property {string | null} time_zone
 * @property {number} late_per_day
 * @property {number} adapted
 */
/** @typedef {Partial<Rules> & {items?: [string, number][]}} Settings */
/**
 * @typedef {{addLine: Line} | {editLine: [string, Line]} | {removeLine: string} | {void: string}
 *   | {unvoid: string} | {set: Settings}} RuleChange
 */
/**
 * @typedef {"refresh" | {give: {upload: number, roles: Record<string, Role>}} | {withdraw: string}
 *   | {rules: RuleChange}} Change
 */
/**
 * @typedef {object} Order
 * @property {Change} change
 * @property {{folder: string} | {bundled: string} | {withNewCases: string}} [problem]
 * @property {Record<string, string | number>} [choices] The answers to the gradebook's questions.
 */

/** @typedef {{choice: "column" | "id_column" | "sheet" | "out_of", options: string[]}} Question */
/** @typedef {{causes: string[], advice: string[], question?: Question | null}} Failure */
/** @typedef {{id: string, name: string, from: number, to: number | null, measure: "score" | "cases"}} Fall */
/**
 * @typedef {{stage: "reading" | "answered" | "writing" | "done" | "declined"}
 *   | {stage: "running", done: number, all: number, secondsLeft: number | null}
 *   | {stage: "asking", falls: Fall[]} | {stage: "failed", failure: Failure}} Stage
 */
/** @typedef {Stage & {number: number}} Job */

/**
 * @typedef {object} Published
 * @property {string | null} gradebook The name of the filled copy.
 * @property {string | null} feedbackUpload
 * @property {string} gradebookNotes It says how that was filled in.
 * @property {number} withoutScores How many students have no score.
 * @property {string[]} steps How to return the marks.
 * @property {string[]} notices
 * @property {{path: string, senders: string}[]} given
 * @property {Record<string, {name: string, students: number}>} hints Those that anyone has, by code.
 */

/**
 * @typedef {Pick<import("../class/course.js").Student, "sheet" | "disputed" | "history">
 *   & {historyLines: string[], conflict: string | null}} Row
 */

/**
 * @typedef {object} State
 * @property {Job} job The last that began.
 * @property {string | null} edition That of the class which the judge would now serve.
 * @property {Published | null} published
 * @property {boolean} hasUnpublishedMarks Whether the files in the folder lack any.
 * @property {Rules} rules
 * @property {import("../class/course.js").RubricLine[]} rubric
 * @property {{entry: number, size: number}} seen How much of the record this tells of.
 * @property {Row[]} rows Those that have changed since the state before.
 */

const BUSY_INTERVAL_MS = 250;
const IDLE_INTERVAL_MS = 1500;
const REFUSED = 409;

/** @type {Introduction} */
export const desk = readData("desk");

/** The judge has refused, or has not answered. */
export class JudgeError extends Error {
  /** @param {Failure} failure */
  constructor(failure) {
    super(failure.causes.join("\n"));
    this.failure = failure;
  }
}

/** @param {unknown} error */
export function failureOf(error) {
  return error instanceof JudgeError ? error.failure : { causes: [String(error)], advice: [] };
}

/**
 * @param {"GET" | "POST" | "PUT" | "DELETE"} method
 * @param {string} path
 * @param {unknown} [body] A file is sent as it is, and anything else as JSON.
 * @returns {Promise<any>}
 */
export async function ask(method, path, body) {
  /** @type {RequestInit} */
  const request = { method };
  if (body instanceof Blob) {
    request.body = body;
  } else if (body !== undefined) {
    request.body = JSON.stringify(body);
    request.headers = { "Content-Type": "application/json" };
  }
  const response = await fetch(path, request).catch(() => null);
  if (response?.ok) return response.json();
  if (response?.status === REFUSED) throw new JudgeError(await response.json());
  throw new JudgeError({ causes: [label("desk_unreachable")], advice: [] });
}

/** @param {Job} job */
export function hasEnded({ stage }) {
  return stage === "done" || stage === "declined" || stage === "failed";
}

/** @type {State | null} */
let state = null;
let isReachable = true;
let seen = { entry: document.getElementById("last-entry") ? readData("last-entry") : 0, size: 0 };
let timer = 0;
/** Each reading waits for the one before it, so that an older state never follows a newer. */
let lastReading = Promise.resolve();
/** @type {Set<(state: State) => void>} */
const listeners = new Set();
/** @type {((isReachable: boolean) => void)[]} */
const contactListeners = [];

/** It is null until the judge has first answered. */
export function latestState() {
  return state;
}

/**
 * Gives a function that ends the listening.
 * @param {(state: State) => void} listener
 */
export function whenTheStateIsRead(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** @param {(isReachable: boolean) => void} listener */
export function whenContactChanges(listener) {
  contactListeners.push(listener);
}

async function readTheStateOnce() {
  /** @type {State | null} */
  const fresh = await ask("GET", `state?entry=${seen.entry}&size=${seen.size}`).catch(() => null);
  const isBusy = fresh !== null && !hasEnded(fresh.job) && fresh.job.stage !== "asking";
  clearTimeout(timer);
  timer = setTimeout(readTheState, isBusy ? BUSY_INTERVAL_MS : IDLE_INTERVAL_MS);
  if (isReachable !== (fresh !== null)) {
    isReachable = fresh !== null;
    for (const listener of contactListeners) listener(isReachable);
  }
  if (!fresh) return;
  state = fresh;
  seen = fresh.seen;
  for (const listener of [...listeners]) listener(fresh);
}

/** Reads it now, and from then on at intervals. */
export function readTheState() {
  lastReading = lastReading.then(readTheStateOnce).catch(reportError);
  return lastReading;
}

/**
 * Starts the reading, and waits for the judge to answer.
 * @returns {Promise<State>}
 */
export function firstState() {
  return new Promise((resolve) => {
    whenTheStateIsRead(resolve);
    readTheState();
  });
}
