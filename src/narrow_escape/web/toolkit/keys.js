/** Keyboard shortcuts. */

/** Safari ends a composition before it sends the key that did so, which then has only this code. */
const INPUT_METHOD = 229;

/**
 * Whether a key belongs to an input method, as the Enter that picks a Japanese word does.
 * @param {KeyboardEvent} event
 */
export function isComposing(event) {
  return event.isComposing || event.keyCode === INPUT_METHOD;
}

/**
 * The key in lower case. The row of digits always gives digits, which on AZERTY need Shift, and a
 * letter of another alphabet gives the Latin one that shares its key.
 * @param {KeyboardEvent} event
 */
export function shortcutOf({ key, code }) {
  const [, digit, letter] = /^(?:Digit(\d)|Key([A-Z]))$/.exec(code) ?? [];
  const foreign = /^[^ -~]$/u.test(key);
  return (digit ?? (foreign && letter ? letter : key)).toLowerCase();
}

/**
 * Whether a key is for the game, and not the browser's, a dialog's, typing, or a focused control's.
 * @param {KeyboardEvent} event
 */
export function isForGame(event) {
  const { key, target, ctrlKey, metaKey, altKey } = event;
  if (ctrlKey || metaKey || altKey || isComposing(event) || !(target instanceof Element))
    return false;
  if (target.closest("input, textarea, select, [role=dialog], [role=alertdialog]")) return false;
  return !((key === "Enter" || key === " ") && target.closest("button, a, summary"));
}

/**
 * Listens for the game's keys. One that is held down acts once.
 * @param {(key: string, event: KeyboardEvent) => (() => void) | undefined} actionFor The key is as
 *   `shortcutOf` gives it.
 * @returns {() => void} Stops listening.
 */
export function listenForKeys(actionFor) {
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const action = isForGame(event) && actionFor(shortcutOf(event), event);
    if (!action) return;
    event.preventDefault();
    if (!event.repeat) action();
  }
  document.addEventListener("keydown", onKey);
  return () => document.removeEventListener("keydown", onKey);
}
