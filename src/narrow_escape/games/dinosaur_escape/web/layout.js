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
 * @property {Spot[]} middle What stands inside the loop, as circles.
 * @property {number} fernSize
 */
/** @typedef {Frame & { trail: Point[], spaces: Spot[], ferns: Spot[], moverSize: number }} Layout */

const SPACE_SIZE = 80;
const TRAIL_POINTS = 360;
/** The least room between two habitats' ferns, where a fern takes 1. */
const BETWEEN_HABITATS = 0.4;
const CROWDED = 14;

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
  const reached = fine.map((point, step) => {
    length += step ? distance(point, fine[step - 1]) : 0;
    return length;
  });
  const trail = [...Array(TRAIL_POINTS).keys()].map(
    (step) => fine[reached.findIndex((far) => far >= (length * step) / TRAIL_POINTS)],
  );
  return { trail, length };
}

/** @param {Point[]} trail @param {number} part Of the way round. */
const along = (trail, part) => trail[Math.round((part + 2) * TRAIL_POINTS) % TRAIL_POINTS];

/**
 * A step to the inside of a clockwise loop, where it runs from `before` to `after`.
 * @param {Point} from @param {Point} before @param {Point} after @param {number} far
 */
function inwards({ x, y }, before, after, far) {
  const scale = far / distance(before, after);
  return { x: x - (after.y - before.y) * scale, y: y + (after.x - before.x) * scale };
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
 * The habitats that have ferns, clockwise, each with its ferns and the middle of its share of a
 * ring. The shares are turned together, to lie as near as they can to their stretches of the path.
 * @param {Box} box @param {(space: number) => number} partOf How far round a space is, from 0 to 1.
 */
function shareRing({ path, ferns }, partOf) {
  const groups = [...new Set(ferns)]
    .map((habitat) => ({
      heart: partOf(heartOf(path, habitat)),
      members: [...ferns.keys()].filter((fern) => ferns[fern] === habitat),
      middle: 0,
    }))
    .sort((a, b) => a.heart - b.heart);
  const places = ferns.length + groups.length * BETWEEN_HABITATS;
  let taken = 0;
  let turn = 0;
  for (const group of groups) {
    const share = (group.members.length + BETWEEN_HABITATS) / places;
    group.middle = taken + share / 2;
    taken += share;
    turn += (group.heart - group.middle) / groups.length;
  }
  return { places, groups: groups.map((group) => ({ ...group, middle: group.middle + turn })) };
}

/**
 * The ferns line the inside of the path, in an order that depends on the box alone. So on every
 * screen each has the same neighbours, and the same place in its habitat's row.
 * @param {Frame} frame @param {ReturnType<typeof shareRing>} ring @param {number} verge How far they keep from the path.
 * @returns {Spot[]} As large as they can be.
 */
function lineFerns({ loop, fernSize }, { groups, places }, verge) {
  // A crowded row may zigzag, with every other fern this many widths further in.
  const zigzags = places > CROWDED ? [0, 0.5, 0.85] : [0];
  for (let size = fernSize; ; size -= 2) {
    const inset = verge + size / 2;
    const { trail, length } = trace({ ...loop, rx: loop.rx - inset, ry: loop.ry - inset });
    const step = Math.min(1 / places, (size * 1.14) / length);
    for (const zigzag of zigzags) {
      /** @type {Spot[]} */
      const ferns = [];
      for (const { members, middle } of groups) {
        members.forEach((fern, rank) => {
          const part = middle + (rank - (members.length - 1) / 2) * step;
          const [before, here, after] = [-0.01, 0, 0.01].map((bit) => along(trail, part + bit));
          ferns[fern] = { ...inwards(here, before, after, (rank % 2) * zigzag * size), size };
        });
      }
      const apart = ferns.every((a) => ferns.every((b) => a === b || distance(a, b) >= size));
      if (apart || size < 40) return ferns;
    }
  }
}

/** A volcano among the ferns shrinks until it is clear of them. @param {Frame} frame @param {Spot[]} ferns */
function clearOf({ volcano, middle, loop }, ferns) {
  if (volcano.y < loop.y - loop.ry) return { volcano, middle };
  for (let scale = 1; ; scale -= 0.04) {
    const shrunk = (/** @type {Spot} */ { x, y, size }) => ({
      x: loop.x + (x - loop.x) * scale,
      y: loop.y + (y - loop.y) * scale,
      size: size * scale,
    });
    const parts = middle.map(shrunk);
    const clear = parts.every((a) => ferns.every((b) => distance(a, b) > (a.size + b.size) / 2));
    if (clear || scale < 0.6) return { volcano: shrunk(volcano), middle: parts };
  }
}

/**
 * @param {Box} box
 * @param {number} aspect Width over height.
 * @param {number} [top] The space at the top: by default the mountains', whose peaks make the skyline.
 * @returns {Layout}
 */
export function layOut(box, aspect, top = heartOf(box.path, "mountains")) {
  const frame = aspect < 1 ? portrait(aspect) : landscape(aspect);
  const { trail, length } = trace(frame.loop);
  const count = box.path.length;
  const partOf = (/** @type {number} */ space) => ((space - top + 2 * count) / count) % 1;
  const size = Math.min(SPACE_SIZE, (length / count) * 0.92);
  const spaces = box.path.map((_, space) => ({ ...along(trail, partOf(space)), size }));
  const ferns = lineFerns(frame, shareRing(box, partOf), size / 2 + 4);
  const moverSize = Math.max(88, size * 1.45);
  return { ...frame, ...clearOf(frame, ferns), trail, spaces, ferns, moverSize };
}

/** The ring that marks a space on which to land. @param {Layout} layout @param {number} space */
export function ringOn({ spaces }, space) {
  return { ...spaces[space], size: Math.max(80, spaces[space].size * 1.2) };
}

/**
 * Where a mover stands when it is one of `crowd` on a space: they queue along the path. They step
 * off it rather than hide a ring, so that a finger can tell the two apart.
 * @param {Layout} layout @param {number} space
 * @param {number[]} ringed The spaces that have a ring.
 * @returns {Spot}
 */
export function standing(layout, space, rank = 0, crowd = 1, ringed = []) {
  const { spaces, moverSize, width, height } = layout;
  const [before, after] = [spaces.length - 1, 1].map(
    (way) => spaces[(space + way) % spaces.length],
  );
  const size = moverSize * (crowd > 1 ? 0.84 : 1);
  const within = (/** @type {number} */ value, /** @type {number} */ limit) =>
    clamp(value, size / 2, limit - size / 2);
  const queueAt = (/** @type {Point} */ { x, y }) =>
    [...Array(crowd).keys()].map((place) => {
      const shift = ((place - (crowd - 1) / 2) * size * 0.62) / distance(before, after);
      return {
        x: within(x + (after.x - before.x) * shift, width),
        y: within(y + (after.y - before.y) * shift, height),
        size,
      };
    });
  const queue = queueAt({ x: spaces[space].x, y: spaces[space].y - size * 0.26 });
  const hides = (/** @type {Spot} */ spot) =>
    ringed.some((ring) => distance(spot, spaces[ring]) < size * 0.62);
  if (!queue.some(hides)) return queue[rank];
  const aside = (ringOn(layout, space).size + size * 0.8) / 2;
  return queueAt(inwards(spaces[space], before, after, aside))[rank];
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
