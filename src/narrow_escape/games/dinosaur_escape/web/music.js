/** "Three Small Dinosaurs": a swung stroll in F major, which turns to D minor as the volcano grows. */

/** @import { GameMusic, Part, Theme } from "../../../web/toolkit/theme.js" */

/** @type {Part[]} */
const RUMBLE = [
  ["shaker", "x o x o x o x o", 0.3],
  ["drum", "x . o . | x . . . o o . .", 0.55],
];

/** @type {Part[]} */
const STROLL = [["bass", "1 . 5 ."], ["harp", ". o . o"], ["block", ". o . o"], ...RUMBLE];

/** @type {Part[]} */
const AMBLE = [["bass", "1 - 1 5"], ["harp", "a b c d c b c b"], ["strings", "x"], ...RUMBLE];

/** @type {Part[]} */
const SCURRY = [
  ["bass", "1 8 1 5"],
  ["harp", ". o . o . o . o"],
  ["strings", "x"],
  ["bongo", ". . x o . . x . | . . x o . o x o"],
  ...RUMBLE,
];

/** @type {Theme} */
export const theme = {
  tempo: 100,
  beats: 4,
  swing: 0.12,
  form: "sunrise stroll stroll island stroll ferns grazing island ferns stroll sunset",
  climax: "volcano ferns smoke volcano island smoke",
  sections: {
    sunrise: { chords: "F | Dm | Bb | C7", parts: STROLL },
    stroll: {
      leads: ["marimba", "flute", "kalimba"],
      parts: STROLL,
      chords: "F | Bb F | Gm | C7 | F | Bb F | Gm C7 | F",
      melody: `F4 . A4 . C5 - A4 C5 | D5 - Bb4 D5 C5 - . . | Bb4 . Bb4 A4 G4 - D5 - | C5 - Bb4 A4 G4 - . . |
               F4 . A4 . C5 - A4 C5 | D5 - F5 D5 C5 - A4 . | Bb4 A4 G4 Bb4 C5 - E4 - | F4 .`,
      counter: "A3 | F4 A4 | D4 G4 | E4 | C4 F4 | Bb4 A4 | D4 Bb3 | A3",
    },
    island: {
      leads: ["flute", "horn", "bells"],
      parts: AMBLE,
      chords: "Bb | F | Gm C7 | F F7 | Bb | F Dm | G7 | C7",
      melody: `D5 - - - F5 - - D5 | C5 A4 | Bb4 D5 C5 Bb4 | A4 - - Bb4 C5 - - - |
               D5 - F5 G5 | A5 - - G5 F5 - D5 - | B4 D5 G5 F5 | E5 D5 C5 .`,
    },
    ferns: {
      leads: ["harp", "marimba"],
      parts: [
        ["bass", "1 . . . 5 . . ."],
        ["strings", "o"],
        ["block", ". . . o | . o o ."],
        ...RUMBLE,
      ],
      chords: "Dm | Dm | Gm | A7 | Dm | Bb | Gm A7 | Dm C7",
      melody: `D4 . F4 . A4 . . G#4 | A4 . F4 . D4 . . . | G4 . Bb4 . D5 . . . | C#5 . A4 . E4 . . . |
               D4 . F4 . A4 . D5 . | F5 . D5 . Bb4 . . . | D5 . Bb4 . A4 . C#5 . | D5 - . . C5 . Bb4 .`,
    },
    grazing: { chords: "F | Am | Bb | F | Dm | Gm | C | F7", parts: AMBLE },
    sunset: { chords: "Bb | Bbm | F C7 | F", parts: AMBLE },
    volcano: {
      leads: ["horn", "marimba"],
      parts: SCURRY,
      chords: "Dm | C | Bb | A7 | Dm | C | Gm A7 | Dm",
      melody: `D4 . F4 . A4 - F4 A4 | C5 - G4 C5 E5 - . . | D5 . D5 C5 Bb4 - F4 - | A4 C#5 E5 . |
               F5 . D5 . A4 - D5 F5 | E5 - C5 E5 G5 - . . | G5 D5 E5 C#5 | D5 .`,
    },
    smoke: { chords: "Dm | Bb | Gm | A7", parts: SCURRY },
  },
};

/** @type {GameMusic<import("./types.js").View>["mood"]} It is at its height one piece before the eruption. */
export const mood = ({ volcano }, { components }) => ({
  tension: Math.min(1, volcano / Math.max(1, components.volcano_pieces - 1)),
});
