/** Play by keyboard: the focus follows what glows, and the arrow keys choose among it. */

/** @type {Record<string, number>} */
const WAYS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/** @param {HTMLElement} stage @returns {() => void} To be called after each redraw. */
export function followWithFocus(stage) {
  let following = false;
  const all = (/** @type {string} */ selector) =>
    /** @type {HTMLElement[]} */ ([...stage.querySelectorAll(selector)]);

  // A click that no pointer made comes from a keyboard, a switch or a screen reader.
  stage.addEventListener(
    "click",
    (event) => {
      following = event.detail === 0;
    },
    true,
  );
  stage.addEventListener("keydown", (event) => {
    // A key that is held down would otherwise play a whole turn.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    const way = WAYS[event.key];
    if (!way) return;
    event.preventDefault();
    const glowing = all(".dino-next");
    const ring = glowing.length ? glowing : all('.dino-fern[aria-disabled="false"]');
    const now = ring.indexOf(/** @type {HTMLElement} */ (document.activeElement));
    ring[(now + way + ring.length) % ring.length]?.focus();
  });

  /** @type {HTMLElement | undefined} */
  let offered;
  return () => {
    const [first] = all(".dino-next");
    const focused = document.activeElement;
    const ours = focused === document.body || stage.contains(focused);
    if (following && ours && first !== offered) first?.focus({ preventScroll: true });
    offered = first;
  };
}
