/** Following fingers and the mouse, each by itself. */

/**
 * @typedef {object} Follower
 * @property {(event: PointerEvent) => void} [move]
 * @property {(event: PointerEvent, cancelled: boolean) => void} [end] It is cancelled when the
 *   browser takes the finger away, and then the event says nothing of where the finger was.
 */

/**
 * Follows each pointer that lands on an element until it lifts, also outside the element.
 * @param {HTMLElement | SVGElement} element
 * @param {(event: PointerEvent) => Follower | null} begin `null` leaves that pointer alone.
 * @returns {() => void} Stops listening.
 */
export function trackPointers(element, begin) {
  /** @type {Map<number, Follower>} */
  const followers = new Map();
  /** @param {PointerEvent} event */
  function end(event) {
    const follower = followers.get(event.pointerId);
    followers.delete(event.pointerId);
    follower?.end?.(event, event.type === "pointercancel");
  }
  /** @type {[string, (event: any) => void][]} */
  const listeners = Object.entries({
    pointerdown(/** @type {PointerEvent} */ event) {
      const follower = event.button === 0 && begin(event);
      if (!follower) return;
      followers.set(event.pointerId, follower);
      element.setPointerCapture(event.pointerId);
    },
    pointermove: (/** @type {PointerEvent} */ event) =>
      followers.get(event.pointerId)?.move?.(event),
    pointerup: end,
    pointercancel: end,
  });
  for (const [type, listener] of listeners) element.addEventListener(type, listener);
  return () => {
    for (const [type, listener] of listeners) element.removeEventListener(type, listener);
  };
}
