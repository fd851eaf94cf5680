/** Setting each level's timer, which is drawn as the fuses of its first rounds. */

import { stepper, tray } from "../../../../web/toolkit/bench.js";
import { picture } from "../../../../web/toolkit/dom.js";
import { at } from "../../../../web/toolkit/svg.js";
import { repeat } from "../art/backdrop.js";
import { INK, icon, SPARK } from "../art/icons.js";
import { LEVELS, turnSeconds } from "../turn-length.js";
import { t } from "../words.js";

/** @import { Part } from "../../../../web/toolkit/bench.js" */
/** @import { Box, Timer } from "./edits.js" */

const ROUNDS = 14;
/** @type {{ key: string, range: [number, number], step: number }[]} */
const NUMBERS = [
  { key: "first", range: [0.1, 600], step: 0.5 },
  { key: "step", range: [0, 600], step: 0.05 },
  { key: "floor", range: [0.1, 600], step: 0.5 },
];

/**
 * @param {Timer} timer
 * @param {number} longest The seconds of a fuse that fills the picture.
 */
function fuses(timer, longest) {
  const ropes = repeat(ROUNDS, (round) => {
    const [x, length] = [15 + round * 20.8, (68 * turnSeconds(timer, round + 1)) / longest];
    const d = `M${x} 84q5 ${-length / 4} 0 ${-length / 2}t0 ${-length / 2}`;
    return `<path d="${d}" stroke="${INK}" stroke-width="10"/><path d="${d}" stroke="#e3b873" stroke-width="6"/>
      <path d="${d}" stroke="#a5733a" stroke-width="6" stroke-dasharray="1.5 5" stroke-linecap="butt"/>${at(x, 82 - length, 0.24, SPARK)}`;
  });
  return picture("0 0 300 90", `<g fill="none" stroke-linecap="round">${ropes}</g>`);
}

/** @type {() => Part<Box>} */
export const timersPart = () => ({
  label: t("workshop.timers.label"),
  hint: t("workshop.timers.hint"),
  picture: () => icon("fuse"),
  keys: ["timer"],
  draw(box, bench) {
    const longest = Math.max(...LEVELS.map((level) => turnSeconds(box.timer[level], 1)));
    return LEVELS.map((level) => {
      const title = t(`levels.${level}.label`);
      const steppers = NUMBERS.map(({ key, range, step }) => {
        const label = t(`workshop.timers.${key}`);
        const name = t("workshop.timers.named", { level: title, what: label });
        return stepper(bench, box, { place: `timer.${level}.${key}`, label, name, range, step });
      });
      const attributes = { class: "tr-edit-timer", "data-place": `timer.${level}` };
      return tray(title, attributes, fuses(box.timer[level], longest), steppers);
    });
  },
});
