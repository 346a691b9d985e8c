// A player with a slider and keys, since a search has many steps.

import { make } from "../dom.js";
import { label } from "../labels.js";
import { Player } from "../player.js";

const MILLISECONDS_A_STEP = 500;

export class Stepper extends Player {
  /**
   * @param {number} lastStep
   * @param {(step: number) => void} show
   */
  constructor(lastStep, show) {
    super(lastStep, MILLISECONDS_A_STEP, show);
    this.slider = make("input", { type: "range", min: 0, max: lastStep, "aria-label": label("step_slider") });
    this.slider.oninput = () => this.jumpTo(this.slider.valueAsNumber);
  }

  /** @param {number | undefined} markedStep The slider points this one out. */
  makeControls(markedStep) {
    const track = make("div", { class: "track" }, this.slider);
    if (markedStep !== undefined) {
      track.append(make("i", { title: label("wrong_step"), style: `--share:${markedStep / this.lastStep}` }));
    }
    return [...this.makeButtons(), track];
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    /** @type {Record<string, number | undefined>} */
    const targets = { ArrowLeft: this.step - 1, ArrowRight: this.step + 1, Home: 0, End: this.lastStep };
    const target = targets[event.key];
    if (target === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.jumpTo(target);
  }

  /** @param {number} wanted */
  goTo(wanted) {
    super.goTo(wanted);
    this.slider.valueAsNumber = this.step;
  }
}
