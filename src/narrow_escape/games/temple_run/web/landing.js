/** The landing marker. It repeats a rule of `turn.py`, and a test holds the two alike. */

/**
 * Where the runner would stand if it stopped now.
 * @param {import("./types.js").View} view
 */
export function landing({ dice, boosted, runners, turn }) {
  let steps = 0;
  for (const face of dice) if (face !== "monkey") steps += boosted ? 2 * face : face;
  let space = (runners[turn] ?? 0) + steps;
  while (steps && runners.includes(space)) space += 1;
  return space;
}
