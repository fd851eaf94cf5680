/** Words of any length in a box of one size. */

const SMALLEST_PX = 11;

/**
 * Makes an element's text smaller, from the size that its style sheet gives, until it fits.
 * @param {HTMLElement} element
 * @param {() => boolean} fits
 * @param {number} [smallest] In pixels.
 * @returns {boolean} Whether it came to fit.
 */
export function shrinkToFit(element, fits, smallest = SMALLEST_PX) {
  element.style.fontSize = "";
  let size = Number.parseFloat(getComputedStyle(element).fontSize);
  while (!fits()) {
    if (!(size > smallest)) return false;
    size = Math.max(smallest, size * 0.94);
    element.style.fontSize = `${size}px`;
  }
  return true;
}
