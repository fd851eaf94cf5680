/**
 * The instruments. Each is a few layers, and its bright ones die sooner or swell later than its
 * mellow ones, as in the real thing.
 */

/**
 * @typedef {object} Layer
 * @property {number} gain
 * @property {number[]} [harmonics] The strength of each, from the first. A sine if there are none.
 * @property {number} [breath] Noise in place of a tone, in a band with this Q.
 * @property {number} [ratio] Its frequency, over the note's.
 * @property {number} [attack] In seconds.
 * @property {number} [decay] The seconds in which it falls to a third. With none it is sustained.
 * @property {number} [bend] It begins at this many times its frequency, as a drum's skin does.
 * @property {boolean} [vibrato]
 */

/**
 * @typedef {object} Instrument
 * @property {Layer[]} layers
 * @property {number} low The bottom of its range in an accompaniment, or a drum's pitch.
 * @property {number} release How long it rings on after its note, measured like a decay.
 * @property {number} pan From -1 on the left to 1 on the right.
 * @property {boolean} [drum]
 * @property {boolean} [dry] Whether it is kept out of the echo, which low notes would muddy.
 */

const BOWED = [1, 0.45, 0.28, 0.14, 0.08, 0.04, 0.02];

/** @type {Record<import("../../toolkit/theme.js").InstrumentName, Instrument>} */
export const INSTRUMENTS = {
  flute: {
    low: 67,
    release: 0.05,
    pan: 0.1,
    layers: [
      { gain: 0.5, harmonics: [1, 0.3, 0.12, 0.03], attack: 0.05, decay: 3, vibrato: true },
      { gain: 0.25, breath: 5, ratio: 2, attack: 0.02, decay: 0.12 },
    ],
  },
  pipes: {
    low: 64,
    release: 0.06,
    pan: -0.1,
    layers: [
      {
        gain: 0.62,
        harmonics: [1, 0.03, 0.2, 0.01, 0.05],
        attack: 0.03,
        decay: 1.2,
        vibrato: true,
      },
      { gain: 0.5, breath: 4, ratio: 3, attack: 0.01, decay: 0.07 },
    ],
  },
  horn: {
    low: 55,
    release: 0.05,
    pan: -0.15,
    layers: [
      { gain: 0.48, harmonics: [1, 0.5, 0.16], attack: 0.03, decay: 2.5 },
      { gain: 0.22, harmonics: [0, 0.5, 1, 0.7, 0.4, 0.2, 0.1], attack: 0.08, decay: 0.6 },
    ],
  },
  marimba: {
    low: 55,
    release: 0.25,
    pan: 0.2,
    layers: [
      { gain: 1, decay: 0.32 },
      { gain: 0.28, ratio: 4, decay: 0.06 },
    ],
  },
  kalimba: {
    low: 57,
    release: 0.2,
    pan: 0.3,
    layers: [
      { gain: 0.85, harmonics: [1, 0.14, 0.05], decay: 0.42 },
      { gain: 0.14, ratio: 5.9, decay: 0.03 },
    ],
  },
  bells: {
    low: 72,
    release: 0.3,
    pan: 0.25,
    layers: [
      { gain: 0.65, decay: 0.65 },
      { gain: 0.16, harmonics: [0, 1, 0.25, 0.6], decay: 0.2 },
    ],
  },
  harp: {
    low: 57,
    release: 0.2,
    pan: -0.35,
    layers: [
      { gain: 0.62, harmonics: [1, 0.35, 0.1], decay: 0.55 },
      { gain: 0.28, harmonics: [0, 1, 0.9, 0.55, 0.3, 0.2, 0.1, 0.05], decay: 0.11 },
    ],
  },
  strings: {
    low: 55,
    release: 0.12,
    pan: 0.35,
    layers: [
      { gain: 0.15, harmonics: BOWED, ratio: 0.9985, attack: 0.22 },
      { gain: 0.09, harmonics: BOWED, ratio: 1.0025, attack: 0.35, vibrato: true },
    ],
  },
  // A phone cannot play its lowest harmonic, and the ear infers that from the others.
  bass: {
    low: 38,
    release: 0.05,
    pan: 0,
    dry: true,
    layers: [
      { gain: 1.15, harmonics: [1, 0.55, 0.25, 0.1], attack: 0.012, decay: 0.8 },
      { gain: 0.35, harmonics: [0, 0.5, 1, 0.8, 0.5, 0.3, 0.15], decay: 0.13 },
    ],
  },
  drum: {
    low: 41,
    release: 0.1,
    pan: 0,
    drum: true,
    dry: true,
    layers: [
      { gain: 1.2, bend: 1.9, decay: 0.1 },
      { gain: 1.2, breath: 1.2, ratio: 5, decay: 0.025 },
    ],
  },
  bongo: {
    low: 61,
    release: 0.06,
    pan: -0.4,
    drum: true,
    layers: [
      { gain: 0.7, bend: 1.3, decay: 0.045 },
      { gain: 0.6, breath: 1.5, ratio: 4, decay: 0.015 },
    ],
  },
  block: {
    low: 81,
    release: 0.03,
    pan: -0.45,
    drum: true,
    layers: [
      { gain: 0.45, bend: 1.08, decay: 0.02 },
      { gain: 0.15, ratio: 2.3, decay: 0.01 },
    ],
  },
  shaker: {
    low: 114,
    release: 0.03,
    pan: 0.45,
    drum: true,
    layers: [{ gain: 0.26, breath: 1.6, attack: 0.015, decay: 0.028 }],
  },
  brush: {
    low: 98,
    release: 0.06,
    pan: 0.15,
    drum: true,
    layers: [{ gain: 0.5, breath: 0.8, decay: 0.05 }],
  },
};
