/** What grows and stands in the valley. Each prop has its foot at the origin. */

import { at, mirrored } from "../../../../web/toolkit/svg.js";
import { line, shape, spot, tint } from "./ink.js";
import { FERN_PLANT } from "./tokens.js";

/** Scenery has a coloured outline, so that the inked pieces stand out from it. */
export const drawn = (/** @type {string} */ colour, /** @type {string} */ markup) =>
  `<g stroke="${colour}" stroke-width="2.6" stroke-linejoin="round" stroke-linecap="round">${markup}</g>`;
export const shadow = (/** @type {number} */ width) => spot("#3d2a361f", 0, 0, width, width * 0.2);

const tree = (/** @type {string} */ leaf, /** @type {string} */ light) =>
  shadow(30) +
  drawn(
    "#2a6a3f",
    `${shape("#a06a42", "M-8 0Q-4-16-6-36H6Q4-16 8 0Z")}
    ${shape(leaf, "M-22-28C-44-28-44-56-28-60C-30-86 4-94 14-76C36-80 44-58 34-50C44-32 24-22 14-29Q-4-20-22-28Z")}
    ${tint(light, "M-24-60C-24-80 2-86 9-72Q-10-74-14-56Z")}${line("M6-46q6 5 12 0M-20-42q5 4 10 0", 2, "#2a6a3f")}
    ${spot("#ff7a6b", 20, -61, 3.6)}${spot("#ff7a6b", -4, -54, 3.6)}${spot("#ff7a6b", -29, -47, 3.2)}`,
  );

export const PINE =
  shadow(26) +
  drawn(
    "#1f5e43",
    `${shape("#8a5a3a", "M-5 0V-16H5V0Z")}
  ${shape("#2f9463", "M-31-13Q-18-26-13-38H-23Q-11-50-8-61H-15Q-4-74 0-90Q4-74 15-61H8Q11-50 23-38H13Q18-26 31-13Q0-5-31-13Z")}
  ${tint("#55b87a", "M-1-82Q-5-70-11-63H-4Q-8-50-18-40H-8Q-13-26-24-15L-6-12Z")}`,
  );

const palmLeaves = (/** @type {string} */ fill, /** @type {number} */ turn) => {
  const leaf = at(0, 0, 1, shape(fill, "M0 0Q20-22 44 4L34 0L32 5L24-1L20 4L14-1Z"), turn);
  return mirrored(leaf);
};
export const PALM =
  shadow(22) +
  drawn(
    "#7a4a2a",
    `${shape("#c98d52", "M-7 0Q-8-36 5-66L12-63Q3-34 7 0Z")}${line("M-6-14h11M-5-29h10M-1-45h8", 2, "#7a4a2a")}`,
  ) +
  at(
    8,
    -66,
    1,
    drawn(
      "#256b40",
      palmLeaves("#3aa655", 26) + palmLeaves("#5cc65a", -48) + palmLeaves("#74d35e", -10),
    ),
  ) +
  drawn("#5d3a22", shape("#8a5a3a", "M-1-62a5 5 0 1 1 0 .1ZM9-61a5 5 0 1 1 0 .1Z"));

export const PEAK = drawn(
  "#55519f",
  `${shape("#8f8fd9", "M-56 0L-8-88Q0-99 8-88L56 0Q0 10-56 0Z")}
  ${tint("#7472c4", "M4-90L54-1Q34 3 14 3.5L22-24L8-46Z")}
  ${shape("#fff", "M-26-55L-8-88Q0-99 8-88L26-55L14-61L6-48L-4-61L-14-50Z")}${line("M-28-16l7-11l6 8", 2, "#55519f")}`,
);
export const PEAKS = at(-30, -4, 0.66, PEAK) + at(10, 0, 0.95, PEAK);

export const MESA =
  shadow(52) +
  drawn(
    "#b04e30",
    `${shape("#e57c4b", "M-52 0L-40-14L-36-42L-22-44L-19-60H17L22-36L35-34L39-14L52 0Q0 9-52 0Z")}
  ${tint("#fbc08a", "M-17.5-58.5H16L17.5-51H-19ZM-36.5-30H34.5L36-23H-37.5Z")}${tint("#f39c63", "M-40-12H39L44-6H-45Z")}
  ${tint("#963b2830", "M7-59H16L21-35L34-33L38-13L50-1L22 3L14-30Z")}`,
  );
