// Files and folders that are dropped on the page or picked in a dialogue, each with its path.

/** @typedef {{name: string, file: File}} Dropped */

/** A folder with this many files is not read to its end, and so is not taken at all. */
const MAX_ENTRIES = 100_000;

/**
 * @param {FileSystemFileEntry} entry
 * @returns {Promise<File>}
 */
function fileOf(entry) {
  return new Promise((resolve, reject) => entry.file(resolve, reject));
}

/**
 * A folder gives its entries in batches, of which the last is empty.
 * @param {FileSystemDirectoryReader} reader
 * @returns {Promise<FileSystemEntry[]>}
 */
function nextBatch(reader) {
  return new Promise((resolve, reject) => reader.readEntries(resolve, reject));
}

/**
 * Adds a file to `found`, or every file below a folder.
 * @param {FileSystemEntry} entry
 * @param {Dropped[]} found
 */
async function collect(entry, found) {
  if (entry.isFile) {
    const file = await fileOf(/** @type {FileSystemFileEntry} */ (entry));
    found.push({ name: entry.fullPath.slice(1), file });
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  while (found.length < MAX_ENTRIES) {
    const batch = await nextBatch(reader);
    if (batch.length === 0) break;
    await Promise.all(batch.map((inner) => collect(inner, found)));
  }
}

/**
 * Gives nothing if a folder cannot be read. Chromium does not let a page that is a file look into one.
 * @param {DataTransfer} transfer
 */
export async function droppedFiles(transfer) {
  const entries = [...transfer.items]
    .map((item) => item.webkitGetAsEntry())
    .filter((entry) => entry !== null);
  if (!entries.some((entry) => entry.isDirectory)) return pickedFiles(transfer.files);

  /** @type {Dropped[]} */
  const found = [];
  try {
    await Promise.all(entries.map((entry) => collect(entry, found)));
    return found.length < MAX_ENTRIES ? found : [];
  } catch {
    return [];
  }
}

/**
 * @param {FileList | null} files
 * @returns {Dropped[]}
 */
export function pickedFiles(files) {
  return [...(files ?? [])].map((file) => ({ name: file.webkitRelativePath || file.name, file }));
}
