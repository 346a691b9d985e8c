// What the browser keeps between visits. Some browsers keep nothing, and the page works on without it.

import { readData } from "../components/dom.js";
import { course } from "./course.js";

/** The desk's address changes at each start, so there the page is known by its results folder. */
const PLACE = document.getElementById("desk") ? readData("desk").folder : location.pathname;

/** All files share one store in some browsers, so each key that is this page's own starts with this. */
export const KEY_OF_THE_PAGE = `judge ${PLACE} ${course.title}`;

let storageWorks = true;

export function doesStorageWork() {
  return storageWorks;
}

/**
 * Gives null if nothing is stored under the key.
 * @param {string} key
 */
export function readStored(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    storageWorks = false;
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value Null takes the key out.
 */
export function store(key, value) {
  try {
    if (value === null) {
      localStorage.removeItem(key);
    } else {
      localStorage.setItem(key, JSON.stringify(value));
    }
  } catch {
    storageWorks = false;
  }
}
