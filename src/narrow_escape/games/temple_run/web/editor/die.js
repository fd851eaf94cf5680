/** Painting the die's faces, and counting what else is in the box. */

import { lengthBrushes, spot, stepper, tray } from "../../../../web/toolkit/bench.js";
import { picture } from "../../../../web/toolkit/dom.js";
import { at } from "../../../../web/toolkit/svg.js";
import { ICONS, icon, LINE } from "../art/icons.js";
import { die } from "../art/scene.js";
import { faceName, t } from "../words.js";
import { HIGHER, paintFace } from "./edits.js";

/** @import { Part } from "../../../../web/toolkit/bench.js" */
/** @import { Box, Face } from "./edits.js" */

/** @type {Face[]} */
const FACES = [1, 2, 3, 0, "monkey"];
const ONE_MORE = `${at(-14, 8, 0.85, ICONS.runner)}<path d="M20-16V-26H10L29-48 48-26H38V-4H20Z" fill="#4fd37f" ${LINE}/>`;

/** @param {Face} face */
const diePicture = (face) => picture("-58 -58 116 116", die(face));

/** @type {() => Part<Box>} */
export const diePart = () => ({
  label: t("workshop.die.label"),
  hint: t("workshop.die.hint"),
  picture: () => diePicture(2),
  keys: ["die", "dice", "bank", "throw_seconds"],
  brushes: () => [
    ...FACES.map((face) => ({
      value: face,
      label: faceName(face),
      picture: () => diePicture(face),
    })),
    {
      value: HIGHER,
      label: t("workshop.die.higher"),
      picture: () => picture("-52 -52 104 104", ONE_MORE),
    },
    ...lengthBrushes(t("workshop.die.add"), t("workshop.die.remove")),
  ],
  draw(box, bench) {
    const faces = box.die.map((face, index) =>
      spot(
        {
          place: `die[${index}]`,
          label: t("workshop.die.face", { number: index + 1, what: faceName(face) }),
          tap: () => bench.change((draft) => paintFace(draft, index, bench.brush)),
        },
        diePicture(face),
      ),
    );
    return [
      tray(t("workshop.die.faces"), { class: "tr-edit-die", "data-place": "die" }, faces),
      tray(
        t("workshop.die.box"),
        { class: "tr-edit-counts" },
        stepper(bench, box, {
          place: "dice",
          label: t("workshop.die.dice"),
          range: [1, 8],
          picture: diePicture(1),
        }),
        stepper(bench, box, {
          place: "bank",
          label: t("workshop.die.bank"),
          range: [2, 99],
          picture: icon("chest"),
        }),
        stepper(bench, box, {
          place: "throw_seconds",
          label: t("workshop.die.throw"),
          range: [0, 60],
          step: 0.1,
          picture: icon("fuse"),
        }),
      ),
    ];
  },
});
