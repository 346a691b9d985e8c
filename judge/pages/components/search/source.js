// The student's source, with the line that takes each board marked and in view.

import { make } from "../dom.js";
import { label } from "../labels.js";
import { makeListing } from "../listing.js";

/**
 * Of a notebook it shows only the one cell, so that the lines have the numbers that the student knows.
 * @param {import("./data.js").Place} place
 * @param {string} text
 */
function makePane({ file, cell, line }, text) {
  const shown = cell ? text.split("\n").slice(cell.start, cell.end).join("\n") : text;
  const listing = makeListing(file, shown);
  const pane = make("div", { class: "source", tabindex: 0 }, listing);
  const marked = listing.children[line - 1];
  if (!(marked instanceof HTMLElement)) return pane;

  marked.classList.add("marked");
  // The pane has no size until it is in the page.
  const observer = new ResizeObserver(() => {
    pane.scrollTop = marked.offsetTop - pane.clientHeight / 3;
  });
  observer.observe(pane);
  return pane;
}

/**
 * @param {import("./data.js").Place} place
 * @param {string | null} text
 */
export function makeSource(place, text) {
  const heading = make("h3", {}, label("taken_at", { place: place.words }));
  return make("div", {}, heading, text !== null && makePane(place, text));
}
