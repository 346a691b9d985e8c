// Dismissing a pair. It is an entry like any other: a list of names in one student's `not_a_copy_of`.

import { DISMISSALS, itemCalled } from "./course.js";
import { allEntries, enter, entryOf, loadEntries, textInTheSheet, textOf } from "./entries.js";
import { sidesOf, similar, studentsOf } from "./pairs.js";

/** @typedef {import("./course.js").Student} Student */
/** @typedef {import("./entries.js").Change} Change */
/** @typedef {import("./pairs.js").Pair} Pair */

const idsByTypedName = new Map(similar?.ids);

/** An item may bear the column's name, and then the column holds its marks. */
export const canDismiss = itemCalled(DISMISSALS) === undefined;

/** @param {string} list */
function namesIn(list) {
  return list.split(";").filter((name) => name !== "");
}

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
    for (const name of namesIn(textOf(student, DISMISSALS))) {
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

/**
 * @param {string} list
 * @param {Change[]} changes
 */
function changed(list, changes) {
  const names = new Set(namesIn(list));
  for (const { name, isListed } of changes) {
    if (isListed) {
      names.add(name);
    } else {
      names.delete(name);
    }
  }
  return [...names].sort().join(";");
}

/**
 * @param {Student} student
 * @param {Change} change
 */
function enterChange(student, change) {
  const earlier = entryOf(student, DISMISSALS)?.changes ?? [];
  const list = changed(textOf(student, DISMISSALS), [change]);
  enter(student, DISMISSALS, list, [...earlier, change]);
}

/** @param {Pair} pair */
export function dismiss(pair) {
  loadEntries();
  const [a, b] = sidesOf(pair);
  enterChange(studentsOf(a)[0], { name: b.listedAs[0], isListed: true });
}

/** @param {Pair} pair */
export function restore(pair) {
  loadEntries();
  for (const { student, name } of mentionsOf(pair)) {
    enterChange(student, { name, isListed: false });
  }
}

/** Lays this marker's changes over the lists as they are now, which other markers may have changed. */
export function catchUpWithOtherMarkers() {
  for (const { student, column, entry } of [...allEntries()]) {
    if (!entry.changes) continue;
    const list = changed(textInTheSheet(student, column), entry.changes);
    if (list !== entry.text) enter(student, column, list, entry.changes);
  }
}
