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
 * @returns {() => void} Cancels the gestures under way: their fingers do nothing more.
 */
export function watchGestures(element, locate, begin) {
  /** @type {Set<(point: Point | null) => void>} */
  const unfinished = new Set();
  trackPointers(element, (landing) => {
    const gesture = begin(/** @type {Element} */ (landing.target));
    if (!gesture) return null;
    let last = locate(landing);
    let isDragging = false;
    /** @param {Point | null} point */
    function finish(point) {
      if (!unfinished.delete(finish)) return;
      if (isDragging) gesture?.drop?.(point);
      else if (point) gesture?.tap(point);
    }
    unfinished.add(finish);
    return {
      move(event) {
        if (!unfinished.has(finish)) return;
        const point = locate(event);
        if (!isDragging && gap(point, last) < SLOP) return;
        isDragging = true;
        gesture.drag?.(point, last);
        last = point;
      },
      end: (event, cancelled) => finish(cancelled ? null : locate(event)),
    };
  });
  return () => {
    for (const finish of unfinished) finish(null);
  };
}
