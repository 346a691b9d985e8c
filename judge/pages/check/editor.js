// The student's files, one of which is open. The browser keeps them for each problem.

import { fill, find, make, useOneTabStop } from "../components/dom.js";
import { label } from "../components/labels.js";
import { indentAsTheyType } from "./indenting.js";

/** @typedef {import("./news.js").OwnFile} OwnFile */

function blankProgram() {
  return [{ name: "main.py", text: "" }];
}

/** @param {OwnFile} file */
function isPython(file) {
  return file.name.endsWith(".py");
}

export class Editor {
  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
    this.storageKey = "";
    /** @type {OwnFile[]} */
    this.files = [];
    this.openIndex = 0;
    this.box = /** @type {HTMLTextAreaElement} */ (find("#code"));
    this.box.oninput = () => this.takeEdit();
    this.box.onscroll = () => this.showLineNumbers();
    indentAsTheyType(this.box);
  }

  showLabels() {
    this.box.placeholder = label("paste_here");
    this.box.ariaLabel = label("your_program");
  }

  /**
   * Shows the files that the browser has kept for a problem, and says whether there were any.
   * @param {string} problem
   */
  restore(problem) {
    this.storageKey = `judge check ${problem}`;
    try {
      this.show(JSON.parse(localStorage.getItem(this.storageKey) ?? ""));
      return true;
    } catch {
      this.show(blankProgram());
      return false;
    }
  }

  /** @param {OwnFile[]} files The first must be a source. */
  replaceFiles(files) {
    this.show(files);
    this.keep();
  }

  /** @param {OwnFile[]} starters */
  startFrom(starters) {
    const copies = structuredClone(starters.filter(isPython));
    this.replaceFiles(copies.length > 0 ? copies : blankProgram());
  }

  hasEdits() {
    return this.files.some((file) => file.isEdited);
  }

  isBlank() {
    return !this.files[0].text;
  }

  /** @param {OwnFile[]} files */
  show(files) {
    this.files = files;
    this.open(Math.max(0, files.findIndex(isPython)));
  }

  /** @param {number} index */
  open(index) {
    this.openIndex = index;
    this.box.value = this.files[index].text ?? "";
    this.showLineNumbers();
    const tabs = this.files.map((file, place) => this.makeTab(file, place));
    fill(find("#files"), tabs);
    useOneTabStop(find("#files"));
  }

  /**
   * A file that is not a source is named, but cannot be opened.
   * @param {OwnFile} file
   * @param {number} index
   */
  makeTab(file, index) {
    if (typeof file.text !== "string") return make("span", { class: "faint" }, file.name);
    const attributes = {
      class: "control",
      "aria-pressed": index === this.openIndex,
      click: () => this.open(index),
    };
    return make("button", attributes, file.name);
  }

  takeEdit() {
    const file = this.files[this.openIndex];
    file.text = this.box.value;
    file.isEdited = true;
    this.showLineNumbers();
    this.keep();
  }

  keep() {
    this.onChange();
    try {
      localStorage.setItem(this.storageKey, JSON.stringify(this.files));
      find("#unkept").hidden = true;
    } catch {
      find("#unkept").hidden = false;
    }
  }

  showLineNumbers() {
    const numbers = this.box.value.split("\n").map((_, index) => index + 1);
    find("#numbers").textContent = numbers.join("\n");
    find("#numbers").scrollTop = this.box.scrollTop;
  }
}
