// The versions of the student's code that the browser keeps for each problem.
//
// Typed code is written over only by a tab that has seen it, and only by further typing. Anything else
// is saved beside it, as another version. So neither a second tab nor an opened file can destroy any.

/** @typedef {import("./news.js").OwnFile} OwnFile */
/**
 * Code that is `copied` came from the starter or from a file, and so exists elsewhere too.
 * @typedef {{files: OwnFile[], origin: "typed" | "copied", savedAt: number}} Contents
 */
/**
 * `json` is what the storage held under `key` when this tab last read or wrote it.
 * @typedef {Contents & {key: string, json: string | null}} Version
 */

/** @type {Map<string, Version>} What the storage has refused lasts as long as the tab. */
const unsaved = new Map();

/** @param {string} problem */
function prefixOf(problem) {
  return `judge/${problem}/`;
}

/** @param {string} problem */
function newKey(problem) {
  return prefixOf(problem) + crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/**
 * Storage that is turned off throws at the mere mention of it, and so does one that is full at a write.
 * @template T
 * @param {() => T} use
 * @returns {T | null}
 */
function unlessRefused(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @returns {Version | null}
 */
function read(key) {
  return unlessRefused(() => {
    const json = localStorage.getItem(key) ?? "";
    const { files, origin, savedAt } = JSON.parse(json);
    return typeof files[0].text === "string" ? { files, origin, savedAt, key, json } : null;
  });
}

/**
 * The newest comes first.
 * @param {string} problem
 */
export function versionsOf(problem) {
  const storedKeys = unlessRefused(() => Object.keys(localStorage)) ?? [];
  const versions = [];
  for (const key of new Set([...storedKeys, ...unsaved.keys()])) {
    if (!key.startsWith(prefixOf(problem))) continue;
    const version = unsaved.get(key) ?? read(key);
    if (version) versions.push(version);
  }
  return versions.sort((one, other) => other.savedAt - one.savedAt);
}

/**
 * The page of an earlier release kept one list of files for each problem, which becomes a version.
 * @param {string} problem
 */
function takeOverFromAnEarlierPage(problem) {
  unlessRefused(() => {
    const key = `judge check ${problem}`;
    const files = JSON.parse(localStorage.getItem(key) ?? "");
    localStorage.setItem(newKey(problem), JSON.stringify({ files, origin: "typed", savedAt: 1 }));
    localStorage.removeItem(key);
  });
}

/**
 * The version that this tab had open before a reload, or else the newest.
 * @param {string} problem
 * @returns {Version | undefined}
 */
export function versionToResume(problem) {
  takeOverFromAnEarlierPage(problem);
  const ownKey = unlessRefused(() => sessionStorage.getItem(prefixOf(problem)));
  const versions = versionsOf(problem);
  return versions.find(({ key }) => key === ownKey) ?? versions[0];
}

/**
 * @param {string} problem
 * @param {Version} version
 */
export function resumeAfterAReload(problem, version) {
  unlessRefused(() => sessionStorage.setItem(prefixOf(problem), version.key));
}

/**
 * It is not kept until it is saved.
 * @param {string} problem
 * @param {OwnFile[]} files
 * @returns {Version}
 */
export function newVersion(problem, files) {
  return { files, origin: "copied", savedAt: 0, key: newKey(problem), json: null };
}

/** @param {Version} version */
export function hasChangedElsewhere(version) {
  return unlessRefused(() => localStorage.getItem(version.key)) !== version.json;
}

/**
 * @param {string} problem
 * @param {Version} version It gets a new key if another tab has written to its own.
 */
export function save(problem, version) {
  unsaved.delete(version.key);
  if (hasChangedElsewhere(version)) {
    version.key = newKey(problem);
    version.json = null;
  }
  version.savedAt = Date.now();
  const json = JSON.stringify({ files: version.files, origin: version.origin, savedAt: version.savedAt });
  try {
    localStorage.setItem(version.key, json);
    version.json = json;
  } catch {
    unsaved.set(version.key, version);
  }
  resumeAfterAReload(problem, version);
}

/** @param {Version} version It stays if another tab has written to it meanwhile. */
export function forget(version) {
  unsaved.delete(version.key);
  if (!hasChangedElsewhere(version)) unlessRefused(() => localStorage.removeItem(version.key));
}

/** Whether closing the tab would lose anything that the student has typed. */
export function hasUnsavedTyping() {
  return [...unsaved.values()].some((version) => version.origin === "typed");
}
