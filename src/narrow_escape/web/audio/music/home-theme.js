/** "Lanterns", for the home page and the lobby: a waltz in G major. */

/** @import { Part, Theme } from "../../toolkit/theme.js" */

/** @type {Part[]} */
const WALTZ = [
  ["bass", "1 - . | 1 - 5"],
  ["harp", ". o o"],
  ["brush", ". o o | . o ."],
];

/** @type {Part[]} */
const FLOWING = [
  ["bass", "1"],
  ["harp", "a b c d c b"],
  ["strings", "x"],
];

/** @type {Theme} */
export const theme = {
  tempo: 126,
  beats: 3,
  form: "doorstep lanterns garden lanterns dusk toys lanterns garden dusk toys lanterns goodnight",
  sections: {
    doorstep: { chords: "G | C/G | G | D7", parts: FLOWING },
    lanterns: {
      leads: ["flute", "bells", "kalimba"],
      parts: WALTZ,
      chords: `G | G | C | G | Em | Am | D | D7 |
               G | G7 | C | Am | G/D | D7 | G | G`,
      melody: `D4 G4 A4 | B4 - D5 | E5 - - D5 C5 - | D5 - B4 |
               G4 B4 E5 | E5 - - D5 C5 - | A4 - F#4 | A4 - . |
               D4 G4 A4 | B4 - D5 | E5 - G5 | E5 - - D5 C5 - |
               B4 - D5 | C5 - - B4 A4 - | G4 | - . .`,
      counter: `B3 | D4 | G4 - E4 | G4 | E4 | C4 - E4 | F#4 - D4 | C4 |
                B3 | F4 | E4 | A4 | G4 | F#4 | D4 - C4 | B3`,
    },
    garden: {
      leads: ["horn", "flute"],
      parts: FLOWING,
      chords: `Em | Bm | C | G | Am | Em | A7 | D |
               Em | Bm | C | G | Am | A7 | D | D7`,
      melody: `G5 - E5 | F#5 - D5 | E5 - D5 E5 C5 - | B4 - . |
               C5 - A4 | B4 - G4 | A4 C#5 E5 | D5 - . |
               G5 - - F#5 E5 - | F#5 - - E5 D5 - | E5 G5 E5 | D5 - B4 |
               C5 B4 A4 | E5 - C#5 | D5 | C5 - A4`,
    },
    toys: {
      leads: ["bells", "marimba"],
      parts: [
        ["bass", "1 . ."],
        ["kalimba", ". b c"],
        ["block", ". . o | . o o"],
      ],
      chords: `C | C | F | C | Dm | G7 | C | C7 |
               F | Fm | C | Am | Am | D7 | G | D7`,
      melody: `E5 . E5 F5 G5 . | C6 - G5 | A5 . A5 G5 F5 . | G5 - E5 |
               F5 . F5 E5 D5 . | B4 D5 F5 | E5 - C5 | G5 - . |
               A5 . A5 G5 F5 . | Ab5 - F5 | G5 - E5 | C5 - E5 |
               A5 - E5 | F#5 - A5 | G5 | .`,
    },
    dusk: { chords: "Em | C | G | D | Em | C | Am | G7", parts: FLOWING },
    goodnight: { chords: "C | Cm | G | G", parts: FLOWING },
  },
};
