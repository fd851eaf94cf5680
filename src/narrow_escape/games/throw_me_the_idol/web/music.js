/** "The Expedition": a gallop in D major, in six-eight, that quickens as a team nears the idol. */

import { standing } from "./race/standing.js";

/** @import { Mood, Part, Theme } from "../../../web/toolkit/theme.js" */

/** @type {Part[]} */
const GALLOP = [
  ["bass", "1 - . 5 - ."],
  ["harp", ". . o o . o"],
  ["brush", "x . o x . o | x o o x . o", 0.3],
  ["drum", "x . | x o", 0.5],
];

/** @type {Part[]} */
const SAILING = [
  ["bass", "1"],
  ["harp", "a b c d c b"],
  ["strings", "x"],
  ["shaker", "x o o x o o", 0.3],
  ["drum", "x .", 0.5],
];

/** @type {Part[]} */
const CHARGE = [
  ["bass", "1 . 1 8 . 5"],
  ["harp", "a b c a b c"],
  ["strings", "x"],
  ["brush", "x o o x o o"],
  ["drum", "x . . x . o"],
];

/** @type {Theme} */
export const theme = {
  tempo: 88,
  beats: 2,
  form: "camp expedition map expedition trail tomb tomb map trail expedition camp",
  climax: "dash expedition dash tomb",
  sections: {
    camp: { chords: "D | C | G | D", parts: SAILING },
    expedition: {
      leads: ["horn", "flute", "marimba"],
      parts: GALLOP,
      chords: `D | D | C | D | G | D | Em | A |
               D | D | C | G | Bb | C | D | D`,
      melody: `A4 - - D4 - F#4 | A4 - B4 A4 - F#4 | G4 - - E4 - G4 | F#4 - - D4 - . |
               B4 - - G4 - B4 | D5 - B4 A4 - F#4 | G4 - A4 B4 - G4 | A4 - - - - . |
               A4 - - D4 - F#4 | A4 - B4 A4 - D5 | E5 - - C5 - E5 | D5 - - B4 - G4 |
               F4 - Bb4 D5 - - | G4 - C5 E5 - - | D5 | - .`,
      counter: `F#3 | D4 | E4 C4 | A3 | D4 | F#4 D4 | B3 E4 | C#4 |
                F#4 A3 | D4 F#4 | G4 | B4 G4 | D4 F4 | E4 G4 | F#4 | - .`,
    },
    map: {
      leads: ["flute", "bells", "horn"],
      parts: SAILING,
      chords: `Bm | F#m | G | D | Em | Bm | E | A |
               Bm | F#m | G | D | Em | G | Asus4 | A`,
      melody: `F#5 - - D5 - B4 | C#5 A4 | B4 - D5 G5 - - | F#5 - - - - . |
               G5 - - E5 - B4 | D5 F#5 | E5 - B4 G#4 - B4 | A4 - - - - . |
               F#5 - - D5 - B4 | C#5 F#5 | G5 - E5 D5 - B4 | A4 - - D5 - F#5 |
               G5 E5 | D5 B4 | D5 E5 | C#5 - - - - .`,
    },
    tomb: {
      leads: ["pipes", "kalimba", "harp"],
      parts: [
        ["bass", "1 - - . . 1"],
        ["strings", "x"],
        ["bongo", "x . o . o . | x . . o . ."],
        ["shaker", "x . o x . o", 0.3],
        ["drum", "x o", 0.5],
      ],
      chords: "Dm | Dm | Eb | Dm | Gm | Dm | Bb | A",
      melody: `D4 - F4 A4 - Bb4 | A4 . | Bb4 - G4 Eb4 - G4 | F4 - - D4 - . |
               G4 - Bb4 D5 - Eb5 | D5 A4 | Bb4 - A4 F4 - D4 | E4 - - A4 - .`,
    },
    trail: { chords: "D | Bm | G | D | Em | G | Asus4 | A", parts: SAILING },
    dash: {
      leads: ["horn", "pipes"],
      parts: CHARGE,
      chords: `Bm | G | A | D | Bm | G | Em | F# |
               G | A | Bb | C | D | G | A | A7`,
      melody: `B4 B4 B4 D5 - B4 | G4 - B4 D5 - . | C#5 C#5 C#5 E5 - C#5 | A4 - D5 F#5 - . |
               F#5 F#5 F#5 D5 - B4 | G5 - D5 B4 - . | E5 E5 E5 G5 - E5 | F#5 - - C#5 - . |
               B4 D5 | C#5 E5 | D5 F5 | E5 G5 |
               F#5 - - A5 - F#5 | G5 - - D5 - G5 | E5 - - C#5 - E5 | A4 - - - - .`,
    },
  },
};

/** @param {import("./types.js").View} view @returns {Mood} */
export function mood(view) {
  if (view.phase === "race") {
    const teams = [0, 1].map((team) => standing(view, team));
    const furthest = Math.max(...teams.map(({ part }) => part));
    return { tension: teams.some(({ isNear }) => isNear) ? 1 : 0.3 + 0.6 * furthest };
  }
  if (view.phase === "ready") return {};
  // A countdown, a try and a living-room card each have a beat or a hush of their own.
  return { only: view.challenge?.stage === "brief" ? "tune" : "nothing" };
}
