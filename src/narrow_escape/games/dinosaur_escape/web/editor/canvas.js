/** The valley as it is played, with places to tap laid over it. */

import { whenChanged } from "../../../../web/toolkit/changes.js";
import { h, picture } from "../../../../web/toolkit/dom.js";
import { at } from "../../../../web/toolkit/svg.js";
import { dinosaur, SPECIES } from "../art/dinosaurs.js";
import { fernBack } from "../art/tokens.js";
import { valley } from "../art/valley.js";
import { mountain } from "../art/volcano.js";
import { standing } from "../layout.js";
import { FINGER, fitValley } from "./fit.js";

/** @import { Bench } from "../../../../web/toolkit/bench.js" */
/** @import { Layout, Spot } from "../layout.js" */
/** @import { Components, Look } from "../types.js" */

/** What the hint leaves of the stage's height, and the pixels that a ring round the board needs. */
const [CLEAR, MARGIN] = [0.87, 12];

/** @param {Layout} layout @param {Components} box */
function pieces(layout, box) {
  const { volcano, ferns } = layout;
  const whole = mountain(0, box.volcano_pieces);
  const herd = SPECIES.map((species, rank) => {
    if (!box.path[box.starts[rank]]) return "";
    const { x, y, size } = standing(layout, box.starts[rank]);
    // Smaller than in play, so that the stone's colour shows beneath.
    return at(x, y - size * 0.1, size / 150, at(-60, -60, 1, dinosaur(species)));
  });
  return `${at(volcano.x, volcano.y, volcano.size / 240, at(0, 90, 1, whole))}
    ${ferns.map(({ x, y, size }, fern) => at(x, y, size / 100, fernBack(box.ferns[fern]))).join("")}${herd.join("")}`;
}

export class Canvas {
  /** @param {Look} look @param {"spaces" | "ferns"} tapped */
  constructor(look, tapped) {
    this.look = look;
    this.tapped = tapped;
    this.changed = whenChanged();
    this.painting = picture("0 0 1 1", "");
    this.fit = { layout: /** @type {Layout} */ ({}), scale: 1, cut: 0 };
  }

  /** Does the work again only if the board has changed. @param {Components} box @param {Bench} bench */
  paint(box, { width, height }) {
    const { path, starts, ferns, volcano_pieces } = box;
    this.changed([path, starts, ferns, volcano_pieces, width, height], () => {
      this.fit = fitValley(box, this.tapped, width - MARGIN, height * CLEAR);
      const { layout, cut } = this.fit;
      const markup = valley(layout, box, this.look) + pieces(layout, box);
      this.painting = picture(`0 ${cut} ${layout.width} ${layout.height - cut}`, markup);
    });
    return this.fit.layout;
  }

  /** The style that puts an element's middle over a spot. @param {Spot} spot */
  over({ x, y, size }) {
    const { scale, cut } = this.fit;
    const across = `${Math.ceil(Math.max(FINGER, size * scale))}px`;
    return { left: `${x * scale}px`, top: `${(y - cut) * scale}px`, "--across": across };
  }

  /** Where a tap fell, in the layout's units. @param {MouseEvent} event On the board itself. */
  pointOf({ offsetX, offsetY }) {
    const { scale, cut } = this.fit;
    return { x: offsetX / scale, y: offsetY / scale + cut };
  }

  /** Something for a problem to ring, which cannot be tapped here. @param {string} place @param {Spot} spot */
  mark(place, spot) {
    return h("span", { class: "dino-edit-mark", "data-place": place, style: this.over(spot) });
  }

  /** @param {string} place @param {string} tally @param {Element[]} things */
  board(place, tally, things) {
    const { layout, scale, cut } = this.fit;
    const { width, height, die } = layout;
    const size = { width: `${width * scale}px`, height: `${(height - cut) * scale}px` };
    const plaque = this.over({ ...die, y: die.y + die.size * 0.3 });
    return h(
      "div",
      { class: "dino-edit-board", "data-place": place, style: size },
      // A copy, since the workshop may leave the last drawing on the screen.
      this.painting.cloneNode(true),
      h("p", { class: "dino-edit-tally", style: plaque }, tally),
      things,
    );
  }
}
