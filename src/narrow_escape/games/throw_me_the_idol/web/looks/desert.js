/** A tomb's court, dug out of the dunes. */

import { at, flipped, mirrored } from "../../../../web/toolkit/svg.js";
import { inked, line, row, shape } from "../art/pen.js";
import { INK, TORCH } from "../art/things.js";

const DUNE =
  shape("#dfa653", "M-110 20Q-40 4 0-40Q44 0 110 22Q0 36-110 20Z") +
  shape("#fbdf9f", "M-110 20Q-40 4 0-40Q-12 0 22 28Q-50 30-110 20Z");
const CACTUS =
  inked(
    shape(
      "#4fae6a",
      "M-13 40V6Q-42 6-42-28Q-33-40-24-28Q-24-12-13-12V-50Q0-72 13-50V-24Q24-24 24-42Q33-54 42-42Q42-6 13-6V40Z",
    ),
  ) +
  line("#2f7d46", 3, "M0 28V-46") +
  shape("#ff8fc4", "M0-58-11-72-3-69 0-78 3-69 11-72Z");
const PEBBLES = shape("#c98d4f", "M-24 8Q-24-12-8-12T8 8ZM12 10Q12-2 21-2T30 10Z");
const DRIFT = `<g opacity=".5">${shape("#e8b66c", "M-62 12Q-24 2 0-20Q26 2 62 14Q0 26-62 12Z")}${line("#a8703c", 3, "M-22 10q12-7 24 0t24 0")}</g>`;
const JAR = `${shape("#3d1f1a59", "M-40 30Q0 16 44 30Q0 44-40 30Z")}${inked(shape("#cf6a3f", "M-14 30Q-44-4-14-24L-20-36H20L14-24Q44-4 14 30Z"))}${line("#5fe0d0", 4, "M-23 0l8-7 8 7 7-7 7 7 8-7 8 7")}`;
const COLUMN =
  inked(
    shape("#e6c48c", "M-25 26V-26L-10-38 0-26 14-32 25-16V26Q0 38-25 26Z"),
    line("#b58a52", 4, "M-10-14V24M9-10V24"),
  ) + at(0, 24, 0.8, DRIFT);
const CARVING = line(
  "#3d1f1a40",
  5,
  "M-40 0Q0-34 40 0Q0 26-40 0ZM0-10v12M-8 16v18M10 14q8 22 28 14",
);
const CAT =
  inked(
    shape("#b58a52", "M-48 58V42H48V58Z"),
    shape(
      "#33406e",
      "M-32 42Q-36 4-16-8H16Q36 4 32 42ZM-30-26-32-68-12-50H12L32-68 30-26Q26-2 0-2T-30-26Z",
    ),
    shape("#ffd34d", "M-22-2Q0 8 22-2L26 10Q0 24-26 10Z"),
  ) +
  mirrored(shape("#7dffd8", "M6-28Q14-38 24-32Q18-22 6-28Z")) +
  line("#9aa8dc", 3, "M-6-14 0-18 6-14M-8 26V40M8 26V40");
const CAMEL = `${shape("#3d1f1a59", "M-90 26Q0 6 90 26Q0 46-90 26Z")}${inked(
  shape(
    "#e0a863",
    "M-70 26Q-84-8-56-18Q-42-58-20-22Q0-58 20-16Q38-8 40-40Q40-62 62-58L86-48Q90-32 64-32Q66 14 40 26Z",
  ),
  shape("#d6455c", "M-36-24Q-20-10-4-26V6H-36Z"),
  line(INK, 4, "M58-47h6M-52 26q10-12 28-8M8 26q10-12 28-8"),
)}`;
const CARPET = `${line("#ffd34d", 5, "M-88-14h-12M-92-2h-12M-96 10h-12M-100 22h-12M88-14h12M92-2h12M96 10h12M100 22h12")}${inked(shape("#c42f57", "M-84-22Q-40-32 0-22T84-22L100 30Q50 20 0 30T-100 30Z"))}
  ${line("#ffd34d", 4, "M-72-10H72L82 16H-82ZM-40 3l20-8 20 8 20-8 20 8-20 8-20-8-20 8Z")}`;
const PYRAMID = shape("#ffd98a", "M0-56 58 0H-58Z") + shape("#d9954a", "M0-56 58 0H16Z");
const PALM =
  line("#8a4a2f", 4, "M0 0Q-4-18 2-34") +
  at(2, -34, 1, mirrored(shape("#1f8f62", "M0 0Q12-12 26 4Q12-2 0 0Q4-18 20-14Q8-10 0 0Z")));

/** @type {import("../types.js").Look} */
export const LOOK = {
  earth: "#f0c673",
  country: `${row(DUNE, [120, 60, 1], [220, 220, 0.9])}${at(275, 100, 0.7, CACTUS)}${row(PEBBLES, [50, 170, 0.9], [70, 275, 0.6])}${line("#dfa653", 4, "M110 140q16-10 32 0t32 0M20 230q16-10 32 0t32 0")}`,
  wall: ["#a8643c", "#fbe3b0"],
  court: ["#b87036", "#9c542e", "#80402d", "#612e2e"],
  light: "#ffe9a8",
  grain: line("#ffe0a040", 4, "M-30 0q15-10 30 0t30 0M-14 14q15-10 30 0"),
  strewn: [DRIFT, JAR, CARVING, COLUMN, flipped(DRIFT)],
  growth: CACTUS,
  guardian: CAT,
  lamp: TORCH,
  beast: CAMEL,
  vehicle: CARPET,
  sky: ["#1d86d9", "#6fcbee 50%", "#ffeab0 85%"],
  sun: ["#fffbd6", "#ffe58a99"],
  skyline: `${row(PYRAMID, [130, 88, 1.15], [210, 88, 0.6], [470, 88, 0.9])}${shape("#f7c66f", `M0 84${"q50-16 100 0t100 0".repeat(3)}V100H0Z`)}
    ${row(PALM, [40, 94, 1], [385, 92, 0.8], [560, 94, 1.1])}${shape("#e3a04f", `M0 94${"q38 8 75 0t75 0".repeat(4)}V100H0Z`)}`,
  canopy: `${[0, 1, 2, 3, 4, 5].map((n) => inked(shape(["#1fb5ad", "#fbe3b0", "#d6455c"][n % 3], `M${n * 100 + 10} -4h80l-40 70Z`))).join("")}`,
  shore: `${row(DUNE, [110, 90, 1], [300, 96, 0.9], [490, 90, 1])}${at(150, 66, 0.72, CAT)}${row(CACTUS, [330, 74, 0.8], [560, 84, 0.6])}${at(450, 76, 0.8, JAR)}`,
};
