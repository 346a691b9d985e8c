// The pieces of the desk's forms.

import { make } from "../components/dom.js";

/**
 * @param {string} caption
 * @param {...import("../components/dom.js").Children} controls
 */
export function makeField(caption, ...controls) {
  return make("label", { class: "desk-field" }, make("span", {}, caption), controls);
}

/**
 * A box that must hold a number from 0 up.
 * @param {number | null} value
 * @param {import("../components/dom.js").Attributes} [attributes]
 */
export function makeNumberBox(value, attributes = {}) {
  return make("input", {
    type: "number",
    min: 0,
    step: "any",
    required: "",
    value: value ?? "",
    ...attributes,
  });
}

/**
 * A button that does not submit the form in which it lies.
 * @param {string} text
 * @param {() => void} click
 */
export function makeButton(text, click) {
  return make("button", { type: "button", class: "control", click }, text);
}

/**
 * The browser checks the boxes, and Enter in any of them submits it.
 * @param {() => void} onSubmit
 * @param {...import("../components/dom.js").Children} children
 */
export function makeForm(onSubmit, ...children) {
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    onSubmit();
  }
  return make("form", { submit, autocomplete: "off" }, children);
}
