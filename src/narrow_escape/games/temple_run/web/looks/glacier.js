/** A glacier, where it meets the sea. */

import { scatter } from "../../../../web/toolkit/random.js";
import { at, flipped, mirrored } from "../../../../web/toolkit/svg.js";
import { edged, line, repeat, shape, sky } from "../art/backdrop.js";
import { INK, LINE } from "../art/icons.js";

const PEAK = `${shape("#8fb0e6", "M-330 0-120-230-70-200 0-330 110-190 150-215 340 0Z")}${shape("#6c8ed1", "M0-330 110-190 150-215 340 0H60L90-110 20-170Z")}
  ${shape("#fff", "M-70-200 0-330 92-212 50-224 24-172-8-220-44-168ZM-166-180-120-230-70-200-104-160-126-190Z")}`;
const MAMMOTH = `${shape("#7a4f3d", "M-84 0-88-56Q-92-112-26-122Q10-152 48-126Q78-112 76-66Q72-30 92-24L86-10Q54-16 52-58L38-50 36 0H8L4-34-12-28-26-36-44-28-54-36-58 0Z")}
  ${shape("#5c3a30", "M22-112Q-6-116-4-88T24-76Z")}${line("#fff6dc", 8, "M50-68Q78-40 108-74")}<circle cx="48" cy="-98" r="5" fill="${INK}"/>`;
const FLOE = `${shape("#6fb8e6", "M-90 0V20L-40 36H50L96 16V-4Z")}${shape("#e3f4ff", "M-90 0-50-20H46L96-4 50 16H-40Z")}`;
const WHALE = `${shape("#12396e", "M-20 0Q-10-40-22-60Q-70-66-78-108Q-30-108-4-82Q24-112 70-104Q58-64 16-58Q14-30 34 0Z")}${line("#bfe6ff", 6, "M-56 2q16 12 32 0t32 0t32 0t32 0")}`;
const CLIFF = `${shape("#7cc6ee", "M0 500H1600V690L1440 720 1300 690 1130 725 960 695 800 730 620 695 470 720 300 690 140 725 0 700Z")}
  ${repeat(10, (n) => shape(n % 2 ? "#56a6de" : "#a5dcf7", `M${n * 165 + 20} 520l${70 + (n % 3) * 14} 10-16 ${150 + (n % 2) * 14}-44-30Z`))}
  ${shape("#eaf6ff", `M0 470Q400 440 800 475T1600 460V540${"l-30 4-14 44-16-42-44 6-10 24-12-28-34-8".repeat(10)}Z`)}`;
const PINE = `${edged("#145252", shape("#6b4226", "M-4 0V-18H4V0Z") + shape("#1f7a68", "M-30-16-12-46H-22L-7-72H-14L0-102 14-72H7L22-46H12L30-16Z"))}
  ${shape("#fff", "M0-98 10-76 3-80-2-74-10-76ZM-7-68H7L15-53 6-57 0-50-7-57-15-53ZM-12-42H12L21-26 10-31 1-23-9-31-21-26Z")}`;

const GLACIER = `${sky("#27408f", "#3f78c9", "#8fc4ee", "#fbe0ee")}
  ${[0, 1, 2].map((n) => `<path d="M-40 ${210 - n * 34}Q260 ${20 - n * 20} 620 ${150 - n * 34}T1240 ${130 - n * 34}T1660 ${90 - n * 30}" fill="none" stroke="${["#8cffd6", "#7fe9f0", "#d3a8ff"][n]}" stroke-width="44" opacity="${0.45 - n * 0.1}"/>`).join("")}
  ${at(240, 500, 0.9, PEAK)}${at(1400, 500, 1, flipped(PEAK))}${at(830, 510, 1.15, PEAK)}${shape("#1f66ad", "M0 660H1600V1000H0Z")}${CLIFF}
  ${at(600, 492, 0.85, MAMMOTH)}${at(470, 486, 0.45, MAMMOTH)}${[70, 150, 1120, 1200, 1510].map((x, n) => at(x, 500, 1.1 + (n % 2) * 0.4, PINE)).join("")}
  ${shape("#19539a", "M0 810Q400 770 800 810T1600 800V1000H0Z")}${shape("#144283", "M0 920Q400 880 800 925T1600 905V1000H0Z")}
  ${at(210, 810, 1.2, FLOE)}${at(640, 900, 0.9, flipped(FLOE))}${at(1380, 850, 1.5, FLOE)}${at(380, 960, 0.6, FLOE)}${at(1010, 850, 1, WHALE)}
  ${line(
    "#ffffffb3",
    8,
    scatter(90, (next) => `M${Math.round(next() * 1600)} ${Math.round(next() * 1000)}h.1`),
  )}`;

const ICE_GATE = `<g ${LINE}>${mirrored(shape("#7cc6ee", "M44 0V-120L60-160 76-116V0Z"))}${shape("#bfe6ff", "M-56 0V-104L0-150 56-104V0Z")}
  ${shape("#1b2456", "M-38 0V-66Q0-122 38-66V0Z")}${shape("#fff", "M-38-66Q0-122 38-66L28-54 22-76 12-58 2-84-10-60-20-78-28-52Z")}</g>`;
const PENGUIN = `${edged("#2c3566", shape("#2c3566", "M-16 0Q-26-20-15-36Q-14-54 0-54T15-36Q26-20 16 0Z"))}
  ${shape("#fff", "M-11-2Q-16-20-9-32Q-12-48 0-42Q12-48 9-32Q16-20 11-2Z")}${shape("#ff9d2e", "M-5-34H5L0-27Z")}${line(INK, 4, "M-5-39h.1M5-39h.1")}`;
const DRIFT = `${edged("#6c8ed1", shape("#a5dcf7", "M-8 0-12-30-2-46 8-28 10 0ZM8 0 12-22 24-30 26-14 20 0Z") + shape("#fff", "M-34 0Q-28-24-10-16Q4-24 14-12Q30-16 34 0Z"))}`;

/** @type {import("../types.js").Look} */
export const LOOK = {
  backdrop: GLACIER,
  shade: "#131f52",
  haze: "#27408f",
  panel: ["#2d4479", "#18244d"],
  temple: ICE_GATE,
  walls: ["#6f86bd", "#5f8fae", "#8683bf", "#5c79a8"],
  carving: shape(
    "#cfe6fa",
    "M-48 30H48V42L40 56 33 43 22 46 16 62 8 45-6 43-13 55-20 44-30 46-37 60-43 44-48 42Z",
  ),
  hanging: (drop) =>
    edged("#6c8ed1", shape("#d6f1ff", `M-12 10H12L8 ${drop}L3 30-3 ${drop + 18}Z`)),
  post: PINE,
  growths: [DRIFT, PENGUIN],
};
