// Files and folders that are dropped on the page, each with its path.

/** @typedef {{name: string, file: File}} Dropped */

/** As many as the judge lists in an archive. */
const MAX_ENTRIES = 100_000;

/** @type {(entry: FileSystemEntry, found: Dropped[]) => Promise<void>} */
async function collect(entry, found) {
  if (entry.isFile) {
    const file = await new Promise((done, fail) => /** @type {FileSystemFileEntry} */ (entry).file(done, fail));
    found.push({ name: entry.fullPath.slice(1), file });
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  while (found.length < MAX_ENTRIES) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((done, fail) => reader.readEntries(done, fail));
    if (some.length === 0) break;
    await Promise.all(some.map((inner) => collect(inner, found)));
  }
}

/**
 * Empty if a folder cannot be read. Chromium does not let a page that is a file look into a dropped one.
 * @param {DataTransfer} transfer
 */
export async function droppedFiles(transfer) {
  const entries = [...transfer.items].map((item) => item.webkitGetAsEntry());
  if (!entries.some((entry) => entry?.isDirectory)) return pickedFiles(transfer.files);
  /** @type {Dropped[]} */
  const found = [];
  try {
    await Promise.all(entries.map((entry) => entry && collect(entry, found)));
    return found;
  } catch {
    return [];
  }
}

/** @type {(files: FileList | null) => Dropped[]} */
export const pickedFiles = (files) => [...(files ?? [])].map((file) => ({ name: file.webkitRelativePath || file.name, file }));
