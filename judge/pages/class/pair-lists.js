// The lists of similar pairs: the whole class's, in groups, and one student's.

import { fill, find, make } from "../components/dom.js";
import { label } from "../components/labels.js";
import { isDismissed } from "./dismissals.js";
import { areNamesHidden } from "./names.js";
import {
  addressOfPair,
  groupsOf,
  nameOf,
  pairs,
  pairsOf,
  percentOf,
  reasonsOf,
  sidesOf,
  similar,
  titleOf,
} from "./pairs.js";

/** @typedef {import("./pairs.js").Pair} Pair */

const GROUPS_SHOWN = 6;
const PAIRS_SHOWN = 3;
const MEMBERS_SHOWN = 8;

/**
 * The keys of the folds that are open, which stay so while the marker looks at a pair.
 * @type {Set<string>}
 */
const openFolds = new Set();

/**
 * What lies in a fold is made only when it is opened, since it may be thousands of rows.
 * @param {string} key
 * @param {string} title
 * @param {() => import("../components/dom.js").Children} makeContents
 */
function makeFold(key, title, makeContents) {
  const contents = make("div");
  const fold = make("details", {}, make("summary", {}, title), contents);
  function open() {
    openFolds.add(key);
    if (!contents.hasChildNodes()) fill(contents, makeContents());
  }
  fold.ontoggle = () => (fold.open ? open() : openFolds.delete(key));
  if (openFolds.has(key)) {
    fold.open = true;
    open();
  }
  return fold;
}

/** @param {Pair} pair */
function makeRow(pair) {
  const link = make("a", { href: addressOfPair(pair), "data-pair": pair.index }, titleOf(pair));
  return make(
    "div",
    { class: "pair-row" },
    make("span", { class: "likeness" }, percentOf(pair)),
    link,
    make("span", { class: "faint" }, reasonsOf(pair)[0]),
  );
}

/**
 * @param {string} key
 * @param {Pair[]} some
 */
function makeRows(key, some) {
  const rest = some.slice(PAIRS_SHOWN);
  return [
    some.slice(0, PAIRS_SHOWN).map(makeRow),
    rest.length > 0 && makeFold(key, label("more_pairs", { count: rest.length }), () => rest.map(makeRow)),
  ];
}

/**
 * @param {string} key
 * @param {Pair[]} dismissed
 */
function makeDismissed(key, dismissed) {
  if (dismissed.length === 0) return null;
  const title = label("dismissed_pairs", { count: dismissed.length });
  const fold = makeFold(key, title, () => dismissed.map(makeRow));
  fold.className = "dismissed";
  return fold;
}

/** @param {Pair[]} group */
function makeGroup(group) {
  if (group.length === 1) return make("div", { class: "group" }, makeRow(group[0]));

  const members = [...new Set(group.flatMap(sidesOf))];
  const names = members.slice(0, MEMBERS_SHOWN).map(nameOf);
  if (members.length > MEMBERS_SHOWN) names.push("…");
  const heading = make(
    "div",
    { class: "members" },
    make("span", { class: "likeness" }, percentOf(group[0])),
    make("span", {}, make("b", {}, label("group", { count: members.length })), " ", names.join(", ")),
  );
  const rows = make("div", { class: "within" }, makeRows(`group-${group[0].a}`, group));
  return make("div", { class: "group" }, heading, rows);
}

/** @param {string[]} names */
function makeUnreadReports(names) {
  if (names.length === 0) return null;
  const title = label("unread_reports", { count: names.length });
  const text = areNamesHidden() ? label("names_are_hidden") : names.join(", ");
  return makeFold("unread", title, () => make("p", { class: "faint" }, text));
}

/** Fills the overview's panel. It stays hidden if the class was not compared. */
export function showGroups() {
  if (!similar) return;
  const groups = groupsOf(pairs.filter((pair) => !isDismissed(pair)));
  const rest = groups.slice(GROUPS_SHOWN);
  let note = label("similar_note");
  if (groups.length === 0) note = pairs.length > 0 ? label("all_dismissed") : label("nothing_similar");

  const panel = find("#similar-groups");
  panel.hidden = false;
  fill(
    panel,
    make("h2", {}, label("similar"), groups.length > 0 && ` (${groups.length})`),
    make("p", { class: "faint" }, note),
    groups.slice(0, GROUPS_SHOWN).map(makeGroup),
    rest.length > 0 &&
      makeFold("groups", label("more_groups", { count: rest.length }), () => rest.map(makeGroup)),
    makeDismissed("dismissed", pairs.filter(isDismissed)),
    makeUnreadReports(similar.unreadReports),
  );
}

/**
 * Puts the focus on the pair's row, or on the panel if that is folded away.
 * @param {Pair} pair
 */
export function focusOnRowOf(pair) {
  const link = document.querySelector(`#similar-groups [data-pair="${pair.index}"]`);
  const target = link instanceof HTMLElement ? link : find("#similar-groups");
  target.focus({ preventScroll: true });
  target.scrollIntoView({ block: "center" });
}

/**
 * Lists the pairs that a student is in, or gives null if there are none.
 * @param {import("./course.js").Student} student
 */
export function makePairsOf(student) {
  const theirs = pairsOf(student);
  if (theirs.length === 0) return null;
  const standing = theirs.filter((pair) => !isDismissed(pair));
  return make(
    "section",
    { class: "pairs" },
    make("h2", {}, label("similar")),
    makeRows(`student-${student.index}`, standing),
    makeDismissed(`dismissed-${student.index}`, theirs.filter(isDismissed)),
  );
}
