// The files that a run sees. They are in the worker's memory, and none outlasts its run.

/**
 * @typedef {object} Job
 * @property {[string, string][]} ownFiles
 * @property {string[]} preload
 * @property {boolean} needsNumpy
 * @property {Record<string, string>} files Each with a character for each byte.
 * @property {string[]} folders
 * @property {string} workingFolder
 * @property {[string, string][]} inputFiles
 * @property {string | null} outputFile
 * @property {string} stdin
 * @property {string} answer The stream that `outputBytes` is for.
 * @property {number} seconds
 * @property {number} memoryBytes
 * @property {number} outputBytes
 * @property {number} diskBytes
 */

const HOME = "/case";
const OWN_FOLDER = "/judge";
/** No program writes into these, and they are large. */
const NOT_SWEPT = ["/lib", "/proc", "/dev", "/usr"];
const NAMES_LISTED = 20;

export class Disk {
  /** @param {any} system Emscripten's `FS`. */
  constructor(system) {
    this.system = system;
    this.original = new Set(this.walk("").map(({ path }) => path));
    this.streams = system.streams.length;
  }

  /**
   * Each folder comes after what it holds.
   * @param {string} folder
   * @returns {{path: string, node: any}[]}
   */
  walk(folder) {
    const { contents } = this.system.lookupPath(folder || "/").node;
    return Object.entries(contents).flatMap(([name, node]) => {
      const path = `${folder}/${name}`;
      if (NOT_SWEPT.includes(path)) return [];
      return [...(this.system.isDir(node.mode) ? this.walk(path) : []), { path, node }];
    });
  }

  bytesUsed() {
    return this.walk("").reduce((sum, { node }) => sum + (node.usedBytes ?? 0), 0);
  }

  /** @param {string} path */
  remove(path) {
    const node = this.system.analyzePath(path, true).object;
    if (!node) return;
    if (!this.system.isDir(node.mode)) return this.system.unlink(path);
    for (const name of Object.keys(node.contents)) this.remove(`${path}/${name}`);
    this.system.rmdir(path);
  }

  /** @type {(path: string, contents: string | Uint8Array) => void} */
  write(path, contents) {
    this.system.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    this.remove(path);
    this.system.writeFile(path, contents);
  }

  /** @param {Job} job */
  clear(job) {
    for (const stream of this.system.streams.slice(this.streams).filter(Boolean)) this.system.close(stream);
    this.system.chdir("/");
    // The program may have taken away its own rights.
    this.system.ignorePermissions = true;
    for (const { path } of this.walk("")) if (!this.original.has(path)) this.remove(path);
    for (const [name, text] of job.ownFiles) this.write(`${OWN_FOLDER}/${name}`, text);
    this.write(`${OWN_FOLDER}/job.json`, JSON.stringify({ ...job, files: null, stdin: null }));
  }

  /** @param {Job} job */
  fill(job) {
    this.write(`${OWN_FOLDER}/stdin`, job.stdin);
    for (const folder of [job.workingFolder, ...job.folders]) this.system.mkdirTree(`${HOME}/${folder}`);
    for (const [name, bytes] of Object.entries(job.files)) {
      this.write(`${HOME}/${name}`, Uint8Array.from(bytes, (character) => character.charCodeAt(0)));
    }
    for (const [name, text] of job.inputFiles) this.write(`${HOME}/${job.workingFolder}/${name}`, text);
    // Students hand in old ones.
    if (job.outputFile === null) return;
    this.write(`${HOME}/${job.workingFolder}/${job.outputFile}`, "");
    this.remove(`${HOME}/${job.workingFolder}/${job.outputFile}`);
  }

  /**
   * Or else the names that there are.
   * @param {Job} job
   * @returns {Uint8Array | string[]}
   */
  output({ workingFolder, outputFile }) {
    const folder = `${HOME}/${workingFolder}`;
    const node = this.system.analyzePath(`${folder}/${outputFile}`).object;
    if (node && this.system.isFile(node.mode)) return this.system.readFile(`${folder}/${outputFile}`);
    return Object.keys(this.system.analyzePath(folder).object?.contents ?? {}).sort().slice(0, NAMES_LISTED);
  }
}
