// The class page starts here. It takes up what the marker had typed, and shows what the address asks for.

import { find } from "../components/dom.js";
import { label } from "../components/labels.js";
import { dropReadEntries } from "./decisions.js";
import { setUpEntries, whenEntriesChange } from "./entries.js";
import { onKey } from "./keys.js";
import { catchUpWithOtherMarkers } from "./lists.js";
import { showMessage } from "./message.js";
import { fullName, setUpNames } from "./names.js";
import { NAMES_SWITCHED } from "./names-switch.js";
import { setUpSaving } from "./saving.js";
import { setUpTable, showTable, showWholeTable } from "./table.js";
import { showEntries, showView, switchNames, whatIsShown } from "./view.js";

function isTheClassShown() {
  return whatIsShown().kind === "class";
}

history.scrollRestoration = "manual";
setUpNames();
setUpEntries();
const contested = dropReadEntries();
if (contested.length > 0) {
  showMessage(label("contested", { names: contested.map(fullName).join(", ") }));
}
catchUpWithOtherMarkers();
setUpSaving();
setUpTable();
showView();
if (isTheClassShown() && location.hash.length > 1) find("#list").scrollIntoView();

whenEntriesChange(showEntries);
addEventListener("popstate", showView);
addEventListener("keydown", onKey);
addEventListener(NAMES_SWITCHED, switchNames);
addEventListener("beforeprint", () => {
  if (isTheClassShown()) showWholeTable();
});
addEventListener("afterprint", () => {
  if (isTheClassShown()) showTable();
});
