/** What the page says. */

/** @typedef {import("./types.js").View} View */
/** @typedef {import("../../../web/toolkit/types.js").Seat} Seat */

export const TOKEN_NAMES = { resurrect: "Resurrect", boost: "Boost" };
/** @type {Record<string, string>} */
const MARK_NAMES = { X: "obstacle", R: "Resurrect", B: "Boost", M: "magnet" };
const SPACES_DESCRIBED = 12;

/**
 * @param {string} name
 * @param {import("./types.js").Fate} fate
 */
export function whyOut(name, fate) {
  return {
    eaten: `The monkey caught ${name}!`,
    obstacle: `${name} hit an obstacle with no Resurrect left!`,
    backed: `${name} was too slow, and backed into the monkey!`,
    "left behind": `The monkey jumped ahead and caught ${name}!`,
  }[fate];
}

/** @param {import("./types.js").Face} face */
export function faceName(face) {
  if (face === "monkey") return "monkey, locked";
  return face ? `${face} runner${face > 1 ? "s" : ""}` : "blank";
}

/**
 * What to do next.
 * @param {View} view
 * @param {Seat} seat The one whose turn it is.
 * @param {boolean} mine
 */
export function task(view, { name }, mine) {
  switch (view.phase) {
    case "ready":
      return mine ? `${name}, press the idol!` : `${name} is next to run.`;
    case "rolling":
      if (!mine) return `${name} is rolling.`;
      return view.deadline === null
        ? "Tap dice to throw again, or press the idol to run."
        : "Roll, then press the idol!";
    case "steal":
      return mine ? `Magnet! ${name}, take a token.` : `${name} has the magnet.`;
    default:
      return mine ? `${name}, roll for the monkey!` : `${name} rolls for the monkey.`;
  }
}

/**
 * The board, for those who cannot see it.
 * @param {View} view
 * @param {import("./course.js").Course} course
 * @param {Seat[]} seats
 */
export function describePath(view, course, seats) {
  const from = view.runners[view.turn] ?? view.monkey;
  const things = [];
  for (let step = 1; step <= SPACES_DESCRIBED; step++) {
    const here = [
      MARK_NAMES[course.mark(from + step)],
      seats[view.runners.indexOf(from + step)]?.name,
    ];
    if (here.some(Boolean)) things.push(`${step}, ${here.filter(Boolean).join(" and ")}`);
  }
  const ahead = things.join("; ") || "a clear path";
  if (from === view.monkey) return `Ahead of the monkey: ${ahead}.`;
  return `The monkey is ${from - view.monkey} behind ${seats[view.turn].name}. Ahead: ${ahead}.`;
}
