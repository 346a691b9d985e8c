// One run's streams and limits. The core sets each limit, and this finds whether the run has passed it.

import { Captured } from "./captured.js";
import { Relay } from "./relay.js";

/** @typedef {import("./messages.js").Job} Job */
/** @typedef {import("./messages.js").Limit} Limit */
/** @typedef {"out" | "err" | "channel"} StreamName */

const NO_SIGNAL = 0;
const SIGALRM = 14;
const SIGXCPU = 24;
const MAX_DIFFERENCES = 20;
const POLLS_BETWEEN_TESTS = 200;
const MILLISECONDS_BETWEEN_DISK_TESTS = 100;

/** This is thrown through the interpreter, where no handler of the program's can catch it. */
export const END_OF_THE_RUN = new Error("the run has ended");

/**
 * For `setitimer`, 0 seconds means never.
 * @param {string} seconds
 */
function millisecondsOrNever(seconds) {
  return Number(seconds) * 1000 || Infinity;
}

export class Run {
  /**
   * @param {Job} job
   * @param {import("./disk.js").Disk} disk
   * @param {() => number} memoryUsed
   * @param {Relay["send"]} sendPrints
   */
  constructor(job, disk, memoryUsed, sendPrints) {
    this.job = job;
    this.disk = disk;
    this.diskAllowed = disk.bytesUsed() + job.diskBytes;
    this.memoryUsed = memoryUsed;
    this.streams = {
      out: this.capture("stdout"),
      err: this.capture("stderr"),
      channel: this.capture("channel"),
    };
    this.relay = new Relay(this.streams, sendPrints);
    /** @type {Set<string>} Each difference that the run has met is in it as JSON. */
    this.differences = new Set();
    /** @type {import("./messages.js").Ending} It stays so if the program raises SIGXCPU itself. */
    this.ending = { Stopped: "Cpu" };
    /** @type {import("./messages.js").InputWanted} */
    this.inputWanted = job.delivery === "AtOnce" ? "Unknown" : "NoMore";
    this.began = performance.now();
    this.diskLastTested = this.began;
    this.alarm = { at: Infinity, interval: 0 };
    this.polls = 0;
    this.wasRefusedMemory = false;
  }

  /** @param {string} stream */
  capture(stream) {
    const isKeptWhole = this.job.answer === stream || this.job.answer === "all";
    return new Captured(isKeptWhole ? this.job.outputBytes : null);
  }

  /**
   * @param {StreamName} stream
   * @param {Uint8Array} bytes
   */
  write(stream, bytes) {
    this.streams[stream].push(bytes);
    if (stream !== "channel") this.relay.noteAWrite();
    if (this.streams[stream].isOverLimit()) {
      this.ending = { Stopped: "Output" };
      throw END_OF_THE_RUN;
    }
  }

  /**
   * Does what `driver.py` asks: `differs JSON`, `alarm SECONDS INTERVAL`, `exit STATUS`, `wait` or `stop`.
   * @param {Uint8Array} bytes
   */
  obey(bytes) {
    const [command, ...args] = new TextDecoder().decode(bytes).split(" ");
    if (command === "differs") {
      if (this.differences.size < MAX_DIFFERENCES) this.differences.add(args.join(" "));
      return;
    }
    if (command === "alarm") {
      const [delay, interval] = args;
      this.alarm = {
        at: performance.now() + millisecondsOrNever(delay),
        interval: millisecondsOrNever(interval),
      };
      return;
    }
    if (command === "exit") this.ending = { Exited: Number(args[0]) };
    if (command === "wait") {
      this.ending = { Exited: 0 };
      this.inputWanted = "More";
    }
    throw END_OF_THE_RUN;
  }

  /** Python polls this as it runs. It gives the signal that Python is to get now. */
  signal() {
    this.polls += 1;
    if (this.polls % POLLS_BETWEEN_TESTS !== 0) return NO_SIGNAL;
    const now = performance.now();
    this.relay.sendIfDue(now);
    const limit = this.limitPassedBy(now);
    if (limit) {
      this.ending = { Stopped: limit };
      return SIGXCPU;
    }
    if (now < this.alarm.at) return NO_SIGNAL;
    this.alarm.at = now + this.alarm.interval;
    return SIGALRM;
  }

  /**
   * @param {number} now
   * @returns {Limit | null}
   */
  limitPassedBy(now) {
    if (now - this.began > this.job.seconds * 1000) return "Cpu";
    if (this.memoryUsed() > this.job.memoryBytes) return "Memory";
    if (now - this.diskLastTested > MILLISECONDS_BETWEEN_DISK_TESTS) {
      this.diskLastTested = now;
      if (this.isDiskFull()) return "Disk";
    }
    return null;
  }

  isDiskFull() {
    return this.disk.bytesUsed() > this.diskAllowed;
  }

  /**
   * A program can end before a limit that it has passed is noticed.
   * @param {Captured} outputFile
   * @returns {import("./messages.js").Ending}
   */
  finalEnding(outputFile) {
    if ("Stopped" in this.ending) return this.ending;
    if (this.wasRefusedMemory) return { Stopped: "Memory" };
    if (outputFile.isOverLimit()) return { Stopped: "Output" };
    if (this.isDiskFull()) return { Stopped: "Disk" };
    return this.ending;
  }

  /** @returns {import("./messages.js").Ran} */
  finish() {
    const seconds = (performance.now() - this.began) / 1000;
    const written = new Captured(this.job.outputBytes);
    /** @type {import("./messages.js").OutputFile | null} */
    let file = null;
    if (this.job.outputFile !== null) {
      const bytes = this.disk.readOutput(this.job);
      if (bytes) {
        written.push(bytes);
        file = { Ok: written.bytes() };
      } else {
        file = { Err: this.disk.namesInWorkingFolder(this.job) };
      }
    }
    return {
      ending: this.finalEnding(written),
      inputWanted: this.inputWanted,
      seconds,
      memory: this.memoryUsed(),
      stdout: this.streams.out.bytes(),
      stderr: this.streams.err.bytes(),
      channel: this.streams.channel.bytes(),
      file,
      differences: [...this.differences].map((json) => JSON.parse(json)),
    };
  }
}
