/** Dinosaur Escape's editor for the workshop. */

import { h } from "../../../../web/toolkit/dom.js";
import { scatter } from "../../../../web/toolkit/random.js";
import { at, still } from "../../../../web/toolkit/svg.js";
import { tint } from "../art/ink.js";
import { loadLook } from "../looks/index.js";
import { boardParts } from "./board.js";
import { dicePart } from "./dice.js";
import { tokenPart } from "./tokens.js";

const SKY = { width: 1000, horizon: 150, sun: { x: 800, y: 70, size: 100 } };

/** The look's forest, behind the trays. @param {import("../types.js").Look} look */
function backdrop({ sky, skyline, sea, grounds, props: { forest } }) {
  const markup = `${tint(sky[0], "M0 0H1000V150H0Z")}${skyline(SKY)}${tint(sea[1], "M0 150H1000V800H0Z")}
    ${tint(grounds.desert.ground, "M0 180Q500 150 1000 220V800H0Z")}${tint(grounds.forest.ground, "M0 240Q500 220 1000 290V800H0Z")}
    ${scatter(30, (next, n) => at(next() * 1000, 300 + n * 16, 1.3, forest.small[n % forest.small.length]))}
    ${scatter(14, (next, n) => at((n % 2) * 890 + next() * 110, 310 + n * 38, 1.6, forest.tall[n % forest.tall.length]))}`;
  return h("img", { src: still({ x: 0, y: 0, width: 1000, height: 800 }, markup), alt: "" });
}

/** @type {import("../../../../web/toolkit/bench.js").OpenEditor<import("../types.js").Components>} */
export async function open(name) {
  const look = await loadLook(name);
  return { backdrop: backdrop(look), parts: [...boardParts(look), tokenPart(), dicePart()] };
}
