// The page before there is a class to show: the choice of a problem, the first files, and the progress.

import { fill, find, make } from "../components/dom.js";
import { label, setLanguage } from "../components/labels.js";
import { makeButton, makeField, makeForm } from "./forms.js";
import { JobView } from "./job-view.js";
import {
  ask,
  desk,
  failureOf,
  hasEnded,
  readTheState,
  whenContactChanges,
  whenTheStateIsRead,
} from "./judge.js";
import { makeDropZone, Upload, whenFilesAreDropped } from "./upload.js";

/** An option's value is one of these, and then the problem's path or name. */
const FOLDER = "folder:";
const BUNDLED = "bundled:";

setLanguage(desk.lang, desk.labels);

const problem = make("select", { id: "problem", required: "", "aria-label": label("desk_problem") });
const path = make("input", { id: "problem-path" });
const pathField = makeField(label("desk_path"), path);
const newCases = make("input", { type: "checkbox", checked: "" });
const newCasesField = make("label", { class: "choice" }, newCases, label("desk_new_cases"));
const upload = new Upload({ preselected: "likeliest", onChange: refresh });
const grade = make("button", { id: "grade", class: "control main" }, label("desk_grade"));
const clear = makeButton(label("desk_clear"), startOver);
const steps = make("fieldset");
const view = new JobView({ nameOf: (fall) => `${fall.id} ${fall.name}`, onChange: showTheJob });
const again = makeButton(label("desk_try_again"), () => view.start({ change: "refresh" }));
const contact = make("p", { class: "failure", role: "alert", hidden: "" }, label("desk_unreachable"));

function refresh() {
  pathField.hidden = problem.value !== FOLDER;
  path.required = !pathField.hidden;
  newCasesField.hidden = desk.hasResults || !problem.value.startsWith(BUNDLED);
  grade.disabled = upload.dropsToCopy > 0 || !(desk.hasResults || upload.hasWork());
  clear.hidden = !upload.isReady();
}

function startOver() {
  upload.discard();
  refresh();
}

/** @param {import("./judge.js").Job} job */
function showTheJob(job) {
  steps.disabled = !hasEnded(job);
  steps.hidden = desk.hasResults && !hasEnded(job);
  again.hidden = !desk.hasResults || !hasEnded(job);
  if (job.stage === "asking" || job.stage === "failed") view.takeFocus();
}

function chosenProblem() {
  if (problem.value.startsWith(FOLDER))
    return { folder: problem.value.slice(FOLDER.length) || path.value.trim() };
  const name = problem.value.slice(BUNDLED.length);
  return newCases.checked && !newCasesField.hidden ? { withNewCases: name } : { bundled: name };
}

function start() {
  view.start({ change: upload.isReady() ? upload.asAChange() : "refresh", problem: chosenProblem() });
}

async function offerProblems() {
  /** @type {{folders: string[], bundled: [string, string][]}} */
  const { folders, bundled } = await ask("GET", "problems");
  const own = folders.map((folder) => make("option", { value: FOLDER + folder }, folder));
  const builtIn = bundled.map(([name, title]) =>
    make("option", { value: BUNDLED + name }, `${name} · ${title}`),
  );
  fill(
    problem,
    make("option", { value: "" }, label("desk_choose")),
    own.length > 0 && make("optgroup", { label: label("desk_own_problems") }, own),
    make("optgroup", { label: label("desk_bundled") }, builtIn),
    make("option", { value: FOLDER }, label("desk_other_folder")),
  );
}

/** @param {import("../components/dropping.js").Dropped[]} files */
function take(files) {
  if (!steps.disabled) upload.add(files);
}

function show() {
  document.title = label("desk_title");
  problem.onchange = refresh;
  again.hidden = true;
  steps.hidden = desk.hasResults;
  const dropZone = makeDropZone(label("desk_drop_first"), take);
  fill(
    steps,
    make("section", {}, make("h2", {}, label("desk_problem")), problem, pathField, newCasesField),
    make("section", {}, make("h2", {}, label("desk_first_files")), dropZone, upload.element),
    make("div", { class: "controls" }, grade, clear),
  );
  const header = make(
    "header",
    {},
    make("h1", {}, label("desk_title")),
    make("p", { class: "faint" }, label("desk_folder", { folder: desk.folder })),
  );
  const page = make("main", { id: "start" }, header, makeForm(start, steps), view.element, again, contact);
  fill(find("body"), page);
  refresh();
}

show();
// The judge may have started a job by itself, or for this page before it was reloaded.
view.followFrom(0);
whenFilesAreDropped(take);
whenContactChanges((isReachable) => {
  contact.hidden = isReachable;
});
whenTheStateIsRead(({ edition, job }) => {
  view.show(job);
  if (edition) location.reload();
});
readTheState();
offerProblems().catch((error) => view.showFailure(failureOf(error)));
