/** Sparks and shakes. */

import { s, set, shapes } from "../../../../../web/toolkit/dom.js";
import { put } from "../../../../../web/toolkit/svg.js";
import { INK } from "./props.js";

/** @typedef {import("../types.js").Point} Point */
/** @typedef {import("../types.js").Stage} Stage */

/**
 * Sparks that fly out from a point and fade.
 * @param {Stage} stage
 * @param {Point} at
 * @param {string[]} [colours]
 */
export async function burst(stage, at, colours = ["#ffe27a", "#fff8dc", "#ffb02e"]) {
  if (stage.calm) return;
  const sparks = Array.from({ length: 16 }, (_, index) =>
    s("path", {
      d: "M0-16Q3-3 16 0Q3 3 0 16Q-3 3-16 0Q-3-3 0-16Z",
      fill: colours[index % colours.length],
    }),
  );
  const group = stage.root.appendChild(s("g", {}, sparks));
  await stage.tween(750, (part) => {
    sparks.forEach((spark, index) => {
      const gone = (90 + ((index * 53) % 110)) * (1 - (1 - part) ** 3);
      const x = at.x + Math.cos(index * 2.4) * gone;
      const y = at.y + Math.sin(index * 2.4) * gone + 50 * part * part;
      set(spark, { transform: `translate(${x} ${y}) scale(${1.5 * (1 - part)})` });
    });
  });
  group.remove();
}

/**
 * Shakes a part of the scene.
 * @param {Stage} stage
 * @param {SVGGElement} group One with no transform of its own.
 */
export async function shake(stage, group) {
  if (stage.calm) return;
  await stage.tween(380, (part) => {
    const size = 12 * (1 - part);
    set(group, {
      transform: `translate(${Math.sin(part * 40) * size} ${Math.cos(part * 31) * size})`,
    });
  });
}

/** Stars that fly out from a place as `part` goes from 0 to 1. @param {string} colour */
export function sparks(colour, reach = 150) {
  const star = `<path d="M0-20 6-6 20 0 6 6 0 20-6 6-20 0-6-6Z" fill="${colour}" stroke="${INK}" stroke-width="2"/>`;
  const stars = Array.from({ length: 9 }, () => shapes(star));
  const node = s("g", { opacity: 0 }, stars);
  return {
    node,
    /** @param {number} x @param {number} y @param {number} part */
    at(x, y, part) {
      const flying = part > 0 && part < 1;
      set(node, { opacity: flying ? 1 - part ** 3 : 0 });
      if (!flying) return;
      stars.forEach((each, index) => {
        const out = reach * Math.sqrt(part) * (index % 2 ? 1 : 0.7);
        const [across, down] = [Math.cos(index * 0.7), Math.sin(index * 0.7)];
        put(each, x + out * across, y + out * down, 1.2 - part * 0.6, part * 120);
      });
    },
  };
}
