// The one way that anything enters a page: as text, never as markup.

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Child | Children[]} Children */
/** @typedef {Record<string, string | number | boolean | ((event: any) => unknown)>} Attributes */

/** @type {Record<string, string>} */
export const labels = {};

/** @param {string} id */
export const readData = (id) => JSON.parse(find(`#${id}`).textContent ?? "");

/** @param {string} selector */
export const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/**
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function label(key, values = {}) {
  return labels[key].replace(/\{\$(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * An attribute whose value is a function is a listener.
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else element.setAttribute(name, String(value));
  }
  return element;
}

/**
 * Replaces its children. An empty one is left out.
 * @template {Element} E
 * @param {E} element
 * @param {...Children} children
 */
export function fill(element, ...children) {
  element.replaceChildren();
  /** @param {Children} child */
  function add(child) {
    if (Array.isArray(child)) child.forEach(add);
    else if (child || child === 0) element.append(typeof child === "number" ? String(child) : child);
  }
  add(children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Children} children
 */
export function make(tag, attributes = {}, ...children) {
  return fill(setAttributes(document.createElement(tag), attributes), children);
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {...Children} children
 */
export function makeSvg(tag, attributes, ...children) {
  return fill(setAttributes(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes), children);
}

/**
 * Tab stops once in it, and the arrow keys move among its buttons and links.
 * @template {HTMLElement} E
 * @param {E} group
 */
export function asOneTabStop(group) {
  const members = /** @type {HTMLElement[]} */ ([...group.querySelectorAll("a, button")]);
  for (const member of members) member.tabIndex = member === members[0] ? 0 : -1;
  group.onkeydown = (event) => {
    const step = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    members[members.indexOf(/** @type {HTMLElement} */ (event.target)) + step]?.focus();
  };
  return group;
}

/** @type {(buttons: HTMLElement[], chosen: number) => void} */
export function press(buttons, chosen) {
  for (const button of buttons) button.setAttribute("aria-pressed", String(button === buttons[chosen]));
}