export const ARCH =
  shadow(48) +
  drawn(
    "#b04e30",
    `${shape("#ea8854", "M-48 0L-39-16L-40-42L-26-60L14-64L36-50L38-18L48 0H20L17-26Q2-46-15-28L-20 0Z")}
  ${tint("#fbc08a", "M-36-45L-25-58L13-62L30-51ZM-38-22H-18L-19-15H-38ZM19-22H36.5L38-15H20Z")}`,
  );
export const BOULDERS =
  shadow(36) +
  drawn(
    "#b04e30",
    `${shape("#e57c4b", "M-30 0L-32-20L-16-38L8-34L18-14L14 0Z")}${tint("#fbc08a", "M-29-21L-15-36L6-32L-10-24Z")}
  ${shape("#f39c63", "M4 3L6-13L20-19L33-9L32 3Z")}`,
  );
const OASIS = `${spot("#fff3cf", 0, -10, 46, 19)}${drawn("#3aa5cc", shape("#74d6ea", "M-38-10C-36-26 30-28 38-12C40 6-36 8-38-10Z"))}
  ${line("M-20-12q5 4 10 0M6-7q5 4 10 0", 2, "#fff")}${at(-34, -14, 0.7, PALM, -6)}${line("M32-2l-2-16M37-3l3-19M41-4l6-11", 3, "#4f9f45")}`;
export const DUNE = `${tint("#f0cb7e", "M-50 0Q-20-6-2-28Q20-8 52 0Q0 6-50 0Z")}${tint("#fdebb8", "M-50 0Q-20-6-2-28Q-6-10 8 2Z")}`;

export const CACTUS =
  shadow(20) +
  drawn(
    "#357a4a",
    `${shape("#6cc07a", "M-8 0V-22Q-25-22-25-42Q-19-50-14-42Q-14-33-8-33V-56Q0-70 8-56V-40Q14-40 14-50Q19-58 25-50Q25-29 8-29V0Z")}
  ${line("M0-8V-52", 1.6, "#357a4a")}`,
  ) +
  spot("#ff7d96", 0, -65, 5, 4);
export const RIBS =
  shadow(30) +
  [
    ["#b98f52", 8],
    ["#fffaf0", 4],
  ]
    .map(([colour, width]) =>
      line(
        "M-22 0Q-28-18-16-26M-8 0Q-14-24 0-33M7 0Q3-20 15-27M20 0Q19-12 27-17",
        Number(width),
        String(colour),
      ),
    )
    .join("");

export const flower = (/** @type {string} */ petal) =>
  line("M0 0V-9", 2, "#3f9146") +
  [0, 72, 144, 216, 288].map((turn) => at(0, -13, 1, spot(petal, 0, -4.4, 3.2), turn)).join("") +
  spot("#ffc933", 0, -13, 2.6);
export const pebbles = (/** @type {string} */ fill, /** @type {string} */ edge) =>
  drawn(edge, shape(fill, "M-13 0Q-14-12-4-12T5 0ZM6 2Q6-6 11-6T16 2Z"));
export const tuft = (/** @type {string} */ colour) =>
  line("M-7 0l-3-8M0 0V-12M7 0l3-8", 2.6, colour);
export const TOADSTOOL =
  drawn(
    "#8f3434",
    shape("#fff3dc", "M-3 0V-9H3V0Z") + shape("#f2604a", "M-11-8Q-10-20 0-20T11-8Z"),
  ) +
  spot("#fff", -3, -14, 2) +
  spot("#fff", 5, -12, 1.6);
export const CRYSTAL = drawn(
  "#6a66b8",
  shape("#dff6ff", "M-4 0L-12-11L-9-17L-3-13ZM-4 0V-18L1-25L6-18V0Z"),
);

