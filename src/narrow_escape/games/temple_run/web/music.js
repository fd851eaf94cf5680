/** "Jungle Steps": pipes in E minor over a beat of three, three and two, with the monkey behind. */

import { clamp } from "../../../web/toolkit/motion.js";

/** @import { Mood, Part, Theme } from "../../../web/toolkit/theme.js" */

/** The monkey is no worry from this many spaces behind. */
const FAR = 10;

/** @type {Part[]} */
const TROT = [
  ["bass", "1 - . 1 - . 5 ."],
  ["kalimba", "a . c b . c a ."],
  ["strings", "x"],
  ["bongo", "x . . o . . x . | x . . o . o x o"],
  ["shaker", "x o o x o o x o", 0.35],
  ["drum", "x . . o . . o .", 0.55],
];

/** @type {Part[]} */
const WADE = [
  ["bass", "1 - - 5 - - 8 -"],
  ["harp", "a b c d c b c b"],
  ["strings", "x"],
  ["shaker", "x . o . x . o o"],
  ["bongo", ". . . o . . x .", 0.45],
];

/** @type {Part[]} */
const SPRINT = [
  ["bass", "1 1 . 1 8 . 5 ."],
  ["harp", "a c b c a c b c"],
  ["strings", "x"],
  ["drum", "x . . x . . o ."],
  ["bongo", ". o x . o x . o"],
  ["shaker", "x o x o x o x o"],
];

/** @type {Theme} */
export const theme = {
  tempo: 108,
  beats: 4,
  form: "gate steps steps river steps canopy ruins river canopy ruins steps gate",
  climax: "monkey ruins breath monkey steps breath",
  sections: {
    gate: { chords: "Em | A | D | Em", parts: TROT },
    steps: {
      leads: ["pipes", "marimba", "flute"],
      parts: TROT,
      chords: "Em | Em | D | Em | Em | G | A | Em",
      melody: `E5 - - B4 - - D5 - | E5 G5 E5 . | F#5 - - D5 - - A4 - | B4 - - . |
               E5 - - B4 - - E5 F#5 | G5 - - D5 - - B4 - | A4 - - C#5 - - E5 F#5 | E5 - - .`,
      counter: "G4 | B4 G4 | A4 F#4 | G4 E4 | G4 | B4 G4 | E4 A4 | G4",
    },
    river: {
      leads: ["flute", "pipes", "bells"],
      parts: WADE,
      chords: "C | G | D | Em | C | G | Am | B7",
      melody: `G4 - C5 - E5 - - D5 | D5 - B4 G4 | A4 - D5 - F#5 - - E5 | E5 - - . |
               G5 - - F#5 E5 - C5 - | D5 - - C5 B4 - G4 - | A4 C5 E5 C5 | B4 - D#5 F#5`,
    },
    ruins: {
      leads: ["marimba", "harp", "pipes"],
      parts: [
        ["bass", "1 - - . | 1 - . 5 - . 1 ."],
        ["strings", "x"],
        ["bells", ". | . . . . c b a ."],
        ["block", "o . . o . . o ."],
        ["drum", "x . . . | x . o .", 0.55],
      ],
      chords: "Am | Am | Em | Em | F | C | Am | B7",
      melody: `A4 C5 E5 . E5 D5 C5 . | A4 . | G4 B4 E5 . E5 D5 B4 . | G4 . |
               A4 C5 F5 . F5 E5 C5 . | E5 G5 | E5 - - C5 - - A4 - | F#4 - - A4 - - B4 -`,
    },
    canopy: { chords: "Em | G | A | C | Em | G | D | Em", parts: WADE },
    monkey: {
      leads: ["pipes", "horn"],
      parts: SPRINT,
      chords: "Em | F | Em | D | Em | F | C B7 | Em",
      melody: `E4 E4 . G4 B4 . G4 . | F4 F4 . A4 C5 . A4 . | B4 B4 . E5 G5 . E5 . | F#5 - - D5 - - A4 - |
               E5 E5 . B4 G4 . B4 . | F5 F5 . C5 A4 . C5 . | E5 G5 F#5 D#5 | E5 .`,
    },
    breath: { chords: "Em | C | Am | B7", parts: SPRINT },
  },
};

/** @param {import("./types.js").View} view @returns {Mood} */
export function mood({ runners, monkey, phase, deadline }) {
  const lead = Math.min(...runners.map((space) => (space === null ? FAR : space - monkey)));
  const tension = clamp(1 - lead / FAR);
  // The idol's drums are the players' clock, so no other beat may be heard against the fast ones.
  if (phase === "rolling" && deadline !== null) return { tension, only: "chords" };
  return phase === "rolling" || phase === "ready" ? { tension, only: "tune" } : { tension };
}
