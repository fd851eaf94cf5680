/** What is marked on a floor: the card in hand, the cards to recycle and, as a help, matches. */

import { whenChanged } from "../../../../web/toolkit/changes.js";
import { fill } from "../../../../web/toolkit/dom.js";
import { symbolName } from "../art/symbols.js";
import { t } from "../words.js";
import { distance, recycled } from "./geometry.js";

/** @import { Placement } from "../types.js" */
/** @import { Layout } from "./geometry.js" */
/** @import { Side } from "./side.js" */

export class Marks {
  /** @param {Side} side */
  constructor(side) {
    this.side = side;
    this.changed = whenChanged();
  }

  /** @param {Placement} placement */
  away(placement) {
    return distance(placement, this.side.own.chamber);
  }

  /** @param {number[]} cards */
  matches(cards) {
    const { showsMatches, layout } = this.side;
    return showsMatches ? cards.flatMap((card) => layout.matches(card)) : [];
  }

  /** Those that get nearest to the chamber. @param {Placement[]} placements */
  best(placements) {
    const least = Math.min(...placements.map((each) => this.away(each)));
    return placements.filter((each) => this.away(each) === least);
  }

  bestCards() {
    return this.best(this.matches(this.side.row)).map(({ card }) => card);
  }

  draw() {
    const { board, layout, held, status } = this.side;
    const { card, spot, finger } = held;
    const matches = this.matches(card === null ? [] : [card]);
    const furthest = this.side.may("recycle") ? recycled(layout.path, this.side.own.chamber) : [];
    const bright = [...this.best(matches), ...furthest];
    this.changed([spot, Boolean(finger), matches, furthest], () => {
      fill(
        board.layers.hints,
        [...matches, ...furthest].map((each) =>
          board.outline(each, bright.includes(each) ? "idol-glow" : "idol-glow idol-faint"),
        ),
      );
      fill(
        board.layers.held,
        spot && !finger && board.card(spot, "idol-loose"),
        spot && board.outline(spot, "idol-landing"),
      );
      if (spot && !finger) status.textContent = describe(layout, spot);
    });
  }
}

/** What a screen reader says of a loose card. @param {Layout} layout @param {Placement} spot */
function describe(layout, spot) {
  const { x, y } = spot;
  if (!layout.isFree(spot)) return t("race.status.no_room", { x, y });
  const pairs = layout
    .meetings(spot)
    .map(({ symbol, faces }) =>
      t("race.status.pair", { symbol: symbolName(symbol), other: symbolName(faces) }),
    );
  return t(pairs.length ? "race.status.touching" : "race.status.apart", { x, y, pairs });
}
