/** Pointing at the places that a problem names, such as `tiles[1][0]` or `timer.easy`. */

/** @param {string} place */
const parentOf = (place) => place.replace(/(\[\d+\]|\.?[^.[\]]*)$/, "");

/** @param {string} place The component that it is in. */
export const keyOf = (place) => place.split(/[.[]/)[0];

/**
 * Rings each place, or else the nearest thing around it that is drawn, and nothing else.
 * @param {Element} stage
 * @param {string[]} places
 */
export function ring(stage, places) {
  const things = [...stage.querySelectorAll("[data-place]")];
  /** @type {(place: string) => Element[]} */
  const at = (place) => {
    const found = things.filter((thing) => thing.getAttribute("data-place") === place);
    return found.length || parentOf(place) === place ? found : at(parentOf(place));
  };
  const faulty = places.flatMap(at);
  for (const thing of things) thing.toggleAttribute("data-faulty", faulty.includes(thing));
}
