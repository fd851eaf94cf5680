/** As much of a browser as the shell's logic needs. Import it before the module under test. */

import { readFileSync } from "node:fs";
import { addWords } from "../../../src/narrow_escape/web/toolkit/words.js";

const catalogue = new URL("../../../src/narrow_escape/web/locales/en.json", import.meta.url);
addWords("shell", JSON.parse(readFileSync(catalogue)));

export const stored = new Map();
export const device = { calm: false };

/** A new page on a new device. */
export function reset() {
  const events = new EventTarget();
  stored.clear();
  device.calm = false;
  Object.assign(globalThis, {
    window: globalThis,
    addEventListener: events.addEventListener.bind(events),
    dispatchEvent: events.dispatchEvent.bind(events),
    document: Object.assign(new EventTarget(), { hidden: false }),
    history: { state: null },
    location: { href: "http://localhost/" },
    name: "",
    matchMedia: () => ({ matches: device.calm }),
    localStorage: {
      getItem: (key) => stored.get(key) ?? null,
      removeItem: (key) => stored.delete(key),
      setItem: (key, text) => stored.set(key, text),
    },
  });
}
reset();

/** Whether a promise has settled, once all that is already due has run. */
export function isSettled(promise) {
  const later = new Promise((resolve) => setImmediate(resolve, false));
  return Promise.race([promise.then(() => true), later]);
}
