// Python, which runs one job at a time.
//
// Before each, the interpreter's memory is put back as it was, so nothing carries over. A run ends by an
// exception that is thrown through the interpreter, which no handler of the program's can catch. Where
// Python does not come to the point at which limits are tested, the page ends the whole worker.

import { Captured } from "./captured.js";
import { Disk } from "./disk.js";

/** @typedef {import("./disk.js").Job} Job */
/** @typedef {{Exited: number} | {Stopped: string} | {Crashed: string}} Ending As the core reads it. */
/**
 * @typedef {object} Ran The streams and the file have a character for each byte.
 * @property {Ending} ending
 * @property {number} seconds
 * @property {number} memory
 * @property {string} stdout
 * @property {string} stderr
 * @property {string} channel
 * @property {{Ok: string} | {Err: string[]} | null} file
 */
/** @typedef {Record<string, Uint8Array<ArrayBuffer>>} Assets */

const [SIGALRM, SIGXCPU] = [14, 24];
const POLLS_BETWEEN_TESTS = 200;
const MILLISECONDS_BETWEEN_DISK_TESTS = 100;
/** About what Python takes on a machine before a program starts. */
const INTERPRETER_BYTES = 9 << 20;
const PAGE_BYTES = 64 << 10;
/** Emscripten asks for up to 96 MiB more than it needs. */
const GROWTH_AHEAD_BYTES = 128 << 20;
const END_OF_THE_RUN = new Error("the run has ended");

/** @param {Assets} assets */
export async function loadPython(assets) {
  const text = (/** @type {string} */ name) => new TextDecoder().decode(assets[name]);
  const load = (/** @type {string} */ name) => import(`data:text/javascript;charset=utf-8,${encodeURIComponent(text(name))}`);
  const [{ loadPyodide }, glue] = await Promise.all([load("pyodide.mjs"), load("pyodide.asm.mjs")]);
  globalThis.fetch = async (address) => new Response(assets[String(address).split("/").pop() ?? ""], { headers: { "Content-Type": "application/wasm" } });
  const pyodide = await loadPyodide({
    indexURL: "file:///",
    createPyodideModule: glue.default,
    lockFileContents: text("pyodide-lock.json"),
    jsglobals: {},
    env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONINSPECT: "" },
  });
  pyodide.runPython(`import types; driver = types.ModuleType("driver"); exec(${JSON.stringify(text("driver.py"))}, vars(driver))`);
  return new Python(pyodide, assets["numpy.whl"]);
}

export class Python {
  /**
   * @param {any} pyodide
   * @param {Uint8Array} numpy
   */
  constructor(pyodide, numpy) {
    this.module = pyodide._module;
    /** @type {Uint8Array | null} Null once it is installed. */
    this.numpy = numpy;
    /** @type {Run | null} */
    this.current = null;
    const { FS } = pyodide;
    for (const [index, name] of ["out", "err", "channel", "control"].entries()) {
      /** @type {(stream: unknown, heap: Int8Array, offset: number, length: number) => number} */
      const write = (_, heap, offset, length) => {
        this.current?.receive(name, new Uint8Array(heap.buffer, heap.byteOffset + offset, length));
        return length;
      };
      FS.registerDevice(FS.makedev(90, index), { write, llseek: () => 0 });
      FS.mkdev(`/dev/${name}`, FS.makedev(90, index));
    }
    // Python reads this now and then, for a signal.
    pyodide.setInterruptBuffer(Object.defineProperty({}, 0, { get: () => this.current?.signal() ?? 0, set() {} }));
    this.limitGrowth();
    this.disk = new Disk(FS);
    this.stack = this.module.stackSave();
    this.base = this.snapshot();
    this.warm = { ...this.base, key: "" };
  }

  /** One large allocation comes to no test of the limits, and could cost the whole page. */
  limitGrowth() {
    const { grow } = WebAssembly.Memory.prototype;
    const python = this;
    WebAssembly.Memory.prototype.grow = function (pages) {
      const run = python.current;
      const wanted = this.buffer.byteLength + pages * PAGE_BYTES;
      if (!run || wanted < python.warm.memory.length + run.job.memoryBytes + GROWTH_AHEAD_BYTES) return grow.call(this, pages);
      run.isOutOfMemory = true;
      throw new RangeError();
    };
  }

  snapshot() {
    return { memory: this.module.HEAPU8.slice(0, this.heapEnd()), libraries: this.libraries() };
  }

  heapEnd() {
    return this.module._sbrk(0) >>> 0;
  }

  libraries() {
    return Object.keys(this.module.LDSO.loadedLibsByName).length;
  }

  /** Compiled code that has been loaded since has lost its data, so the worker must be replaced. */
  isSpoilt() {
    return this.libraries() !== this.base.libraries;
  }

