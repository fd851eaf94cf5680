/** Keyboard shortcuts. */

/**
 * Whether a key is for the game, and not the browser's, a dialog's, typing, or a focused control's.
 * @param {KeyboardEvent} event
 */
export function isForGame({ key, target, ctrlKey, metaKey, altKey }) {
  if (ctrlKey || metaKey || altKey || !(target instanceof Element)) return false;
  if (target.closest("input, textarea, select, [role=dialog], [role=alertdialog]")) return false;
  return !((key === "Enter" || key === " ") && target.closest("button, a, summary"));
}

/**
 * Listens for the game's keys. One that is held down acts once.
 * @param {(key: string, event: KeyboardEvent) => (() => void) | undefined} actionFor The key is in
 *   lower case.
 * @returns {() => void} Stops listening.
 */
export function listenForKeys(actionFor) {
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const action = isForGame(event) && actionFor(event.key.toLowerCase(), event);
    if (!action) return;
    event.preventDefault();
    if (!event.repeat) action();
  }
  document.addEventListener("keydown", onKey);
  return () => document.removeEventListener("keydown", onKey);
}
