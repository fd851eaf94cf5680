/** What takes a player's eyes or hands from the field. */

/**
 * Holds tries while the page is hidden or under a dialog, and for a moment when it is turned.
 * @param {import("./standstill.js").Standstill} standstill
 * @returns {() => void} Stops watching.
 */
export function watchInterruptions(standstill) {
  const listening = new AbortController();
  const { signal } = listening;
  const look = () =>
    standstill.set("away", document.hidden || Boolean(document.querySelector("[aria-modal]")));
  const dialogs = new MutationObserver(look);
  dialogs.observe(document.body, { childList: true });
  document.addEventListener("visibilitychange", look, { signal });
  window.addEventListener("pagehide", () => standstill.set("away", true), { signal });
  window.addEventListener("pageshow", look, { signal });
  const upright = matchMedia("(orientation: portrait)");
  upright.onchange = () => standstill.jolt();
  look();
  return () => {
    listening.abort();
    dialogs.disconnect();
    upright.onchange = null;
  };
}
