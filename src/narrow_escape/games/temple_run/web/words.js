/** What the page says. */

import { wordsOf } from "../../../web/toolkit/words.js";

/** @typedef {import("./types.js").View} View */
/** @typedef {import("../../../web/toolkit/types.js").Seat} Seat */

export const { t, phrase } = wordsOf("temple-run");

/** @type {Record<string, string>} */
const MARKS = { X: "obstacle", R: "resurrect", B: "boost", M: "magnet" };
const SPACES_DESCRIBED = 12;

/**
 * @param {Seat} name
 * @param {import("./types.js").Fate} fate
 */
export function whyOut(name, fate) {
  const key = fate.replace(" ", "_");
  return phrase(`out.spoken.${key}`, { name });
}

/** @param {import("./types.js").Face} face */
export function faceName(face) {
  if (face === "monkey") return t("dice.locked");
  return face ? t("dice.runners", { count: face }) : t("dice.faces.blank");
}

/** @param {import("./types.js").Face[]} dice */
export function describeDice(dice) {
  const names = { 0: t("dice.faces.blank"), monkey: t("dice.faces.monkey") };
  return t("dice.thrown", {
    faces: dice.map((face) => (face === 0 || face === "monkey" ? names[face] : face)),
  });
}

/**
 * What to do next.
 * @param {View} view
 * @param {Seat} name The one whose turn it is.
 * @param {boolean} mine
 */
export function task({ phase, deadline, round, turn, time_limit }, name, mine) {
  if (!mine) return phrase(`turn.spoken.watching.${phase}`, { name });
  if (phase === "rolling" && deadline === null) return phrase("turn.spoken.rolling_untimed");
  // It is said while no clock runs: the idol waits for the voice.
  if (phase === "ready" && round === 1) {
    if (turn === 0) return phrase(`turn.spoken.opening${time_limit ? "" : "_untimed"}`, { name });
    if (time_limit) return phrase("turn.spoken.first_turn", { name });
  }
  return phrase(`turn.spoken.${phase}`, { name });
}

/**
 * The board, for those who cannot see it.
 * @param {View} view
 * @param {import("./course.js").Course} course
 * @param {Seat[]} seats
 */
export function describePath(view, course, seats) {
  const from = view.runners[view.turn] ?? view.monkey;
  const spaces = [];
  for (let steps = 1; steps <= SPACES_DESCRIBED; steps++) {
    const mark = MARKS[course.mark(from + steps)];
    const runner = seats[view.runners.indexOf(from + steps)];
    const things = [mark && t(`path.marks.${mark}`), runner?.name].filter(Boolean);
    if (things.length) spaces.push(t("path.space", { steps, things }));
  }
  const ahead = spaces.length
    ? spaces.reduce((nearer, further) => t("path.spaces", { nearer, further }))
    : t("path.clear");
  if (from === view.monkey) return t("path.ahead_of_monkey", { ahead });
  return t("path.ahead_of_runner", {
    count: from - view.monkey,
    name: seats[view.turn].name,
    ahead,
  });
}
