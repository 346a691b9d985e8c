// The worker: the core asks, and this answers, with Python where it must.

import { loadPython } from "./python.js";

/** @typedef {import("./python.js").Ran & {spent: number}} Entry One run, with the seconds that it took in all. */
/**
 * @typedef {object} Task
 * @property {{action: string}} request
 * @property {Record<string, string>} problem
 * @property {File[]} dropped
 * @property {Entry[]} journal The runs that have been made for it already.
 */

/** @type {import("./python.js").Assets} */
let assets;
/** @type {any} */
let core;
/** @type {import("./python.js").Python | undefined} */
let python;
/** @type {Task & {runs: number, clock: number}} */
let task;
let answer = new Uint8Array();
/** Each message waits for the one before. */
let queue = Promise.resolve();
const REPLACE_ME = new Error("the worker must be replaced");

/** @param {import("./disk.js").Job} job */
function run(job) {
  let entry = task.journal[task.runs];
  if (!entry && python) {
    const began = performance.now();
    python.prepare(job);
    postMessage({ running: job.seconds });
    entry = { ...python.run(job), spent: (performance.now() - began) / 1000 };
    postMessage({ ran: entry });
    if (python.isSpoilt()) throw REPLACE_ME;
  }
  task.runs += 1;
  task.clock += entry.spent;
  return entry;
}

/** @type {Record<string, (question: any) => unknown>} */
const ANSWERS = {
  request: () => task.request,
  problem: () => task.problem,
  size: ({ index }) => task.dropped[index].size,
  file: ({ index }) => new Uint8Array(new FileReaderSync().readAsArrayBuffer(task.dropped[index])),
  clock: () => task.clock,
  tell: ({ news }) => postMessage({ news }),
  run,
};

const IMPORTS = {
  /** @type {(start: number, length: number) => number} */
  put_question(start, length) {
    const question = JSON.parse(new TextDecoder().decode(new Uint8Array(core.memory.buffer, start >>> 0, length)));
    const value = ANSWERS[question.ask](question) ?? null;
    answer = value instanceof Uint8Array ? new Uint8Array(value) : new TextEncoder().encode(JSON.stringify(value));
    return answer.length;
  },
  /** @param {number} start */
  take_answer(start) {
    new Uint8Array(core.memory.buffer).set(answer, start >>> 0);
  },
};

/** @param {Uint8Array<ArrayBuffer>} wasm */
async function loadCore(wasm) {
  const module = await WebAssembly.compile(wasm);
  /** @type {Record<string, Record<string, Function>>} */
  const imports = { page: { ...IMPORTS } };
  // The archive libraries ask for more, which they use only to write.
  for (const { module: owner, name } of WebAssembly.Module.imports(module)) {
    imports[owner] ??= {};
    imports[owner][name] ??= () => {
      throw new Error(`${name} is not supplied`);
    };
  }
  return (await WebAssembly.instantiate(module, imports)).exports;
}

/** @param {{assets?: import("./python.js").Assets, task?: Task}} message */
async function handle(message) {
  if (message.assets) {
    assets = { ...assets, ...message.assets };
    core ??= await loadCore(assets["core.wasm"]);
    if (message.assets["pyodide.mjs"]) python = await loadPython(assets);
  }
  if (message.task) {
    task = { ...message.task, runs: 0, clock: 0 };
    core.serve();
    postMessage({ done: true });
  }
}

addEventListener("message", ({ data }) => {
  queue = queue.then(() => handle(data)).catch((error) => postMessage(error === REPLACE_ME ? { isSpoilt: true } : { failed: String(error) }));
});
