/** Buttons for a race against the clock. */

import { h } from "./dom.js";

const CLICK_FOLLOWS = 500;

/**
 * A button that acts as the finger lands, not as it lifts. So it also works while another finger is
 * on the screen, when browsers send no click.
 * @param {import("./dom.js").Attributes} attributes
 * @param {() => void} act
 * @param {import("./dom.js").Child[]} children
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
  return !button.matches(":disabled, [aria-disabled=true]");
}

/**
 * Unlike `disabled`, this lets a button keep the keyboard's focus from one turn to the next.
 * @param {Element} button
 * @param {boolean} on
 */
export function turnOn(button, on) {
  button.setAttribute("aria-disabled", String(!on));
}
