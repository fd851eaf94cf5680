/** Turning a pointer and a keyboard into a card's `Controls`. */

/** @typedef {import("./types.js").Key} Key */
/** @typedef {import("./types.js").Controls} Controls */
/** @typedef {Record<string, Key>} Keys */

const FIELD = 1000;
/** @type {Keys} */
const LEFT_HALF = { KeyA: "left", KeyD: "right", KeyW: "up", KeyS: "down", Space: "action" };
/** @type {Keys} */
const RIGHT_HALF = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
  Enter: "action",
  NumpadEnter: "action",
};
export const WHOLE_KEYBOARD = { ...LEFT_HALF, ...RIGHT_HALF };
export const HALF_KEYBOARDS = [LEFT_HALF, RIGHT_HALF];
export const HALF_NAMES = ["W A S D and Space", "Arrows and Enter"];

/**
 * @param {HTMLElement} surface
 * @param {SVGSVGElement} field
 * @param {Keys} keys
 * @param {() => boolean} paused
 * @returns {Pick<Controls, "onPointer" | "onKey" | "held"> & { release: () => void }}
 */
export function takeHands(surface, field, keys, paused) {
  /** @type {Parameters<Controls["onPointer"]>[0][]} */
  const pointerListeners = [];
  /** @type {Parameters<Controls["onKey"]>[0][]} */
  const keyListeners = [];
  /** @type {(() => void)[]} */
  const removers = [];
  /** @type {Set<Key>} */
  const held = new Set();
  /** @type {number | null} */
  let pointer = null;
  let last = { x: 0, y: 0 };

  /** @type {(target: EventTarget, type: string, listener: (event: any) => void) => void} */
  const listen = (target, type, listener) => {
    target.addEventListener(type, listener);
    removers.push(() => target.removeEventListener(type, listener));
  };

  /** @param {PointerEvent} event */
  function locate({ clientX, clientY }) {
    const box = field.getBoundingClientRect();
    const scale = FIELD / Math.min(box.width, box.height);
    const unit = (/** @type {number} */ fromCentre) =>
      Math.max(0, Math.min(FIELD, Math.round(FIELD / 2 + fromCentre * scale)));
    return {
      x: unit(clientX - box.left - box.width / 2),
      y: unit(clientY - box.top - box.height / 2),
    };
  }

  /** @type {(phase: "down" | "move" | "up", event: PointerEvent) => void} */
  function point(phase, event) {
    if (event.pointerId !== pointer) return;
    if (phase === "up") pointer = null;
    if (event.type !== "pointercancel") last = locate(event);
    if (phase === "move" && paused()) return;
    for (const listener of pointerListeners) listener(phase, { ...last });
  }

  /** @type {(key: Key, down: boolean) => void} */
  function press(key, down) {
    if (held.has(key) === down) return;
    if (down) held.add(key);
    else held.delete(key);
    for (const listener of keyListeners) listener(key, down);
  }

  listen(surface, "pointerdown", (event) => {
    if (pointer !== null || event.button !== 0 || paused()) return;
    pointer = event.pointerId;
    surface.setPointerCapture(event.pointerId);
    point("down", event);
  });
  listen(surface, "pointermove", (event) => point("move", event));
  listen(surface, "pointerup", (event) => point("up", event));
  listen(surface, "pointercancel", (event) => point("up", event));
  listen(surface, "contextmenu", (event) => event.preventDefault());
  listen(window, "keydown", (event) => {
    const key = keys[event.code];
    const onControl = key === "action" && event.target.closest?.("button, a");
    if (!key || onControl || event.ctrlKey || event.metaKey || event.altKey || paused()) return;
    event.preventDefault();
    if (!event.repeat) press(key, true);
  });
  listen(window, "keyup", (event) => keys[event.code] && press(keys[event.code], false));
  listen(window, "blur", () => {
    for (const key of [...held]) press(key, false);
  });

  return {
    onPointer: (listener) => pointerListeners.push(listener),
    onKey: (listener) => keyListeners.push(listener),
    held: (key) => held.has(key),
    release() {
      for (const remove of removers) remove();
    },
  };
}
