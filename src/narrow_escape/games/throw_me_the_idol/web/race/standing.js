/** How the race stands. It goes by distances alone, so it says nothing of whether a joint is right. */

import { distance } from "./geometry.js";

/** @import { Mood, View } from "../types.js" */

/** Two cards, laid lengthwise, reach this far. */
const NEAR = 4;

/** @param {View} view @param {number} team */
export function standing(view, team) {
  const { distance: left, chamber } = view.teams[team];
  const rivalLeft = view.teams[1 - team].distance;
  const whole = distance({ card: 0, x: 0, y: 0, turn: 0 }, chamber);
  const isOver = !["countdown", "race"].includes(view.phase);
  const hasWon = isOver && view.race_winners === team;
  const isNear = !isOver && left <= NEAR && left < whole;
  const isChased = !isOver && rivalLeft <= NEAR && rivalLeft <= left;
  /** @type {Mood} */
  const mood = hasWon ? "cheer" : isOver ? "sad" : isChased ? "scared" : "happy";
  const part = Math.max(1 - left / whole, 0);
  return { left, part, leads: left < rivalLeft, isNear, isChased, hasWon, mood };
}