  /** @type {(snapshot: {memory: Uint8Array}, name: string) => void} */
  call({ memory }, name) {
    this.module.HEAPU8.set(memory);
    this.module.stackRestore(this.stack);
    if (this.module._PyRun_SimpleString(this.module.stringToNewUTF8(`driver.${name}()`)) !== 0) throw new Error(`driver.${name} has failed`);
  }

  /** @param {Job} job */
  prepare(job) {
    this.disk.clear(job);
    if (job.needsNumpy && this.numpy) {
      this.disk.write("/judge/numpy.whl", this.numpy);
      this.call(this.base, "install_numpy");
      [this.base, this.numpy] = [this.snapshot(), null];
    }
    const key = JSON.stringify([job.preload, !this.numpy]);
    if (this.warm.key !== key) {
      this.call(this.base, "preload");
      this.warm = { ...this.snapshot(), key };
    }
    this.disk.fill(job);
  }

  /**
   * @param {Job} job It has been prepared.
   * @returns {Ran}
   */
  run(job) {
    const memory = () => INTERPRETER_BYTES + Math.max(0, this.heapEnd() - this.warm.memory.length);
    const allowed = this.disk.bytesUsed() + job.diskBytes;
    const run = new Run(job, memory, () => this.disk.bytesUsed() > allowed);
    try {
      this.current = run;
      this.call(this.warm, "run");
    } catch (error) {
      // Anything else is a stack that has overflowed, or a trap.
      if (error !== END_OF_THE_RUN) run.ending = { Crashed: "BadAddress" };
    }
    this.current = null;
    return run.finish(job.outputFile === null ? null : this.disk.output(job));
  }
}

/** One run's streams and limits. */
class Run {
  /**
   * @param {Job} job
   * @param {() => number} memory
   * @param {() => boolean} isFull
   */
  constructor(job, memory, isFull) {
    const capture = (/** @type {string} */ name) => new Captured(job.answer === name ? job.outputBytes : undefined);
    /** @type {Record<string, Captured>} */
    this.streams = { out: capture("stdout"), err: capture("stderr"), channel: capture("channel") };
    /** @type {Ending} */
    this.ending = { Stopped: "Cpu" };
    this.job = job;
    this.memory = memory;
    this.isFull = isFull;
    this.began = performance.now();
    this.diskTested = this.began;
    this.alarm = { at: Infinity, interval: 0 };
    this.polls = 0;
    this.isOutOfMemory = false;
  }

  /** @type {(stream: string, bytes: Uint8Array) => void} */
  receive(stream, bytes) {
    if (stream !== "control") {
      this.streams[stream].push(bytes);
      if (!this.streams[stream].isOverLimit()) return;
      this.ending = { Stopped: "Output" };
      throw END_OF_THE_RUN;
    }
    const [word, first, second] = new TextDecoder().decode(bytes).split(" ");
    if (word === "exit") this.ending = { Exited: Number(first) };
    if (word !== "alarm") throw END_OF_THE_RUN;
    this.alarm = { at: performance.now() + (Number(first) * 1000 || Infinity), interval: Number(second) * 1000 || Infinity };
  }

  /** The one that Python is to get now, or 0. */
  signal() {
    this.polls += 1;
    if (this.polls % POLLS_BETWEEN_TESTS !== 0) return 0;
    const now = performance.now();
    const testsTheDisk = now - this.diskTested > MILLISECONDS_BETWEEN_DISK_TESTS;
    if (testsTheDisk) this.diskTested = now;
    const limits = { Cpu: now - this.began > this.job.seconds * 1000, Memory: this.memory() > this.job.memoryBytes, Disk: testsTheDisk && this.isFull() };
    const passed = Object.entries(limits).find(([, isPassed]) => isPassed);
    if (passed) {
      this.ending = { Stopped: passed[0] };
      return SIGXCPU;
    }
    if (now < this.alarm.at) return 0;
    this.alarm.at = now + this.alarm.interval;
    return SIGALRM;
  }

  /**
   * @param {Uint8Array | string[] | null} output
   * @returns {Ran}
   */
  finish(output) {
    const seconds = (performance.now() - this.began) / 1000;
    const written = new Captured(this.job.outputBytes);
    if (output instanceof Uint8Array) written.push(output);
    const limit = (this.isOutOfMemory && "Memory") || (written.isOverLimit() && "Output") || (this.isFull() && "Disk");
    const { out, err, channel } = this.streams;
    return {
      ending: limit && !("Stopped" in this.ending) ? { Stopped: limit } : this.ending,
      seconds,
      memory: this.memory(),
      stdout: out.bytes(),
      stderr: err.bytes(),
      channel: channel.bytes(),
      file: output && (Array.isArray(output) ? { Err: output } : { Ok: written.bytes() }),
    };
  }
}
