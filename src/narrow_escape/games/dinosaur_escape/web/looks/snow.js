/** The valley in winter: snow lies on everything, even the cacti, and the path is a sledge's track. */

import { scatter } from "../../../../web/toolkit/random.js";
import { at, flipped, mirrored } from "../../../../web/toolkit/svg.js";
import { INK, line, shape, spot, tint } from "../art/ink.js";
import {
  ARCH,
  CACTUS,
  CRYSTAL,
  drawn,
  MESA,
  PEAK,
  PEAKS,
  PINE,
  pebbles,
  SUN,
  shadow,
  tuft,
} from "../art/scenery.js";
import { afloat, onHorizon, sunAndClouds } from "../art/skyline.js";

/** @param {string} d */
const snow = (d) => drawn("#8fb0d9", shape("#fff", d));

const FIR =
  PINE +
  tint(
    "#fff",
    "M0-89Q4-74 12-64Q5-60 1-66Q-5-59-12-64Q-4-74 0-89ZM-9-56H9Q12-47 19-41Q10-37 5-45Q-2-36-8-45Q-13-38-19-41ZM-14-33H14Q18-23 27-15Q16-11 10-21Q2-10-6-21Q-16-10-27-15Z",
  );
const SNOWY_MESA =
  MESA +
  snow(
    "M-22-58Q-20-68 0-66T20-58L19-46 13-54 7-49 0-55-8-44-12-54-20-50ZM-39-40Q-32-50-21-46L-24-38-30-32-32-39ZM21-38Q32-42 38-33L33-25 30-31 22-30Z",
  );
const SNOWY_ARCH =
  ARCH + snow("M-43-42-28-64 15-68 39-51 35-40 30-49 18-54 12-44 7-55-14-53-19-44-24-52-36-36Z");
const SNOWY_CACTUS =
  CACTUS +
  snow("M-10-56Q-10-72 0-72T10-56Q5-51 0-56Q-5-50-10-56ZM-27-42Q-20-56-12-42ZM12-50Q19-64 27-50Z") +
  tint("#f2604a", "M-9-33H9V-26H4V-12H-2V-26H-9Z");
const SNOW_DINOSAUR = `${shadow(36)}${drawn("#5c9fd6", shape("#a5e0fa", "M-30-24-30-38-19-32-14-46-5-36 4-42 4-28Z"))}
  ${snow("M-46-2Q-32-8-28-22Q-16-40 4-34Q0-68 20-68Q40-68 38-54Q36-46 24-46Q32-20 22 0Z")}
  ${spot(INK, 20, -59, 2.4)}${line("M26-52q4 2 8-1", 1.8)}${line("M5-40q10 6 19 0M20-38l4 15", 6, "#f2604a")}`;
const IGLOO = `${shadow(42)}${snow("M-40 0Q-40-48 0-48T40 0Z")}${line("M-36-17H36M-26-34H26M-20-17l3-17M10-34l3 17M-4-34v-13M-26 0l1-17", 2, "#b8d0ec")}${snow("M2 2Q2-26 18-26T34 2Z")}${tint("#3f5c9c", "M9 1Q9-18 18-18T27 1Z")}`;
const DRIFT = tint("#fff", "M-20 0Q-14-13-3-9Q6-17 13-7Q20-6 21 0Q0 4-20 0Z");
const ICE = `${spot("#fff", 0, -5, 20, 9)}${spot("#9fdcf7", 0, -5, 16, 6)}${line("M-7-3l5-4M2-3l5-4", 1.6, "#fff")}`;
const SAND = tint("#f0d9a3", "M-22-3Q-12-13 4-9T22-3Q4 5-22-3Z") + tuft("#b9944f");
const HOLLY =
  drawn("#1f5e43", mirrored(shape("#2f9463", "M0-5Q4-17 15-14Q14-2 0-5Z"))) +
  spot("#f2404a", -2, -4, 3.4) +
  spot("#f2404a", 3, -6, 3.4);
