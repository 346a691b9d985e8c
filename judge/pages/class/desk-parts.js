// What `judge serve` adds to the page. In a page that is a file there is none of it.

/**
 * @typedef {object} DeskParts
 * @property {() => HTMLElement} makeStatus It says whether all is saved, in the place of the Save button.
 * @property {() => HTMLElement} makeReturnButton
 * @property {() => HTMLElement} makeRubricTools
 * @property {(student: import("./course.js").Student) => HTMLElement} makeJoinedRows
 * @property {() => void} addALine
 */

/** @type {DeskParts | null} */
export let deskParts = null;

/** @param {DeskParts} parts */
export function setDeskParts(parts) {
  deskParts = parts;
}
