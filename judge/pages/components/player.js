// The buttons that go through the steps of a path or a search, and the clock that plays them.

import { make } from "./dom.js";
import { label } from "./labels.js";

export class Player {
  /**
   * @param {number} lastStep
   * @param {number} millisecondsAStep
   * @param {(step: number) => void} show
   */
  constructor(lastStep, millisecondsAStep, show) {
    this.lastStep = lastStep;
    this.millisecondsAStep = millisecondsAStep;
    this.show = show;
    this.step = 0;
    /** @type {number | null} This is null unless it is playing. */
    this.timer = null;
    this.playButton = make("button", { class: "control play", click: () => this.toggle() }, label("play"));
  }

  makeButtons() {
    return [
      this.makeJump(label("start"), "|‹", () => 0),
      this.makeJump(label("back"), "‹", () => this.step - 1),
      this.playButton,
      this.makeJump(label("forward"), "›", () => this.step + 1),
      this.makeJump(label("end"), "›|", () => this.lastStep),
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

  /** @param {number} step */
  jumpTo(step) {
    this.pause();
    this.goTo(step);
  }

  /** @param {number} wanted */
  goTo(wanted) {
    this.step = Math.max(0, Math.min(this.lastStep, wanted));
    this.show(this.step);
  }

  toggle() {
    if (this.timer !== null) {
      this.pause();
      return;
    }
    if (this.step === this.lastStep) this.goTo(0);
    this.playButton.textContent = label("pause");
    this.timer = setInterval(() => this.advance(), this.millisecondsAStep);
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
