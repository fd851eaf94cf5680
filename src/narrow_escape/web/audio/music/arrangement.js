/** Goes through a theme bar by bar, and decides who plays what as the tension changes. */

import { readTheme } from "./notation.js";

/** @import { InstrumentName, Theme } from "../../toolkit/theme.js" */

/**
 * @typedef {object} Stroke
 * @property {InstrumentName} instrument
 * @property {number} pitch
 * @property {number} at In seconds from the start of its bar.
 * @property {number} seconds
 * @property {number} force
 * @property {boolean} [tune] Whether it belongs to the melody or the counter-melody.
 */

const CLIMAX = 0.75;
/** How much faster the music is at full tension. */
const HURRY = 0.12;
/** The form changes only between phrases, which have this many bars. */
const PHRASE = 4;
/** How hard the melody is played, where the accompaniment is 1. */
const LEAD = 2.3;

export class Arrangement {
  /** @param {Theme} theme */
  constructor(theme) {
    this.theme = theme;
    this.sections = readTheme(theme);
    this.form = theme.form;
    /** @type {Record<string, number>} Where each form has got to, so that it is not always begun anew. */
    this.places = {};
    /** @type {Record<string, number>} How often each section has been heard. */
    this.heard = {};
    this.bar = 0;
  }

  /** The name of the present section, or none in the rest that follows the form. */
  get section() {
    return this.form.trim().split(/\s+/)[this.places[this.form] ?? 0];
  }

  /** After a rest, the music comes in at the start of a phrase. */
  backToPhrase() {
    this.bar -= this.bar % PHRASE;
  }

  endSection() {
    const { section, form } = this;
    if (section) this.heard[section] = (this.heard[section] ?? 0) + 1;
    this.places[form] = section ? (this.places[form] ?? 0) + 1 : 0;
    this.bar = 0;
  }

  /** @param {number} tension @returns {{ seconds: number, strokes: Stroke[] }} */
  nextBar(tension) {
    const { tempo, beats, swing = 0, form, climax = form } = this.theme;
    const wanted = tension >= CLIMAX ? climax : form;
    if (wanted !== this.form && this.bar % PHRASE === 0) {
      if (this.bar) this.endSection();
      this.form = wanted;
    }
    const beat = 60 / tempo / (1 + HURRY * tension);
    /** @param {number} at */
    const swung = (at) => beat * (at % 1 === 0.5 ? at + swing : at);
    const strokes = this.notes(tension).map(({ instrument, pitch, tune, ...note }) => ({
      instrument,
      pitch,
      tune,
      at: swung(note.at),
      seconds: swung(note.at + note.beats) - swung(note.at),
      force: note.force * (note.at === 0 ? 1 : note.at % 1 ? 0.8 : 0.9),
    }));
    this.bar += 1;
    if (this.bar >= (this.sections[this.section]?.length ?? 1)) this.endSection();
    return { seconds: beats * beat, strokes };
  }

  /**
   * @param {number} tension
   * @returns {(import("./notation.js").Note & Pick<Stroke, "instrument" | "tune">)[]}
   */
  notes(tension) {
    const { section } = this;
    if (!section) return [];
    const { melody, counter, parts } = this.sections[section][this.bar];
    const { leads = ["flute"] } = this.theme.sections[section];
    const time = this.heard[section] ?? 0;
    /** @param {typeof melody} line @param {InstrumentName} instrument @param {number} force */
    const playedBy = (line, instrument, force) =>
      line.map((note) => ({ ...note, instrument, force, tune: true }));
    return [
      ...playedBy(melody, leads[time % leads.length], LEAD),
      ...playedBy(time % 2 ? counter : [], "strings", LEAD),
      ...parts.filter(({ leastTension }) => tension >= leastTension),
    ];
  }
}
