// Copies the files that are dropped or chosen to the judge, and asks what each is where that is in doubt.

import { fill, make } from "../components/dom.js";
import { droppedFiles, pickedFiles } from "../components/dropping.js";
import { label } from "../components/labels.js";
import { ask, failureOf } from "./judge.js";

/** @typedef {import("./judge.js").Role} Role */
/** @typedef {import("../components/dropping.js").Dropped} Dropped */

/** Of the files whose role is plain, this many are named. */
const MOST_NAMED = 8;
const NOT_IN_A_FOLDERS_NAME = /[\\/:*?"<>|]/g;

/** @param {Role} role */
function nameOf(role) {
  if (role === "download") return label("desk_role_download");
  if (role === "work") return label("desk_role_work");
  if (role === "gradebook") return label("desk_role_gradebook");
  if (role === "editedMarks") return label("desk_role_edited_marks");
  return label("desk_role_marks");
}

/**
 * Takes a drop anywhere on the page, which the browser would otherwise open in the page's place.
 * @param {(files: Dropped[]) => void} take
 */
export function whenFilesAreDropped(take) {
  /** @param {DragEvent} event */
  const hasFiles = (event) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => {
    if (hasFiles(event)) event.preventDefault();
  });
  addEventListener("drop", async (event) => {
    if (!event.dataTransfer || !hasFiles(event)) return;
    event.preventDefault();
    take(await droppedFiles(event.dataTransfer));
  });
}

/**
 * Says that files may be dropped, beside the buttons that choose them.
 * @param {string} text
 * @param {(files: Dropped[]) => void} take
 */
export function makeDropZone(text, take) {
  /**
   * @param {string} caption
   * @param {"multiple" | "webkitdirectory"} attribute
   */
  function makeChooser(caption, attribute) {
    const input = make("input", { type: "file", hidden: "", [attribute]: "" });
    input.onchange = () => {
      take(pickedFiles(input.files));
      input.value = "";
    };
    return [input, make("button", { type: "button", class: "control", click: () => input.click() }, caption)];
  }
  const files = makeChooser(label("desk_choose_files"), "multiple");
  const folder = makeChooser(label("desk_choose_folder"), "webkitdirectory");
  return make(
    "div",
    { class: "drop-zone" },
    make("p", {}, text),
    make("div", { class: "controls" }, files, folder),
  );
}

export class Upload {
  /**
   * @param {object} options
   * @param {"likeliest" | "none"} options.preselected The role that a file in doubt starts with.
   * @param {() => void} options.onChange
   */
  constructor({ preselected, onChange }) {
    this.preselected = preselected;
    this.onChange = onChange;
    this.element = make("div", { class: "upload" });
    /** @type {number | null} */
    this.number = null;
    /**
     * The role of each file or folder at the top. It is empty until a person has chosen.
     * @type {Map<string, Role | "">}
     */
    this.roles = new Map();
    /** @type {Dropped[]} */
    this.files = [];
    this.dropsToCopy = 0;
    this.lastCopying = Promise.resolve();
  }

  isReady() {
    return this.dropsToCopy === 0 && this.roles.size > 0;
  }

  hasWork() {
    return [...this.roles.values()].some((role) => role === "download" || role === "work");
  }

  /** @returns {import("./judge.js").Change} */
  asAChange() {
    const roles = /** @type {Record<string, Role>} */ (Object.fromEntries(this.roles));
    return { give: { upload: this.number ?? 0, roles } };
  }

  /**
   * A second drop waits for the first, and joins it.
   * @param {Dropped[]} files
   */
  add(files) {
    this.dropsToCopy += 1;
    this.onChange();
    this.lastCopying = this.lastCopying.then(async () => {
      await this.copy(files).catch((error) => this.fail(failureOf(error)));
      this.dropsToCopy -= 1;
      this.onChange();
    });
  }

  /**
   * Copies everything again, with the work inside a folder whose name says whose it is.
   * @param {string} owner
   */
  async putTheWorkIn(owner) {
    const folder = owner.trim().replace(NOT_IN_A_FOLDERS_NAME, "_");
    const roles = new Map(this.roles);
    const files = this.files.map(({ name, file }) => {
      const isWork = roles.get(name.split("/")[0]) === "work";
      return { name: isWork ? `${folder}/${name}` : name, file };
    });
    this.discard();
    this.roles = roles.set(folder, "work");
    this.add(files);
    await this.lastCopying;
  }

  /** @param {Dropped[]} files */
  async copy(files) {
    if (files.length === 0) {
      this.fail({ causes: [label("desk_nothing_dropped")], advice: [] });
      return;
    }
    this.number ??= await ask("POST", "uploads");
    const path = `uploads/${this.number}`;
    for (const [index, { name, file }] of files.entries()) {
      const text = label("desk_copying", { done: index + 1, all: files.length });
      fill(this.element, make("p", {}, text), make("progress", { value: index, max: files.length }));
      await ask("GET", `${path}/room?${new URLSearchParams({ name, bytes: String(file.size) })}`);
      await ask("PUT", `${path}?${new URLSearchParams({ name })}`, file);
    }
    this.files = [...this.files, ...files];
    this.list(await ask("GET", path));
  }

  /**
   * Part of a drop must not be graded as if it were the whole.
   * @param {import("./judge.js").Failure} failure
   */
  fail({ causes, advice }) {
    this.discard();
    const texts = [...causes, ...advice].map((text) => make("p", {}, text));
    fill(this.element, make("div", { class: "failure", role: "alert" }, texts));
  }

  /** Has the judge remove the copies, unless it has graded them. */
  discard() {
    if (this.number !== null) ask("DELETE", `uploads/${this.number}`).catch(() => {});
    this.number = null;
    this.roles.clear();
    this.files = [];
    fill(this.element);
  }

  /** @param {{name: string, roles: Role[]}[]} dropped */
  list(dropped) {
    const earlier = this.roles;
    this.roles = new Map();
    for (const { name, roles } of dropped) {
      const chosen = roles.find((role) => role === earlier.get(name));
      const mustBeChosen = roles.length > 1 && this.preselected === "none";
      this.roles.set(name, chosen ?? (mustBeChosen ? "" : roles[0]));
    }
    const inDoubt = dropped.filter(({ roles }) => roles.length > 1);
    const plain = dropped.filter(({ roles }) => roles.length === 1);
    const rows = [...inDoubt, ...plain.slice(0, MOST_NAMED)].map(({ name, roles }) =>
      make("li", {}, make("b", {}, name), this.makeRole(name, roles)),
    );
    const count = plain.length - MOST_NAMED;
    const more = count > 0 && make("li", { class: "faint" }, label("desk_and_more", { count }));
    fill(this.element, make("ul", { class: "rows" }, rows, more));
  }

  /**
   * @param {string} name
   * @param {Role[]} roles
   */
  makeRole(name, roles) {
    if (roles.length === 1) return make("span", { class: "faint" }, nameOf(roles[0]));
    const select = make(
      "select",
      { required: "", "aria-label": label("desk_what_is_it", { name }) },
      this.preselected === "none" && make("option", { value: "" }, label("desk_choose")),
      roles.map((value) => make("option", { value }, nameOf(value))),
    );
    select.value = this.roles.get(name) ?? "";
    select.onchange = () => {
      this.roles.set(name, /** @type {Role} */ (select.value));
      this.onChange();
    };
    return select;
  }
}
