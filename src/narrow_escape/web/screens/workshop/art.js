/** The workshop's own small pictures, each in a square of 100. */

const INKED = `stroke="#2b1b3d" stroke-width="4" stroke-linejoin="round" stroke-linecap="round"`;

export const PALETTE = `<g ${INKED}>
  <path d="M50 10C78 10 95 28 94 50 93 68 78 66 68 66S58 76 60 82 54 92 46 91C22 88 6 72 6 50S24 10 50 10Z" fill="#f0c687"/>
  <g stroke-width="3"><path d="M18 46q2-11 13-8t3 14-16-6Z" fill="#ff5a4e"/><path d="M38 26q6-9 15-3t-1 13-14-10Z" fill="#ffd92e"/>
  <path d="M64 32q8-7 15 1t-3 13-12-14Z" fill="#39b5ff"/><path d="M26 68q4-9 13-5t1 13-14-8Z" fill="#4fd37f"/></g></g>`;

/** @param {number} full From 0 to 1. */
export function hourglass(full) {
  const glass =
    "M28 14H72C72 38 56 44 55 50 56 56 72 62 72 86H28C28 62 44 56 45 50 44 44 28 38 28 14Z";
  return `<clipPath id="trial-glass"><path d="${glass}"/></clipPath><path d="${glass}" fill="#d8f3ff"/>
    <path clip-path="url(#trial-glass)" d="M20 ${42 - 26 * full}H80V50H51.5V76L66 86H34L48.5 76V50H20Z" fill="#ffb020"/>
    <g ${INKED}><path d="${glass}" fill="none"/><path d="M20 14V86M80 14V86" fill="none"/>
    <rect x="14" y="5" width="72" height="10" rx="4" fill="#b9773c"/><rect x="14" y="85" width="72" height="10" rx="4" fill="#b9773c"/></g>`;
}

/** Three peaks, with a flag on the one that has to be climbed. @param {number} level From 1. */
export function mountains(level) {
  const peaks = [
    { x: 22, y: 62, colour: "#4fd37f" },
    { x: 46, y: 44, colour: "#ffb020" },
    { x: 72, y: 26, colour: "#ff6a5c" },
  ];
  const drawn = peaks.map(({ x, y, colour }, index) => {
    const shape = `d="M${x - 20 - 3 * index} 92 ${x} ${y} ${x + 20 + 2 * index} 92Z"`;
    return index < level
      ? `<path ${shape} fill="${colour}"/>`
      : `<path ${shape} fill="#f6e4bb" stroke="#d9c79c"/>`;
  });
  const { x, y } = peaks[level - 1];
  return `<g ${INKED}>${drawn.reverse().join("")}<path d="M${x} ${y}v-22l18 7-18 7" fill="#cf8cff"/></g>`;
}

/** @param {number} lean -1 if the left side is the heavier, 1 if the right, or 0. */
export function scales(lean) {
  /** @param {number} side */
  const pan = (side) =>
    `<g transform="translate(${50 + 30 * side} ${26 + 12 * side * lean})"><path d="M-15 32 0 0 15 32" fill="none" stroke-width="2.5"/>
    <path d="M-17 32H17Q14 45 0 45T-17 32Z" fill="#ffc93c"/></g>`;
  return `<g ${INKED}><path d="M46 22H54V82L70 93H30L46 82Z" fill="#b9773c"/>${pan(-1)}${pan(1)}
    <path d="M20 ${26 - 12 * lean} 80 ${26 + 12 * lean}" stroke-width="6"/><path d="M50 12 59 25 50 36 41 25Z" fill="${lean ? "#ff6a5c" : "#4fd37f"}"/></g>`;
}

/** A run to a chequered flag, 400 by 150. */
export const TRACK = `<path d="M0 0H400V150H0Z" fill="#bfe9ff"/>
  <path d="M40 40q2-16 18-12 10-16 26-2 16-2 16 14ZM230 30q2-12 14-10 10-12 22 0 12 0 12 10Z" fill="#fff"/>
  <path d="M0 84Q70 46 150 84T290 72 400 78V150H0Z" fill="#8fdc8a"/><path d="M0 104Q200 88 400 104V150H0Z" fill="#4fbf6e"/>
  <path d="M0 114H400V142H0Z" fill="#f3dca6"/><path d="M8 128H350" stroke="#c79f62" stroke-width="3" stroke-dasharray="14 12"/>
  <g ${INKED}><path d="M356 136V36"/><path d="M356 36H392V66H356Z" fill="#fff"/></g>
  <path d="M356 36h12v10h12V36h12v10h-12v10h12v10h-12V56h-12v10h-12V56h12V46h-12Z" fill="#2b1b3d"/>`;
