// The buttons, the slider and the keys that go through a search's steps.

import { make } from "../dom.js";
import { label } from "../labels.js";

const MILLISECONDS_A_STEP = 500;

export class Stepper {
  /**
   * @param {number} lastStep
   * @param {(step: number) => void} show
   */
  constructor(lastStep, show) {
    this.lastStep = lastStep;
    this.show = show;
    this.step = 0;
    /** @type {number | null} This is null unless it is playing. */
    this.timer = null;
    this.playButton = make("button", { class: "control play", click: () => this.toggle() }, label("play"));
    this.slider = make("input", { type: "range", min: 0, max: lastStep, "aria-label": label("step_slider") });
    this.slider.oninput = () => this.jumpTo(this.slider.valueAsNumber);
  }

  /** @param {number | undefined} markedStep The slider points this one out. */
  makeControls(markedStep) {
    const track = make("div", { class: "track" }, this.slider);
    if (markedStep !== undefined) {
      track.append(make("i", { title: label("wrong_step"), style: `--share:${markedStep / this.lastStep}` }));
    }
    return [
      this.makeJump(label("start"), "|‹", () => 0),
      this.makeJump(label("back"), "‹", () => this.step - 1),
      this.playButton,
      this.makeJump(label("forward"), "›", () => this.step + 1),
      this.makeJump(label("end"), "›|", () => this.lastStep),
      track,
    ];
  }

  /**
   * @param {string} title
   * @param {string} sign
   * @param {() => number} targetStep
   */
  makeJump(title, sign, targetStep) {
    const click = () => this.jumpTo(targetStep());
    return make("button", { class: "control", title, "aria-label": title, click }, sign);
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

  /** @param {number} step */
  jumpTo(step) {
    this.pause();
    this.goTo(step);
  }

  /** @param {number} wanted */
  goTo(wanted) {
    this.step = Math.max(0, Math.min(this.lastStep, wanted));
    this.slider.valueAsNumber = this.step;
    this.show(this.step);
  }

  toggle() {
    if (this.timer !== null) {
      this.pause();
      return;
    }
    if (this.step === this.lastStep) this.goTo(0);
    this.playButton.textContent = label("pause");
    this.timer = setInterval(() => this.advance(), MILLISECONDS_A_STEP);
  }

  /** One that has left the page stops by itself. */
  advance() {
    if (this.step < this.lastStep && this.playButton.isConnected) {
      this.goTo(this.step + 1);
    } else {
      this.pause();
    }
  }

  pause() {
    if (this.timer !== null) clearInterval(this.timer);
    this.timer = null;
    this.playButton.textContent = label("play");
  }
}
