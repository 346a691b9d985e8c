// One pair: why it is listed, both sides' work, and the button that dismisses it.

import { fill, find, make } from "../components/dom.js";
import { label } from "../components/labels.js";
import { makeListing } from "../components/listing.js";
import { addressOf, go, NO_PAIR } from "./address.js";
import { readDetails } from "./details.js";
import { canDismiss, dismiss, isDismissed, restore } from "./dismissals.js";
import { maskOf } from "./masking.js";
import { fullName, handleOf } from "./names.js";
import {
  groupsOf,
  nameOf,
  pairs,
  percentOf,
  readPassages,
  reasonsOf,
  sidesOf,
  studentsOf,
  titleOf,
  viewOf,
} from "./pairs.js";
import { Passages } from "./passages.js";
import { makeReportFiles } from "./reports.js";
import { makeSaveButton } from "./saving.js";
import { doesStorageWork } from "./storage.js";

/** @typedef {import("./pairs.js").Pair} Pair */
/** @typedef {import("./pairs.js").Party} Party */
/** @typedef {import("./round.js").Direction} Direction */

/**
 * The passages of the pair that is open, if it has any.
 * @type {Passages | null}
 */
let passages = null;

export function closePair() {
  go(NO_PAIR);
}

/**
 * The pairs through which a marker moves, group by group. One that they dismiss keeps its place
 * until the judge has read that, so that they can go back to it.
 * @param {Pair} pair
 */
function roundOf(pair) {
  return groupsOf(pairs.filter((other) => other.wasDismissed === pair.wasDismissed)).flat();
}

/**
 * @param {Pair} pair
 * @param {Direction} direction
 * @returns {Pair | undefined}
 */
function neighbour(pair, direction) {
  const round = roundOf(pair);
  return round[round.indexOf(pair) + (direction === "next" ? 1 : -1)];
}

/**
 * Past either end lies the class.
 * @param {Pair} pair
 * @param {Direction} direction
 */
export function moveOnFromPair(pair, direction) {
  const other = neighbour(pair, direction);
  go(other ? viewOf(other) : NO_PAIR);
}

/** @param {number} step */
export function stepThroughPassages(step) {
  passages?.step(step);
}

/** @param {Pair} pair */
export function dismissOrRestore(pair) {
  if (!canDismiss) return;
  if (isDismissed(pair)) {
    restore(pair);
  } else {
    dismiss(pair);
  }
  showWhetherDismissed(pair);
}

/** @param {Pair} pair */
export function showWhetherDismissed(pair) {
  const isSo = isDismissed(pair);
  find("#dismiss").textContent = isSo ? label("restore_pair") : label("dismiss_pair");
  fill(
    find("#dismissed"),
    isSo && make("span", { class: "tag" }, label("dismissed")),
    !doesStorageWork() && make("span", { class: "verdict W" }, label("not_kept_by_browser")),
  );
}

/**
 * @param {Pair} pair
 * @param {Direction} direction
 * @param {string} text
 */
function makeMoveButton(pair, direction, text) {
  const click = () => moveOnFromPair(pair, direction);
  const button = make("button", { id: direction, class: "control", click }, text);
  button.disabled = !neighbour(pair, direction);
  return button;
}

/** @param {Pair} pair */
function makeControls(pair) {
  const round = roundOf(pair);
  const place = label("place", {
    filter: pair.wasDismissed ? label("dismissed") : label("similar"),
    number: round.indexOf(pair) + 1,
    all: round.length,
  });
  const dismissal = make("button", { id: "dismiss", class: "control", click: () => dismissOrRestore(pair) });
  dismissal.hidden = !canDismiss;
  return make(
    "div",
    { class: "controls" },
    make("span", { class: "faint" }, place),
    makeMoveButton(pair, "previous", label("previous")),
    makeMoveButton(pair, "next", label("next")),
    dismissal,
    makeSaveButton(),
    make("button", { class: "control", click: closePair }, label("close")),
  );
}

/** @param {Pair} pair */
function makeHeader(pair) {
  return make("header", {}, make("h1", { tabindex: -1 }, titleOf(pair)), makeControls(pair));
}

/** @param {Pair} pair */
function makeReasons(pair) {
  const reasons = reasonsOf(pair).map((reason) => make("li", {}, reason));
  return make(
    "section",
    { id: "reasons" },
    make("p", {}, make("b", {}, percentOf(pair)), make("span", { class: "faint" }, label("likeness"))),
    make("div", {}, make("ul", {}, reasons), make("p", { class: "faint" }, label("pair_note"))),
    make("div", { id: "dismissed", role: "status" }),
  );
}

/** @param {Party} party */
function makeHeading(party) {
  const links = studentsOf(party).map((student) => {
    const href = addressOf({ ...NO_PAIR, student: handleOf(student) });
    return make("a", { href }, fullName(student));
  });
  if (links.length > 0) return make("h2", {}, links);
  return make("h2", {}, make("span", {}, nameOf(party)), make("span", { class: "tag" }, label("outside")));
}

/**
 * A pair that has no passages is listed for its files as wholes, so those are shown instead.
 * @param {Party} party
 */
function makeWholeWork(party) {
  const [student] = studentsOf(party);
  if (!student) return make("div", { class: "pane" }, make("p", { class: "faint" }, label("open_it_there")));

  const { documents, sources } = readDetails(student);
  const mask = maskOf([student]);
  const texts = sources.map(({ name, text }) =>
    make("div", {}, make("h3", {}, mask(name)), makeListing(name, text)),
  );
  return make("div", { class: "pane", tabindex: 0 }, makeReportFiles(documents), texts);
}

/** @param {Pair} pair */
export function showPair(pair) {
  const sides = sidesOf(pair);
  const shared = readPassages(pair);
  passages = shared.length > 0 ? new Passages(sides, shared) : null;
  const panes = passages ? passages.panes.map((pane) => pane.element) : sides.map(makeWholeWork);
  const sections = sides.map((party, side) => make("section", {}, makeHeading(party), panes[side]));
  const tools = make(
    "div",
    { class: "tools" },
    passages ? passages.controls : make("p", {}, label("no_passages")),
    make("p", { class: "faint keys" }, passages && label("passage_keys"), " ", label("pair_keys")),
  );
  fill(find("#pair"), makeHeader(pair), makeReasons(pair), tools, make("div", { class: "sides" }, sections));
  showWhetherDismissed(pair);
  passages?.show(0);
}
