/** A player as a small whole figure, about 120 units tall, with its middle at 0, 0. */

import { s, set, shapes } from "../../../../../web/toolkit/dom.js";
import { put } from "../../../../../web/toolkit/svg.js";
import { head } from "./head.js";
import { INK } from "./props.js";

/** @typedef {import("./head.js").Mood} Mood */

const LINE = `stroke="${INK}" stroke-width="4" stroke-linejoin="round"`;
const LEG = `<path d="M-7 0h14v17h-14z" fill="#6d5a3a" ${LINE}/><path d="M-9 15h16q7 3 6 12h-22z" fill="#7b3f1d" ${LINE}/>`;
const ARM = `<rect x="-6" y="-4" width="12" height="25" rx="6" fill="#d9b871" ${LINE}/><circle cy="23" r="7" fill="#fbe3c0" ${LINE}/>`;
const JACKET = `<path d="M-17 0h34l5 36q-22 7-44 0z" fill="#e3c47e" ${LINE}/>
  <path d="M-14 3 17 31" stroke="#7b3f1d" stroke-width="6"/><rect x="9" y="23" width="17" height="15" rx="4" fill="#a65c28" ${LINE}/>`;

/** @param {import("../types.js").Stage} stage @param {string} [worn] Markup to draw over the face. */
export function smallExplorer(stage, worn = "") {
  const face = head(stage, "player");
  const legs = [shapes(LEG), shapes(LEG)];
  const arms = [shapes(ARM), shapes(ARM)];
  const extra = shapes(worn);
  const shadow = s("ellipse", { cy: 60, rx: 30, ry: 9, opacity: 0.3 });
  const node = s(
    "g",
    {},
    shadow,
    legs,
    arms,
    shapes(JACKET),
    put(face.node, -39, -66, 0.78),
    extra,
  );
  let raised = false;
  return {
    node,
    /** @param {Mood} mood */
    feel(mood) {
      face.feel(mood);
      raised = mood === "cheer" || mood === "scared";
    },
    unmask: () => set(extra, { display: "none" }),
    /** `stride` swings the limbs, from -1 to 1. @param {number} x @param {number} y */
    stand(x, y, { scale = 1, stride = 0, degrees = 0 } = {}) {
      put(node, x, y - Math.abs(stride) * 4, scale, degrees);
      [-1, 1].forEach((side, index) => {
        put(legs[index], side * 10, 33, 1, side * stride * 32);
        put(arms[index], side * 19, 8, 1, -side * (raised ? 115 : 25) + stride * 28);
      });
    },
  };
}
