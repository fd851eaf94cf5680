/**
 * Telling the second tap of a double tap from a new decision. A prompt stops a second move for the
 * same decision; this stops one for the next, which a fast server may already have put.
 */

const WITHIN_MS = 300;
const WITHIN_PX = 30;

let tap = { time: -Infinity, x: 0, y: 0, moved: false, bounce: false };
let previous = tap;

addEventListener(
  "pointerdown",
  ({ timeStamp: time, clientX: x, clientY: y, pointerType }) => {
    previous = tap;
    const close = time - tap.time < WITHIN_MS && Math.hypot(x - tap.x, y - tap.y) < WITHIN_PX;
    tap = { time, x, y, moved: false, bounce: pointerType === "touch" && close && tap.moved };
  },
  true,
);

// A mouse counts its own clicks, at the speed that its user has chosen.
addEventListener(
  "mousedown",
  ({ detail, timeStamp }) => {
    tap.bounce ||= detail > 1 && previous.moved && timeStamp - previous.time < 2 * WITHIN_MS;
  },
  true,
);

// Whatever has come under the finger, be it a link or a dialog's backdrop, was not aimed at.
addEventListener(
  "click",
  (event) => {
    if (!tap.bounce || event.detail === 0) return;
    event.preventDefault();
    event.stopPropagation();
  },
  true,
);

/** Whether the tap that is being handled may act. If so, a second one straight after may not. */
export function claimTap() {
  const { type, detail } = /** @type {UIEvent} */ (window.event ?? {});
  const byPointer = type === "click" ? detail > 0 : /^(pointer|mouse|touch)/.test(type ?? "");
  if (!byPointer) return true;
  if (tap.bounce) return false;
  tap.moved = true;
  return true;
}
