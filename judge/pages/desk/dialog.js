// A dialog in which a change is made ready, and which then shows the job that makes it.

import { studentWithId } from "../class/course.js";
import { areNamesHidden, fullName } from "../class/names.js";
import { make } from "../components/dom.js";
import { label } from "../components/labels.js";
import { reloadIfOld } from "./following.js";
import { makeButton } from "./forms.js";
import { JobView } from "./job-view.js";
import { hasEnded, latestState, whenTheStateIsRead } from "./judge.js";
import { sendEverything } from "./recording.js";

/** @param {import("./judge.js").Fall} fall */
export function nameInAFall({ id, name }) {
  const student = studentWithId(id);
  if (student) return fullName(student);
  return areNamesHidden() ? label("desk_student") : `${id} ${name}`;
}

export class Dialog {
  /**
   * @param {string} title
   * @param {() => void} [onDone] Without this, the dialog closes when its job is done.
   */
  constructor(title, onDone = () => this.element.close()) {
    this.onDone = onDone;
    this.isWorking = false;
    /** It holds the form, and is hidden while the job runs. */
    this.body = make("div");
    this.view = new JobView({ nameOf: nameInAFall, onChange: (job) => this.showTheJob(job) });
    this.stopListening = whenTheStateIsRead(({ job }) => this.view.show(job));
    this.leave = makeButton(label("desk_close"), () => this.element.close());
    this.element = make(
      "dialog",
      { "aria-label": title, close: () => this.remove() },
      make("h2", {}, title),
      this.body,
      this.view.element,
      make("div", { class: "leave" }, this.leave),
    );
  }

  open() {
    document.body.append(this.element);
    this.element.showModal();
  }

  remove() {
    this.stopListening();
    this.element.remove();
    // To close a question is to say no. Away from its dialog, nobody could tell what it is about.
    const job = latestState()?.job;
    if (this.isWorking && job?.stage === "asking") this.view.answer(job.number, false);
    reloadIfOld();
  }

  /**
   * The job must see all that has been typed.
   * @param {import("./judge.js").Change} change
   * @param {import("./judge.js").Order["choices"]} [choices]
   */
  async start(change, choices) {
    if (this.isWorking) return;
    this.isWorking = true;
    await sendEverything();
    await this.view.start({ change, choices });
  }

  /** @param {import("./judge.js").Job} job */
  showTheJob(job) {
    this.isWorking = !hasEnded(job);
    this.body.hidden = this.isWorking;
    const isRunning = this.isWorking && job.stage !== "asking";
    this.leave.textContent = isRunning ? label("desk_in_the_background") : label("desk_close");
    if (job.stage === "done") {
      this.view.clear();
      this.onDone();
    } else {
      this.leave.focus();
      this.view.takeFocus();
    }
  }
}
