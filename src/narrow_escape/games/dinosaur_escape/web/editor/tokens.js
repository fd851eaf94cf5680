/** The part of the editor that says what hides under the ferns. */

import { spot, tray } from "../../../../web/toolkit/bench.js";
import { h, picture } from "../../../../web/toolkit/dom.js";
import { ROUND_BOX } from "../art/pieces.js";
import { THING_NAMES, tokenFace } from "../art/tokens.js";
import { has, named, t } from "../words.js";
import { isNeeded, nameToken } from "./edits.js";

/** @import { Bench, Part } from "../../../../web/toolkit/bench.js" */
/** @import { Components } from "../types.js" */

const LONGEST_NAME = 24;

/** @param {string} token */
const face = (token) => picture(ROUND_BOX, tokenFace(token));

/** @param {Bench<Components>} bench @param {string} token @param {number} index */
function nameField(bench, token, index) {
  const field = h("input", {
    type: "text",
    value: token,
    maxlength: LONGEST_NAME,
    autocomplete: "off",
    "aria-label": t("workshop.tokens.name", { number: index + 1 }),
    "data-key": `tokens[${index}]/name`,
    onfocus: () => field.select(),
    onchange() {
      const typed = field.value;
      field.value = field.defaultValue;
      bench.change((draft) => nameToken(draft, index, typed));
    },
  });
  return field;
}

/** @param {Components} box @param {Bench<Components>} bench @param {number} index */
function drawToken(box, bench, index) {
  const token = box.tokens[index];
  const place = `tokens[${index}]`;
  const label = t("workshop.tokens.token", { number: index + 1, token: named(token) });
  if (isNeeded(box, index)) {
    const attributes = { role: "img", "aria-label": label, "data-place": place };
    return h("span", { class: "dino-edit-piece", ...attributes }, face(token));
  }
  const tap = () => bench.change((draft) => nameToken(draft, index, bench.brush));
  const piece = spot({ place, label, tap, class: "dino-edit-piece" }, face(token));
  if (has(`tokens.${token}.label`)) return piece;
  return h("span", { class: "dino-edit-own" }, piece, nameField(bench, token, index));
}

/** @returns {Part<Components>} */
export const tokenPart = () => ({
  label: t("workshop.tokens.label"),
  hint: t("workshop.tokens.hint"),
  picture: () => face("eggs"),
  keys: ["tokens"],
  brushes: () =>
    [
      ...THING_NAMES.map((thing) => [thing, t(`tokens.${thing}.label`)]),
      [t("workshop.tokens.first_name"), t("workshop.tokens.own")],
    ].map(([value, label]) => ({ value, label, picture: () => face(value) })),
  draw(box, bench) {
    /** @param {boolean} needed */
    const drawn = (needed) =>
      [...box.tokens.keys()]
        .filter((index) => isNeeded(box, index) === needed)
        .map((index) => drawToken(box, bench, index));
    const others = drawn(false);
    return [
      tray(
        t("workshop.tokens.others"),
        { "data-place": "tokens" },
        others.length ? others : h("p", {}, t("workshop.tokens.none")),
      ),
      tray(t("workshop.tokens.needed"), {}, drawn(true)),
    ];
  },
});
