// The editor, with a tab for each of the student's files. One of them is open.

import { EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { fill, find, make, pressOnly, useOneTabStop } from "../components/dom.js";
import { editingOf } from "./editing.js";
import { lineMark, setLineMark, startOfLine } from "./line-mark.js";

/** @typedef {import("./news.js").OwnFile} OwnFile */
/** @typedef {import("./news.js").FailingLine} FailingLine */

const NAMED_BY_THE_HEADING = EditorView.contentAttributes.of({
  "aria-labelledby": "your-program",
  "aria-describedby": "editor-help",
});

/** @param {OwnFile} file */
export function isPython(file) {
  return file.name.endsWith(".py");
}

export class Editor {
  /** @param {() => void} onEdit */
  constructor(onEdit) {
    this.onEdit = onEdit;
    /** @type {OwnFile[]} */
    this.files = [];
    /** @type {EditorState[]} Each file that has been open keeps its cursor, and what can be undone. */
    this.states = [];
    /** @type {HTMLElement[]} */
    this.tabs = [];
    this.openIndex = 0;
    this.view = new EditorView({ parent: find("#editor") });
  }

  /** @param {OwnFile[]} files The first must be a source. Each edit changes them. */
  show(files) {
    this.files = files;
    this.states = [];
    this.tabs = files.map((file, index) => this.makeTab(file, index));
    fill(find("#files"), this.tabs);
    useOneTabStop(find("#files"));
    this.load(Math.max(0, files.findIndex(isPython)));
  }

  /**
   * A file that is not a source is named, but cannot be opened.
   * @param {OwnFile} file
   * @param {number} index
   */
  makeTab(file, index) {
    if (typeof file.text !== "string") return make("span", { class: "faint" }, file.name);
    return make("button", { class: "control", click: () => this.open(index) }, file.name);
  }

  /** @param {number} index */
  open(index) {
    if (index === this.openIndex) return;
    this.states[this.openIndex] = this.view.state;
    this.load(index);
  }

  /** @param {number} index */
  load(index) {
    this.openIndex = index;
    this.view.setState(this.states[index] ?? this.newState(this.files[index]));
    pressOnly(this.tabs, index);
    this.inviteIfEmpty();
  }

  inviteIfEmpty() {
    find("#invitation").hidden = this.view.state.doc.length > 0;
  }

  /** @param {OwnFile} file */
  newState(file) {
    const text = file.text ?? "";
    const listener = EditorView.updateListener.of((update) => {
      if (!update.docChanged) return;
      file.text = update.state.doc.toString();
      this.inviteIfEmpty();
      this.onEdit();
    });
    return EditorState.create({
      doc: text,
      extensions: [editingOf(text), lineMark, NAMED_BY_THE_HEADING, listener],
    });
  }

  /**
   * Takes away any mark, and then brings this line into view with one.
   * @param {FailingLine | null} failing
   */
  mark(failing) {
    const unmark = { effects: setLineMark.of(null) };
    this.states = this.states.map((state) => state.update(unmark).state);
    this.view.dispatch(unmark);
    const index = this.files.findIndex((file) => file.name === failing?.file);
    if (!failing || index < 0) return;

    this.open(index);
    this.view.dispatch({ effects: setLineMark.of(failing) });
    // CodeMirror's own scrolling would move the whole page too, and take the results out of view.
    const { top } = this.view.lineBlockAt(startOfLine(this.view.state.doc, failing.line));
    this.view.scrollDOM.scrollTop = top - this.view.scrollDOM.clientHeight / 3;
  }

  /** @param {FailingLine} failing */
  goTo(failing) {
    this.mark(failing);
    const anchor = startOfLine(this.view.state.doc, failing.line);
    this.view.dispatch({ selection: { anchor }, scrollIntoView: true });
    this.view.focus();
  }
}
