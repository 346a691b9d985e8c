// The desk's panel above the class: files to add or take back, the rules, and any job that is running.

import { showMessage } from "../class/message.js";
import { closeStudent } from "../class/student.js";
import { whatIsShown } from "../class/view.js";
import { fill, find, make } from "../components/dom.js";
import { label } from "../components/labels.js";
import { Dialog, nameInAFall } from "./dialog.js";
import { makeButton, makeForm } from "./forms.js";
import { JobView } from "./job-view.js";
import { hasEnded, whenTheStateIsRead } from "./judge.js";
import { editTheRules, voidACase } from "./rules-editor.js";
import { makeDropZone, Upload, whenFilesAreDropped } from "./upload.js";

/** @typedef {import("../components/dropping.js").Dropped} Dropped */

/**
 * The dialog for files that is open, which a further drop joins.
 * @type {{dialog: Dialog, upload: Upload} | null}
 */
let openUpload = null;

function openAnUpload() {
  const dialog = new Dialog(label("desk_add_title"));
  const add = make("button", { class: "control main" }, label("desk_add"));
  const upload = new Upload({ preselected: "none", onChange: refresh });
  function refresh() {
    add.disabled = !upload.isReady();
    if (upload.isReady()) (form.querySelector("select") ?? add).focus();
  }
  const form = makeForm(
    () => dialog.start(upload.asAChange()),
    upload.element,
    make("div", { class: "controls" }, add),
  );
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
  const files = given.map(({ path }) =>
    make(
      "li",
      {},
      make("span", {}, path),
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
