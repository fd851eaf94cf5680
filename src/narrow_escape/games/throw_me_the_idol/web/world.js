/** The idol's chamber: the stage for the lobby and the ending. */

import { HAND } from "../../../web/toolkit/hand.js";
import { scatter } from "../../../web/toolkit/random.js";
import { at, mirrored, paving } from "../../../web/toolkit/svg.js";
import { IDOL, TORCH } from "./art/things.js";
import { glow } from "./challenges/scenery/light.js";
import { fern, vine } from "./challenges/scenery/plants.js";
import { CARD, inked, SANDBAG, TARANTULA, WHIP } from "./challenges/scenery/props.js";
import { masonry } from "./challenges/scenery/temple.js";

/** @typedef {import("../../../web/toolkit/types.js").Scenery} Scenery */

/** @type {(fill: string, d: string) => string} */
const shape = (fill, d) => `<path fill="${fill}" d="${d}"/>`;

/** A pillar with a carved face, standing on the origin. */
const PILLAR = inked(`${shape("#c99a5b", "M-50 0V-600H50V0Z")}
  <path d="M28-598H48V-2H28Z" fill="#a87840" stroke="none"/>
  ${shape("#e0b872", "M-66 0V-44H66V0ZM-62-150V-176H62V-150ZM-62-330V-356H62V-330Z")}
  ${mirrored(shape("#fff3cf", "M9-290H38V-262H9Z") + shape("#2fd0a2", "M15-283H29V-266H15Z") + shape("none", "M6-304H42"))}
  ${shape("#a87840", "M-6-262H6L13-236H-13Z")}${shape("#5a2a1a", "M-32-222H32Q28-192 0-192T-32-222Z")}
  ${shape("#fff3cf", "M-20-222h13v11h-13ZM7-222h13v11H7Z")}${shape("none", "M-24-72v-52h48v36h-28v-16M-50-430H50M-50-510H50")}`);

const COINS = inked(
  shape("#f0a81c", "M-90 0Q-50-16-30-40Q0-66 30-40Q50-14 90 0Z") +
    scatter(
      14,
      (next) =>
        `<ellipse cx="${next() * 90 - 45}" cy="${-6 - next() * 32}" rx="11" ry="6" fill="#ffd956" stroke-width="2"/>`,
    ) +
    shape("#e2453c", "M-52-24l10 10-10 12-10-12Z") +
    shape("#2fd0a2", "M34-48l11 11-11 13-11-13Z"),
);

const DOORWAY = `${inked(shape("#c99a5b", "M560 560V250H604V190H664V130H936V190H996V250H1040V560Z"))}
  <linearGradient id="dawn" x2="0" y2="1"><stop stop-color="#ff9f5a"/><stop offset=".7" stop-color="#ffe9a8"/></linearGradient>
  ${inked(shape("url(#dawn)", "M604 560V290H646V230H704V172H896V230H954V290H996V560Z"))}
  ${shape("#e08a6a", "M606 470 680 380 740 450 800 420 890 360 994 460V558H606Z")}
  ${shape("#5fae6a", "M606 500q30-44 62-10q34-36 66 4q60-30 130 0q34-40 66-6q34-32 64 10V558H606Z")}
  ${mirrored(inked(shape("#2fd0a2", "M582 320l11 14-11 14-11-14ZM582 420l11 14-11 14-11-14Z")), 800)}`;

const CHAMBER = `${masonry("wall", 130, 70, "#123a3c", ["#1f5f5a", "#256b62", "#1b5553"])}${shape("url(#wall)", "M0 0H1600V600H0Z")}
  ${glow(800, 380, 640, 460, "#ffd37a", 0.55)}${DOORWAY}
  ${mirrored(
    `${glow(290, 320, 190, 190, "#ffb347", 0.6)}${at(290, 340, 1.4, TORCH)}${at(120, 560, 1, PILLAR)}${at(455, 560, 1, PILLAR)}
    ${vine(30, 0, 380)}${vine(215, 0, 250)}${vine(365, 0, 210)}${vine(545, 0, 270)}${at(290, 560, 1.1, COINS)}`,
    800,
  )}
  ${inked(shape("#b98a52", "M-9 556H1609V609H-9Z") + shape("#e0b872", "M-9 556H1609V572H-9Z"))}
  ${mirrored(fern(20, 590, 1.5) + fern(545, 570, 0.85), 800)}
  <path d="M1390 0V250" stroke="#e9f6f0" stroke-width="2"/>${at(1390, 270, 0.8, TARANTULA)}`;

