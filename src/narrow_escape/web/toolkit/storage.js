/** What this device remembers. Where storage is refused or full, it lasts until the page closes. */

const PREFIX = "narrow-escape:";
/**
 * Without these a player is locked out of their own room, or loses a draft or their language,
 * so what storage refuses of them goes in the tab's name. That outlasts a page even where cookies
 * are refused too.
 */
const KEPT_BY_TAB = /^(device|kept|kept:rooms|kept:boxes|wished:.*|language.*)$/;

/** @type {Map<string, string>} */
const unsaved = new Map(keptByTab());

/** @returns {[string, string][]} */
function keptByTab() {
  try {
    const kept = JSON.parse(window.name)[PREFIX];
    const keys = Object.keys(kept).filter((key) => KEPT_BY_TAB.test(key));
    return keys.map((key) => [key, String(kept[key])]);
  } catch {
    return [];
  }
}

function nameTab() {
  const kept = [...unsaved].filter(([key]) => KEPT_BY_TAB.test(key));
  window.name = kept.length ? JSON.stringify({ [PREFIX]: Object.fromEntries(kept) }) : "";
}

/**
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @returns {T}
 */
export function recall(key, fallback) {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
  if (KEPT_BY_TAB.test(key)) nameTab();
}

/** @param {string} key */
export function discard(key) {
  unsaved.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Storage that is refused holds nothing to remove.
  }
}

/** @param {string} key @param {() => void} react */
export function whenAnotherTabSets(key, react) {
  addEventListener("storage", (event) => event.key === PREFIX + key && react());
}

/** Whether all that has been remembered will outlast this page. */
export function isAllStored() {
  return unsaved.size === 0;
}
