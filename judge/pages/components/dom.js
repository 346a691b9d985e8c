// The one way that anything enters a page: as text, never as markup.

/**
 * A child that is false, null, undefined or empty is left out, so `condition && child` is optional.
 * @typedef {Node | string | number | false | null | undefined} Child
 */
/** @typedef {Child | Children[]} Children */
/**
 * An attribute whose value is a function is a listener for the event of that name.
 * @typedef {Record<string, string | number | boolean | ((event: any) => unknown)>} Attributes
 */

/** @type {Record<string, number | undefined>} */
const ARROW_STEPS = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };
const CONTROLS = "a, button, input, textarea, summary, [tabindex]";

/**
 * Finds an element that is known to be in the page.
 * @param {string} selector
 */
export function find(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/**
 * Reads the JSON that the judge has put in the element with this id.
 * @param {string} id
 */
export function readData(id) {
  return JSON.parse(find(`#${id}`).textContent ?? "");
}

/**
 * @param {Element} element
 * @param {Attributes} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element.addEventListener(name, value);
    } else {
      element.setAttribute(name, String(value));
    }
  }
}

/**
 * @param {Element} element
 * @param {Children} children
 */
function append(element, children) {
  if (Array.isArray(children)) {
    for (const child of children) append(element, child);
  } else if (typeof children === "number") {
    element.append(String(children));
  } else if (children) {
    element.append(children);
  }
}

/**
 * Replaces an element's children.
 * @param {Element} element
 * @param {...Children} children
 */
export function fill(element, ...children) {
  element.replaceChildren();
  append(element, children);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Children} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  append(element, children);
  return element;
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {...Children} children
 */
export function makeSvg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(element, attributes);
  append(element, children);
  return element;
}

/**
 * Makes Tab stop only once in a group. The arrow keys move among its buttons and links.
 * @param {HTMLElement} group
 */
export function useOneTabStop(group) {
  const members = /** @type {HTMLElement[]} */ ([...group.querySelectorAll("a, button")]);
  for (const member of members) {
    member.tabIndex = member === members[0] ? 0 : -1;
  }
  group.onkeydown = (event) => {
    const step = ARROW_STEPS[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    const focused = members.indexOf(/** @type {HTMLElement} */ (event.target));
    const ahead = step > 0 ? members.slice(focused + 1) : members.slice(0, focused).reverse();
    ahead.find((member) => !member.closest("[hidden]"))?.focus();
  };
}

/**
 * Draws something anew, and gives the focus to whatever has taken the place of the element that had it.
 * That is the control of the same number, within the nearest element that has an id.
 * @param {() => void} draw
 */
export function keepingFocus(draw) {
  const focused = document.activeElement;
  const area = focused?.closest("[id]");
  if (!focused || !area) {
    draw();
    return;
  }
  /** @param {Element} element */
  const controlsOf = (element) => [element, ...element.querySelectorAll(CONTROLS)];
  const place = controlsOf(area).indexOf(focused);
  draw();

  const newArea = document.getElementById(area.id);
  if (focused.isConnected || !newArea) return;
  const successor = controlsOf(newArea)[place];
  if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
}

/**
 * Shows one button of a set as pressed, and the others as not.
 * @param {HTMLElement[]} buttons
 * @param {number} chosen
 */
export function pressOnly(buttons, chosen) {
  for (const [index, button] of buttons.entries()) {
    button.setAttribute("aria-pressed", String(index === chosen));
  }
}
