// Keeps the table within the window, by leaving out the further columns for which there is no room.

import { find } from "../components/dom.js";
import { label } from "../components/labels.js";

/**
 * @param {HTMLTableCellElement} header
 * @param {boolean} isHidden
 */
function setColumnHidden(header, isHidden) {
  const table = /** @type {HTMLTableElement} */ (find("#grid"));
  for (const row of table.rows) row.cells[header.cellIndex].hidden = isHidden;
}

/** The last columns go first, and a line under the table names them. */
export function fitTable() {
  const headers = [...find("#grid thead").querySelectorAll("th")].filter((header) =>
    header.matches(".further"),
  );
  for (const header of headers) setColumnHidden(header, false);

  const leftOut = [];
  for (const header of headers.reverse()) {
    if (find("#list").offsetWidth <= find("#overview").offsetWidth) break;
    setColumnHidden(header, true);
    leftOut.unshift(header.textContent);
  }
  find("#left-out").textContent =
    leftOut.length > 0 ? label("left_out", { columns: leftOut.join(", ") }) : "";
}
