/** Painting the Temple cards' doorways. */

import { lengthBrushes, spot } from "../../../../web/toolkit/bench.js";
import { h, picture, s } from "../../../../web/toolkit/dom.js";
import { cardFace, DOORS } from "../art/cards.js";
import { NAMES, symbolName, symbolsOf } from "../art/symbols.js";
import { INK } from "../art/things.js";
import { t } from "../words.js";
import { paintDoorway } from "./edits.js";

/** @import { Part } from "../../../../web/toolkit/bench.js" */
/** @import { Sign } from "../art/symbols.js" */
/** @import { Box } from "./edits.js" */

/** @param {Sign} sign */
const doorway = ({ ground, shape }) =>
  picture(
    "-25 -25 50 50",
    `<g stroke="${INK}" stroke-width="1.8" stroke-linejoin="round" stroke-linecap="round">
    <rect x="-24" y="-24" width="48" height="48" rx="10" fill="${ground}" stroke="none"/>${shape}</g>`,
  );

/** @type {(card: string[], signs: Map<string, Sign>) => SVGElement} */
const cardPicture = (card, signs) =>
  s("svg", { viewBox: "-100 -50 200 100", "aria-hidden": "true" }, cardFace(card, signs, 0, 0));

/** @type {() => Part<Box>} */
export const cardsPart = () => ({
  label: t("workshop.cards.label"),
  hint: t("workshop.cards.hint"),
  picture: () => doorway([...symbolsOf([NAMES]).values()][0]),
  keys: ["cards"],
  brushes({ cards }) {
    // A file's own symbol may have borrowed the picture of one of ours, which is then not offered.
    const used = symbolsOf(cards);
    const spare = [...symbolsOf([NAMES])].filter(([, sign]) => ![...used.values()].includes(sign));
    const signs = [...used, ...spare].sort(([a], [b]) => NAMES.indexOf(a) - NAMES.indexOf(b));
    return [
      ...signs.map(([value, sign]) => ({
        value,
        label: symbolName(value),
        picture: () => doorway(sign),
      })),
      ...lengthBrushes(t("workshop.cards.add"), t("workshop.cards.remove")),
    ];
  },
  draw({ cards }, bench) {
    const signs = symbolsOf(cards);
    const drawn = cards.map((card, number) => {
      const spots = DOORS.map(([x, y], door) =>
        spot({
          place: `cards[${number}][${door}]`,
          label: t("workshop.cards.doorway", {
            card: number + 1,
            where: t(`workshop.doorways.${door}`),
            symbol: symbolName(card[door]),
          }),
          class: y ? "along" : "end",
          style: { "--x": Math.sign(Number(x)), "--y": Math.sign(Number(y)) },
          tap: () => bench.change((box) => paintDoorway(box, number, door, bench.brush)),
        }),
      );
      return h("div", { "data-place": `cards[${number}]` }, cardPicture(card, signs), spots);
    });
    return h("div", { class: "idol-edit-cards", "data-place": "cards" }, drawn);
  },
});
