/** Drawing only what has changed. */

/**
 * Runs `paint` only when `key`, which is plain data, has changed. So a redraw keeps the focus and a
 * held finger.
 * @returns {(key: unknown, paint: () => void) => void}
 */
export function whenChanged() {
  let last = "";
  return (key, paint) => {
    const text = JSON.stringify([key]);
    if (text === last) return;
    last = text;
    paint();
  };
}
