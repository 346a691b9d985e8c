// A verdict reaches a page as one letter, which is also the CSS class that colours it.
// The core's `show/render/page.rs` has all the letters.

export const ACCEPTED = "A";
export const WRONG_ANSWER = "W";
export const COMPILE_ERROR = "C";
export const SKIPPED = "S";
/** This is no verdict. The class page shows it in place of one, on a case that is void. */
export const VOID = "V";

/**
 * The sign in a case's small square.
 * @param {string} letter
 */
export function cellText(letter) {
  if (letter === ACCEPTED) return "✓";
  if (letter === SKIPPED) return "–";
  if (letter === VOID) return "○";
  return letter;
}
