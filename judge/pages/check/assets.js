// What the page carries for its worker: the problems, the core and Python.

import { find, readData } from "../components/dom.js";

const PYTHON_ASSETS = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "python_stdlib.zip",
  "pyodide-lock.json",
  "differences.py",
  "driver.py",
  "numpy.whl",
];

/**
 * Each problem's files, by the problem's name. A file has a character for each byte.
 * @type {Record<string, Record<string, string>>}
 */
export const problems = readData("problems");

/** @param {string} name */
async function unpack(name) {
  const base64 = find(`[data-asset="${name}"]`).textContent;
  const packed = await fetch(`data:application/gzip;base64,${base64}`);
  const stream = packed.body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

async function unpackPython() {
  const entries = PYTHON_ASSETS.map(async (name) => [name, await unpack(name)]);
  return Object.fromEntries(await Promise.all(entries));
}

// Both are unpacked from the moment that the page opens.
export const coreWasm = unpack("core.wasm");
/** @type {Promise<import("../worker/messages.js").Assets>} */
export const pythonAssets = unpackPython();
