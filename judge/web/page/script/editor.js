// The student's files, one of which is open. The browser keeps them for each problem.

import { asOneTabStop, fill, find, label, make } from "../../../classroom/src/outputs/page/script/dom.js";

/** @typedef {import("./news.js").OwnFile} OwnFile */

const INDENT = "    ";
const box = /** @type {HTMLTextAreaElement} */ (find("#code"));
export const editor = { key: "", files: /** @type {OwnFile[]} */ ([]), open: 0, onChange: () => {} };

function keep() {
  editor.onChange();
  try {
    localStorage.setItem(editor.key, JSON.stringify(editor.files));
    find("#unkept").hidden = true;
  } catch {
    find("#unkept").hidden = false;
  }
}

function showLineNumbers() {
  find("#numbers").textContent = box.value.split("\n").map((_, index) => index + 1).join("\n");
  find("#numbers").scrollTop = box.scrollTop;
}

/** @param {number} chosen */
function openFile(chosen) {
  editor.open = chosen;
  box.value = editor.files[chosen].text ?? "";
  showLineNumbers();
  const tabs = editor.files.map(({ name, text }, index) =>
    typeof text === "string" ? make("button", { class: "control", "aria-pressed": index === chosen, click: () => openFile(index) }, name) : make("span", { class: "faint" }, name),
  );
  asOneTabStop(fill(find("#files"), tabs));
}

/** @param {OwnFile[]} files The first is a source. */
function showFiles(files) {
  editor.files = files;
  openFile(Math.max(0, files.findIndex(({ name }) => name.endsWith(".py"))));
}

/** @param {OwnFile[]} files */
export function replaceFiles(files) {
  showFiles(files);
  keep();
}

/** @param {OwnFile[]} starters */
export function startersToEdit(starters) {
  const own = starters.filter(({ name }) => name.endsWith(".py")).map((file) => ({ ...file }));
  return own.length > 0 ? own : [{ name: "main.py", text: "" }];
}

/**
 * Gives whether there was any.
 * @param {string} problem
 */
export function restoreFiles(problem) {
  editor.key = `judge check ${problem}`;
  try {
    showFiles(JSON.parse(localStorage.getItem(editor.key) ?? ""));
    return true;
  } catch {
    showFiles([{ name: "main.py", text: "" }]);
    return false;
  }
}

export function labelEditor() {
  box.placeholder = label("paste_here");
  box.ariaLabel = label("your_program");
}

box.oninput = () => {
  editor.files[editor.open].text = box.value;
  editor.files[editor.open].isEdited = true;
  showLineNumbers();
  keep();
};
box.onscroll = showLineNumbers;
// Tab must leave the box for those who have only a keyboard, so it indents only after typing or a click.
let indents = false;
box.onblur = () => {
  indents = false;
};
box.onclick = () => {
  indents = true;
};
box.onkeydown = (event) => {
  const { key, shiftKey, ctrlKey, metaKey, isComposing } = event;
  const line = box.value.slice(0, box.selectionStart).split("\n").pop() ?? "";
  const added = { Tab: indents && !shiftKey && INDENT, Enter: `\n${/^\s*/.exec(line)?.[0]}${line.endsWith(":") ? INDENT : ""}` }[key];
  if (!["Tab", "Shift"].includes(key)) indents = key !== "Escape";
  if (!added || ctrlKey || metaKey || isComposing) return;
  event.preventDefault();
  // This way alone keeps Undo working.
  document.execCommand("insertText", false, added);
};
