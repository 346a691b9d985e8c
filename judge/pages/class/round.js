// The students through whom a marker moves: the table's rows, as they were when the first was opened.
// They are not sorted or filtered again at each move. So a move costs the same in any class, and a
// student who has left the filter by being marked keeps their place.

import { currentView } from "./address.js";
import { currentTest, describeSelection, everyoneInOrder } from "./selection.js";

/** @typedef {import("./course.js").Student} Student */
/** @typedef {"previous" | "next"} Direction */

function selectionInTheAddress() {
  const { filter, q, sort } = currentView();
  return JSON.stringify([filter, q, sort]);
}

class Round {
  /** @param {Student} first They are in the round even if the table has no row for them. */
  constructor(first) {
    this.selection = selectionInTheAddress();
    this.name = describeSelection();
    this.test = currentTest();
    this.students = everyoneInOrder().filter((student) => student === first || this.test(student));
    this.places = new Map(this.students.map((student, place) => [student, place]));
    /** @type {Set<Student>} */
    this.opened = new Set();
  }

  /**
   * It is counted from 0.
   * @param {Student} student
   */
  placeOf(student) {
    return this.places.get(student) ?? -1;
  }

  /**
   * It passes over those who have left the filter unseen, as one does whose teammate has been marked.
   * @param {Student} student
   * @param {Direction} direction
   */
  neighbour(student, direction) {
    const step = direction === "next" ? 1 : -1;
    for (let place = this.placeOf(student) + step; this.students[place]; place += step) {
      const other = this.students[place];
      if (this.opened.has(other) || this.test(other)) return other;
    }
    return undefined;
  }
}

/** @type {Round | null} */
let round = null;

/** The next student who is opened starts a new round. */
export function endRound() {
  round = null;
}

/**
 * The round of the student who is open.
 * @param {Student} student
 */
export function roundOf(student) {
  if (!round?.places.has(student) || round.selection !== selectionInTheAddress()) {
    round = new Round(student);
  }
  round.opened.add(student);
  return round;
}
