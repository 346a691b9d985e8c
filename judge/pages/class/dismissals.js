// Dismissing a pair. It is an entry like any other: a list of names in one student's `not_a_copy_of`.

import { DISMISSALS, hasColumn } from "./course.js";
import { changeList, listOf } from "./lists.js";
import { sidesOf, similar, studentsOf } from "./pairs.js";

/** @typedef {import("./pairs.js").Pair} Pair */

const idsByTypedName = new Map(similar?.ids);

export const canDismiss = hasColumn(DISMISSALS);

/**
 * Each place where a student of one side names the other side.
 * @param {Pair} pair
 */
function mentionsOf(pair) {
  const [a, b] = sidesOf(pair);
  return [...mentionsBy(a, b), ...mentionsBy(b, a)];
}

/**
 * @param {import("./pairs.js").Party} party
 * @param {import("./pairs.js").Party} other
 */
function mentionsBy(party, other) {
  const mentions = [];
  for (const student of studentsOf(party)) {
    for (const name of listOf(student, DISMISSALS)) {
      const meant = idsByTypedName.get(name) ?? name;
      if (other.listedAs.includes(meant)) mentions.push({ student, name });
    }
  }
  return mentions;
}

/** @param {Pair} pair */
export function isDismissed(pair) {
  return canDismiss && mentionsOf(pair).length > 0;
}

/** @param {Pair} pair */
export function dismiss(pair) {
  const [a, b] = sidesOf(pair);
  changeList(studentsOf(a)[0], DISMISSALS, [{ name: b.listedAs[0], isListed: true }]);
}

/** @param {Pair} pair */
export function restore(pair) {
  for (const { student, name } of mentionsOf(pair)) {
    changeList(student, DISMISSALS, [{ name, isListed: false }]);
  }
}
