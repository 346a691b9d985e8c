// The button that hides the students' names, and shows them again.

import { make } from "../components/dom.js";
import { label } from "../components/labels.js";
import { areNamesHidden } from "./names.js";

/** The window gets this event when the button is pressed, since every view has to change. */
export const NAMES_SWITCHED = "namesswitched";

export function makeNamesSwitch() {
  const attributes = {
    class: "control names",
    role: "switch",
    "aria-checked": areNamesHidden(),
    click: () => dispatchEvent(new Event(NAMES_SWITCHED)),
  };
  return make("button", attributes, label("hide_names"));
}
