/** Ruins in the desert, at noon. */

import { scatter } from "../../../../web/toolkit/random.js";
import { at, flipped, mirrored } from "../../../../web/toolkit/svg.js";
import { edged, fronds, line, orb, repeat, shape, sky } from "../art/backdrop.js";
import { LINE } from "../art/icons.js";

const PYRAMID = `${shape("#ffd98a", "M0-250 250 0H-250Z")}${shape("#dd9a4e", "M0-250 250 0H70Z")}
  ${line(
    "#c9843f66",
    4,
    repeat(5, (n) => `M${-42 * (n + 1)} ${42 * n - 208}h${84 * (n + 1)}`),
  )}
  ${shape("#fff6c9", "M0-250 11-210H-40Z")}${shape("#8a4a2f", "M-60 0V-44H-24V0Z")}`;
const CAMEL = shape(
  "#9c4f2e",
  "M-38 0-36-34Q-46-50-30-58Q-20-84-6-62Q6-84 18-56Q32-48 34-72Q36-86 52-80L62-72 46-68Q46-38 22-32L24 0H17L12-30H-24L-31 0Z",
);
const CLOUD = shape("#ffffffb3", "M-110 0Q-90-30-50-22Q-20-62 24-30Q70-44 84-14Q116-14 120 0Z");

/** @param {number} height @param {boolean} whole */
const column = (height, whole) =>
  `${shape("#f6d9a0", `M-24 0V${-height}l14 ${whole ? 0 : -18} 12 ${whole ? 0 : 14} 22 ${whole ? 0 : -22}V0Z`)}
  ${line("#d3a262", 5, `M-10-16V${18 - height}M9-16V${18 - height}`)}${shape("#e6ba7a", "M-34 4V-16H34V4Z")}
  ${whole ? shape("#e6ba7a", `M-24 ${14 - height}l-14-22h76l-14 22Z`) : ""}`;
const COLONNADE = `${at(0, 0, 1, column(200, true))}${at(110, 0, 1, column(200, true))}${at(220, 0, 1, column(110, false))}
  ${shape("#f6d9a0", "M-46-206V-246H130L150-228 140-206Z")}${line("#1fb5ad", 9, "M-32-226H120")}`;
const COLOSSUS = `${shape("#c97c3f", "M-130 20-96-170Q0-236 96-170L130 20Z")}
  ${mirrored(line("#1c9c9c", 15, "M76-150H92M80-106H101M80-62H108M80-18H116"))}
  ${shape("#efbb74", "M-68-160H68V-40Q60 26 0 30T-68-40Z")}${shape("#ffd98a", "M-72-186H72V-152H-72Z")}
  ${mirrored(line("#8a4a2f", 7, "M18-106Q34-92 52-106"))}${line("#8a4a2f", 7, "M-12-56H12M-26-24Q0-6 26-24")}${line("#b5713a", 4, "M34-186 24-160 38-138")}`;
const PALM = `${shape("#8a4a2f", "M-7 0Q-30 100-16 210H12Q-12 100 7 0Z")}${fronds([25, -20, -65, -115, -160, -205], "#1f8f62")}${at(0, 0, 0.7, fronds([0, -45, -135, -180], "#45bd6e"))}`;

const DESERT = `${sky("#1479cf", "#3aaee8", "#9fe0ea", "#ffeab0")}${at(660, 170, 1, orb(74, "#fffbd6"))}
  ${at(250, 170, 1.2, CLOUD)}${at(1080, 120, 0.8, CLOUD)}${at(1420, 220, 1.1, CLOUD)}
  ${at(1250, 500, 0.8, PYRAMID)}${at(930, 520, 1.25, PYRAMID)}${at(520, 500, 0.55, PYRAMID)}
  ${shape("#f7bd62", "M0 470Q200 410 440 490T900 500T1600 460V1000H0Z")}
  ${repeat(3, (n) => at(560 + n * 92, 545 + n * 6, 0.72, CAMEL))}${at(130, 600, 1, COLONNADE)}
  ${shape("#eca04c", "M0 600Q260 540 560 620T1120 590T1600 570V1000H0Z")}${at(1330, 690, 1.05, COLOSSUS)}
  ${shape("#da833d", "M0 760Q300 640 700 720T1240 690T1600 720V1000H0Z")}
  ${at(640, 850, 0.8, column(130, false), -8)}${at(1010, 860, 0.8, column(190, true), 10)}
  ${shape("#bf6535", "M0 830Q240 790 560 850T1100 840T1600 810V1000H0Z")}
  ${shape("#9c4b30", "M0 950Q300 880 720 950T1600 920V1000H0Z")}
  ${line(
    "#ffe0a04d",
    5,
    scatter(
      26,
      (next) => `M${Math.round(next() * 1560)} ${Math.round(640 + next() * 340)}q20-12 40 0t40 0`,
    ),
  )}
  ${at(70, 720, 1.4, PALM)}${at(1560, 740, 1.3, flipped(PALM))}`;

const GATE = `<g ${LINE}>${shape("#efbb74", "M-76 0-62-126H62L76 0Z")}${shape("#ffd98a", "M-66-124-78-150H78L66-124Z")}
  ${shape("#3a1a24", "M-36 0V-92H36V0Z")}${mirrored(shape("#1fb5ad", "M10-116H52L42-102H10Z") + line("#b5713a", 4, "M50-70h10M50-46h12M50-22h14"))}
  <circle cy="-110" r="12" fill="#ff8a3d"/></g>`;
const OBELISK = `${edged("#b5713a", shape("#f6d9a0", "M-14 0-10-84 0-102 10-84 14 0Z"))}${line("#1c9c9c", 4, "M-3-72h6M0-60v8M-4-40l4 6 4-6M-4-22h8")}`;
const URN = `${edged("#9c4b30", shape("#d9703d", "M-9 0Q-27-26-8-38L-12-46H12L8-38Q27-26 9 0Z"))}${line("#ffe9b8", 3, "M-12-22l6-5 6 5 6-5 6 5")}`;
const CACTUS = `${edged("#1f7a52", shape("#45bd6e", "M-7 0V-18Q-22-18-22-36Q-17-43-13-36Q-13-28-7-28V-48Q0-60 7-48V-34Q13-34 13-42Q17-49 22-42Q22-24 7-24V0Z"))}<circle cy="-56" r="5" fill="#ff8fb4"/>`;

/** @type {import("../types.js").Look} */
export const LOOK = {
  backdrop: DESERT,
  shade: "#0d3566",
  haze: "#145fa8",
  panel: ["#1b5566", "#10303f"],
  temple: GATE,
  walls: ["#b8703f", "#a55c3d", "#c08347", "#96583f"],
  carving: line("#ffd98a80", 3, "M-36 54l9-8 9 8 9-8 9 8 9-8 9 8 9-8 9 8"),
  hanging: (drop) =>
    shape("#178f96", `M-9 0H9V${drop + 8}L0 ${drop}-9 ${drop + 8}Z`) +
    line("#ffe9b8", 3, `M-4 ${drop - 9}H4`),
  post: OBELISK,
  growths: [CACTUS, URN],
};
