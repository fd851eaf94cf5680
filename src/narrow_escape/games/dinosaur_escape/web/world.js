/** The valley as the lobby's stage, and as it looks once the game is won or lost. */

import { scatter } from "../../../web/toolkit/random.js";
import { at, flipped } from "../../../web/toolkit/svg.js";
import { dinosaur } from "./art/dinosaurs.js";
import { line, sparkle, spot, TERRAIN, tint } from "./art/ink.js";
import { die } from "./art/pieces.js";
import { CLOUD, FLYER, ISLAND, PROPS, SUN, SWIMMER } from "./art/scenery.js";
import { FERN_PLANT, fernBack, tokenFace } from "./art/tokens.js";
import { DORMANT, LAVA_DROP, mountain, PUFF } from "./art/volcano.js";

/** @typedef {import("../../../web/toolkit/types.js").Scenery} Scenery */

const { forest, mountains, canyon, desert } = PROPS;
const [TREE, PINE, PALM, BUSH] = forest.tall;
const GRASS = TERRAIN.forest.ground;

/** One drawing at many places, each an x, a y and a scale. @type {(art: string, ...places: number[][]) => string} */
const row = (art, ...places) => places.map(([x, y, scale]) => at(x, y, scale, art)).join("");

/** @param {string[]} colours From the top down. */
const sky = (...colours) =>
  `<linearGradient id="sky" x2="0" y2=".8">${colours.map((colour, stop) => `<stop offset="${stop / (colours.length - 1)}" stop-color="${colour}"/>`).join("")}</linearGradient>
  ${tint("url(#sky)", "M0 0H1600V600H0Z")}`;

const DAY = sky("#4fbdf5", "#9fe0fb", "#e6f9ff");
const CLOUDS = row(CLOUD, [150, 240, 1.6], [600, 130, 1.2], [1060, 190, 1.7], [1480, 130, 1.3]);
const SEA = `${tint("#3fbfe8", "M0 400H1600V600H0Z")}${tint("#74d6ea", "M0 400H1600V416H0Z")}
  ${scatter(26, (next) => line(`M${next() * 1600} ${430 + next() * 70}q9 7 18 0t18 0`, 3, "#d5f6fc"))}`;
const MEADOW = tint(GRASS, "M0 540Q200 505 420 535T860 535T1260 540T1600 530V601H0Z");

const LAND = `${row(mountains.tall[1], [120, 470, 2.2], [560, 460, 2.3])}${row(mountains.tall[0], [350, 470, 2.9])}
  ${tint(TERRAIN.desert.ground, "M0 450Q500 420 900 440Q1130 440 1180 490Q1300 530 1600 510V600H0Z")}
  ${row(canyon.tall[0], [1010, 462, 1.9])}${row(canyon.tall[2], [1130, 500, 1.3])}${row(desert.tall[1], [1205, 525, 1.1])}
  ${tint(TERRAIN.forest.edge, "M0 450Q300 430 640 520V600H0Z")}
  ${row(PINE, [40, 490, 1.8], [200, 480, 1.5], [430, 500, 1.4])}${row(TREE, [120, 520, 1.7])}${row(BUSH, [310, 520, 1.6])}`;
const PALMS = at(1540, 580, 2.8, flipped(PALM)) + at(20, 596, 2.6, PALM);

const GROUND = `${tint(GRASS, "M0 0H1600V400H0Z")}
  ${spot("#a9de78", 800, 130, 760, 112)}${spot(TERRAIN.desert.edge, 800, 132, 690, 92)}${spot(TERRAIN.desert.ground, 800, 126, 684, 88)}
  ${scatter(44, (next, n) => at(20 + n * 36, n % 3 ? 250 + next() * 140 : 22 + next() * 12, 1.3, forest.small[n % 5]))}
  ${row(FERN_PLANT, [30, 230, 1.9], [1570, 220, 1.9], [110, 330, 1.5], [1490, 340, 1.5])}`;

/** @type {Scenery} */
export const scenery = {
  backdrop: `${DAY}${at(520, 190, 1.5, SUN)}${CLOUDS}${SEA}${at(1400, 425, 0.85, ISLAND)}${at(1270, 490, 0.8, SWIMMER)}
    ${LAND}${at(800, 478, 1.6, DORMANT)}${row(PUFF, [812, 180, 1.5], [856, 142, 1])}${MEADOW}${PALMS}
    ${at(490, 380, 1.4, dinosaur("brachiosaurus"))}${at(1110, 415, 1.15, flipped(dinosaur("triceratops")))}
    ${at(170, 430, 1.15, dinosaur("stegosaurus"))}`,
  ground: GROUND,
  drifter: at(50, 50, 1.5, FLYER),
};

const RAINBOW = ["#ff8a8a", "#ffb870", "#ffe27a", "#8fe08a", "#8fc7ff", "#b896f5"]
  .map((colour, band) => {
    const radius = 470 - band * 24;
    return line(`M${800 - radius} 560a${radius} ${radius} 0 0 1 ${2 * radius} 0`, 25, colour);
  })
  .join("");

/** Safe on the island, with the volcano far behind. @type {Scenery} */
export const ON_THE_ISLAND = {
  ...scenery,
  backdrop: `${DAY}${at(1380, 230, 1.6, SUN)}${RAINBOW}${CLOUDS}${SEA}${at(210, 412, 0.6, DORMANT)}${at(1330, 470, 1.1, SWIMMER)}
    ${scatter(16, (next) => sparkle(300 + next() * 1000, 60 + next() * 320, 8 + next() * 12))}
    ${tint("#ffe9ad", "M0 520Q800 450 1600 520V600H0Z")}${MEADOW}${PALMS}${at(400, 550, 2, PALM, -8)}${at(1200, 550, 2, flipped(PALM), 8)}`,
};

const EMBERS = scatter(12, (next, n) => {
  const turn = (n - 5.5) * 15;
  return at(800, 230, 1, at(0, -110 - next() * 110, 1 + next() * 0.6, LAVA_DROP, 180), turn);
});
const DUSK = (/** @type {number} */ height) => tint("#7a1f3538", `M0 0H1600V${height}H0Z`);

/** @param {number} pieces Of the volcano. @returns {Scenery} */
export const erupting = (pieces) => ({
  backdrop: `${sky("#5b2350", "#d9504a", "#ffc15e")}<g opacity=".25">${CLOUDS}</g>${SEA}${at(1400, 425, 0.85, ISLAND)}
    ${LAND}${MEADOW}${PALMS}${DUSK(600)}${EMBERS}${at(800, 500, 1.6, mountain(pieces, pieces))}`,
  ground: GROUND + DUSK(400),
  drifter: at(50, 50, 1.1, LAVA_DROP, 100),
});

/** @type {Record<string, string>} */
const LEVELS = {
  standard: at(48, 56, 0.72, fernBack("forest")) + at(110, 66, 0.72, fernBack("canyon")),
  beginner: at(48, 56, 0.72, tokenFace("eggs")) + at(110, 66, 0.72, tokenFace("stegosaurus")),
  hard: at(108, 116, 0.56, mountain(3, 3)) + at(42, 72, 0.62, die("volcano"), -10),
};

/** @param {Record<string, any>} options */
export const choicePicture = ({ level }) =>
  tint(level === "hard" ? "#ffb870" : GRASS, "M0 0H160V120H0Z") + LEVELS[level];
