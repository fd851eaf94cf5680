/** The workbench's keys: digits for brushes, arrows between spots, and the usual ones for undo. */

import { listenForKeys, shortcutOf } from "../../toolkit/keys.js";

/** @type {Record<string, number[] | undefined>} */
const WAYS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1] };
const DIGITS = [..."1234567890"];

/**
 * @param {HTMLElement} stage
 * @param {{ take: (brush: number) => void, step: (way: "undo" | "redo") => void }} actions
 * @returns {() => void} Stops listening.
 */
export function listenAtBench(stage, { take, step }) {
  /** @param {KeyboardEvent} event */
  function undoOrRedo(event) {
    const typing = event.target instanceof HTMLInputElement;
    const key = (event.ctrlKey || event.metaKey) && !typing && shortcutOf(event);
    if (key !== "z" && key !== "y") return;
    event.preventDefault();
    step(key === "y" || event.shiftKey ? "redo" : "undo");
  }
  document.addEventListener("keydown", undoOrRedo);
  const stop = listenForKeys((key) => {
    const way = WAYS[key];
    const spots = /** @type {HTMLElement[]} */ ([...stage.querySelectorAll(".bench-spot")]);
    if (way && spots.length) return () => nextSpot(spots, way)?.focus();
    return DIGITS.includes(key) ? () => take(DIGITS.indexOf(key)) : undefined;
  });
  return () => {
    stop();
    document.removeEventListener("keydown", undoOrRedo);
  };
}

/**
 * The nearest that lies that way from the one with the focus, where straight on is nearer.
 * @param {HTMLElement[]} spots
 * @param {number[]} way
 */
function nextSpot(spots, [right, down]) {
  const from = spots.find((spot) => spot === document.activeElement);
  if (!from) return spots[0];
  const [x, y] = middleOf(from);
  const costs = spots.map(middleOf).map(([toX, toY]) => {
    const ahead = (toX - x) * right + (toY - y) * down;
    const aside = Math.abs((toX - x) * down + (toY - y) * right);
    return ahead > aside / 2 ? ahead + 2 * aside : Infinity;
  });
  const least = Math.min(...costs);
  return least === Infinity ? from : spots[costs.indexOf(least)];
}

/** @param {Element} element */
function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}
