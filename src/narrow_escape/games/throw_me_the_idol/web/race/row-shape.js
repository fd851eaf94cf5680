/** How a row's cards are set out, so that their symbols are as big as the screen allows. */

/** A slot of this many pixels shows symbols of 24, and needs no further lane. */
const ROOMY = 116;
/** No slot is smaller than a finger. */
export const LEAST = 46;
/** How much of the side one lane may take from the floor, and how much several may. */
const SHARES = [0.3, 0.46, 0.46];

/**
 * Each slot is a square, in which a card can turn.
 * @param {number} count
 * @param {number} length The side's size along the row, in pixels.
 * @param {number} breadth Its size across the row.
 * @returns {{ lanes: number, slots: number, depth: number }} `depth` is that of all lanes, in pixels.
 */
export function rowShape(count, length, breadth) {
  const shapes = SHARES.map((share, index) => {
    const lanes = index + 1;
    const slots = Math.ceil(count / lanes);
    const most = lanes === 1 ? Infinity : 1.15 * ROOMY;
    const size = Math.min(length / slots, Math.max((share * breadth) / lanes, LEAST), most);
    return { lanes, slots, size };
  });
  const { lanes, slots, size } = shapes.reduce((best, each) =>
    best.size < ROOMY && each.size > (best.size < LEAST ? 1 : 1.15) * best.size ? each : best,
  );
  return { lanes, slots, depth: lanes * Math.max(size, LEAST) };
}
