// The worker starts here. The core asks, and this answers, with Python where it must.

import { loadCore } from "./core.js";
import { loadPython } from "./python.js";

/** @typedef {import("./messages.js").Job} Job */

/** This is thrown through the core, to leave its task to another worker. */
const SPOILT = new Error("the worker must be replaced");

// The page sends the core first, and Python before any task that runs a program.
/** @type {() => void} */
let serve;
/** @type {import("./python.js").Python} */
let python;
/** @type {import("./messages.js").Task} */
let task;
/** The runs of this task so far, and the time that they took. Replayed runs count too. */
let progress = { runs: 0, seconds: 0 };

/** @param {import("./messages.js").FromWorker} message */
function tellThePage(message) {
  postMessage(message);
}

/** @param {Job} job */
function runAfresh(job) {
  const began = performance.now();
  python.prepare(job);
  tellThePage({ kind: "running", allowedSeconds: job.seconds });
  const ran = python.run(job, (prints) => tellThePage({ kind: "printed", prints }));
  const entry = { ...ran, spent: (performance.now() - began) / 1000 };
  tellThePage({ kind: "ran", entry });
  if (python.isSpoilt()) throw SPOILT;
  return entry;
}

/** @param {Job} job */
function replayOrRun(job) {
  const entry = task.journal[progress.runs] ?? runAfresh(job);
  progress.runs += 1;
  progress.seconds += entry.spent;
  return entry;
}

/** @param {import("./messages.js").Question} question */
function answerTo(question) {
  switch (question.ask) {
    case "request":
      return task.request;
    case "problem":
      return task.problem;
    case "size":
      return task.dropped[question.index].size;
    case "file":
      return new Uint8Array(new FileReaderSync().readAsArrayBuffer(task.dropped[question.index]));
    case "clock":
      return progress.seconds;
    case "run":
      return replayOrRun(question);
    case "tell":
      tellThePage({ kind: "news", news: question.news });
      return null;
  }
}

/** @param {import("./messages.js").ToWorker} message */
async function handle(message) {
  switch (message.kind) {
    case "core":
      serve = await loadCore(message.wasm, answerTo);
      break;
    case "python":
      python = await loadPython(message.assets);
      break;
    case "task":
      task = message.task;
      progress = { runs: 0, seconds: 0 };
      serve();
      tellThePage({ kind: "done" });
      break;
  }
}

/** @param {unknown} error */
function report(error) {
  if (error === SPOILT) {
    tellThePage({ kind: "spoilt" });
  } else {
    tellThePage({ kind: "failed", cause: String(error) });
  }
}

// Each message waits for the one before.
let queue = Promise.resolve();
addEventListener("message", (event) => {
  queue = queue.then(() => handle(event.data)).catch(report);
});
