// The keys of the whole page. A key that a box or a button has a use for is left to it.

import { find } from "../components/dom.js";
import { isNumeric } from "./cells.js";
import { deskParts } from "./desk-parts.js";
import { closePair, dismissOrRestore, moveOnFromPair, stepThroughPassages } from "./pair.js";
import { closeStudent } from "./student.js";
import { whatIsShown } from "./view.js";

/** @typedef {import("./round.js").Direction} Direction */
/** @typedef {import("./student.js").StudentView} StudentView */
/**
 * What a key does, or undefined if it is not one of the page's.
 * @typedef {(() => void) | undefined} Action
 */

/** @type {Record<string, Direction | undefined>} */
const LETTER_KEYS = { n: "next", j: "next", p: "previous", k: "previous" };

/** @type {Record<string, number | undefined>} */
const PASSAGE_KEYS = { ArrowRight: 1, ArrowLeft: -1 };

/** Space scrolls by this share of the window, which leaves room for the header. */
const SHARE_SCROLLED = 0.75;

/** @param {KeyboardEvent} event */
function hasControl(event) {
  return event.ctrlKey || event.metaKey;
}

/**
 * @param {KeyboardEvent} event
 * @param {string} selector
 */
function isOn({ target }, selector) {
  return target instanceof Element && target.matches(selector);
}

/**
 * Whether a letter or a digit is free to be a command.
 * @param {KeyboardEvent} event
 */
function isACommand(event) {
  return !hasControl(event) && !isOn(event, "input, textarea, select");
}

/**
 * The way that Enter moves, unless it presses something or starts a new line.
 * @param {KeyboardEvent} event
 * @returns {Direction | undefined}
 */
function directionOfEnter(event) {
  if (event.key !== "Enter") return undefined;
  const hasItsOwnUse = isOn(event, "a, summary, textarea, select, button:not([role=checkbox])");
  if (hasItsOwnUse && !hasControl(event)) return undefined;
  return event.shiftKey ? "previous" : "next";
}

/**
 * A letter must not leave the focus in a box, where the same key again would be typed over a mark.
 * @param {StudentView} view
 * @param {Direction} direction
 */
function browse(view, direction) {
  view.moveOn(direction);
  if (document.activeElement?.matches("#marking input[aria-invalid=false]")) {
    find("#student h1").focus({ preventScroll: true });
  }
}

/**
 * Whether the focus is where a student opens with it, so that Space is meant to scroll their work.
 * @param {KeyboardEvent} event
 */
function isWhereMarksAreGiven(event) {
  const { target } = event;
  return isOn(event, "#rubric") || (target instanceof HTMLInputElement && isNumeric(target.name));
}

/**
 * @param {StudentView} view
 * @param {KeyboardEvent} event
 * @returns {Action}
 */
function actionForAStudent(view, event) {
  const { key } = event;
  const direction = directionOfEnter(event);
  if (direction) return () => view.moveOn(direction);
  if (key === "Escape") return closeStudent;
  if (key === " " && !hasControl(event) && isWhereMarksAreGiven(event)) {
    return () => scrollBy(0, (event.shiftKey ? -1 : 1) * SHARE_SCROLLED * innerHeight);
  }
  if (!isACommand(event)) return undefined;

  const letterDirection = LETTER_KEYS[key];
  if (letterDirection) return () => browse(view, letterDirection);
  if (key === "a") return deskParts?.addALine;
  if (key === "l") return () => view.sources.takeFocus();
  if (/^\d$/.test(key) && !event.repeat) return () => view.form.pressDigit(Number(key));
  return undefined;
}

/**
 * @param {import("./pairs.js").Pair} pair
 * @param {KeyboardEvent} event
 * @returns {Action}
 */
function actionForAPair(pair, event) {
  const { key } = event;
  const direction = directionOfEnter(event) ?? (isACommand(event) ? LETTER_KEYS[key] : undefined);
  if (direction) return () => moveOnFromPair(pair, direction);
  if (key === "Escape") return closePair;
  if (!isACommand(event) || event.shiftKey) return undefined;

  const step = PASSAGE_KEYS[key];
  if (step) return () => stepThroughPassages(step);
  if (key === "d" && !event.repeat) return () => dismissOrRestore(pair);
  return undefined;
}

/**
 * @param {KeyboardEvent} event
 * @returns {Action}
 */
function actionFor(event) {
  const shown = whatIsShown();
  if (shown.kind === "student") return actionForAStudent(shown.view, event);
  if (shown.kind === "pair") return actionForAPair(shown.pair, event);
  if (event.key === "/" && isACommand(event)) return () => find("#search").focus();
  return undefined;
}

/** @param {KeyboardEvent} event */
export function onKey(event) {
  if (event.isComposing || event.altKey || isOn(event, "dialog, dialog *")) return;
  const action = actionFor(event);
  if (!action) return;
  event.preventDefault();
  action();
}
