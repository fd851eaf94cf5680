/** Turning a pointer and a keyboard into a card's `Controls`. */

import { listenForKeys } from "../../../../../web/toolkit/keys.js";
import { clamp } from "../../../../../web/toolkit/motion.js";
import { trackPointers } from "../../../../../web/toolkit/pointers.js";

/** @typedef {import("../types.js").Key} Key */
/** @typedef {import("../types.js").Controls} Controls */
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

/**
 * @param {HTMLElement} surface
 * @param {SVGSVGElement} field
 * @param {Keys} keys
 * @param {() => boolean} paused
 * @returns {Pick<Controls, "onPointer" | "onKey" | "held"> & { release: () => void }}
 */
export function takeControls(surface, field, keys, paused) {
  /** @type {Parameters<Controls["onPointer"]>[0][]} */
  const pointerListeners = [];
  /** @type {Parameters<Controls["onKey"]>[0][]} */
  const keyListeners = [];
  /** @type {(() => void)[]} */
  const removers = [];
  /** @type {Set<Key>} */
  const held = new Set();
  let touching = false;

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
      clamp(Math.round(FIELD / 2 + fromCentre * scale), 0, FIELD);
    return {
      x: unit(clientX - box.left - box.width / 2),
      y: unit(clientY - box.top - box.height / 2),
    };
  }

  /** One pointer at a time. @type {Parameters<typeof trackPointers>[1]} */
  function follow(landed) {
    if (touching || paused()) return null;
    let last = locate(landed);
    /** @param {"down" | "move" | "up"} phase */
    const tell = (phase) => {
      for (const listener of pointerListeners) listener(phase, { ...last });
    };
    touching = true;
    tell("down");
    return {
      move(event) {
        last = locate(event);
        if (!paused()) tell("move");
      },
      end(event, cancelled) {
        touching = false;
        if (!cancelled) last = locate(event);
        tell("up");
      },
    };
  }

  /** @type {(key: Key, down: boolean) => void} */
  function press(key, down) {
    if (held.has(key) === down) return;
    if (down) held.add(key);
    else held.delete(key);
    for (const listener of keyListeners) listener(key, down);
  }

  removers.push(
    trackPointers(surface, follow),
    listenForKeys((_, { code }) =>
      keys[code] && !paused() ? () => press(keys[code], true) : undefined,
    ),
  );
  listen(surface, "contextmenu", (event) => event.preventDefault());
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
