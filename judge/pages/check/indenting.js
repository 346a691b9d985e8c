// Makes Tab and Enter indent Python in a text box.

const INDENT = "    ";

/**
 * A line end, then the indent of the line so far, and one more after a colon.
 * @param {HTMLTextAreaElement} box
 */
function newLine(box) {
  const before = box.value.slice(0, box.selectionStart);
  const line = before.slice(before.lastIndexOf("\n") + 1);
  const indent = line.slice(0, line.length - line.trimStart().length);
  return line.endsWith(":") ? `\n${indent}${INDENT}` : `\n${indent}`;
}

/**
 * @param {KeyboardEvent} event
 * @param {string} text
 */
function typeInstead(event, text) {
  event.preventDefault();
  // This way alone keeps Undo working.
  document.execCommand("insertText", false, text);
}

/** @param {HTMLTextAreaElement} box */
export function indentAsTheyType(box) {
  // Tab must leave the box for those who have only a keyboard, so it indents only after typing or a click.
  let tabIndents = false;
  box.onblur = () => {
    tabIndents = false;
  };
  box.onclick = () => {
    tabIndents = true;
  };
  box.onkeydown = (event) => {
    const { key } = event;
    if (key !== "Tab" && key !== "Shift") tabIndents = key !== "Escape";
    if (event.ctrlKey || event.metaKey || event.isComposing) return;
    if (key === "Enter") {
      typeInstead(event, newLine(box));
    } else if (key === "Tab" && tabIndents && !event.shiftKey) {
      typeInstead(event, INDENT);
    }
  };
}
