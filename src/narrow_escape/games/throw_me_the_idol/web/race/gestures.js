/** Tells taps from drags, for each finger by itself. */

import { gap } from "./geometry.js";

/** @import { Point } from "../types.js" */

/**
 * @typedef {object} Gesture
 * @property {(point: Point) => void} tap
 * @property {(point: Point, previous: Point) => void} [drag]
 * @property {(point: Point | null) => void} [drop] With `null` if the browser took the finger away.
 */

const SLOP = 8;

/**
 * @param {HTMLElement} element
 * @param {(event: PointerEvent) => Point} locate
 * @param {(target: Element) => Gesture | null} begin
 */
export function watchGestures(element, locate, begin) {
  /** @type {Map<number, { gesture: Gesture, last: Point, dragging: boolean }>} */
  const fingers = new Map();

  element.addEventListener("pointerdown", (event) => {
    const gesture = event.button === 0 && begin(/** @type {Element} */ (event.target));
    if (!gesture) return;
    fingers.set(event.pointerId, { gesture, last: locate(event), dragging: false });
    element.setPointerCapture(event.pointerId);
  });

  element.addEventListener("pointermove", (event) => {
    const finger = fingers.get(event.pointerId);
    if (!finger) return;
    const point = locate(event);
    if (!finger.dragging && gap(point, finger.last) < SLOP) return;
    finger.dragging = true;
    finger.gesture.drag?.(point, finger.last);
    finger.last = point;
  });

  /** @param {PointerEvent} event */
  function lift(event) {
    const finger = fingers.get(event.pointerId);
    fingers.delete(event.pointerId);
    const point = event.type === "pointerup" ? locate(event) : null;
    if (finger?.dragging) finger.gesture.drop?.(point);
    else if (point) finger?.gesture.tap(point);
  }
  element.addEventListener("pointerup", lift);
  element.addEventListener("pointercancel", lift);
}

/**
 * Attributes for a button that must work while the other team has a finger on the screen, when
 * browsers send no click. The keyboard and screen readers send a click without a pointer.
 * @param {() => void} act
 */
export function pressed(act) {
  return {
    type: "button",
    onpointerdown(/** @type {PointerEvent} */ event) {
      const button = /** @type {HTMLButtonElement} */ (event.currentTarget);
      event.stopPropagation();
      if (event.button === 0 && !button.disabled) act();
    },
    onclick: (/** @type {MouseEvent} */ event) => event.detail === 0 && act(),
  };
}
