/** The idol as a button, with its drums and fuse. The game and the idol timer's page share it. */

import { h, picture, set } from "../../../web/toolkit/dom.js";
import { claimTap } from "../../../web/toolkit/double-tap.js";
import { isOn, quickButton, turnOn } from "../../../web/toolkit/press.js";
import { IDOL, MONKEY } from "./art/figures.js";
import { Fuse } from "./fuse.js";
import { Drums } from "./sounds.js";
import { t } from "./words.js";

/** A second press sooner than this is a bouncing finger, which would throw the turn away. */
const DOUBLE_TAP = 350;

/** @typedef {"asleep" | "ready" | "running" | "monkey"} Mood */

export class Idol {
  /**
   * @param {{ sound: import("../../../web/toolkit/types.js").Sound, calm: boolean }} room
   * @param {() => number} spent How much of the turn has gone, from 0 to 1.
   * @param {() => void} onPress
   */
  constructor(room, spent, onPress) {
    this.onPress = onPress;
    this.on = false;
    this.justPressed = false;
    this.statue = picture("-100 -104 200 204", IDOL, { class: "tr-idol-art" });
    this.caption = h("span", { class: "tr-caption" });
    this.button = quickButton(
      { class: "tr-idol", "aria-keyshortcuts": "Space" },
      () => this.press(),
      this.statue,
      picture("-78 -146 156 160", MONKEY, { class: "tr-monkey-art" }),
      this.caption,
    );
    this.fuse = new Fuse(spent);
    this.drums = new Drums(room.sound, spent, () => {
      if (!room.calm) this.statue.animate({ transform: ["scale(1.06)", "scale(1)"] }, 140);
    });
  }

  press() {
    // A slow device may get to the second tap only after the timer, so the taps' own times count too.
    if (!isOn(this.button) || !claimTap()) return;
    this.hold(true);
    setTimeout(() => this.hold(false), DOUBLE_TAP);
    this.onPress();
  }

  /** @param {boolean} down */
  hold(down) {
    this.justPressed = down;
    turnOn(this.button, this.on && !down);
  }

  /**
   * @param {Mood} mood
   * @param {{ action?: "start" | "stop" | "roll" | null, on?: boolean, label?: string }} [how]
   *   What a press does, and whether this device may press. The action gives the usual label.
   */
  show(mood, { action = null, on = false, label } = {}) {
    set(this.button, {
      "data-mood": mood,
      "aria-label": label ?? t(action ? `idol.${action}.label` : "idol.asleep"),
    });
    this.on = on;
    this.hold(this.justPressed);
    this.caption.textContent = on ? t(`idol.${action}.caption`) : "";
  }

  hush() {
    this.drums.play(null);
    this.fuse.set("none");
  }
}
