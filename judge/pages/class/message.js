// The box in the corner that tells the marker something, until they dismiss it.

import { fill, find, make } from "../components/dom.js";
import { label } from "../components/labels.js";

function dismiss() {
  find("#message").hidden = true;
}

/**
 * @param {string} text
 * @param {...HTMLElement} more
 */
export function showMessage(text, ...more) {
  const box = find("#message");
  const button = make("button", { class: "control", click: dismiss }, label("dismiss"));
  fill(box, make("p", {}, text), more, make("div", { class: "controls" }, button));
  box.hidden = false;
}
