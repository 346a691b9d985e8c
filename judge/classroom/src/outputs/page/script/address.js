// What is shown is all in the address, so that links, Reload, Back and Forward work.

/** @typedef {Partial<Record<"q" | "filter" | "sort" | "page" | "student" | "case", string>>} View */

/** @returns {View} */
export const currentView = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

/** @param {View} changes An empty value takes its key out. */
export function addressOf(changes) {
  const pairs = Object.entries({ ...currentView(), ...changes }).filter(([, value]) => value);
  return `#${new URLSearchParams(pairs)}`;
}

/** @param {View} changes */
export function go(changes) {
  const address = addressOf(changes);
  if (address !== (location.hash || "#")) history.pushState(null, "", address);
  dispatchEvent(new Event("popstate"));
}

/**
 * For a change that is shown already, and that Back should not stop at.
 * @param {View} changes
 */
export const amendAddress = (changes) => history.replaceState(null, "", addressOf(changes));
