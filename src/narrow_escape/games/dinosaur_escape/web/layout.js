/** Where everything lies, for any components and any shape of screen. Pure geometry. */

import { clamp } from "../../../web/toolkit/motion.js";

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {Point & { size: number }} Spot A centre and a width. */
/** @typedef {{ path: string[], ferns: string[], starts: number[] }} Box */
/** @typedef {{ x: number, y: number, rx: number, ry: number, squareness: number }} Loop */
/**
 * @typedef {object} Frame
 * @property {number} width
 * @property {number} height
 * @property {number} horizon
 * @property {Point[]} land The corners of the coast.
 * @property {Loop} loop
 * @property {Spot} volcano
 * @property {Spot} island
 * @property {Spot} die
 * @property {Spot} coach
 * @property {Spot} sun
 * @property {Spot | null} swimmer
 * @property {Spot[]} middle What stands inside the loop, as circles that ferns keep out of.
 * @property {number} fernSize
 */
/** @typedef {Frame & { trail: Point[], spaces: Spot[], ferns: Spot[], moverSize: number }} Layout */

const SPACE_SIZE = 80;
const TRAIL_POINTS = 360;

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

/** @param {number[][]} pairs */
const points = (pairs) => pairs.map(([x, y]) => ({ x, y }));

/** @param {number} left @param {number} top @param {number} right @param {number} bottom */
const loopWithin = (left, top, right, bottom, squareness = 3) => ({
  x: (left + right) / 2,
  y: (top + bottom) / 2,
  rx: (right - left) / 2,
  ry: (bottom - top) / 2,
  squareness,
});

/**
 * Upright: the volcano and the island share the skyline, and the die lies under the thumb.
 * @param {number} aspect
 * @returns {Frame}
 */
function portrait(aspect) {
  const height = Math.max(920, 600 / aspect);
  const width = height * aspect;
  const shore = 176 + Math.min(90, (height - 920) * 0.35);
  const loop = loopWithin(52, shore + 58, width - 52, height - 52, 3.3);
  const die = { x: loop.x, y: loop.y + loop.ry * 0.03, size: 116 };
  const tall = Math.min(shore * 1.16, width * 0.39);
  return {
    width,
    height,
    horizon: shore * 0.56,
    land: points([
      [-200, shore - 40],
      [width * 0.2, shore - 50],
      [width * 0.42, shore - 34],
      [width * 0.52, shore + 10],
      [width * 0.8, shore + 8],
      [width + 200, shore + 20],
      [width + 200, height + 600],
      [-200, height + 600],
    ]),
    loop,
    die,
    volcano: { x: width * 0.21, y: shore - tall * 0.39, size: tall },
    island: { x: width * 0.755, y: shore * 0.72, size: Math.min(shore * 1.4, width * 0.45) },
    coach: { x: width * 0.46, y: shore - 48, size: 84 },
    sun: { x: width * 0.46, y: 46, size: 72 },
    swimmer: null,
    middle: [{ ...die, size: 132 }],
    fernSize: 104,
  };
}

/**
 * Wide: the volcano stands in the middle, and the island and the die have a bay to the right.
 * @param {number} aspect
 * @returns {Frame}
 */