/** For each terrain, the tall props and the small ones that lie between the pieces. */
export const PROPS = /** @type {Record<string, { tall: string[], small: string[] }>} */ ({
  forest: {
    tall: [tree("#45ad52", "#7fd467"), PINE, PALM, tree("#6cc24a", "#a9e46f"), PINE],
    small: [
      flower("#fff"),
      tuft("#54a545"),
      TOADSTOOL,
      flower("#ff9fc0"),
      at(0, 0, 0.3, FERN_PLANT),
    ],
  },
  mountains: {
    tall: [PEAK, PEAKS, PEAK, at(0, 0, 0.7, PINE)],
    small: [pebbles("#dfe1fa", "#8a8bd0"), CRYSTAL, spot("#ffffffb0", 0, -4, 15, 5)],
  },
  canyon: {
    tall: [MESA, BOULDERS, ARCH, MESA, at(0, 0, 0.8, CACTUS)],
    small: [
      pebbles("#e2744a", "#b4553a"),
      line("M-14-4l8-3l6 5l7-5l8 2", 2.2, "#d47446"),
      tuft("#b9683a"),
    ],
  },
  desert: {
    tall: [OASIS, at(0, 0, 0.85, CACTUS), DUNE, at(0, 0, 0.8, RIBS), at(0, 0, 0.7, CACTUS), DUNE],
    small: [line("M-15-3q8-7 15-2t15-2", 2.4, "#e6bb69"), pebbles("#f3cf88", "#d2a558")],
  },
});

/** The sign on each of a habitat's spaces, so that colour is not the only clue. */
export const EMBLEMS = /** @type {Record<string, string>} */ ({
  forest: "M0-17L11-3H6L15 9H3V16H-3V9H-15L-6-3H-11Z",
  mountains: "M-19 12L-5-14L4 1L9-6L19 12Z",
  canyon: "M-18 12Q-13 4-13-11H13Q13 4 18 12H6Q6-1 0-1T-6 12Z",
  desert: "M-14-1Q-7-9 0-3T14-5V0Q7 7 0 2T-14 4Z",
});

export const CLOUD = tint(
  "#fff",
  "M-46 12a15 15 0 0 1 3-29a21 21 0 0 1 36-11a18 18 0 0 1 31 9a16 16 0 0 1 20 31Z",
);

export const SUN = `${[...Array(12).keys()].map((ray) => at(0, 0, 1, tint("#ffe27a", "M-7-31L0-47L7-31Z"), ray * 30)).join("")}
  ${spot("#ffd23f", 0, 0, 30)}${line("M-16-3q5-7 10 0M6-3q5-7 10 0M-8 9q8 8 16 0", 2.6, "#b9701c")}${spot("#ffa463", -18, 7, 5, 3.4)}${spot("#ffa463", 18, 7, 5, 3.4)}`;

export const FLYER = tint(
  "#5f7fb5",
  "M0 0Q-10-14-28-6Q-14-5-6 5L0 9L6 5Q14-5 28-8Q12-15 4-2L10-7L2-8L-3-12Z",
);

/** Dinosaur Island, 260 across, with the middle of its beach at the origin. */
export const ISLAND = `${spot("#a5ecf0", 0, 10, 138, 50)}${line("M-128 30q14 14 36 17M70 52q30-4 48-19", 3, "#fff")}
  ${drawn("#c9994e", shape("#ffe9ad", "M-120 6C-118-34-50-40 0-40S120-32 120 6C118 40 50 46 0 46S-120 40-120 6Z"))}
  ${["#ff8a8a", "#ffd166", "#8fe08a", "#8fc7ff"].map((colour, band) => line(`M${-78 + band * 7}-34a${78 - band * 7} ${80 - band * 7} 0 0 1 ${156 - band * 14} 0`, 7.4, colour)).join("")}
  ${drawn("#4f9f45", shape("#93d962", "M-102-4C-96-38-44-46 0-46S98-36 102-4C84 22 40 20 0 24S-86 20-102-4Z"))}
  ${at(-88, -16, 0.95, PALM, -10)}${at(84, -16, 0.8, PALM, 8)}${at(-34, -26, 0.9, flower("#fff"))}${at(36, -26, 0.9, flower("#ff9fc0"))}
  ${at(58, 33, 0.8, drawn("#c9553f", shape("#ff8a6b", "M0-10L3-3L10-3L5 2L7 9L0 5L-7 9L-5 2L-10-3L-3-3Z")))}`;

/** Someone who lives in the sea, and only watches. */
export const SWIMMER =
  drawn(
    "#2c6f9c",
    `${shape("#8fe0d0", "M-38 0Q-26-24-10-4Q-4-10-6-26C-8-48 20-48 22-36C34-34 32-22 18-22Q10-22 12 0Z")}`,
  ) +
  spot("#3d2a36", 11, -35, 2.4) +
  line("M15-28q4 3 8 0", 1.8) +
  line("M-46 1q8 6 16 0t16 0t16 0t16 0", 3.4, "#fff");
