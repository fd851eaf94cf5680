/** The painted valley behind the pieces: sky, sea, habitats, scenery and the path. */

import { seeded } from "../../../../web/toolkit/random.js";
import { at } from "../../../../web/toolkit/svg.js";
import { distance } from "../layout.js";
import { hold, outlines } from "../regions.js";
import { line, rounded, spot, tint } from "./ink.js";
import { stone } from "./pieces.js";
import { ISLAND } from "./scenery.js";

/** @typedef {import("../layout.js").Layout} Layout */
/** @typedef {import("../layout.js").Box} Box */
/** @typedef {import("../layout.js").Point} Point */
/** @typedef {import("../regions.js").Site} Site */
/** @typedef {import("../types.js").Look} Look */

export const HABITATS = ["forest", "mountains", "canyon"];

/** The same scatter on every device, so that "the fern by the toadstool" means something. */
const SEED = 11;

/** @param {Point[]} polygon @param {number} x @param {number} y */
function contains(polygon, x, y) {
  const crossed = polygon.filter((a, index) => {
    const b = polygon[(index + 1) % polygon.length];
    return a.y > y !== b.y > y && x < a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y);
  });
  return crossed.length % 2 === 1;
}

/** @param {Layout} layout @param {Look} look */
function skyAndSea(layout, look) {
  const { width, height, horizon, swimmer } = layout;
  const random = seeded(SEED);
  const crests = [...Array(70)].map(() => ({
    x: Math.round(width * (0.45 + random() * 0.55)),
    y: Math.round(horizon + 14 + random() * height * 0.55),
  }));
  return `<rect width="${width}" height="${horizon + 1}" fill="url(#dino-sky)"/>
    <rect class="dino-dusk" opacity="0" width="${width}" height="${horizon + 1}" fill="url(#dino-dusk)"/>
    ${look.skyline(layout)}
    <rect y="${horizon}" width="${width}" height="${height}" fill="url(#dino-sea)"/>
    ${look.waves(crests)}
    ${swimmer ? at(swimmer.x, swimmer.y, swimmer.size / 90, look.swimmer) : ""}`;
}

/** @param {string} d @param {import("../types.js").Band[]} bands */
const banded = (d, bands) =>
  bands
    .map(
      ([width, colour, dashes]) =>
        `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linejoin="round" stroke-dasharray="${dashes ?? "none"}"/>`,
    )
    .join("");

/** @param {Layout} layout @param {Site[]} sites @param {Look} look */
function ground({ width, height, land }, sites, { grounds, borders, surf, shore }) {
  const coast = rounded(land);
  const patches = HABITATS.map((habitat) => ({
    ...grounds[habitat],
    d: outlines(sites, habitat, width, height).map(rounded).join(""),
  }));
  const habitats = [
    banded(patches.map(({ d }) => d).join(""), borders),
    ...patches.map(
      ({ d, ground, edge }) =>
        `<path d="${d}" fill="${ground}" stroke="${edge}" stroke-width="5"/>`,
    ),
  ];
  return `<clipPath id="dino-land"><path d="${coast}"/></clipPath>
    ${banded(coast, surf)}${tint(grounds.desert.ground, coast)}
    <g clip-path="url(#dino-land)">${habitats.join("")}</g>${line(coast, 11, shore)}`;
}

/** Each sowing of props: their kind, their scale, and how many places are tried. */
const SOWINGS = /** @type {const} */ ([
  ["tall", 1.2, 600],
  ["tall", 0.9, 800],
  ["tall", 0.64, 500],
  ["small", 1, 1200],
]);

/** How far apart tall props stand: a forest is thick and a desert is bare. */
const SPACING = /** @type {Record<string, number>} */ ({
  forest: 0.36,
  mountains: 0.4,
  canyon: 0.56,
  desert: 0.72,
});

