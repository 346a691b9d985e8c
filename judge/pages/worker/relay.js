// Passes on what a run has printed while it is still going, since Stop ends the worker without warning.

/** @typedef {import("./captured.js").Captured} Captured */

/** A program may print and then never be heard from again, so its first writes are not held back. */
const WRITES_SENT_AT_ONCE = 50;
const MILLISECONDS_BETWEEN_MESSAGES = 100;

export class Relay {
  /**
   * @param {Record<"out" | "err" | "channel", Captured>} streams
   * @param {(prints: import("./messages.js").Prints) => void} send
   */
  constructor(streams, send) {
    this.streams = streams;
    this.send = send;
    this.writes = 0;
    this.writesSent = 0;
    this.lastSent = 0;
  }

  noteAWrite() {
    this.writes += 1;
    this.sendIfDue(performance.now());
  }

  /** @param {number} now */
  sendIfDue(now) {
    if (this.writes === this.writesSent) return;
    const isTooSoon = now - this.lastSent < MILLISECONDS_BETWEEN_MESSAGES;
    if (isTooSoon && this.writes > WRITES_SENT_AT_ONCE) return;
    this.writesSent = this.writes;
    this.lastSent = now;
    this.send({ stdout: this.streams.out.excerpt(), stderr: this.streams.err.excerpt() });
  }
}
