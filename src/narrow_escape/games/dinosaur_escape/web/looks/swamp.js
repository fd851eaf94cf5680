/** A swamp: green water winds between the habitats, and the path is laid with logs. */

import { scatter } from "../../../../web/toolkit/random.js";
import { at, flipped, mirrored } from "../../../../web/toolkit/svg.js";
import { INK, line, shape, spot, tint } from "../art/ink.js";
import {
  ARCH,
  CACTUS,
  drawn,
  MESA,
  pebbles,
  RIBS,
  shadow,
  TOADSTOOL,
  tuft,
} from "../art/scenery.js";
import { afloat, hills, onHorizon } from "../art/skyline.js";

const CROWN = "M-40-52Q-44-76-20-78Q-6-98 16-82Q44-84 40-54Q0-44-40-52Z";
const TRUNK = "M-22 0Q-6-14-6-54H7Q7-14 23 0H13L5-13 2 0H-5L-6-13-13 0Z";
/** @param {string} leaf */
const mangrove = (leaf) =>
  `${spot("#2c7a70", 0, -2, 32, 9)}${drawn("#1f4a38", shape("#7d5c42", TRUNK) + shape(leaf, CROWN))}
  ${line("M-32-54v20M-22-52v30M-13-52v14M16-52v24M26-53v14M34-55v26", 4, "#b8dc8f")}${line("M-24-68q8-8 18-4M8-72q10-4 18 4", 2.4, "#b8dc8f")}`;
const REEDS = `${line("M-8 0-12-26M0 0V-34M8 0l6-24M-3 0Q-8-12-20-14M4 0Q10-10 21-10", 2.4, "#3f7a3f")}${line("M-11-20l-1-9M0-28v-10M13-20l2-8", 6, "#7a4a2a")}`;
const PAD = drawn("#2a6a3f", shape("#8fd467", "M0 0 13-6A16 9 0 1 0 16 1Z"));
const LILY =
  PAD + drawn("#c9508a", shape("#ffc9e0", "M-3-2Q-14-4-14-13L-7-10-3-19 1-10 8-13Q8-4-3-2Z"));
const FROG =
  at(0, 0, 1.2, PAD) +
  drawn(
    "#2a6a3f",
    shape(
      "#c4e84f",
      "M-12-2Q-14-12-10-16Q-11-25-5-24Q-1-24-1-19H1Q1-24 5-24Q11-25 10-16Q14-12 12-2Z",
    ),
  ) +
  mirrored(spot(INK, 5.5, -19, 1.8)) +
  line("M-6-12q6 5 12 0", 1.6);
const POND = `${drawn("#7d8a52", shape("#3f9c8a", "M-44-10Q-40-30 0-27T44-12Q42 5 0 4T-44-10Z"))}${at(-32, -14, 1.1, REEDS)}${at(10, -8, 1.2, FROG)}`;
const PUDDLE = `${spot("#3f9c8a", 0, -5, 19, 8)}${line("M-8-7h10", 2, "#bfe8d6")}`;
const MUD_POT = `${spot("#96552f", 0, -5, 18, 8)}${drawn("#7a4026", shape("#c98552", "M-10-5a6 7 0 0 1 12 0ZM6-4a4 4 0 0 1 8 0Z"))}`;
const SNAG =
  shadow(22) +
  drawn(
    "#5c4a3a",
    shape("#a8957a", "M-12 0-6-30-26-46-30-62-19-50-5-43-4-72 3-50 18-58 25-70 23-52 6-38 12 0Z"),
  );
const TOR = drawn(
  "#453f80",
  `${shape("#8783c4", "M-54 0Q-36-30-22-74Q-4-104 14-76Q30-34 54 0Q0 10-54 0Z")}${tint("#6c68ad", "M6-86Q22-50 52-1L18 3Q22-40 6-86Z")}
  ${shape("#8fc46c", "M-27-60Q-18-90-4-89T20-62Q16-48 11-62Q6-42 0-62Q-6-52-11-64Q-20-44-27-60Z")}`,
);
const MOSSY_MESA =
  MESA +
  drawn(
    "#3f7a3f",
    shape("#8fc46c", "M-20-61H18L20-48Q15-42 13-52Q8-34 3-52Q-4-46-8-53Q-15-38-21-50Z"),
  );
