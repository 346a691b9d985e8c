// The student's code for the open problem: the version that is in the editor, and the list of the others.

import { fill, find, make } from "../components/dom.js";
import { label } from "../components/labels.js";
import { Editor, isPython } from "./editor.js";
import {
  forget,
  hasChangedElsewhere,
  hasUnsavedTyping,
  newVersion,
  resumeAfterAReload,
  save,
  versionsOf,
  versionToResume,
} from "./versions.js";

/** @typedef {import("./news.js").OwnFile} OwnFile */
/** @typedef {import("./versions.js").Version} Version */

const NAMES_LISTED = 3;

function blankProgram() {
  return [{ name: "main.py", text: "" }];
}

/** @param {Version} version */
function describe({ files, savedAt }) {
  const sources = files.filter((file) => typeof file.text === "string");
  const names = sources.slice(0, NAMES_LISTED).map((file) => file.name);
  let lines = 0;
  for (const { text } of sources) lines += (text ?? "").trimEnd().split("\n").length;
  const time = new Date(savedAt).toLocaleString(document.documentElement.lang);
  return label("version", { time, names: names.join(", "), lines });
}

export class Workspace {
  /** @param {() => void} onChange It is called whenever the code in the editor becomes other code. */
  constructor(onChange) {
    this.onChange = onChange;
    this.problem = "";
    this.version = newVersion(this.problem, blankProgram());
    this.editor = new Editor(() => this.keepEdit());
    addEventListener("storage", () => this.hearOfAnotherTab());
    addEventListener("beforeunload", (event) => {
      if (hasUnsavedTyping()) event.preventDefault();
    });
  }

  get files() {
    return this.version.files;
  }

  /** @param {string} problem */
  resume(problem) {
    this.problem = problem;
    this.show(versionToResume(problem) ?? newVersion(problem, blankProgram()));
  }

  /** Whether the student has yet to type or open anything for this problem. */
  isUntouched() {
    return this.version.savedAt === 0;
  }

  /** @param {OwnFile[]} starters */
  startFrom(starters) {
    const copies = structuredClone(starters.filter(isPython));
    this.replaceFiles(copies.length > 0 ? copies : blankProgram());
  }

  /** @param {OwnFile[]} files The first must be a source. */
  replaceFiles(files) {
    this.switchTo(newVersion(this.problem, files));
  }

  /** @param {Version} version */
  switchTo(version) {
    const previous = this.version;
    // Each opened file would otherwise be kept for ever, and fill the storage.
    if (previous.origin === "copied") forget(previous);
    // Another tab may have typed over it or deleted it, and then this is the only copy.
    if (previous.origin === "typed" && hasChangedElsewhere(previous)) save(this.problem, previous);
    // That makes it the newest, which is the one that the next tab opens.
    save(this.problem, version);
    this.show(version);
    this.showVersions();
    if (previous.origin === "typed") fill(find("#about-versions"), label("set_aside"));
    this.onChange();
  }

  /** @param {Version} version */
  show(version) {
    this.version = version;
    this.editor.show(version.files);
    resumeAfterAReload(this.problem, version);
    fill(find("#about-versions"));
  }

  keepEdit() {
    const { key } = this.version;
    this.version.origin = "typed";
    save(this.problem, this.version);
    if (this.version.key !== key) this.showVersions();
    find("#unkept").hidden = !hasUnsavedTyping();
    fill(find("#about-versions"));
    this.onChange();
  }

  hearOfAnotherTab() {
    if (find("#page").hidden) return;
    const [newest] = this.otherVersions();
    if (newest?.savedAt > this.version.savedAt) fill(find("#about-versions"), label("newer_elsewhere"));
    this.showVersions();
  }

  otherVersions() {
    const isOpen = (/** @type {Version} */ { key, json }) =>
      key === this.version.key && json === this.version.json;
    return versionsOf(this.problem).filter((version) => version.origin === "typed" && !isOpen(version));
  }

  showVersions() {
    const others = this.otherVersions();
    find("#unkept").hidden = !hasUnsavedTyping();
    find("#versions").hidden = others.length === 0;
    fill(find("#versions summary"), label("versions", { count: others.length }));
    fill(
      find("#versions ul"),
      others.map((version) => this.makeRow(version)),
    );
  }

  /** @param {Version} version */
  makeRow(version) {
    const open = () => {
      this.switchTo(version);
      this.editor.view.focus();
    };
    const remove = () => {
      if (!confirm(label("forget_for_good"))) return;
      forget(version);
      fill(find("#about-versions"));
      this.showVersions();
      this.editor.view.focus();
    };
    return make(
      "li",
      {},
      make("button", { class: "link", click: open }, describe(version)),
      make("button", { class: "link faint", click: remove }, label("forget_version")),
    );
  }
}
