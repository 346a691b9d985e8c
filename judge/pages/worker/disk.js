// The files that a run sees. They are in the worker's memory, and none outlasts its run.

/** @typedef {import("./messages.js").Job} Job */

// `driver.py` has these two paths as well.
const HOME = "/case";
export const OWN_FOLDER = "/judge";
/** No program writes into these, and they are large. */
const NOT_SWEPT = ["/lib", "/proc", "/dev", "/usr"];
const NAMES_LISTED = 20;

export class Disk {
  /** @param {any} system Emscripten's `FS`. */
  constructor(system) {
    this.system = system;
    this.originalPaths = new Set(this.entriesBelow("").map((entry) => entry.path));
    this.originalStreamCount = system.streams.length;
  }

  /**
   * Each folder comes after what it holds. The root is the empty path.
   * @param {string} folder
   * @returns {{path: string, node: any}[]}
   */
  entriesBelow(folder) {
    const { contents } = this.system.lookupPath(folder || "/").node;
    const entries = [];
    for (const [name, node] of Object.entries(contents)) {
      const path = `${folder}/${name}`;
      if (NOT_SWEPT.includes(path)) continue;
      if (this.system.isDir(node.mode)) {
        for (const inner of this.entriesBelow(path)) entries.push(inner);
      }
      entries.push({ path, node });
    }
    return entries;
  }

  bytesUsed() {
    let bytes = 0;
    for (const { node } of this.entriesBelow("")) bytes += node.usedBytes ?? 0;
    return bytes;
  }

  /** @param {string} path */
  remove(path) {
    const dontFollowALink = true;
    const node = this.system.analyzePath(path, dontFollowALink).object;
    if (!node) return;
    if (this.system.isDir(node.mode)) {
      for (const name of Object.keys(node.contents)) this.remove(`${path}/${name}`);
      this.system.rmdir(path);
    } else {
      this.system.unlink(path);
    }
  }

  /**
   * Makes the folder that a file is to be in, and removes whatever has the file's name.
   * @param {string} path
   */
  makeWayFor(path) {
    this.system.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    this.remove(path);
  }

  /**
   * @param {string} path
   * @param {string | Uint8Array} contents
   */
  write(path, contents) {
    this.makeWayFor(path);
    this.system.writeFile(path, contents);
  }

  /** Closes and removes all that the last run has left. */
  clear() {
    for (const stream of this.system.streams.slice(this.originalStreamCount)) {
      if (stream) this.system.close(stream);
    }
    this.system.chdir("/");
    // The program may have taken away its own rights.
    this.system.ignorePermissions = true;
    for (const { path } of this.entriesBelow("")) {
      if (!this.originalPaths.has(path)) this.remove(path);
    }
  }

  /**
   * Writes the judge's scripts, and the job for `driver.py` to read.
   * @param {Job} job
   */
  writeOwnFiles(job) {
    for (const [name, text] of job.ownFiles) this.write(`${OWN_FOLDER}/${name}`, text);
    this.write(`${OWN_FOLDER}/job.json`, JSON.stringify({ ...job, files: null, stdin: null }));
  }

  /** @param {Job} job */
  writeProgramAndInput(job) {
    const workingFolder = `${HOME}/${job.workingFolder}`;
    this.write(`${OWN_FOLDER}/stdin`, job.stdin);
    this.system.mkdirTree(workingFolder);
    for (const folder of job.folders) this.system.mkdirTree(`${HOME}/${folder}`);
    for (const [name, characters] of Object.entries(job.files)) {
      const bytes = Uint8Array.from(characters, (character) => character.charCodeAt(0));
      this.write(`${HOME}/${name}`, bytes);
    }
    for (const [name, text] of job.inputFiles) this.write(`${workingFolder}/${name}`, text);
    // Students hand in old output files.
    if (job.outputFile !== null) this.makeWayFor(`${workingFolder}/${job.outputFile}`);
  }

  /**
   * The output file, or null if the program has not written it.
   * @param {Job} job
   * @returns {Uint8Array | null}
   */
  readOutput(job) {
    const path = `${HOME}/${job.workingFolder}/${job.outputFile}`;
    const node = this.system.analyzePath(path).object;
    if (!node || !this.system.isFile(node.mode)) return null;
    return this.system.readFile(path);
  }

  /** @param {Job} job */
  namesInWorkingFolder(job) {
    const folder = this.system.analyzePath(`${HOME}/${job.workingFolder}`).object;
    const names = Object.keys(folder?.contents ?? {});
    return names.sort().slice(0, NAMES_LISTED);
  }
}
