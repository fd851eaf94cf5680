/** Buttons for a race against the clock. */

import { h } from "../../../web/dom.js";

const CLICK_FOLLOWS = 500;

/**
 * A button that acts as the finger lands, not as it lifts. It is switched off by `aria-disabled`,
 * which lets it keep the keyboard's focus from one turn to the next.
 * @param {import("../../../web/dom.js").Attributes} attributes
 * @param {() => void} act
 * @param {import("../../../web/dom.js").Child[]} children
 */
export function quickButton(attributes, act, ...children) {
  let touched = Number.NEGATIVE_INFINITY;
  const button = h("button", { type: "button", ...attributes }, ...children);
  const press = () => isOn(button) && act();
  button.addEventListener("pointerdown", (event) => event.button === 0 && press());
  button.addEventListener("pointerup", (event) => {
    touched = event.timeStamp;
  });
  button.addEventListener("keydown", () => {
    touched = Number.NEGATIVE_INFINITY;
  });
  // Keyboards and screen readers send a click with no pointer before it.
  button.addEventListener("click", (event) => event.timeStamp - touched > CLICK_FOLLOWS && press());
  // Focus would take Enter and Space away from their shortcuts.
  button.addEventListener("mousedown", (event) => event.preventDefault());
  return button;
}

/** @param {Element} button */
export function isOn(button) {
  return button.getAttribute("aria-disabled") !== "true";
}

/**
 * @param {Element} button
 * @param {boolean} on
 */
export function turnOn(button, on) {
  button.setAttribute("aria-disabled", String(!on));
}

/**
 * Listens for shortcuts, but leaves alone dialogs, typing, and a focused control's own keys.
 * @param {(key: string) => (() => void) | undefined} actionFor
 * @returns {() => void} Stops listening.
 */
export function listenForKeys(actionFor) {
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || !(target instanceof Element)) return;
    if (target.closest("input, textarea, select, [role=dialog], [role=alertdialog]")) return;
    if ((key === "Enter" || key === " ") && target.closest("button, a, summary")) return;
    const action = actionFor(key.toLowerCase());
    if (!action) return;
    event.preventDefault();
    if (!event.repeat) action();
  }
  document.addEventListener("keydown", onKey);
  return () => document.removeEventListener("keydown", onKey);
}
