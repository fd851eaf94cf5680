/** The seaside: each habitat is an islet in a lagoon, and the path is a boardwalk. */

import { at, flipped, mirrored } from "../../../../web/toolkit/svg.js";
import { INK, line, shape, spot, tint } from "../art/ink.js";
import {
  ARCH,
  BOULDERS,
  CACTUS,
  DUNE,
  drawn,
  flower,
  PALM,
  pebbles,
  SUN,
  shadow,
  tuft,
} from "../art/scenery.js";
import { onHorizon, ripples, sunAndClouds } from "../art/skyline.js";

/** @param {string} stripe */
const parasol = (stripe) =>
  `${tint(stripe, "M-4-8H34L44 6H2Z")}${line("M8-8l7 14M22-8l8 14", 4, "#fff")}
  ${at(-8, 0, 1, `${line("M0 0V-50", 4, "#8a5a3a")}${drawn("#8f3450", `${shape("#fff", "M-38-44Q-32-74 0-74T38-44Q0-52-38-44Z")}${mirrored(shape(stripe, "M0-74Q32-74 38-44L23-47Q20-68 0-74Z"))}${shape(stripe, "M0-74Q9-64 8-48H-8Q-9-64 0-74Z")}`)}`, -10)}`;
const SANDCASTLE =
  shadow(40) +
  line("M0-52V-76", 2.4, "#8a5a3a") +
  tint("#ff5d73", "M0-78 19-70 0-62Z") +
  drawn(
    "#b9803c",
    `${shape("#f2c572", "M-15-20V-56H-8V-50H-3V-56H3V-50H8V-56H15V-20Z")}
    ${shape("#f8d68e", "M-37 0-34-40H-28V-34H-23V-40H-17V-24H17V-40H23V-34H28V-40H34L37 0Z")}${shape("#b9803c", "M-7 0V-10Q0-20 7-10V0Z")}`,
  );
const BALL = drawn(
  "#2c6f9c",
  `${shape("#fff", "M-13-13a13 13 0 1 1 0 .1Z")}${shape("#ff5d73", "M0-26Q-10-13 0 0A13 13 0 0 1 0-26Z")}${shape("#ffd23f", "M0-26Q10-13 0 0A13 13 0 0 0 0-26Z")}`,
);
const CRAB =
  drawn(
    "#a8322f",
    mirrored(
      `${line("M10-4l7 4M11-8l8 1M8-12l7-6", 2.4, "#a8322f")}${shape("#ff6f5c", "M15-17Q8-24 14-29L16-23 21-27Q23-19 15-17Z")}`,
    ) + shape("#ff6f5c", "M-12-7Q-12-17 0-17T12-7Q0 2-12-7Z"),
  ) + mirrored(spot("#fff", 4, -17, 3.4) + spot(INK, 4, -17, 1.7));
const starfish = (/** @type {string} */ fill) =>
  drawn("#b0486e", shape(fill, "M0-22 4-13 13-13 6-6 9 3 0-2-9 3-6-6-13-13-4-13Z"));
