/** Turning a pointer and a keyboard into a card's `Controls`. */

import { claimTap } from "../../../../../web/toolkit/double-tap.js";
import { listenForKeys } from "../../../../../web/toolkit/keys.js";
import { trackPointers } from "../../../../../web/toolkit/pointers.js";

/** @typedef {import("../types.js").Key} Key */
/** @typedef {import("../types.js").Controls} Controls */
/** @typedef {Pick<Controls, "onPointer" | "onKey" | "onLost" | "held" | "steer">} Hands */
/** @typedef {{ at: import("../types.js").Point, heeded: boolean, bounced: boolean }} Finger */

const FIELD = 1000;

/**
 * While the hands are stopped nothing is heeded, so a finger that lifts then has not let go.
 * @param {HTMLElement} surface
 * @param {SVGSVGElement} field
 * @param {import("./keyboards.js").Keyboard} keyboard
 * @param {Pick<import("./standstill.js").Standstill, "touch" | "jolt">} standstill
 * @returns {{ hands: Hands, stop: (stopped: boolean) => void, release: () => void }}
 */
export function takeControls(surface, field, keyboard, standstill) {
  /** @type {Parameters<Controls["onPointer"]>[0][]} */
  const pointerListeners = [];
  /** @type {Parameters<Controls["onKey"]>[0][]} */
  const keyListeners = [];
  /** @type {(() => void)[]} */
  const lostListeners = [];
  /** @type {Map<string, Key>} The keys that are down, by their code, heeded or not. */
  const pressed = new Map();
  /** @type {Set<Key>} */
  const held = new Set();
  /** @type {Finger | null} */
  let finger = null;
  let stopped = false;
  let steering = false;

  /** @param {PointerEvent} event */
  function locate({ clientX, clientY }) {
    const box = field.getBoundingClientRect();
    const scale = FIELD / Math.min(box.width, box.height);
    return {
      x: Math.round(FIELD / 2 + (clientX - box.left - box.width / 2) * scale),
      y: Math.round(FIELD / 2 + (clientY - box.top - box.height / 2) * scale),
    };
  }

  /** @type {(phase: "down" | "move" | "up", finger: Finger) => void} */
  function tell(phase, { at, heeded, bounced }) {
    for (const listener of heeded ? pointerListeners : []) listener(phase, { ...at }, bounced);
  }

  /** One pointer at a time. @type {Parameters<typeof trackPointers>[1]} */
  function follow(landed) {
    if (finger?.heeded) return null;
    standstill.touch();
    // A touch may end the step, and its bounce must not say go for the next.
    const own = { at: locate(landed), heeded: !stopped, bounced: !claimTap() };
    finger = own;
    tell("down", own);
    return {
      move(event) {
        own.at = locate(event);
        tell("move", own);
      },
      end(event, cancelled) {
        if (finger === own) finger = null;
        if (!cancelled) tell("up", { ...own, at: locate(event) });
        else if (own.heeded) standstill.jolt();
      },
    };
  }

  /** @type {(key: Key, down: boolean) => void} */
  function press(key, down) {
    if (stopped || held.has(key) === down) return;
    if (down) held.add(key);
    else held.delete(key);
    for (const listener of keyListeners) listener(key, down);
  }

  /** @param {KeyboardEvent} event */
  function keyAction(event) {
    const key = keyboard(event);
    if (!key) return undefined;
    return () => {
      standstill.touch();
      pressed.set(event.code, key);
      press(key, true);
    };
  }

  const listening = new AbortController();
  const { signal } = listening;
  const removers = [trackPointers(surface, follow), listenForKeys((_, event) => keyAction(event))];
  surface.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  const onKeyUp = (/** @type {KeyboardEvent} */ { code }) => {
    const key = pressed.get(code);
    pressed.delete(code);
    if (key) press(key, false);
  };
  const onBlur = () => {
    pressed.clear();
    if (held.size) standstill.jolt();
  };
  window.addEventListener("keyup", onKeyUp, { signal });
  window.addEventListener("blur", onBlur, { signal });

  return {
    hands: {
      onPointer: (listener) => pointerListeners.push(listener),
      onKey: (listener) => keyListeners.push(listener),
      onLost: (listener) => lostListeners.push(listener),
      held: (key) => held.has(key),
      steer() {
        steering = true;
      },
    },
    stop(stop) {
      if (stop === stopped) return;
      stopped = stop;
      if (finger) finger.heeded = !stopped && steering;
      if (stopped) {
        held.clear();
        for (const listener of lostListeners) listener();
      } else if (steering) {
        if (finger) tell("down", finger);
        for (const key of pressed.values()) press(key, true);
      }
    },
    release() {
      listening.abort();
      for (const remove of removers) remove();
    },
  };
}