/** The winners have taken the idol. @type {Scenery} */
export const EMPTY_CHAMBER = {
  backdrop: CHAMBER,
  ground: `${paving("#96693a", ["#c99a5b", "#deb676"])}
    <linearGradient id="shade" x2="0" y2="1"><stop offset=".25" stop-color="#123a3c" stop-opacity="0"/><stop offset="1" stop-color="#123a3c" stop-opacity=".8"/></linearGradient>
    ${glow(800, 80, 700, 170, "#fff3bd", 0.6)}${shape("url(#shade)", "M0 0H1600V400H0Z")}${shape("#24140c66", "M0 0H1600V14H0Z")}
    ${mirrored(fern(10, 300, 1.9), 800)}`,
  drifter: shape("#ffe9a8", "M50 34Q53 47 66 50Q53 53 50 66Q47 53 34 50Q47 47 50 34Z"),
};

/** @type {Scenery} */
export const scenery = {
  ...EMPTY_CHAMBER,
  backdrop: `${CHAMBER}${glow(800, 340, 190, 190, "#ffffff", 0.9)}
    ${inked(shape("#8b949c", "M744 558 758 452H842L856 558Z") + shape("#c3cbd1", "M730 426H870L860 456H740ZM716 534H884V560H716Z") + shape("#2fd0a2", "M800 474l16 20-16 20-16-20Z"))}
    ${at(705, 245, 1.9, IDOL)}${at(920, 535, 0.55, SANDBAG)}${at(675, 535, 0.55, WHIP)}`,
};

const TICK = `${inked(`<circle r="19" fill="#35b368"/>`)}<path d="M-9 0l6 8 12-15" fill="none" stroke="#fff" stroke-width="6" stroke-linecap="round" stroke-linejoin="round"/>`;

const PICTURES = {
  helped: `${at(62, 84, 0.9, CARD)}${at(104, 40, 0.8, CARD, 14)}${at(34, 32, 1.1, TICK)}`,
  byHand: `${at(62, 84, 0.9, CARD)}${at(70, 36, 0.8, CARD, -12)}${at(122, 66, 0.7, HAND)}`,
  screen: `${inked(`<rect x="18" y="16" width="124" height="88" rx="12" fill="#34245e"/><rect x="28" y="25" width="104" height="70" rx="4" fill="#ffc27a"/>`)}
    ${at(40, 28, 0.62, IDOL)}${at(116, 84, 0.55, HAND)}`,
  sofa: `${inked(shape("#e2453c", "M26 88V56Q26 44 40 44H120Q134 44 134 56V88Z") + shape("#f2705c", "M32 78H128V102H32Z") + shape("#b8322c", "M14 104V72Q24 58 36 72V104ZM124 104V72Q136 58 146 72V104Z") + shape("none", "M80 46V102"))}
    ${at(104, 28, 0.42, SANDBAG, 24)}<path d="M40 34Q58 12 80 18" fill="none" stroke="#fff3cf" stroke-width="4" stroke-linecap="round" stroke-dasharray="2 9"/>`,
  deck: [-22, 0, 22]
    .map((turn) =>
      at(
        80,
        130,
        1,
        inked(`<rect x="-28" y="-112" width="56" height="80" rx="7" fill="#fff3cf"/>`) +
          at(-22, -94, 0.44, IDOL),
        turn,
      ),
    )
    .join(""),
};

/** @param {Record<string, any>} options */
export function choicePicture({ judge, challenges, deck }) {
  const race = judge === "as-you-go" ? PICTURES.helped : PICTURES.byHand;
  const room = deck === "real" ? PICTURES.deck : PICTURES.sofa;
  const dare = challenges === "screen" ? PICTURES.screen : room;
  return shape("#2f8c80", "M0 0H160V120H0Z") + (judge ? race : dare);
}
