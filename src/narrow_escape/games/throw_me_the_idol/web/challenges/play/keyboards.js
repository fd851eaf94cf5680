/** Which keys play a card, for one player or for two at one keyboard. */

import { t } from "../../words.js";

/** @typedef {import("../types.js").Key} Key */
/** @typedef {(event: Pick<KeyboardEvent, "code" | "key">) => Key | undefined} Keyboard */

/** @type {Record<string, Key>} */
const LEFT_HALF = { KeyW: "up", KeyA: "left", KeyS: "down", KeyD: "right", Space: "action" };
/** @type {Record<string, Key>} */
const RIGHT_HALF = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
  Enter: "action",
  NumpadEnter: "action",
};
const LETTERS = ["W", "A", "S", "D"];

/** @type {string[] | null} What is printed on the left half's keys, where the browser tells. */
let printed = null;

/** Only Chromium tells, and only on a secure page. */
export async function learnLayout() {
  const { keyboard } = /** @type {any} */ (navigator);
  /** @type {Map<string, string> | undefined} */
  const layout = await keyboard?.getLayoutMap?.().catch(() => undefined);
  const letters = LETTERS.map((letter) => layout?.get(`Key${letter}`)?.toUpperCase() ?? "");
  printed = letters.every(Boolean) ? letters : null;
}

/**
 * On an unknown layout the label says W, A, S and D, so those letters work wherever they are.
 * @type {Keyboard}
 */
const leftHalf = ({ code, key }) =>
  (printed ? undefined : LEFT_HALF[`Key${key.toUpperCase()}`]) ?? LEFT_HALF[code];
/** @type {Keyboard} */
const rightHalf = ({ code }) => RIGHT_HALF[code];

/** @type {Keyboard} */
export const wholeKeyboard = (event) => leftHalf(event) ?? rightHalf(event);
export const HALF_KEYBOARDS = [leftHalf, rightHalf];

/** @param {number} half */
export function keysLabel(half) {
  if (half) return t("challenges.try.keys.right");
  return t("challenges.try.keys.left", { letters: (printed ?? LETTERS).join(" ") });
}
