/** The box's props, and the soft things that stand in for them. */

import { ARROW, BLINDFOLD, CARD, IDOL, SANDBAG, TARANTULA, TILE, WHIP } from "../scenery/props.js";

/** @type {Record<string, { name: string, standIn: string, art: string }>} */
export const PROPS = {
  idol: { name: "Idol", standIn: "a plush toy", art: IDOL },
  sandbag: { name: "Sandbag", standIn: "a rolled sock", art: SANDBAG },
  whip: { name: "Whip", standIn: "a tea towel", art: WHIP },
  arrow: { name: "Arrow", standIn: "a paper tube", art: ARROW },
  tarantula: { name: "Tarantula", standIn: "a glove", art: TARANTULA },
  blindfold: { name: "Blindfold", standIn: "closed eyes", art: BLINDFOLD },
  tile: { name: "Tile", standIn: "a place mat", art: TILE },
  cards: { name: "Cards", standIn: "coasters", art: CARD },
};
