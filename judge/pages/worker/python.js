// Python, which runs one job at a time.
//
// Before each, the interpreter's memory is put back as it was, so nothing carries over. A run ends by an
// exception that is thrown through the interpreter, which no handler of the program's can catch. Where
// Python does not come to the point at which limits are tested, the page ends the whole worker.

import { Disk, OWN_FOLDER } from "./disk.js";
import { END_OF_THE_RUN, Run } from "./run.js";

/** @typedef {import("./messages.js").Job} Job */
/**
 * The interpreter's memory at one moment, and how many compiled libraries it had loaded.
 * @typedef {{memory: Uint8Array, libraries: number}} Snapshot
 */

const MIB = 1024 * 1024;
/** This is about what Python takes on a machine before a program starts. */
const INTERPRETER_BYTES = 9 * MIB;
const WASM_PAGE_BYTES = 64 * 1024;
/** Emscripten asks for up to 96 MiB more than it needs. */
const GROWTH_AHEAD_BYTES = 128 * MIB;
/** Emscripten has no device of its own with this major number. */
const DEVICE_MAJOR = 90;

/** @param {import("./messages.js").Assets} assets */
export async function loadPython(assets) {
  /** @param {string} name */
  function textOf(name) {
    return new TextDecoder().decode(assets[name]);
  }
  /** @param {string} name */
  function importAsset(name) {
    return import(`data:text/javascript;charset=utf-8,${encodeURIComponent(textOf(name))}`);
  }
  const [loader, glue] = await Promise.all([importAsset("pyodide.mjs"), importAsset("pyodide.asm.mjs")]);

  // Pyodide fetches its other parts, so `fetch` serves them from the assets.
  globalThis.fetch = async (address) => {
    const name = String(address).split("/").pop() ?? "";
    return new Response(assets[name], { headers: { "Content-Type": "application/wasm" } });
  };
  const pyodide = await loader.loadPyodide({
    indexURL: "file:///",
    createPyodideModule: glue.default,
    lockFileContents: textOf("pyodide-lock.json"),
    jsglobals: {},
    env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONINSPECT: "" },
  });
  for (const name of ["differences", "driver"]) {
    const source = JSON.stringify(textOf(`${name}.py`));
    pyodide.runPython(`import sys, types; ${name} = sys.modules["${name}"] = types.ModuleType("${name}")`);
    pyodide.runPython(`exec(${source}, vars(${name}))`);
  }
  return new Python(pyodide, assets["numpy.whl"]);
}

/**
 * Makes `/dev/NAME`, and hands on what is written to it.
 * @param {any} system Emscripten's `FS`.
 * @param {string} name
 * @param {number} minor
 * @param {(bytes: Uint8Array) => void} receive
 */
function addDevice(system, name, minor, receive) {
  /**
   * @param {unknown} _stream
   * @param {Int8Array} heap
   * @param {number} offset
   * @param {number} length
   */
  function write(_stream, heap, offset, length) {
    receive(new Uint8Array(heap.buffer, heap.byteOffset + offset, length));
    return length;
  }
  const device = system.makedev(DEVICE_MAJOR, minor);
  system.registerDevice(device, { write, llseek: () => 0 });
  system.mkdev(`/dev/${name}`, device);
}

export class Python {
  /**
   * @param {any} pyodide
   * @param {Uint8Array} numpyWheel
   */
  constructor(pyodide, numpyWheel) {
    this.module = pyodide._module;
    this.numpyWheel = numpyWheel;
    this.hasNumpy = false;
    /** @type {Run | null} */
    this.current = null;

    addDevice(pyodide.FS, "out", 0, (bytes) => this.current?.write("out", bytes));
    addDevice(pyodide.FS, "err", 1, (bytes) => this.current?.write("err", bytes));
    addDevice(pyodide.FS, "channel", 2, (bytes) => this.current?.write("channel", bytes));
    addDevice(pyodide.FS, "control", 3, (bytes) => this.current?.obey(bytes));
    // Python reads this buffer's first element now and then, for a signal. A getter stands in for it.
    const signal = { get: () => this.current?.signal() ?? 0, set() {} };
    pyodide.setInterruptBuffer(Object.defineProperty({}, 0, signal));
    this.limitGrowth();

    this.disk = new Disk(pyodide.FS);
    this.stack = this.module.stackSave();
    /** The interpreter before any program's imports. */
    this.base = this.snapshot();
    /** The interpreter after the imports that `warmKey` names. Each run starts from it. */
    this.warm = this.base;
    this.warmKey = "";
  }

  /** One large allocation comes to no test of the limits, and could cost the whole page. */
  limitGrowth() {
    const { grow } = WebAssembly.Memory.prototype;
    const python = this;
    WebAssembly.Memory.prototype.grow = function (pages) {
      const run = python.current;
      if (run) {
        const wanted = this.buffer.byteLength + pages * WASM_PAGE_BYTES;
        const allowed = python.warm.memory.length + run.job.memoryBytes + GROWTH_AHEAD_BYTES;
        if (wanted >= allowed) {
          run.wasRefusedMemory = true;
          throw new RangeError();
        }
      }
      return grow.call(this, pages);
    };
  }

  /** @returns {Snapshot} */
  snapshot() {
    return { memory: this.module.HEAPU8.slice(0, this.heapEnd()), libraries: this.libraryCount() };
  }

  heapEnd() {
    return this.module._sbrk(0) >>> 0;
  }

  memoryUsed() {
    return INTERPRETER_BYTES + Math.max(0, this.heapEnd() - this.warm.memory.length);
  }

  libraryCount() {
    return Object.keys(this.module.LDSO.loadedLibsByName).length;
  }

  /** Compiled code that was loaded after the snapshot would lose its data, so the worker must be replaced. */
  isSpoilt() {
    return this.libraryCount() !== this.base.libraries;
  }

  /**
   * Puts the interpreter back to a snapshot, and calls one of the functions in `driver.py`.
   * @param {Snapshot} snapshot
   * @param {"install_numpy" | "preload" | "run"} name
   */
  callFrom(snapshot, name) {
    this.module.HEAPU8.set(snapshot.memory);
    this.module.stackRestore(this.stack);
    const code = this.module.stringToNewUTF8(`driver.${name}()`);
    const status = this.module._PyRun_SimpleString(code);
    if (status !== 0) throw new Error(`driver.${name} has failed`);
  }

  /** @param {Job} job */
  prepare(job) {
    this.disk.clear();
    this.disk.writeOwnFiles(job);
    if (job.needsNumpy && !this.hasNumpy) {
      this.disk.write(`${OWN_FOLDER}/numpy.whl`, this.numpyWheel);
      this.callFrom(this.base, "install_numpy");
      this.base = this.snapshot();
      this.hasNumpy = true;
    }
    const warmKey = JSON.stringify([job.preload, this.hasNumpy]);
    if (warmKey !== this.warmKey) {
      this.callFrom(this.base, "preload");
      this.warm = this.snapshot();
      this.warmKey = warmKey;
    }
    this.disk.writeProgramAndInput(job);
  }

  /**
   * @param {Job} job It must have been prepared.
   * @param {(prints: import("./messages.js").Prints) => void} relay It hears what has been printed so far.
   */
  run(job, relay) {
    const run = new Run(job, this.disk, () => this.memoryUsed(), relay);
    this.current = run;
    try {
      this.callFrom(this.warm, "run");
    } catch (error) {
      // Anything else is a stack that has overflowed, or a trap.
      if (error !== END_OF_THE_RUN) run.ending = { Crashed: "BadAddress" };
    }
    this.current = null;
    return run.finish();
  }
}
