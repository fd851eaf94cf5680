/** Tells taps from drags, for each finger by itself. */

import { trackPointers } from "../../../../web/toolkit/pointers.js";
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
  trackPointers(element, (landing) => {
    const gesture = begin(/** @type {Element} */ (landing.target));
    if (!gesture) return null;
    let last = locate(landing);
    let isDragging = false;
    return {
      move(event) {
        const point = locate(event);
        if (!isDragging && gap(point, last) < SLOP) return;
        isDragging = true;
        gesture.drag?.(point, last);
        last = point;
      },
      end(event, cancelled) {
        const point = cancelled ? null : locate(event);
        if (isDragging) gesture.drop?.(point);
        else if (point) gesture.tap(point);
      },
    };
  });
}
