// One stream of a run: all of it where that fits, and otherwise its start and its end.

const TAIL_BYTES = 16 * 1024;
/** How much is kept of the start of a stream that does not hold the answer. */
const DEBUG_HEAD_BYTES = 48 * 1024;
/** A function can be given only so many arguments. */
const BYTES_A_CALL = 8 * 1024;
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
    const forTheTail = bytes.subarray(roomInHead).subarray(-TAIL_BYTES);
    this.tail = (this.tail + asCharacters(forTheTail)).slice(-TAIL_BYTES);
  }

  isOverLimit() {
    return this.totalBytes > this.limit;
  }

  bytes() {
    const isWhole = this.head.length + this.tail.length === this.totalBytes;
    return isWhole ? this.head + this.tail : this.head + GAP + this.tail;
  }
}
