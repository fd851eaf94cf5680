/** Reads a theme's text into bars of notes. `toolkit/theme.js` describes the notation. */

import { INSTRUMENTS } from "./instruments.js";

/** @import { InstrumentName, Part, Section, Theme } from "../../toolkit/theme.js" */

/** @typedef {{ sign: string, at: number, beats: number }} Mark `at` counts beats from its bar's start. */
/** @typedef {{ bass: number, root: number, steps: number[] }} Chord Semitones: from C, and from the root. */
/** @typedef {{ at: number, beats: number, pitch: number, force: number }} Note Middle C is pitch 60. */
/** @typedef {Note & { instrument: InstrumentName, leastTension: number }} PartNote */

/**
 * @typedef {object} Bar
 * @property {(Mark & Chord)[]} chords
 * @property {Note[]} melody
 * @property {Note[]} counter
 * @property {PartNote[]} parts
 */

const OCTAVE = 12;
/** @type {Record<string, number[]>} */
const CHORDS = {
  "": [0, 4, 7],
  m: [0, 3, 7],
  7: [0, 4, 7, 10],
  m7: [0, 3, 7, 10],
  sus4: [0, 5, 7],
};

/** @param {string} name Such as `F#`. */
function semitone([letter, accidental]) {
  return "C D EF G A B".indexOf(letter) + Number(accidental === "#") - Number(accidental === "b");
}

/** @param {string} sign */
function readPitch(sign) {
  const [, name, octave] = /^([A-G][#b]?)(\d)$/.exec(sign) ?? [];
  if (!name) throw new Error(`"${sign}" is not a note, such as F#4`);
  return semitone(name) + OCTAVE * (Number(octave) + 1);
}

/** @param {string} sign @returns {Chord} */
function readChord(sign) {
  const [, root, kind, bass = root] = /^([A-G][#b]?)(\w*)(?:\/([A-G][#b]?))?$/.exec(sign) ?? [];
  if (!Array.isArray(CHORDS[kind])) throw new Error(`"${sign}" is not a chord, such as Am or D7/A`);
  return { root: semitone(root), bass: semitone(bass), steps: CHORDS[kind] };
}

/** @param {string} line @param {number} beats @returns {Mark[][]} */
function readLine(line, beats) {
  /** @type {Mark | undefined} */
  let held;
  return line.split("|").map((bar) => {
    const signs = bar.trim().split(/\s+/);
    if (signs.length % beats && beats % signs.length) {
      throw new Error(`"${bar.trim()}" does not share out a bar of ${beats} beats`);
    }
    const step = beats / signs.length;
    return signs.flatMap((sign, index) => {
      if (sign === "-") {
        if (held) held.beats += step;
        return [];
      }
      held = sign === "." ? undefined : { sign, at: index * step, beats: step };
      return held ?? [];
    });
  });
}

/** The first such note at or above `low`. @param {number} note @param {number} low */
function above(note, low) {
  return low + ((((note - low) % OCTAVE) + OCTAVE) % OCTAVE);
}

/**
 * Every chord is folded into the same octave, so that each voice moves to its nearest note.
 * @param {string} sign @param {Chord} chord @param {number} low
 */
function pitchesOf(sign, { root, bass, steps }, low) {
  const voices = steps.map((step) => above(root + step, low)).sort((a, b) => a - b);
  const lowest = above(bass, low);
  const pitches = {
    1: [lowest],
    3: [above(root + steps[1], low)],
    5: [above(root + steps[2], low)],
    8: [lowest + OCTAVE],
    a: [voices[0]],
    b: [voices[1]],
    c: [voices[2]],
    d: [voices[3] ?? voices[0] + OCTAVE],
    x: voices,
    o: voices,
  }[sign];
  if (!Array.isArray(pitches)) throw new Error(`"${sign}" is not one of 1 3 5 8 a b c d x o`);
  return pitches;
}

/** @param {InstrumentName} name */
function instrumentCalled(name) {
  if (!INSTRUMENTS[name]?.layers) throw new Error(`there is no instrument "${name}"`);
  return INSTRUMENTS[name];
}

/**
 * A note that is held through a change of chord changes with it.
 * @param {Part} part @param {number} index The bar's. @param {Bar["chords"]} chords @param {number} beats
 * @returns {PartNote[]}
 */
function accompany([instrument, pattern, leastTension = 0], index, chords, beats) {
  const { low, drum } = instrumentCalled(instrument);
  const bars = readLine(pattern, beats);
  return bars[index % bars.length].flatMap(({ sign, ...mark }) => {
    const note = { ...mark, instrument, leastTension, force: sign === "o" ? 0.55 : 1 };
    if (drum) return { ...note, pitch: low };
    return chords.flatMap((chord) => {
      const at = Math.max(mark.at, chord.at);
      const length = Math.min(mark.at + mark.beats, chord.at + chord.beats) - at;
      if (length < 0.01) return [];
      return pitchesOf(sign, chord, low).map((pitch) => ({ ...note, at, beats: length, pitch }));
    });
  });
}

/** @param {Section} section @param {number} beats @returns {Bar[]} */
function readSection({ chords, melody, counter, parts, leads = [] }, beats) {
  const harmony = readLine(chords, beats);
  leads.forEach(instrumentCalled);
  const [tune, second] = [melody, counter].map((line) => {
    const bars = line ? readLine(line, beats) : harmony.map(() => []);
    if (bars.length !== harmony.length) {
      throw new Error(`${bars.length} bars of notes go with ${harmony.length} of chords`);
    }
    return bars.map((bar) =>
      bar.map(({ sign, ...mark }) => ({ ...mark, pitch: readPitch(sign), force: 1 })),
    );
  });
  return harmony.map((marks, index) => {
    const chords = marks.map((mark) => ({ ...mark, ...readChord(mark.sign) }));
    return {
      chords,
      melody: tune[index],
      counter: second[index],
      parts: parts.flatMap((part) => accompany(part, index, chords, beats)),
    };
  });
}

/**
 * Throws an error that names the section and the fault.
 * @param {Theme} theme
 * @returns {Record<string, Bar[]>} By section.
 */
export function readTheme({ sections, beats, form, climax = form }) {
  const names = new Set(`${form} ${climax}`.trim().split(/\s+/));
  return Object.fromEntries(
    [...names].map((name) => {
      try {
        if (!sections[name]) throw new Error("the form names it, but it is not there");
        return [name, readSection(sections[name], beats)];
      } catch (error) {
        throw new Error(`The music's section "${name}": ${/** @type {Error} */ (error).message}.`);
      }
    }),
  );
}
