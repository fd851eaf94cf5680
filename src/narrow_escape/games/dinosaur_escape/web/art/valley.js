/** The painted valley behind the pieces: sky, sea, habitats, scenery and the path. */

import { seeded } from "../../../../web/toolkit/random.js";
import { at } from "../../../../web/toolkit/svg.js";
import { distance } from "../layout.js";
import { hold, outlines } from "../regions.js";
import { line, rounded, spot, TERRAIN, tint } from "./ink.js";
import { stone } from "./pieces.js";
import { CLOUD, FLYER, ISLAND, PROPS, SUN, SWIMMER } from "./scenery.js";

/** @typedef {import("../layout.js").Layout} Layout */
/** @typedef {import("../layout.js").Box} Box */
/** @typedef {import("../layout.js").Point} Point */
/** @typedef {import("../regions.js").Site} Site */

const HABITATS = ["forest", "mountains", "canyon"];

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

/** @param {Layout} layout */
function skyAndSea({ width, height, horizon, sun, island, swimmer }) {
  const random = seeded(SEED);
  const waves = [...Array(70)].map(() => {
    const [x, y] = [width * (0.45 + random() * 0.55), horizon + 14 + random() * height * 0.55];
    return `M${x} ${y}q6 6 12 0q6 6 12 0`;
  });
  const hills = (
    /** @type {string} */ fill,
    /** @type {number} */ rise,
    /** @type {number} */ reach,
  ) =>
    tint(
      fill,
      `M-10 ${horizon + 60}V${horizon - rise * 0.6}Q${reach * 0.12} ${horizon - rise * 1.5} ${reach * 0.28} ${horizon - rise * 0.5}Q${reach * 0.5} ${horizon - rise * 1.7} ${reach * 0.7} ${horizon - rise * 0.5}Q${reach * 0.86} ${horizon - rise * 0.8} ${reach} ${horizon + 2}V${horizon + 60}Z`,
    );
  const clouds = [
    [0.07, 0.36, 0.75],
    [0.3, 0.28, 0.55],
    [0.62, 0.3, 0.6],
    [0.93, 0.4, 0.8],
  ];
  return `<rect width="${width}" height="${horizon + 1}" fill="url(#dino-sky)"/>
    <rect class="dino-dusk" width="${width}" height="${horizon + 1}" fill="url(#dino-dusk)"/>
    ${at(sun.x, sun.y, sun.size / 94, SUN)}
    ${clouds.map(([x, y, scale]) => at(x * width, y * horizon, scale, CLOUD)).join("")}
    ${at(width * 0.17, 24, 0.6, FLYER, -8)}${at(width * 0.21, 40, 0.42, FLYER, 6)}
    ${hills("#a9d9dc", 44, sun.x)}${hills("#8fcdb4", 20, sun.x * 0.9)}
    <rect y="${horizon}" width="${width}" height="${height}" fill="url(#dino-sea)"/>
    ${line(waves.join(""), 2.4, "#ffffff80")}
    ${swimmer ? at(swimmer.x, swimmer.y, swimmer.size / 90, SWIMMER) : ""}
    ${at(island.x, island.y, island.size / 260, ISLAND)}`;
}

/** @param {Layout} layout @param {Site[]} sites */
function ground({ width, height, land }, sites) {
  const coast = rounded(land);
  const habitats = HABITATS.map((habitat) => {
    const { ground: fill, edge } = TERRAIN[habitat];
    const d = outlines(sites, habitat, width, height).map(rounded).join("");
    return `<path d="${d}" fill="none" stroke="#fff3cf" stroke-width="16" opacity=".7"/>
      <path d="${d}" fill="${fill}" stroke="${edge}" stroke-width="5"/>`;
  });
  return `<clipPath id="dino-land"><path d="${coast}"/></clipPath>
    ${line(coast, 44, "#a5ecf099")}${line(coast, 20, "#fff")}${tint(TERRAIN.desert.ground, coast)}
    <g clip-path="url(#dino-land)">${habitats.join("")}</g>${line(coast, 11, "#fce7b0")}`;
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

/** Scatters props where they hide nothing, far ones first. @param {Layout} layout @param {Site[]} sites */
function scenery(layout, sites) {
  const { width, height, land, trail, volcano, island, die } = layout;
  const random = seeded(SEED);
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
      const terrain = HABITATS.find((habitat) => hold(sites, habitat, x, y) > 0) ?? "desert";
      const spacing = kind === "tall" ? SPACING[terrain] : 0.8;
      if (placed.some((other) => distance(other, foot) < (other.size + size) * spacing)) continue;
      const kinds = PROPS[terrain][kind];
      const prop = kinds[placed.filter((other) => other.kinds === kinds).length % kinds.length];
      placed.push({ x, y, size, kinds, markup: at(x, y, scale, prop) });
    }
  }
  return placed
    .sort((a, b) => a.y - b.y)
    .map((prop) => prop.markup)
    .join("");
}

/** @param {Layout} layout @param {Box} box */
function path({ trail, spaces, die }, box) {
  const loop = rounded(trail.filter((_, step) => step % 6 === 0));
  const width = spaces[0].size * 0.5;
  const stones = spaces.map(({ x, y, size }, space) =>
    at(x, y, size / 100, stone(box.path[space], box.starts.includes(space))),
  );
  return `${line(loop, width + 7, "#b9894a99")}${line(loop, width, "#fff3d0")}${stones.join("")}
    ${spot("#3d2a3626", die.x, die.y + die.size * 0.42, die.size * 0.52, die.size * 0.14)}`;
}

/** @param {Layout} layout @param {Box} box */
export function valley(layout, box) {
  /** @type {Site[]} */
  const sites = [
    ...layout.spaces.map((space, index) => ({ ...space, terrain: box.path[index] })),
    ...layout.ferns.map((fern, index) => ({ ...fern, terrain: box.ferns[index] })),
    ...[...layout.middle, layout.die].map((place) => ({ ...place, terrain: "desert" })),
  ];
  return `<linearGradient id="dino-sky" x2="0" y2="1"><stop stop-color="#7fd0f7"/><stop offset="1" stop-color="#e2f7f5"/></linearGradient>
    <linearGradient id="dino-dusk" x2="0" y2="1"><stop stop-color="#ff7f9c"/><stop offset="1" stop-color="#ffd98a"/></linearGradient>
    <linearGradient id="dino-sea" x2="0" y2="1"><stop stop-color="#3fb2e3"/><stop offset=".5" stop-color="#5fd3e0"/></linearGradient>
    ${skyAndSea(layout)}${ground(layout, sites)}${scenery(layout, sites)}${path(layout, box)}`;
}
