// Runs the worker. A page that is opened as a file cannot interrupt one, so a run that does not stop
// costs the worker. The next replays the runs so far from a journal, and the core comes to the same point.

import { find, readData } from "../../../classroom/src/outputs/page/script/dom.js";

/** @typedef {import("./news.js").News} News */
/**
 * @typedef {object} Task
 * @property {{action: string, problem: string, locale: string} & Record<string, unknown>} request
 * @property {File[]} dropped
 * @property {object[]} journal
 * @property {(news: News) => void} hear
 * @property {() => void} end
 */

/** For the worker to stop a run by itself. */
const GRACE_SECONDS = 1.5;
const PYTHON_ASSETS = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json", "driver.py", "numpy.whl"];

/** @type {Record<string, Record<string, string>>} */
export const problems = readData("problems");

/** @param {string} name */
async function unpacked(name) {
  const packed = await fetch(`data:application/gzip;base64,${find(`[data-asset="${name}"]`).textContent}`);
  return new Uint8Array(await new Response(packed.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}

/** @param {string[]} names */
const assetsOf = async (names) => ({ assets: Object.fromEntries(await Promise.all(names.map(async (name) => [name, await unpacked(name)]))) });

const forTheCore = assetsOf(["core.wasm"]);
const forPython = assetsOf(PYTHON_ASSETS);
/** @type {Task[]} The first is under way. */
const tasks = [];
/** @type {{worker: Worker, sent: Promise<void>, hasPython: boolean} | undefined} */
let current;
let watchdog = 0;
let clock = 0;

/** @param {Promise<object> | object} message Each is sent in its turn. */
function send(message) {
  if (!current) return;
  const { worker, sent } = current;
  current.sent = sent.then(async () => worker.postMessage(await message)).catch((error) => fail(String(error)));
}

function startPython() {
  if (!current || current.hasPython) return;
  current.hasPython = true;
  send(forPython);
}

/** Python is started while nothing waits, so that it is ready. */
function goOn() {
  if (!current) {
    const worker = new Worker(`data:text/javascript;charset=utf-8,${encodeURIComponent(find("#worker").textContent ?? "")}`, { type: "module" });
    worker.onmessage = ({ data }) => worker === current?.worker && receive(data);
    worker.onerror = ({ message }) => worker === current?.worker && fail(message);
    current = { worker, sent: Promise.resolve(), hasPython: false };
    send(forTheCore);
  }
  const [task] = tasks;
  if (!task || ["check", "hunt"].includes(task.request.action)) startPython();
  if (task) send({ task: { request: task.request, dropped: task.dropped, journal: [...task.journal], problem: problems[task.request.problem] } });
}

/** @param {number} allowed Seconds. */
function startTimers(allowed) {
  const began = Date.now();
  watchdog = setTimeout(() => giveUpOnTheRun(allowed), (allowed + GRACE_SECONDS) * 1000);
  clock = setInterval(() => tasks[0]?.hear({ runningFor: Math.round((Date.now() - began) / 1000) }), 1000);
}

function stopTimers() {
  clearTimeout(watchdog);
  clearInterval(clock);
}

function endWorker() {
  stopTimers();
  current?.worker.terminate();
  current = undefined;
}

/** @param {string} cause */
function fail(cause) {
  endWorker();
  for (const task of tasks.splice(0)) {
    task.hear({ broken: cause });
    task.end();
  }
}

/** @param {number} seconds */
function giveUpOnTheRun(seconds) {
  tasks[0].journal.push({ ending: { Stopped: "Cpu" }, seconds, spent: seconds, memory: 0, stdout: "", stderr: "", channel: "", file: null });
  endWorker();
  goOn();
}

/** @param {{news?: News, running?: number, ran?: object, done?: true, isSpoilt?: true, failed?: string}} message */
function receive({ news, running, ran, done, isSpoilt, failed }) {
  if (news) tasks[0].hear(news);
  if (running) startTimers(running);
  if (ran) {
    stopTimers();
    tasks[0].journal.push(ran);
  }
  if (failed) fail(failed);
  if (isSpoilt) endWorker();
  const finished = done && tasks.shift();
  if (done || isSpoilt) goOn();
  if (finished) finished.end();
}

/**
 * @param {Task["request"]} request
 * @param {Task["hear"]} hear It may hear the same news again, from the start.
 * @param {{dropped?: File[], journal?: object[]}} [more] With an earlier journal, nothing is run again.
 * @returns {Promise<void>}
 */
export function ask(request, hear, { dropped = [], journal = [] } = {}) {
  return new Promise((end) => {
    if (tasks.push({ request, dropped, journal, hear, end }) === 1) goOn();
  });
}

/** Ends what is under way. */
export function stop() {
  if (!["check", "hunt"].includes(tasks[0]?.request.action)) return;
  endWorker();
  const stopped = tasks.shift();
  goOn();
  stopped?.end();
}
