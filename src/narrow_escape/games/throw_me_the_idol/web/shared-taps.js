/** Taps by several people at once. Browsers send no click while a second finger is on the screen. */

import { distance } from "../../../web/toolkit/motion.js";
import { isOn } from "../../../web/toolkit/press.js";

const SLOP = 24;

/** Clicks each button in `root` that is tapped while other fingers are down. @param {HTMLElement} root */
export function shareTaps(root) {
  /** @type {Map<number, { from: [number, number], isShared: boolean }>} */
  const fingers = new Map();

  /** @param {TouchEvent} event */
  function land({ changedTouches, touches }) {
    for (const { identifier, clientX, clientY } of changedTouches) {
      fingers.set(identifier, { from: [clientX, clientY], isShared: false });
    }
    if (touches.length > 1) for (const finger of fingers.values()) finger.isShared = true;
  }

  /** @param {TouchEvent} event */
  function lift(event) {
    const button = /** @type {Element} */ (event.target).closest("button");
    for (const { identifier, target, clientX, clientY } of event.changedTouches) {
      if (target !== event.target) continue;
      const finger = fingers.get(identifier);
      fingers.delete(identifier);
      if (!button || !finger?.isShared || event.type === "touchcancel") continue;
      const isStill = distance(finger.from, [clientX, clientY]) < SLOP;
      const isUncovered = button.contains(document.elementFromPoint(clientX, clientY));
      if (!isStill || !isUncovered || !isOn(button) || event.defaultPrevented) continue;
      if (event.cancelable) event.preventDefault();
      // Without `detail` it would pass for a keyboard's click.
      button.dispatchEvent(
        new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY }),
      );
    }
  }

  root.addEventListener("touchstart", land, { passive: true });
  root.addEventListener("touchend", lift);
  root.addEventListener("touchcancel", lift);
}