const CRACKS = line("M-17-4l9-4 7 5 9-6 9 3M-1-3l-2 7M8-9V-15", 2, "#a39a62");
const CROCODILE = `${drawn("#1f4a38", `${shape("#4f9f45", "M-46 0l7-11 5 6 7-9 6 8 6-6V0Z")}${shape("#8fd467", "M-18 1Q-20-16-8-16Q-6-29 4-26Q10-23 10-14L32-13Q37-21 42-14Q48-7 44 1Z")}`)}
  ${spot(INK, 2, -19, 2.4)}${line("M8-6q16 4 32-1", 1.8)}${line("M-52 3q8 6 16 0t16 0t16 0t16 0t16 0t16 0", 3, "#bfe8d6")}`;
const FAR_TREE =
  tint("#6c9c8f", TRUNK) +
  tint("#6c9c8f", CROWN) +
  line("M-30-54v22M-18-52v14M18-52v24M32-55v16", 4, "#6c9c8f");
const FIREFLY = spot("#f5ff8c4d", 0, 0, 9) + spot("#fbffc9", 0, 0, 3);

/** @type {import("../types.js").Look} */
export const LOOK = {
  sky: ["#5c8f9c", "#d6e8b8"],
  skyline: (layout) =>
    `${[0.7, 0.5, 0.32].map((size) => spot("#fbffd966", layout.sun.x, layout.sun.y, layout.sun.size * size)).join("")}
    ${hills(layout, "#9cbfa8", 44, layout.sun.x)}${onHorizon(layout, 78, 0.85, FAR_TREE)}`,
  sea: ["#2c7a70", "#3f9c8a"],
  waves: afloat(2, PAD, LILY, REEDS, at(0, 0, 0.7, PAD)),
  swimmer: CROCODILE,
  surf: [
    [54, "#8fc46c66"],
    [22, "#5c7a42"],
  ],
  shore: "#a8a66c",
  grounds: {
    desert: { ground: "#c9c088", edge: "#a39a62" },
    forest: { ground: "#5fa857", edge: "#3f7a3f" },
    mountains: { ground: "#9c9ccc", edge: "#6c68ad" },
    canyon: { ground: "#d18a57", edge: "#96552f" },
  },
  borders: [
    [84, "#8f9c57"],
    [70, "#2c7a70"],
    [50, "#3f9c8a"],
    [36, "#8fd46780", "7 31 4 18"],
    [24, "#3f9c8a"],
  ],
  moat: 30,
  props: {
    forest: {
      tall: [mangrove("#2f8557"), flipped(mangrove("#4a9c4a")), mangrove("#27755c")],
      small: [REEDS, TOADSTOOL, FROG, PUDDLE, tuft("#2f6f3a")],
    },
    mountains: {
      tall: [TOR, at(-28, -4, 0.62, TOR) + at(10, 0, 0.9, flipped(TOR)), TOR, SNAG],
      small: [PUDDLE, pebbles("#b8b8e0", "#6c68ad"), REEDS],
    },
    canyon: {
      tall: [MOSSY_MESA, SNAG, ARCH, flipped(MOSSY_MESA)],
      small: [MUD_POT, REEDS, pebbles("#c4703f", "#96552f")],
    },
    desert: {
      tall: [POND, SNAG, at(0, 0, 0.75, CACTUS), at(0, 0, 0.8, RIBS)],
      small: [CRACKS, REEDS, CRACKS, FROG],
    },
  },
  trail: (width) => [
    [width + 9, "#4a3626", "17 1"],
    [width + 4, "#a37a4f", "14 4"],
    [width - 12, "#bd9463", "14 4"],
  ],
  weather: ({ width, height }) =>
    scatter(40, (next) => at(Math.round(next() * width), Math.round(next() * height), 1, FIREFLY)),
};
