// Shows a PDF in the browser's own viewer, and keeps the keyboard with the page.

import { make } from "../components/dom.js";
import { label } from "../components/labels.js";
import { urlOf } from "./file-name.js";

const WATCH_EVERY_MS = 50;

/** @type {HTMLElement | undefined} */
let lastFocused;

addEventListener("focusin", (event) => {
  if (event.target instanceof HTMLElement && !(event.target instanceof HTMLIFrameElement)) {
    lastFocused = event.target;
  }
});

/**
 * A click in the viewer takes the focus, and the page hears no key until it is back. No event tells
 * of that if the click also brings the window to the front, so the frame is watched.
 * @param {HTMLIFrameElement} frame
 */
function keepTheFocusOutOf(frame) {
  const timer = setInterval(() => {
    if (!frame.isConnected) clearInterval(timer);
    if (document.activeElement !== frame) return;
    frame.blur();
    window.focus();
    lastFocused?.focus({ preventScroll: true });
  }, WATCH_EVERY_MS);
}

/** @param {string} path */
export function makePdfFrame(path) {
  // The viewer's toolbar shows the file's name, which the switch that hides names could not reach.
  const src = `${urlOf(path)}#toolbar=0&navpanes=0&view=FitH`;
  const frame = make("iframe", { src, title: label("reports"), tabindex: -1 });
  keepTheFocusOutOf(frame);
  return frame;
}
