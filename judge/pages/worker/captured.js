// One stream of a run: all of it where that fits, and otherwise its start and its end.

const TAIL_BYTES = 16 * 1024;
/** How much is kept of the start of a stream that does not hold the answer. */
const DEBUG_HEAD_BYTES = 48 * 1024;
/** A function can be given only so many arguments. */
const BYTES_A_CALL = 8 * 1024;
const EXCERPT_BYTES = 4 * 1024;
const GAP = asCharacters(new TextEncoder().encode("\n…\n"));

/**
 * Bytes travel in JSON as a character each. Only the core decodes them, as it does for the command.
 * @param {Uint8Array} bytes
 */
function asCharacters(bytes) {
  let characters = "";
  for (let start = 0; start < bytes.length; start += BYTES_A_CALL) {
    characters += String.fromCharCode(...bytes.subarray(start, start + BYTES_A_CALL));
  }
  return characters;
}

export class Captured {
  /** @param {number | null} limit Only the stream that holds the answer has one. */
  constructor(limit) {
    this.limit = limit ?? Infinity;
    this.headBytes = limit ?? DEBUG_HEAD_BYTES;
    this.totalBytes = 0;
    this.head = "";
    this.tail = "";
  }

  /** @param {Uint8Array} bytes */
  push(bytes) {
    const roomInHead = Math.max(0, this.headBytes - this.totalBytes);
    this.totalBytes += bytes.length;
    this.head += asCharacters(bytes.subarray(0, roomInHead));
    this.tail += asCharacters(bytes.subarray(roomInHead).subarray(-TAIL_BYTES));
    // Cutting it copies it, which would be slow to do for every line.
    if (this.tail.length > 2 * TAIL_BYTES) this.tail = this.tail.slice(-TAIL_BYTES);
  }

  isOverLimit() {
    return this.totalBytes > this.limit;
  }

  bytes() {
    const tail = this.tail.slice(-TAIL_BYTES);
    const isWhole = this.head.length + tail.length === this.totalBytes;
    return isWhole ? this.head + tail : this.head + GAP + tail;
  }

  /** As much of the start and of the end as a person would read. */
  excerpt() {
    const bytes = this.bytes();
    if (bytes.length <= 2 * EXCERPT_BYTES) return bytes;
    return bytes.slice(0, EXCERPT_BYTES) + GAP + bytes.slice(-EXCERPT_BYTES);
  }
}
