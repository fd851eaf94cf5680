/**
 * The contract for a game's music. This module holds types only.
 *
 * A line of music is text. Bars are parted by `|`, and a bar is shared equally among its signs.
 * `-` holds the note before it, even into the next bar, and `.` is a rest. So in a bar of four
 * beats, `C4 - E4 G4` is a half note and two quarters, and eight signs are eighths.
 */

/**
 * @typedef {"flute" | "pipes" | "horn" | "marimba" | "kalimba" | "bells" | "harp" | "strings"
 *   | "bass" | "drum" | "bongo" | "block" | "shaker" | "brush"} InstrumentName
 */

/**
 * One player of the accompaniment. Its bars repeat, and take their notes from the chord:
 * `1 3 5` are its bass, third and fifth in the instrument's lowest octave, and `8` is the bass an
 * octave up. `a b c d` are its notes from the bottom, and `x` is all of them at once, or a stroke
 * of a drum. `o` is a soft `x`.
 * @typedef {[instrument: InstrumentName, pattern: string, leastTension?: number]} Part
 */

/**
 * @typedef {object} Section
 * @property {string} chords Such as `C | Am | F/A G7`. After the root: `m`, `7`, `m7` or `sus4`.
 * @property {Part[]} parts
 * @property {string} [melody] Such as `F#4 - Bb4 C5`, where `C4` is middle C.
 * @property {InstrumentName[]} [leads] They take the melody in turn, each time that it comes round.
 * @property {string} [counter] A second line for the strings, every other time.
 */

/**
 * @typedef {object} Theme
 * @property {number} tempo Beats a minute, with no tension.
 * @property {number} beats In a bar.
 * @property {number} [swing] How late a note halfway through a beat comes, in beats.
 * @property {Record<string, Section>} sections
 * @property {string} form The sections' names, in order. It repeats after a bar's rest.
 * @property {string} [climax] The form while the tension is 0.75 or more.
 */

/**
 * @typedef {object} Mood
 * @property {number} [tension] From 0 to 1. It quickens the tempo and brings in more parts.
 * @property {"tune" | "chords" | "nothing"} [only] To make room for the game's own sounds: softer
 *   with no drums, softer still with only long chords, or a rest.
 */

/**
 * What the module that a kit names as its `music` exports.
 * @template [V=any]
 * @typedef {object} GameMusic
 * @property {Theme} theme
 * @property {(view: V, setup: import("./types.js").Table["setup"]) => Mood} [mood] For each view as it is drawn.
 */

export {};
