// The pairs whose work is alike. The classroom's `outputs/page/similar.rs` writes this data.

import { readData } from "../components/dom.js";
import { label } from "../components/labels.js";
import { addressOf, currentView } from "./address.js";
import { course } from "./course.js";
import { maskOf } from "./masking.js";
import { areNamesHidden, fullName, handleOf } from "./names.js";

/**
 * One side of a pair: a student, a team, or some work from under `--compare`.
 * @typedef {object} Party
 * @property {number} index
 * @property {string} name Its first student's id, or its path, as it is shown.
 * @property {string[]} listedAs Its students' ids, or its path, as they stand under `not_a_copy_of`.
 * @property {number[]} students Their places in the class. Work from under `--compare` has none.
 */

/**
 * @typedef {object} Pair
 * @property {number} index
 * @property {number} a The index of a party that is of the class.
 * @property {number} b
 * @property {number} score How alike they are, from 0 to 1.
 * @property {string[]} reasons The first is why the pair is listed.
 * @property {boolean} wasDismissed Whether it was dismissed when the judge last ran.
 */

/**
 * @typedef {object} Similar
 * @property {Party[]} parties
 * @property {Pair[]} pairs The most alike come first.
 * @property {[string, string][]} ids Each name that was typed for a student, and is not their id, with their id.
 * @property {string[]} unreadReports
 */

/** @typedef {{name: string, text: string, isProse: boolean}} PartyText */
/**
 * Lines of one of a party's texts. They are counted from 1, and the last is among them.
 * @typedef {{text: number, first: number, last: number}} Lines
 */
/** @typedef {{a: Lines, b: Lines}} Passage */

/**
 * This is null if the class was not compared.
 * @type {Similar | null}
 */
export const similar = readData("similar-work");
export const pairs = similar?.pairs ?? [];
const parties = similar?.parties ?? [];

/**
 * The pairs that each student is in, by their place in the class.
 * @type {Pair[][]}
 */
const pairsByStudent = course.students.map(() => []);
for (const pair of pairs) {
  for (const index of sidesOf(pair).flatMap((party) => party.students)) pairsByStudent[index].push(pair);
}

/** @param {import("./course.js").Student} student */
export function pairsOf(student) {
  return pairsByStudent[student.index];
}

/** @param {Pair} pair */
export function sidesOf(pair) {
  return [parties[pair.a], parties[pair.b]];
}

/** @param {Party} party */
export function studentsOf(party) {
  return party.students.map((index) => course.students[index]);
}

/** @param {Party} party */
export function nameOf(party) {
  if (party.students.length > 0) return studentsOf(party).map(fullName).join(" + ");
  return areNamesHidden() ? label("outside_stand_in", { number: party.index + 1 }) : party.name;
}

/**
 * What the address calls it.
 * @param {Party} party
 */
function handleOfParty(party) {
  if (!areNamesHidden()) return party.listedAs[0];
  const [student] = studentsOf(party);
  return student ? handleOf(student) : `outside-${party.index + 1}`;
}

/** @param {Pair} pair */
export function reasonsOf(pair) {
  return pair.reasons.map(maskOf(sidesOf(pair).flatMap(studentsOf)));
}

/** @param {Pair} pair */
export function titleOf(pair) {
  const [a, b] = sidesOf(pair).map(nameOf);
  return label("pair", { a, b });
}

/** @param {Pair} pair */
export function percentOf(pair) {
  return `${Math.round(pair.score * 100)}%`;
}

/**
 * @param {Party} party
 * @returns {PartyText[]}
 */
export function readTexts(party) {
  return readData(`texts-${party.index}`);
}

/**
 * @param {Pair} pair
 * @returns {Passage[]}
 */
export function readPassages(pair) {
  return readData(`passages-${pair.index}`);
}

/**
 * The address has names and not places, so that it means the same pair after the judge's next run.
 * @param {Pair} pair
 */
export function viewOf(pair) {
  const [a, b] = sidesOf(pair);
  return { pair: handleOfParty(a), with: handleOfParty(b), student: "", case: "" };
}

/** @param {Pair} pair */
export function addressOfPair(pair) {
  return addressOf(viewOf(pair));
}

/** The pair that the address asks for, if there is one. */
export function currentPair() {
  const wanted = currentView();
  if (!wanted.pair) return undefined;
  /**
   * @param {Party} party
   * @param {string | undefined} handle
   */
  const isMeant = (party, handle) => handle === handleOfParty(party) || handle === party.listedAs[0];
  return pairs.find(({ a, b }) => isMeant(parties[a], wanted.pair) && isMeant(parties[b], wanted.with));
}

/**
 * Gathers the pairs that are linked through their parties. The page does this for itself, since a
 * group may fall in two when a marker dismisses one of its pairs.
 * @param {Pair[]} some The groups, and the pairs of each, keep this order.
 */
export function groupsOf(some) {
  // Each party points to another of its group, and the group's leader points to itself.
  const links = parties.map((party) => party.index);
  /** @param {number} start */
  function leaderOf(start) {
    let party = start;
    while (links[party] !== party) party = links[party];
    links[start] = party;
    return party;
  }
  for (const pair of some) links[leaderOf(pair.b)] = leaderOf(pair.a);

  /** @type {Map<number, Pair[]>} */
  const groups = new Map();
  for (const pair of some) {
    const leader = leaderOf(pair.a);
    const group = groups.get(leader) ?? [];
    group.push(pair);
    groups.set(leader, group);
  }
  return [...groups.values()];
}
