import { element } from "./explorer_model.js";

const shortcuts = { r: "run", p: "pause", s: "step", b: "back", 0: "reset" };

/** Unlike `disabled`, this lets a button keep the keyboard's focus. */
export function enable(id, enabled) {
  element(id).setAttribute("aria-disabled", !enabled);
}

/**
 * Run, Pause, Step, Back and Reset. It plays an activity, which has a `frame` from 0 to
 * `lastFrame`, and shows it by `draw()`. Its `adoptFields()`, if any, takes up what was typed and
 * not yet set, and is false if that names no square.
 */
export class Player {
  /** `onRest()` hears of each frame on which the player comes to rest. */
  constructor(onRest) {
    this.onRest = onRest;
    this.activity = undefined;
    this.timer = undefined;
    for (const action of Object.values(shortcuts)) {
      element(action).addEventListener("click", () => this[action]());
    }
    element("progress").addEventListener("input", (event) => {
      const frame = event.target.valueAsNumber;
      if (this.isReady()) {
        this.show(frame);
      }
    });
    document.addEventListener("keydown", (event) => {
      const action = shortcuts[event.key.toLowerCase()];
      const isTyping = event.target.matches("input:not([type]), select");
      if (action && !isTyping && !event.ctrlKey && !event.metaKey && !event.altKey) {
        this[action]();
      }
    });
  }

  /** Stops, and shows a frame. */
  show(frame = this.activity.frame) {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.goTo(frame);
  }

  goTo(frame) {
    const { activity } = this;
    activity.frame = Math.max(0, Math.min(frame, activity.lastFrame));
    const isRunning = this.timer !== undefined;
    // A screen reader could not keep up with a run; it hears where the run ends.
    element("status").setAttribute("aria-live", isRunning ? "off" : "polite");
    element("progress").max = activity.lastFrame;
    element("progress").value = activity.frame;
    enable("run", !isRunning && activity.lastFrame > 0);
    enable("pause", isRunning);
    enable("step", activity.frame < activity.lastFrame);
    enable("back", activity.frame > 0);
    activity.draw();
    if (!isRunning) {
      this.onRest();
    }
  }

  isReady() {
    return this.activity.adoptFields?.() ?? true;
  }

  run() {
    if (this.isReady() && this.timer === undefined) {
      const { frame, lastFrame } = this.activity;
      this.advanceTo(frame < lastFrame ? frame + 1 : 0);
    }
  }

  advanceTo(frame) {
    if (frame >= this.activity.lastFrame) {
      this.show(frame);
      return;
    }
    const framesASecond = 2 ** element("speed").valueAsNumber;
    const framesATick = Math.ceil(framesASecond / 32);
    const delay = (1000 * framesATick) / framesASecond;
    this.timer = setTimeout(() => this.advanceTo(frame + framesATick), delay);
    this.goTo(frame);
  }

  pause() {
    this.show();
  }

  step() {
    if (this.isReady()) {
      this.show(this.activity.frame + 1);
    }
  }

  back() {
    this.show(this.activity.frame - 1);
  }

  reset() {
    if (this.isReady()) {
      this.show(0);
    }
  }
}
