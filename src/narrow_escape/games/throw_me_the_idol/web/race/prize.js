/** The idol on its shrine, in a wheel of light. */

import { h, set } from "../../../../web/toolkit/dom.js";
import { CELL } from "../art/cards.js";
import { idol } from "../art/things.js";
import { middleOf } from "./geometry.js";

/** @import { Area } from "../types.js" */
/** @import { Board } from "./board.js" */

/** Two turned floors each show half of it, where they meet. @param {Board} board */
export function prize(board) {
  const element = h("div", { class: "idol-prize" }, board.upright(idol()));
  board.above.append(element);
  return {
    /** @param {Area} chamber */
    draw(chamber) {
      const { x, y } = middleOf(chamber);
      const cells = 1 + Math.min(...[chamber.x, chamber.y].map(([low, high]) => high - low));
      const transform = `translate(${x * CELL}px, ${-y * CELL}px)`;
      set(element, { style: { transform, "--size": `${0.75 * cells * CELL}px` } });
    },
  };
}
