/** The part of the editor with both dice, and the volcano that they build. */

import { lengthBrushes, spot, stepper, tray } from "../../../../web/toolkit/bench.js";
import { picture } from "../../../../web/toolkit/dom.js";
import { at } from "../../../../web/toolkit/svg.js";
import { spot as dot, INK, inked, shape } from "../art/ink.js";
import { die, ROUND_BOX } from "../art/pieces.js";
import { mountain, VOLCANO_BOX } from "../art/volcano.js";
import { t } from "../words.js";
import { ONE_MORE_DOT, paintFace } from "./edits.js";

/** @import { Bench, Part } from "../../../../web/toolkit/bench.js" */
/** @import { Components } from "../types.js" */

/** @type {Components["die"]} */
const FACES = [1, 2, 3, 4, 5, 6, "volcano"];
const MOST_PIECES = 12;
const MORE = `${at(-8, 8, 0.8, die(6))}${inked(shape("#4fd37f", "M26-48 48-22H36V2H16V-22H4Z"), 5)}${dot(INK, 26, -22, 6)}`;

/** @param {number | "volcano"} face */
const nameOf = (face) =>
  face === "volcano" ? t("workshop.dice.volcano") : t("workshop.dice.dots", { count: face });

/** @param {Components} box @param {Bench<Components>} bench @param {"die" | "hard_die"} key */
const dieTray = (box, bench, key) =>
  tray(
    t(`workshop.dice.${key}.title`),
    { class: "dino-edit-die", "data-place": key },
    box[key].map((face, index) =>
      spot(
        {
          place: `${key}[${index}]`,
          label: t(`workshop.dice.${key}.side`, { number: index + 1, face: nameOf(face) }),
          class: "dino-edit-piece",
          tap: () => bench.change((draft) => paintFace(draft[key], index, bench.brush)),
        },
        picture(ROUND_BOX, die(face)),
      ),
    ),
  );

/** @returns {Part<Components>} */
export const dicePart = () => ({
  label: t("workshop.dice.label"),
  hint: t("workshop.dice.hint"),
  picture: () => picture(ROUND_BOX, die("volcano")),
  keys: ["die", "hard_die", "volcano_pieces"],
  brushes: () => [
    ...FACES.map((value) => ({
      value,
      label: nameOf(value),
      picture: () => picture(ROUND_BOX, die(value)),
    })),
    {
      value: ONE_MORE_DOT,
      label: t("workshop.dice.more"),
      picture: () => picture(ROUND_BOX, MORE),
    },
    ...lengthBrushes(t("workshop.dice.add"), t("workshop.dice.remove")),
  ],
  draw: (box, bench) => [
    dieTray(box, bench, "die"),
    dieTray(box, bench, "hard_die"),
    tray(
      t("workshop.dice.the_volcano"),
      { class: "dino-edit-volcano" },
      picture(VOLCANO_BOX, mountain(box.volcano_pieces, box.volcano_pieces)),
      stepper(bench, box, {
        place: "volcano_pieces",
        label: t("workshop.dice.pieces"),
        range: [1, MOST_PIECES],
      }),
    ),
  ],
});
