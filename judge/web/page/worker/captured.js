// One stream of a run: its start and its end, and all of it where that fits.

const TAIL_BYTES = 16 << 10;
const DEBUG_HEAD_BYTES = 48 << 10;

export class Captured {
  /** @param {number | undefined} limit Only the stream that holds the answer has one. */
  constructor(limit) {
    this.limit = limit ?? Infinity;
    this.room = limit ?? DEBUG_HEAD_BYTES;
    this.total = 0;
    this.decoder = new TextDecoder("utf-8", { ignoreBOM: true });
    this.head = "";
    this.tail = "";
    this.isCut = false;
  }

  /** @param {Uint8Array} bytes */
  push(bytes) {
    const room = Math.max(0, this.room - this.total);
    this.total += bytes.length;
    this.head += this.decoder.decode(bytes.subarray(0, room), { stream: true });
    const tail = this.tail + this.decoder.decode(bytes.subarray(room).subarray(-2 * TAIL_BYTES), { stream: true });
    this.isCut ||= tail.length > TAIL_BYTES;
    this.tail = tail.slice(-TAIL_BYTES).replace(/^[\udc00-\udfff]/, "");
  }

  isOverLimit() {
    return this.total > this.limit;
  }

  text() {
    return this.head + (this.isCut ? "\n…\n" : "") + this.tail;
  }
}
