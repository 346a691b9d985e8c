// The box in the corner that tells the marker something, until they dismiss it.

import { fill, find, make } from "../components/dom.js";
import { label } from "../components/labels.js";

let isPassing = false;

export function dismissMessage() {
  find("#message").hidden = true;
}

/**
 * @param {string} text
 * @param {...HTMLElement} more
 */
export function showMessage(text, ...more) {
  const box = find("#message");
  const button = make("button", { class: "control", click: dismissMessage }, label("dismiss"));
  fill(box, make("p", {}, text), more, make("div", { class: "controls" }, button));
  box.hidden = false;
  isPassing = false;
}

/**
 * Shows a message that is about the present view, and goes with it.
 * @param {string} text
 */
export function showPassingMessage(text) {
  showMessage(text);
  isPassing = true;
}

export function dismissPassingMessage() {
  if (isPassing) dismissMessage();
}
