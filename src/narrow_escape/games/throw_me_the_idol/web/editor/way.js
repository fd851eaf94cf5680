/** Setting how far away the idol is, on the race's own floor. */

import { stepper, tray } from "../../../../web/toolkit/bench.js";
import { s, shapes } from "../../../../web/toolkit/dom.js";
import { at } from "../../../../web/toolkit/svg.js";
import { CELL, cardFace } from "../art/cards.js";
import { floor } from "../art/floor.js";
import { symbolsOf } from "../art/symbols.js";
import { IDOL, idol } from "../art/things.js";
import { t } from "../words.js";
import { moveChamber } from "./edits.js";

/** @import { Part } from "../../../../web/toolkit/bench.js" */
/** @import { Look } from "../types.js" */
/** @import { Area, Box } from "./edits.js" */

/** The floor is turned so that the race runs from left to right. */
const TURN = 90;
const REACH = 40;

/**
 * @param {Area} table
 * @param {number} margin In cells.
 * @param {SVGElement[]} things
 */
function sideways({ x, y }, margin, ...things) {
  const edge = margin + 0.5;
  const view = [y[0] - edge, x[0] - edge, y[1] - y[0] + 2 * edge, x[1] - x[0] + 2 * edge];
  return s(
    "svg",
    { viewBox: view.map((cells) => cells * CELL).join(" "), "aria-hidden": "true" },
    s("g", { transform: `rotate(${TURN})` }, things),
  );
}

/** What lies behind the cards. @param {Look} look */
export function ground(look) {
  /** @type {Area} */
  const table = { x: [-6, 7], y: [-8, 12] };
  const outOfSight = /** @type {Area} */ ({ x: [0, 1], y: [REACH, REACH] });
  const picture = sideways(table, 1, floor(table, outOfSight, TURN, look));
  picture.setAttribute("preserveAspectRatio", "xMidYMid slice");
  return picture;
}

/** @type {(look: Look) => Part<Box>} */
export const wayPart = (look) => ({
  label: t("workshop.way.label"),
  hint: t("workshop.way.hint"),
  picture: idol,
  keys: ["chamber", "table"],
  draw(box, bench) {
    const { table, chamber, cards } = box;
    if (![...table.x, ...table.y, ...chamber.y].every((cell) => Math.abs(cell) <= REACH)) {
      throw new RangeError("The floor is too large to draw.");
    }
    const start = cardFace(cards[0], symbolsOf(cards), 0, 0, TURN);
    const [x, y] = [chamber.x, chamber.y].map(([low, high]) => ((low + high) * CELL) / 2);
    const race = sideways(
      table,
      1,
      floor(table, chamber, TURN, look),
      s("g", { transform: `translate(${CELL / 2} 0)` }, start),
      shapes(at(x, -y, 2.6, at(-50, -50, 1, IDOL), -TURN)),
    );
    const steps = stepper(bench, box, {
      place: "chamber",
      label: t("workshop.way.steps"),
      range: [1, REACH - table.y[1] + chamber.y[0]],
      read: (draft) => draft.chamber.y[0],
      write: moveChamber,
    });
    return tray(t("workshop.way.label"), { class: "idol-edit-way" }, steps, race);
  },
});
