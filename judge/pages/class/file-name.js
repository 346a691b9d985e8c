// The names and the addresses of a student's files.

import { make } from "../components/dom.js";

/** @param {string} path A path from the results folder. */
export function urlOf(path) {
  return path.split("/").map(encodeURIComponent).join("/");
}

/**
 * A file's name often has its student's in it, so the styles show `standIn` while names are hidden.
 * @param {string} name
 * @param {string} standIn
 */
export function makeFileName(name, standIn) {
  return make("span", { class: "file-name", "data-stand-in": standIn }, make("span", {}, name));
}
