// What is shown is all in the address, so that links, Reload, Back and Forward work.

/**
 * @typedef {object} View
 * @property {string} [q] The words that are searched for.
 * @property {string} [filter] The key of a filter.
 * @property {string} [sort] The key of a column. A `-` before it reverses the order.
 * @property {string} [page] The table's page, counted from 1.
 * @property {string} [student] The handle of the student who is open: their id, unless names are hidden.
 * @property {string} [case] That student's case, counted from 1.
 * @property {string} [pair] The first side of the pair that is open.
 * @property {string} [with] Its second side.
 */

/** The change that closes a pair. */
export const NO_PAIR = { pair: "", with: "" };

/** @returns {View} */
export function currentView() {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

/** @param {View} changes An empty value takes its key out. */
export function addressOf(changes) {
  const view = { ...currentView(), ...changes };
  const pairs = Object.entries(view).filter(([, value]) => value);
  return `#${new URLSearchParams(pairs)}`;
}

/**
 * Shows another view, from which Back returns to this one.
 * @param {View} changes
 */
export function go(changes) {
  const address = addressOf(changes);
  if (address !== (location.hash || "#")) history.pushState(null, "", address);
  dispatchEvent(new Event("popstate"));
}

/**
 * Records a change that is shown already, and that Back should not stop at.
 * @param {View} changes
 */
export function amendAddress(changes) {
  const address = addressOf(changes);
  if (address !== (location.hash || "#")) history.replaceState(null, "", address);
}
