/** A move that is half made, kept on this device so that a reload or a pause does not lose it. */

import { recall, remember } from "./storage.js";

/** @param {unknown} decision */
const markOf = (decision) => JSON.stringify([location.pathname, decision]);

let prefix = "";

/** @param {boolean} aside While it is, as in a lesson, what the game had kept is left alone. */
export function setUnfinishedAside(aside) {
  prefix = aside ? "aside:" : "";
}

/**
 * @param {string} key It holds one thing at a time.
 * @param {unknown} decision What tells this decision from the others in the room.
 * @param {unknown} progress
 */
export function keepUnfinished(key, decision, progress) {
  remember(prefix + key, { mark: markOf(decision), progress });
}

/**
 * What was kept for this decision in this room, or `null`.
 * @param {string} key
 * @param {unknown} decision
 * @returns {any}
 */
export function unfinished(key, decision) {
  const { mark, progress } = recall(prefix + key, { mark: "", progress: null });
  return mark === markOf(decision) ? progress : null;
}
