// Keeps the table within the window. It leaves out the further columns for which there is no room, and
// tells the style how much room each case has.

import { find } from "../components/dom.js";
import { label } from "../components/labels.js";
import { course } from "./course.js";

/** A case needs this many pixels to show its sign, and this many to stand apart from the next. */
const ROOM_FOR_A_SIGN = 12;
const ROOM_FOR_A_GAP = 4;

function furtherHeaders() {
  return [...find("#grid thead").querySelectorAll("th")].filter((header) => header.matches(".further"));
}

/** Hides each cell whose header is hidden, and names those columns under the table. */
function followTheHeaders() {
  const headers = furtherHeaders();
  for (const row of find("#grid tbody").querySelectorAll("tr")) {
    for (const { cellIndex, hidden } of headers) row.cells[cellIndex].hidden = hidden;
  }
  const leftOut = headers.filter((header) => header.hidden);
  const columns = leftOut.map((header) => header.textContent).join(", ");
  find("#left-out").textContent = columns && label("left_out", { columns });
}

function roomOfACase() {
  const pixels = find("#grid th .strip").offsetWidth / course.cases.length;
  if (pixels >= ROOM_FOR_A_SIGN) return "sign";
  return pixels >= ROOM_FOR_A_GAP ? "gap" : "none";
}

/** The last columns go first. They stay out as the rows change, so that a search does not move the rest. */
export function fitTable() {
  followTheHeaders();
  let excess = find("#list").offsetWidth - find("#overview").offsetWidth;
  const tooMany = [];
  for (const header of furtherHeaders().reverse()) {
    if (excess <= 0) break;
    excess -= header.getBoundingClientRect().width;
    tooMany.push(header);
  }
  // All is measured before anything is hidden, so that the table is not laid out once for each column.
  for (const header of tooMany) header.hidden = true;
  if (tooMany.length > 0) followTheHeaders();
  find("#grid").dataset.room = roomOfACase();
}

/** A window that has grown may have room for columns that were left out. */
export function fitTableAfresh() {
  for (const header of furtherHeaders()) header.hidden = false;
  fitTable();
}
