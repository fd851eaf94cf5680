/** Redrawing part of the page from new state, without disturbing whoever is using it. */

import { fill } from "./dom.js";

/** @typedef {import("./dom.js").Child} Child */

/** @type {Map<HTMLElement, () => void>} */
const postponed = new Map();
/** @type {Node | null} */
let pressed = null;

function release() {
  const released = pressed;
  // The click comes after the pointer is lifted, and needs its button to be there still.
  setTimeout(() => {
    if (pressed === released) pressed = null;
    const due = [...postponed.values()];
    postponed.clear();
    for (const draw of due) draw();
  }, 30);
}
function press(/** @type {Event} */ event) {
  pressed = /** @type {Node} */ (event.target);
}
const isButton = (/** @type {Event} */ { target }) => target instanceof HTMLButtonElement;

addEventListener("pointerdown", press, true);
for (const end of ["pointerup", "pointercancel", "blur"]) {
  addEventListener(end, release, end !== "blur");
}
// Space, too, clicks a button as it is let go.
addEventListener("keydown", (event) => event.key === " " && isButton(event) && press(event), true);
addEventListener("keyup", (event) => event.key === " " && release(), true);

/**
 * Replaces the children if they would look different. It waits while a finger or Space is down
 * inside, and gives the focus back to the element with the same `data-key`. Listeners of an
 * unchanged part stay, so they must read the state when they run.
 * @param {HTMLElement} element
 * @param {(Child | Child[])[]} children
 */
export function redraw(element, ...children) {
  if (pressed && element.contains(pressed)) {
    postponed.set(element, () => redraw(element, ...children));
    return;
  }
  postponed.delete(element);
  const fresh = fill(/** @type {HTMLElement} */ (element.cloneNode()), ...children);
  if (fresh.isEqualNode(element)) return;
  const focused = document.activeElement;
  const key = element.contains(focused) && focused?.getAttribute("data-key");
  fill(element, [...fresh.childNodes]);
  const again = key && element.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (again instanceof HTMLElement) again.focus({ preventScroll: true });
}