function landscape(aspect) {
  // A phone on its side gets fewer units of height, and so larger pieces.
  const width = Math.max(1040, Math.min(700 * aspect, 1400), 560 * aspect);
  const height = width / aspect;
  const bay = Math.min(330, width * 0.205);
  const coast = width - bay;
  const margin = 58 + Math.max(0, Math.min(width, height * 2) - 1100) * 0.2;
  const sky = Math.min(1, (height / 700) ** 1.6);
  const loop = loopWithin(margin, 158 * sky, coast - 40, height - 58, 2.8);
  const size = Math.min(290, loop.rx * 0.66, loop.ry * 1.2);
  const volcano = { x: loop.x, y: loop.y + loop.ry * 0.26, size };
  return {
    width,
    height,
    horizon: 96 * sky,
    land: points([
      [-200, 100 * sky],
      [coast * 0.25, 118 * sky],
      [coast * 0.55, 84 * sky],
      [coast - 90, 110 * sky],
      [coast - 20, 190 * sky],
      [coast + 30, height * 0.46],
      [coast + bay * 0.45, height * 0.62],
      [width + 200, height * 0.56],
      [width + 200, height + 600],
      [-200, height + 600],
    ]),
    loop,
    volcano,
    die: { x: width - bay * 0.48, y: height * 0.81, size: Math.min(150, bay * 0.62) },
    island: { x: width - bay * 0.56, y: height * 0.27, size: Math.min(bay * 1.04, height * 0.46) },
    coach: { x: width - bay * 0.3, y: height * 0.6, size: 104 },
    sun: { x: coast - 70, y: 52 * sky, size: 92 * sky },
    swimmer: { x: width - bay * 0.42, y: height * 0.48, size: 90 },
    middle: [
      { x: volcano.x, y: volcano.y - size * 0.2, size: size * 0.42 },
      { x: volcano.x, y: volcano.y + size * 0.14, size: size * 0.62 },
      { x: volcano.x - size * 0.3, y: volcano.y + size * 0.3, size: size * 0.3 },
      { x: volcano.x + size * 0.3, y: volcano.y + size * 0.3, size: size * 0.3 },
    ],
    fernSize: width > 1250 ? 106 : 94,
  };
}

/** Evenly spaced points round the loop, clockwise from its top. @param {Loop} loop */
function trace({ x, y, rx, ry, squareness }) {
  const fine = [...Array(1441).keys()].map((step) => {
    const [sin, cos] = [Math.sin((step * Math.PI) / 720), Math.cos((step * Math.PI) / 720)];
    const reach = (Math.abs(sin) ** squareness + Math.abs(cos) ** squareness) ** (-1 / squareness);
    return { x: x + rx * reach * sin, y: y - ry * reach * cos };
  });
  let length = 0;
  const along = fine.map((point, step) => {
    length += step ? distance(point, fine[step - 1]) : 0;
    return length;
  });
  const trail = [...Array(TRAIL_POINTS).keys()].map(
    (step) => fine[along.findIndex((far) => far >= (length * step) / TRAIL_POINTS)],
  );
  return { trail, length };
}

/** The middle of a terrain's longest stretch, as a space number that may end in a half. */
function heartOf(/** @type {string[]} */ path, /** @type {string} */ terrain) {
  let best = { start: 0, length: 0 };
  path.forEach((_, start) => {
    let length = 0;
    while (length < path.length && path[(start + length) % path.length] === terrain) length += 1;
    if (length > best.length) best = { start, length };
  });
  return best.start + (best.length - 1) / 2;
}

/**
 * Moves `point` out to `gap` from `other`, by `share` of the way.
 * @param {Point} point @param {Point} other @param {number} gap @param {number} share
 * @returns {number} How far too close it was.
 */
function repel(point, other, gap, share) {
  const [dx, dy] = [point.x - other.x, point.y - other.y];
  if (Math.abs(dx) >= gap || Math.abs(dy) >= gap) return 0;
  const apart = distance(point, other) || 1;
  const overlap = Math.max(0, gap - apart);
  point.x += (dx / apart) * overlap * share;
  point.y += (dy / apart) * overlap * share;
  return overlap;
}

/**
 * Lets the ferns drift towards their habitats and jostle, and shrinks them until all of them fit.
 * @param {Frame} frame @param {string[]} habitats @param {Point[]} homes @param {Spot[]} walls
 * @returns {Spot[]}
 */
