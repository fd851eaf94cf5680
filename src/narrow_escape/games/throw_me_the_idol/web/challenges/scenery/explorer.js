/** A jointed explorer who wears a player's face. */

import { fill, s, set, shapes } from "../../../../../web/toolkit/dom.js";
import { INK } from "./props.js";

/** @typedef {import("../types.js").Point} Point */

/**
 * @typedef {object} Stance
 * @property {number} x
 * @property {number} y Of the soles.
 * @property {Point[]} [hands] Left and right, from the soles.
 * @property {number} [stride] How far the feet are from standing still.
 * @property {number} [lean] In degrees, about the soles.
 */

const ARMS_DOWN = [
  { x: -46, y: -58 },
  { x: 46, y: -58 },
];
export const ARMS_UP = [
  { x: -66, y: -172 },
  { x: 66, y: -172 },
];

/** @param {string} colour */
function limb(colour) {
  const strokes = [
    s("path", { stroke: INK, "stroke-width": 23 }),
    s("path", { stroke: colour, "stroke-width": 14 }),
  ];
  return {
    node: s("g", { fill: "none", "stroke-linecap": "round" }, strokes),
    /** @param {string} d */
    bend(d) {
      for (const stroke of strokes) set(stroke, { d });
    },
  };
}

/**
 * About 190 units tall.
 * @param {import("../types.js").Stage} stage
 * @param {"player" | "mate" | "rival"} role
 */
export function explorer(stage, role) {
  const shirt = { player: "#f2c879", mate: "#8fd6c0", rival: "#ef8f7a" }[role];
  const outline = { stroke: INK, "stroke-width": 4.5, "stroke-linejoin": "round" };
  const sides = [-1, 1].map((side) => ({
    side,
    arm: limb(shirt),
    leg: limb("#6b7a45"),
    glove: shapes(`<path d="M-12 3Q-15-12 0-13Q15-12 12 3Q10 13 0 13Q-10 13-12 3Z"/>`, {
      fill: "#c9803f",
      ...outline,
    }),
    boot: shapes(`<path d="M-12-20H10V-13Q23-11 23 0H-12Z"/>`, { fill: "#7a4424", ...outline }),
  }));
  const torso = shapes(
    `<path d="M-25-112Q0-122 25-112L30-48Q0-40-30-48Z" fill="${shirt}"/>
    <path d="M-22-110L24-62" stroke="#7a4424" stroke-width="9"/>
    <path d="M-29-60H29L30-47Q0-40-30-47Z" fill="#7a4424"/>
    <path d="M-7-60H7V-46H-7Z" fill="#ffd34d" stroke-width="3"/>
    <path d="M-22-114H22L0-88Z" fill="#d9483b" stroke-width="3.5"/>`,
    outline,
  );
  const head = s("g", { transform: "translate(-47 -194) scale(.94)" }, stage.face(role));
  const node = s(
    "g",
    {},
    sides.flatMap(({ leg, boot, arm }) => [leg.node, boot, arm.node]),
    torso,
    head,
    sides.map(({ glove }) => glove),
  );
  return {
    node,
    /** @param {"happy" | "cheer" | "scared" | "sad"} mood */
    feel: (mood) => fill(head, stage.face(role, mood)),
    /** @param {Stance} stance */
    stand({ x, y, hands = ARMS_DOWN, stride = 0, lean = 0 }) {
      set(node, { transform: `translate(${x} ${y}) rotate(${lean})` });
      sides.forEach(({ side, arm, leg, glove, boot }, index) => {
        const hand = hands[index];
        const elbow = `${hand.x / 2 + side * 34} ${hand.y / 2 - 44}`;
        arm.bend(`M${side * 22} -104Q${elbow} ${hand.x} ${hand.y}`);
        set(glove, { transform: `translate(${hand.x} ${hand.y})` });
        const foot = side * (17 + stride);
        leg.bend(`M${side * 13} -50Q${foot + side * 4} -34 ${foot} -14`);
        set(boot, { transform: `translate(${foot} 0) scale(${side} 1)` });
      });
    },
  };
}
