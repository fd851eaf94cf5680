/** A lake under the full moon, with lanterns and glowing toadstools. */

import { scatter } from "../../../../web/toolkit/random.js";
import { at, flipped, mirrored } from "../../../../web/toolkit/svg.js";
import { canopy, edged, line, orb, repeat, shape, sky } from "../art/backdrop.js";
import { INK, LINE } from "../art/icons.js";

const MOON = `${orb(150, "#f4f3d7")}<g fill="#dcddc0"><circle cx="-62" cy="-44" r="30"/><circle cx="48" cy="-78" r="18"/><circle cx="66" cy="30" r="36"/><circle cx="-34" cy="70" r="20"/></g>`;
const BAT = mirrored(shape("#0a0f2e", "M0-8 5-16 8-6Q26-26 52-10Q38-8 36 6Q24-4 16 10Q8 4 0 16Z"));
const TOWER = `${repeat(4, (n) => at(0, -n * 78, 1 - n * 0.18, `${shape("#101a45", "M-70 0V-70H70V0ZM-124-78Q-80-66-50-108H50Q80-66 124-78Q104-48 60-54H-60Q-104-48-124-78Z")}${shape("#ffcf6b", "M-44-10V-34Q-33-50-22-34V-10ZM22-10V-34Q33-50 44-34V-10Z")}`))}
  ${shape("#101a45", "M-8-280 0-340 8-280Z")}`;
const TREE = `${shape("#0a1233", "M0 1000V0H70Q60 120 110 170Q220 180 330 110Q270 210 120 230Q80 320 96 420Q170 430 250 390Q200 470 100 480Q90 820 190 1000Z")}
  ${line("#14405c", 7, "M170 215v90M230 195v130M285 160v70M150 470v80")}`;
const OWL = `${shape("#5a5c9e", "M-26 0Q-40-40-28-66L-30-86-12-74H12L30-86 28-66Q40-40 26 0Z")}
  ${mirrored(`<circle cx="13" cy="-56" r="12" fill="#ffe27a"/><circle cx="12" cy="-55" r="5" fill="${INK}"/>`)}${shape("#ff9d2e", "M-5-46H5L0-36Z")}${line("#8f92cf", 3, "M-14-24l5 5 5-5M4-24l5 5 5-5")}`;

/** @param {string} cap */
const toadstool = (cap) =>
  `<circle cy="-28" r="34" fill="${cap}" opacity=".18"/>${edged("#0e2a4d", shape("#e9f3e0", "M-6 0-4-24H4L6 0Z") + shape(cap, "M-22-22Q-20-46 0-46T22-22Z"))}${line("#fff", 6, "M-9-32h.1M3-38h.1M11-29h.1")}`;
const [GREEN, PINK] = ["#5cf5b8", "#ff8fc4"].map(toadstool);
const CLUMP = at(-20, 0, 0.65, GREEN, -14) + at(6, 0, 1, GREEN, 6);
const LANTERN = `<circle cy="16" r="32" fill="#ffcf6b" opacity=".22"/>${edged("#b5713a", shape("#ffdf8f", "M-7 0H7Q24 16 7 32H-7Q-24 16-7 0Z"))}${line("#e8963a", 2.5, "M-3 4Q-10 16-3 28M3 4Q10 16 3 28")}`;

const LAKE = `${sky("#060a26", "#0d1c52", "#17407f", "#2f7aa3")}
  ${line(
    "#fff",
    4,
    scatter(80, (next) => `M${Math.round(next() * 1600)} ${Math.round(next() * 440)}h.1`),
  )}
  ${scatter(9, (next) => at(Math.round(next() * 1600), Math.round(next() * 300), 1, shape("#fff6c9", "M0-14 3-3 14 0 3 3 0 14-3 3-14 0-3-3Z")))}
  ${at(760, 290, 1, MOON)}${at(680, 220, 0.9, BAT, -12)}${at(860, 300, 0.6, BAT, 10)}${at(540, 330, 0.5, BAT)}
  ${canopy(520, 50, "#173766")}${at(1060, 570, 1.05, TOWER)}${at(400, 570, 0.6, TOWER)}
  ${shape("#1d5687", "M0 570H1600V1000H0Z")}${shape("#184673", "M0 760Q400 730 800 765T1600 750V1000H0Z")}
  ${line(
    "#f4f3d766",
    10,
    repeat(9, (n) => `M${700 - n * 9 + (n % 2) * 40} ${595 + n * 40}h${90 + n * 16}`),
  )}
  ${canopy(990, 80, "#0e2a4d")}${TREE}${flipped(TREE, 800)}${at(190, 428, 1, OWL)}
  ${mirrored(at(210, 980, 2.6, CLUMP) + at(350, 990, 1.6, PINK), 800)}`;

const MOON_GATE = `<g ${LINE}>${shape("#59639e", "M-70 0V-112H70V0Z")}${shape("#2b7f8f", "M-84-126Q-56-118-40-150H40Q56-118 84-126Q78-102 56-104H-56Q-78-102-84-126Z")}
  <path d="M-26 0A50 50 0 1 1 26 0Z" fill="#140c2e"/></g>${shape("#f4f3d7", "M4-142A15 15 0 1 0 12-118A13 13 0 0 1 4-142Z")}`;

/** @type {import("../types.js").Look} */
export const LOOK = {
  backdrop: LAKE,
  shade: "#060a26",
  haze: "#0d1c52",
  panel: ["#222c5c", "#0e1433"],
  temple: MOON_GATE,
  walls: ["#515c96", "#456a8a", "#62558f", "#3f6f7d"],
  carving: line("#7dffd873", 3, "M-30 45q-8 6 0 11M-10 55l5-10 5 10M12 46h9v9M32 45v10"),
  hanging: (drop) =>
    line("#2b8f9c", 3, `M-8 0V${drop - 10}M2 0V${drop + 14}M11 0V${drop}`) +
    line("#9fffe6", 6, `M-8 ${drop - 10}h.1M2 ${drop + 14}h.1M11 ${drop}h.1`),
  post: `${line(INK, 10, "M-12 0V-96H10")}${line("#8a6a55", 4, "M-12 0V-96H10")}${at(10, -90, 1, LANTERN)}`,
  growths: [CLUMP, at(0, 0, 0.85, PINK)],
};