function settleFerns({ loop, fernSize }, habitats, homes, walls) {
  for (let size = fernSize; ; size -= 3) {
    const ferns = homes.map((home, index) => ({
      x: loop.x + (home.x - loop.x) * 0.55 + Math.cos(index * 2.4) * 30,
      y: loop.y + (home.y - loop.y) * 0.55 + Math.sin(index * 2.4) * 30,
      size,
    }));
    let worst = 0;
    for (let round = 0; round < 220; round += 1) {
      const pull = round < 160 ? 0.02 : 0;
      const swollen = size * Math.min(1, 0.5 + round / 120);
      worst = 0;
      ferns.forEach((fern, index) => {
        fern.x += (loop.x + (homes[index].x - loop.x) * 0.62 - fern.x) * pull;
        fern.y += (loop.y + (homes[index].y - loop.y) * 0.62 - fern.y) * pull;
        ferns.forEach((other, rank) => {
          if (rank === index) return;
          const strangers = habitats[rank] !== habitats[index];
          repel(fern, other, swollen * (strangers ? 1.4 : 1.1), 0.06);
          worst = Math.max(worst, repel(fern, other, swollen, 0.5));
        });
        for (const wall of walls)
          worst = Math.max(worst, repel(fern, wall, (swollen + wall.size) / 2, 0.7));
        const reach =
          Math.abs((fern.x - loop.x) / loop.rx) ** loop.squareness +
          Math.abs((fern.y - loop.y) / loop.ry) ** loop.squareness;
        if (reach > 0.8)
          Object.assign(fern, { x: (fern.x + loop.x) / 2, y: (fern.y + loop.y) / 2 });
      });
    }
    if (worst < 2 || size < 40) return ferns;
  }
}

/** @param {Box} box @param {number} aspect Width over height. @returns {Layout} */
export function layOut(box, aspect) {
  const frame = aspect < 1 ? portrait(aspect) : landscape(aspect);
  const { trail, length } = trace(frame.loop);
  const count = box.path.length;
  // The mountains go at the top, where their peaks make the skyline.
  const top = heartOf(box.path, "mountains");
  const onTrail = (/** @type {number} */ space) =>
    trail[Math.round(((space - top + 2 * count) / count) * TRAIL_POINTS) % TRAIL_POINTS];
  const size = Math.min(SPACE_SIZE, (length / count) * 0.92);
  const spaces = box.path.map((_, space) => ({ ...onTrail(space), size }));
  const verge = trail
    .filter((_, step) => step % 5 === 0)
    .map((point) => ({ ...point, size: size + 8 }));
  const homes = box.ferns.map((habitat) => onTrail(heartOf(box.path, habitat)));
  const ferns = settleFerns(frame, box.ferns, homes, [...verge, ...frame.middle]);
  return { ...frame, trail, spaces, ferns, moverSize: Math.max(88, size * 1.45) };
}

/**
 * Where a mover stands when it is one of `crowd` on a space: they queue along the path.
 * @param {Layout} layout @param {number} space @returns {Spot}
 */
export function standing({ spaces, moverSize, width, height }, space, rank = 0, crowd = 1) {
  const [before, after] = [spaces.length - 1, 1].map(
    (way) => spaces[(space + way) % spaces.length],
  );
  const size = moverSize * (crowd > 1 ? 0.84 : 1);
  const shift = ((rank - (crowd - 1) / 2) * size * 0.62) / distance(before, after);
  const within = (/** @type {number} */ value, /** @type {number} */ limit) =>
    clamp(value, size / 2, limit - size / 2);
  return {
    x: within(spaces[space].x + (after.x - before.x) * shift, width),
    y: within(spaces[space].y + (after.y - before.y) * shift - size * 0.26, height),
    size,
  };
}

/** Where the `rank`th species stands once it is safe. @param {Layout} layout @param {number} rank */
export function onIsland({ island }, rank) {
  const size = island.size * 0.39;
  return {
    x: island.x + [-0.28, 0.27, 0][rank] * island.size,
    y: island.y - size * [0.24, 0.22, 0.46][rank],
    size,
  };
}
