// Runs the worker. A page that is opened as a file cannot interrupt one, so a run that does not stop
// costs the worker. The next replays the runs so far from a journal, and the core comes to the same point.

import { find } from "../components/dom.js";
import { coreWasm, problems, pythonAssets } from "./assets.js";

/** @typedef {import("../worker/messages.js").JournalEntry} JournalEntry */
/** @typedef {import("../worker/messages.js").ToWorker} ToWorker */
/** @typedef {import("../worker/messages.js").Prints} Prints */
/**
 * @typedef {object} Task
 * @property {import("./news.js").Request} request
 * @property {File[]} dropped
 * @property {JournalEntry[]} journal
 * @property {(news: import("./news.js").News) => void} hear
 * @property {number} newsHeard How many of the core's messages have been passed on to `hear`.
 * @property {() => void} end
 */

/** How long past its limit a run may go, while the worker tries to stop it by itself. */
const GRACE_SECONDS = 1.5;

/** @type {Task[]} The first is under way, and the others wait. */
const tasks = [];
/** @type {WorkerLink | null} */
let link = null;
let watchdog = 0;
let clock = 0;
/** @type {Prints | null} This is null unless a run is under way. */
let prints = null;

/** One worker. Once another has taken its place, nothing more is heard from it. */
class WorkerLink {
  constructor() {
    const source = encodeURIComponent(find("#worker").textContent ?? "");
    this.worker = new Worker(`data:text/javascript;charset=utf-8,${source}`, { type: "module" });
    this.worker.onmessage = (event) => {
      if (link === this) receive(event.data, this);
    };
    this.worker.onerror = (event) => {
      if (link === this) fail(event.message);
    };
    this.hasPython = false;
    /** This counts the messages of the task that it is on. */
    this.newsSent = 0;
    this.sending = Promise.resolve();
    this.send(coreWasm.then((wasm) => ({ kind: "core", wasm })));
  }

  /**
   * Messages are sent in the order of the calls, even if an earlier one is not ready yet.
   * @param {ToWorker | Promise<ToWorker>} message
   */
  send(message) {
    this.sending = this.sending
      .then(async () => this.worker.postMessage(await message))
      .catch((error) => fail(String(error)));
  }

  startPython() {
    if (this.hasPython) return;
    this.hasPython = true;
    this.send(pythonAssets.then((assets) => ({ kind: "python", assets })));
  }
}

/** @param {Task} task */
function runsAProgram({ request }) {
  return "files" in request;
}

/** Gives the first task to the worker. If none waits, Python is started, so that it is ready. */
function goOn() {
  link ??= new WorkerLink();
  if (tasks.length === 0) {
    link.startPython();
    return;
  }
  const { request, dropped, journal } = tasks[0];
  if (runsAProgram(tasks[0])) link.startPython();
  const problem = problems[request.problem];
  link.newsSent = 0;
  link.send({ kind: "task", task: { request, dropped, journal: [...journal], problem } });
}

function finishTask() {
  const finished = tasks.shift();
  goOn();
  finished?.end();
}

/** @param {number} allowedSeconds */
function beginRun(allowedSeconds) {
  prints = { stdout: "", stderr: "" };
  const began = Date.now();
  function tick() {
    const seconds = Math.round((Date.now() - began) / 1000);
    tasks[0]?.hear({ runningFor: seconds });
  }
  clock = setInterval(tick, 1000);
  watchdog = setTimeout(() => giveUpOnTheRun(allowedSeconds), (allowedSeconds + GRACE_SECONDS) * 1000);
}

function endRun() {
  prints = null;
  clearTimeout(watchdog);
  clearInterval(clock);
}

function endWorker() {
  endRun();
  link?.worker.terminate();
  link = null;
}

/**
 * Ends every task, because the page itself is at fault.
 * @param {string} cause
 */
function fail(cause) {
  endWorker();
  for (const task of tasks.splice(0)) {
    task.hear({ broken: cause });
    task.end();
  }
}

/**
 * Records the run as stopped at its time limit, and lets a new worker go on from there.
 * @param {number} seconds
 */
function giveUpOnTheRun(seconds) {
  tasks[0].journal.push({
    ending: { Stopped: "Cpu" },
    seconds,
    spent: seconds,
    memory: 0,
    inputWanted: "Unknown",
    stdout: prints?.stdout ?? "",
    stderr: prints?.stderr ?? "",
    channel: "",
    file: null,
    differences: [],
  });
  endWorker();
  goOn();
}

/**
 * A worker that takes over a task says it all again, and only what is new is passed on.
 * @param {import("./news.js").News} news
 * @param {WorkerLink} sender
 */
function passOn(news, sender) {
  sender.newsSent += 1;
  if (sender.newsSent <= tasks[0].newsHeard) return;
  tasks[0].newsHeard += 1;
  tasks[0].hear(news);
}

/**
 * @param {import("../worker/messages.js").FromWorker} message
 * @param {WorkerLink} sender
 */
function receive(message, sender) {
  switch (message.kind) {
    case "news":
      passOn(message.news, sender);
      break;
    case "running":
      beginRun(message.allowedSeconds);
      break;
    case "printed":
      prints = message.prints;
      break;
    case "ran":
      endRun();
      tasks[0].journal.push(message.entry);
      break;
    case "done":
      finishTask();
      break;
    case "spoilt":
      endWorker();
      goOn();
      break;
    case "failed":
      fail(message.cause);
      break;
  }
}

/**
 * Puts a request to the core. The promise is fulfilled when that has ended, in whatever way.
 * @param {Task["request"]} request
 * @param {Task["hear"]} hear
 * @param {object} [more]
 * @param {File[]} [more.dropped] The files that a request to open names.
 * @param {JournalEntry[]} [more.journal] Each run is added to it. One that is in it is not made again.
 * @returns {Promise<void>}
 */
export function ask(request, hear, { dropped = [], journal = [] } = {}) {
  return new Promise((end) => {
    tasks.push({ request, dropped, journal, hear, newsHeard: 0, end });
    if (tasks.length === 1) goOn();
  });
}

/** What the run that is under way has printed, or null between runs. */
export function printsSoFar() {
  return prints;
}

/** Ends the check, hunt or watch that is under way, if one is. */
export function stop() {
  if (tasks.length === 0 || !runsAProgram(tasks[0])) return;
  endWorker();
  finishTask();
}
