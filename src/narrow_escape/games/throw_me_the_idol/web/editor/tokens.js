/** Numbering the score tokens. */

import { lengthBrushes, spot, tray } from "../../../../web/toolkit/bench.js";
import { picture } from "../../../../web/toolkit/dom.js";
import { INK, token } from "../art/things.js";
import { t } from "../words.js";
import { HIGHER, paintToken } from "./edits.js";

/** @import { Part } from "../../../../web/toolkit/bench.js" */
/** @import { Box, Kind } from "./edits.js" */

/** @type {Kind[]} */
const KINDS = ["wood", "stone", "gold"];
const NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const UP = `<path d="M34 90V52H14L50 10 86 52H66V90Z" fill="#4fd37f" stroke="${INK}" stroke-width="6" stroke-linejoin="round"/>`;

/** @type {() => Part<Box>} */
export const tokensPart = () => ({
  label: t("workshop.tokens.label"),
  hint: t("workshop.tokens.hint"),
  picture: () => token("gold"),
  keys: ["tokens"],
  brushes: () => [
    ...NUMBERS.map((value) => ({
      value,
      label: String(value),
      picture: () => token("gold", value),
    })),
    {
      value: HIGHER,
      label: t("workshop.tokens.higher"),
      picture: () => picture("0 0 100 100", UP),
    },
    ...lengthBrushes(t("workshop.tokens.add"), t("workshop.tokens.remove")),
  ],
  draw: ({ tokens }, bench) =>
    KINDS.map((kind) => {
      const pile = t(`workshop.piles.${kind}`);
      const spots = tokens[kind].map((value, index) =>
        spot(
          {
            place: `tokens.${kind}[${index}]`,
            label: t("workshop.tokens.token", { pile, number: index + 1, value }),
            tap: () => bench.change((box) => paintToken(box, kind, index, bench.brush)),
          },
          token(kind, value),
        ),
      );
      return tray(pile, { class: "idol-edit-pile", "data-place": `tokens.${kind}` }, spots);
    }),
});
