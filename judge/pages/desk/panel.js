// The desk's panel above the class: files to add or take back, the rules, and any job that is running.

import { course } from "../class/course.js";
import { showMessage } from "../class/message.js";
import { areNamesHidden, everyone, fullName } from "../class/names.js";
import { closeStudent } from "../class/student.js";
import { whatIsShown } from "../class/view.js";
import { fill, find, make } from "../components/dom.js";
import { label } from "../components/labels.js";
import { Dialog, nameInAFall } from "./dialog.js";
import { makeButton, makeField, makeForm } from "./forms.js";
import { JobView } from "./job-view.js";
import { hasEnded, whenTheStateIsRead } from "./judge.js";
import { editTheRules, voidACase } from "./rules-editor.js";
import { makeDropZone, Upload, whenFilesAreDropped } from "./upload.js";

/** @typedef {import("../components/dropping.js").Dropped} Dropped */

/** No folder has this name. */
const BY_THEIR_NAMES = "/";

/**
 * The dialog for files that is open, which a further drop joins.
 * @type {{dialog: Dialog, upload: Upload} | null}
 */
let openUpload = null;

/** A student's value is the name of a folder that the judge takes for theirs. */
function makeOwnerChoice() {
  const students = everyone().map((student) => {
    const folder = `${student.sheet.id} ${student.sheet.name ?? ""}`;
    return make("option", { value: folder }, fullName(student));
  });
  const absent = areNamesHidden() ? [] : course.sentNothing.map((value) => make("option", { value }, value));
  return make(
    "select",
    { id: "owner" },
    make("option", { value: "" }, label("desk_choose")),
    make("option", { value: BY_THEIR_NAMES }, label("desk_by_their_names")),
    absent.length > 0 && make("optgroup", { label: label("sent_nothing") }, absent),
    make("optgroup", { label: label("students") }, students),
  );
}

function openAnUpload() {
  const dialog = new Dialog(label("desk_add_title"));
  const add = make("button", { class: "control main" }, label("desk_add"));
  const owner = makeOwnerChoice();
  const ownerField = makeField(label("desk_whose"), owner);
  const upload = new Upload({ preselected: "none", onChange: refresh });
  function refresh() {
    add.disabled = !upload.isReady();
    // A file that came by mail may be called only `main.py`.
    owner.required = [...upload.roles.values()].includes("work");
    ownerField.hidden = !owner.required;
    if (upload.isReady() && !form.contains(document.activeElement)) {
      const unanswered = [...form.querySelectorAll("select")].find((select) => !select.validity.valid);
      (unanswered ?? add).focus();
    }
  }
  async function start() {
    if (owner.required && owner.value !== BY_THEIR_NAMES) await upload.putTheWorkIn(owner.value);
    if (upload.isReady()) dialog.start(upload.asAChange());
  }
  const form = makeForm(start, upload.element, ownerField, make("div", { class: "controls" }, add));
  fill(dialog.body, form);
  dialog.element.addEventListener("close", () => {
    openUpload = null;
    if (!dialog.isWorking) upload.discard();
  });
  dialog.open();
  return { dialog, upload };
}

/** @param {Dropped[]} files */
function take(files) {
  // Another dialog is open, or this one's files are being graded.
  if (openUpload ? openUpload.dialog.isWorking : document.querySelector("dialog[open]")) return;
  openUpload ??= openAnUpload();
  openUpload.upload.add(files);
}

/** @param {string} path */
function takeBack(path) {
  const dialog = new Dialog(label("desk_take_back"));
  const confirm = makeButton(label("desk_take_back"), () => dialog.start({ withdraw: path }));
  fill(
    dialog.body,
    make("p", {}, label("desk_take_back_note", { path })),
    make("div", { class: "controls" }, confirm),
  );
  dialog.open();
}

/** @param {import("./judge.js").Published} published */
function makeLists({ given, notices }) {
  const files = given.map(({ path, senders }) =>
    make(
      "li",
      {},
      make("span", {}, path, " ", make("span", { class: "faint" }, senders)),
      makeButton(label("desk_take_back"), () => takeBack(path)),
    ),
  );
  const texts = notices.map((text) => make("pre", { class: "notice" }, text));
  return [
    make(
      "details",
      { id: "given" },
      make("summary", {}, label("desk_given", { count: given.length })),
      make("ul", { class: "rows" }, files),
    ),
    notices.length > 0 &&
      make(
        "details",
        { id: "notices", open: "" },
        make("summary", {}, label("desk_notices", { count: notices.length })),
        texts,
      ),
  ];
}

/**
 * A marker who has gone on marking must hear that a job waits for them, or has failed.
 * @param {import("./judge.js").Job} job
 */
function callTheMarker(job) {
  const needsThem = job.stage === "asking" || job.stage === "failed";
  if (!needsThem || whatIsShown().kind !== "student" || document.querySelector("dialog[open]")) return;
  showMessage(
    label("desk_job_needs_you"),
    make("p", {}, makeButton(label("desk_show_the_class"), closeStudent)),
  );
}

export function setUpPanel() {
  const view = new JobView({ nameOf: nameInAFall, onChange: callTheMarker });
  const lists = make("div", { class: "lists" });
  const rules = makeButton(label("desk_rules"), editTheRules);
  const voiding = makeButton(label("desk_void_cases"), voidACase);
  const dropZone = makeDropZone(label("desk_drop_more"), take);
  const tools = make(
    "div",
    { class: "desk-tools" },
    dropZone,
    make("div", { class: "controls" }, rules, voiding),
  );
  find("#charts").before(
    make("section", { id: "panel", "aria-label": label("desk_panel") }, tools, view.element, lists),
  );
  whenFilesAreDropped(take);

  let shown = "";
  whenTheStateIsRead(({ job, published }) => {
    // A job that has ended before the page was loaded, or in a dialog, is no news.
    const isInADialog = document.querySelector("dialog[open]") !== null;
    if (isInADialog || shown === "") {
      view.clear();
      view.followFrom(hasEnded(job) ? job.number + 1 : job.number);
    }
    if (!isInADialog) view.show(job);
    if (published && JSON.stringify(published) !== shown) {
      shown = JSON.stringify(published);
      fill(lists, makeLists(published));
    }
  });
}