const POOL = `${drawn("#ffffffcc", shape("#5fdbe6", "M-20-6Q-18-17 2-15T21-6Q18 3-2 2T-20-6Z"))}${line("M-8-8q4 4 8 0t8 0", 1.8, "#fff")}`;
const HIBISCUS = at(0, 4, 1.25, flower("#ff5d73"));
const GULL = line("M-14-2Q-6-10 0 0Q6-10 14-2", 3, "#fff");
const CRAG = drawn(
  "#55519f",
  `${shape("#9a94e0", "M-52 0-24-52-14-46 0-90Q6-96 12-86L30-40 38-44 54 0Q0 10-52 0Z")}${tint("#7a74c8", "M8-89 29-38 37-41 52-1 16 3Z")}
  ${tint("#6cc98a", "M-8-62 1-88Q6-94 11-85L20-62Q12-54 7-64Q0-54-8-62Z")}${line("M-6-50Q-12-26-8 2", 7, "#9ff0f7")}`,
);
const LIGHTHOUSE = `${at(0, 0, 0.6, CRAG)}${drawn("#8f3450", `${shape("#fff", "M-13-30-9-78H9L13-30Z")}${shape("#ff5d73", "M-12-42-11-54H11L12-42ZM-12-88 0-100 12-88Z")}${shape("#ffe27a", "M-8-76V-88H8V-76Z")}`)}`;
const SAILS = `${tint("#fff", "M1-6V-40L22-6ZM-3-6V-30L-17-6Z")}${tint("#ff5d73", "M-20-3H24L16 6H-13Z")}`;
const DOLPHIN = `${drawn("#1f5e9c", `${shape("#9fc9f5", "M-6-38-10-52 8-41Z")}${shape("#9fc9f5", "M-32-4Q-34-42 4-42Q26-41 31-24L40-17Q32-12 22-17Q-10-30-26-2L-18 5H-40Z")}`)}
  ${spot(INK, 20, -28, 2.4)}${line("M-52 5q8 6 16 0t16 0t16 0", 3.4, "#fff")}`;
const SHADES = mirrored(tint(INK, "M0-9H25V-4Q23 7 13 7T2-4H0Z"));

/** @type {import("../types.js").Look} */
export const LOOK = {
  sky: ["#2fb4f5", "#c9f6ff"],
  skyline: (layout) =>
    `${sunAndClouds(layout, SUN + SHADES)}${onHorizon(layout, 270, 0.9, at(0, -8, 1, SAILS))}
    ${at(layout.width * 0.16, 22, 1, GULL, -8)}${at(layout.width * 0.2, 36, 0.7, GULL, 8)}${at(layout.width * 0.97, layout.horizon, 1, SAILS)}`,
  sea: ["#0f9be0", "#2fd6d6"],
  waves: ripples,
  swimmer: DOLPHIN,
  surf: [
    [70, "#8ff5e899"],
    [44, "#d6fffa"],
    [26, "#fff"],
  ],
  shore: "#ffe9c4",
  grounds: {
    desert: { ground: "#ffe0b3", edge: "#f2c48c" },
    forest: { ground: "#7fdc7a", edge: "#fff0cf" },
    mountains: { ground: "#c9bdf5", edge: "#fff0cf" },
    canyon: { ground: "#ffa585", edge: "#fff0cf" },
  },
  borders: [
    [76, "#f2c894"],
    [66, "#fff"],
    [58, "#6fe6e0"],
    [38, "#2cc4de"],
    [14, "#c9fbf5"],
  ],
  moat: 36,
  props: {
    forest: {
      tall: [PALM, flipped(at(0, 0, 1.1, PALM, 6)), at(0, 0, 0.85, PALM, -8)],
      small: [HIBISCUS, tuft("#3fa85c"), flower("#ffe27a")],
    },
    mountains: {
      tall: [CRAG, LIGHTHOUSE, flipped(CRAG), at(0, 0, 0.8, CRAG), CRAG],
      small: [POOL, pebbles("#e6e0ff", "#8a8bd0"), starfish("#ff9fc0")],
    },
    canyon: {
      tall: [ARCH, parasol("#2fb4f5"), BOULDERS, flipped(ARCH)],
      small: [POOL, CRAB, pebbles("#f08a63", "#b4553a")],
    },
    desert: {
      tall: [parasol("#ff5d73"), SANDCASTLE, at(0, 0, 0.75, CACTUS), parasol("#ffb02e"), DUNE],
      small: [starfish("#ff9f6b"), BALL, CRAB, line("M-15-3q8-7 15-2t15-2", 2.4, "#edbd80")],
    },
  },
  trail: (width) => [
    [width + 8, "#8a5a3a"],
    [width + 2, "#e8b877", "11 2.5"],
  ],
};
