// One stream of a run: its start and its end, and all of it where that fits.

const TAIL_BYTES = 16 << 10;
const DEBUG_HEAD_BYTES = 48 << 10;
const BYTES_A_CALL = 8 << 10;
const GAP = characters(new TextEncoder().encode("\n…\n"));

/**
 * Bytes travel in JSON as a character each. Only the core decodes them, as it does for the command.
 * @param {Uint8Array} bytes
 */
function characters(bytes) {
  let all = "";
  for (let at = 0; at < bytes.length; at += BYTES_A_CALL) all += String.fromCharCode(...bytes.subarray(at, at + BYTES_A_CALL));
  return all;
}

export class Captured {
  /** @param {number | undefined} limit Only the stream that holds the answer has one. */
  constructor(limit) {
    this.limit = limit ?? Infinity;
    this.room = limit ?? DEBUG_HEAD_BYTES;
    this.total = 0;
    this.head = "";
    this.tail = "";
  }

  /** @param {Uint8Array} bytes */
  push(bytes) {
    const room = Math.max(0, this.room - this.total);
    this.total += bytes.length;
    this.head += characters(bytes.subarray(0, room));
    this.tail = (this.tail + characters(bytes.subarray(room).subarray(-TAIL_BYTES))).slice(-TAIL_BYTES);
  }

  isOverLimit() {
    return this.total > this.limit;
  }

  bytes() {
    const isWhole = this.head.length + this.tail.length === this.total;
    return this.head + (isWhole ? "" : GAP) + this.tail;
  }
}