const FLOE =
  tint("#9fd0f0", "M-22 0v5l12 5h22l11-6V-1Z") + tint("#fff", "M-22 0-12-7H13L23-1 12 5H-10Z");
const BERG = tint("#fff", "M-24 4-12-18-4-14 4-32 24 4Z") + tint("#b8dff7", "M4-32 24 4H6L9-12Z");
const SEAL = `${at(0, 0, 2, FLOE)}${drawn("#4a5c8f", shape("#b8c4e0", "M-34-18-24-12Q-10-24 2-22Q2-42 16-42T30-26Q30-6 20 0H-16Q-28-2-38-8Z"))}
  ${spot(INK, 12, -31, 2.2)}${spot(INK, 23, -31, 2.2)}${line("M13-24q5 4 9 0M17.5-26h.1", 2)}`;
const WOOLLY_HAT =
  drawn("#a8322f", shape("#f2604a", "M-27-17Q-24-42 0-42T27-17Z")) +
  snow("M-30-22Q0-30 30-22V-13Q0-21-30-13ZM-7-46a7 7 0 1 1 0 .1Z");
const FAR_PEAK =
  tint("#a9bfea", "M-70 0 0-76 70 0Z") + tint("#fff", "M-30-43 0-76 30-43 13-49 2-36-10-50Z");
const FLAKE = line("M0-8V8M-7-4 7 4M-7 4 7-4", 2.2, "#fff");

/** @type {import("../types.js").Look} */
export const LOOK = {
  sky: ["#6f93d9", "#dbe9fb"],
  skyline: (layout) =>
    sunAndClouds(layout, SUN + WOOLLY_HAT) + onHorizon(layout, 96, 0.9, FAR_PEAK),
  sea: ["#2a62b0", "#4a9ad6"],
  waves: afloat(3, FLOE, at(0, 0, 0.6, FLOE), BERG, flipped(FLOE)),
  swimmer: SEAL,
  surf: [
    [52, "#bfe6fa"],
    [24, "#8fc4ea"],
  ],
  shore: "#fff",
  grounds: {
    desert: { ground: "#d0e3f7", edge: "#a9c4e6" },
    forest: { ground: "#8fd1ad", edge: "#f5faff" },
    mountains: { ground: "#b3abec", edge: "#f5faff" },
    canyon: { ground: "#f0ab8f", edge: "#f5faff" },
  },
  borders: [
    [46, "#a9c4e6"],
    [40, "#f5faff"],
  ],
  props: {
    forest: {
      tall: [FIR, at(0, 0, 1.12, FIR), at(0, 0, 0.85, FIR)],
      small: [DRIFT, HOLLY, DRIFT, ICE],
    },
    mountains: { tall: [PEAKS, PEAK, IGLOO, PEAK, PEAKS], small: [DRIFT, CRYSTAL, ICE] },
    canyon: {
      tall: [SNOWY_MESA, SNOWY_ARCH, SNOW_DINOSAUR, flipped(SNOWY_MESA)],
      small: [DRIFT, pebbles("#e2744a", "#b4553a"), DRIFT],
    },
    desert: {
      tall: [SNOW_DINOSAUR, at(0, 0, 0.85, SNOWY_CACTUS), IGLOO, at(0, 0, 0.7, SNOWY_CACTUS)],
      small: [SAND, DRIFT, SAND, ICE],
    },
  },
  trail: (width) => [
    [width + 7, "#7f9fd1"],
    [width, "#fff"],
    [width * 0.5, "#a9c4e6"],
    [width * 0.5 - 7, "#fff"],
  ],
  weather: ({ width, height }) =>
    scatter(110, (next, n) =>
      at(
        Math.round(next() * width),
        Math.round(next() * height),
        1,
        n % 4 ? spot("#fff", 0, 0, 2.8) : FLAKE,
      ),
    ),
};