/** Scatters props where they hide nothing, far ones first. @param {Layout} layout @param {Site[]} sites @param {Look} look */
function scenery(layout, sites, look) {
  const { width, height, land, trail, volcano, island, die } = layout;
  const random = seeded(SEED);
  const { moat = 0 } = look;
  /** @type {(x: number, y: number) => string} */
  const terrainAt = (x, y) => HABITATS.find((each) => hold(sites, each, x, y) > 0) ?? "desert";
  /** @type {(x: number, y: number) => boolean} */
  const nearHabitat = (x, y) =>
    [-moat, moat].some(
      (far) => terrainAt(x + far, y) !== "desert" || terrainAt(x, y + far) !== "desert",
    );
  const verge = trail.filter((_, step) => step % 4 === 0).map((point) => ({ ...point, size: 50 }));
  const pieces = [...layout.ferns, ...layout.spaces, ...verge, ...layout.middle, die, volcano];
  pieces.push(
    ...[-0.25, 0.25].map((side) => ({
      ...island,
      x: island.x + side * island.size,
      size: island.size * 0.6,
    })),
  );
  /** @type {(Point & { size: number, kinds: string[], markup: string })[]} */
  const placed = [];
  for (const [kind, scale, tries] of SOWINGS) {
    const size = (kind === "tall" ? 70 : 26) * scale;
    for (let attempt = 0; attempt < tries; attempt += 1) {
      const foot = { x: random() * width, y: random() * (height + 40) };
      const { x, y } = foot;
      const body = { x, y: y - size * 0.55 };
      const clear =
        [-0.7, 0.7].every((side) => contains(land, x + side * size, y - 12)) &&
        pieces.every((piece) => distance(piece, body) > piece.size / 2 + size * 0.45) &&
        // Only low things grow among the ferns, which must be the first thing seen.
        (size < 50 || !contains(verge, x, y));
      if (!clear) continue;
      const terrain = terrainAt(x, y);
      if (terrain === "desert" && moat && nearHabitat(x, y)) continue;
      const spacing = kind === "tall" ? SPACING[terrain] : 0.8;
      if (placed.some((other) => distance(other, foot) < (other.size + size) * spacing)) continue;
      const kinds = look.props[terrain][kind];
      const prop = kinds[placed.filter((other) => other.kinds === kinds).length % kinds.length];
      placed.push({ x, y, size, kinds, markup: at(x, y, scale, prop) });
    }
  }
  return placed
    .sort((a, b) => a.y - b.y)
    .map((prop) => prop.markup)
    .join("");
}

/** @param {Layout} layout @param {Box} box @param {Look} look */
function path({ trail, spaces, die }, box, look) {
  const loop = rounded(trail.filter((_, step) => step % 6 === 0));
  const width = spaces[0].size * 0.5;
  const stones = spaces.map(({ x, y, size }, space) =>
    at(x, y, size / 100, stone(box.path[space], box.starts.includes(space))),
  );
  return `${banded(loop, look.trail(width))}${stones.join("")}
    ${spot("#3d2a3626", die.x, die.y + die.size * 0.42, die.size * 0.52, die.size * 0.14)}`;
}

/** @param {Layout} layout @param {Box} box @param {Look} look */
export function valley(layout, box, look) {
  const { island } = layout;
  /** @type {Site[]} */
  const sites = [
    ...layout.spaces.map((space, index) => ({ ...space, terrain: box.path[index] })),
    ...layout.ferns.map((fern, index) => ({ ...fern, terrain: box.ferns[index] })),
    ...[...layout.middle, layout.die].map((place) => ({ ...place, terrain: "desert" })),
  ];
  return `<linearGradient id="dino-sky" x2="0" y2="1"><stop stop-color="${look.sky[0]}"/><stop offset="1" stop-color="${look.sky[1]}"/></linearGradient>
    <linearGradient id="dino-dusk" x2="0" y2="1"><stop stop-color="#ff7f9c"/><stop offset="1" stop-color="#ffd98a"/></linearGradient>
    <linearGradient id="dino-sea" x2="0" y2="1"><stop stop-color="${look.sea[0]}"/><stop offset=".5" stop-color="${look.sea[1]}"/></linearGradient>
    ${skyAndSea(layout, look)}${ground(layout, sites, look)}${at(island.x, island.y, island.size / 260, ISLAND)}
    ${scenery(layout, sites, look)}${look.weather?.(layout) ?? ""}${path(layout, box, look)}`;
}
