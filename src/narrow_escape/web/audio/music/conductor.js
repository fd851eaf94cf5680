/** Keeps time: hands the band its notes a little ahead, and sets how loud they are. */

import { clamp } from "../../toolkit/motion.js";
import { seeded } from "../../toolkit/random.js";
import { Arrangement } from "./arrangement.js";
import { Band } from "./band.js";
import { INSTRUMENTS } from "./instruments.js";

/** @import { Mood, Theme } from "../../toolkit/theme.js" */
/** @import { Stroke } from "./arrangement.js" */

/** In seconds. The page may be busy for this long, less a tick, before a note is missed. */
const AHEAD = 0.7;
const TICK_MS = 200;
/** Long enough for a rest to fall silent. */
const GAP = 0.25;
const FULL = 0.068;
const GAINS = { all: 1, tune: 0.55, chords: 0.55, nothing: 0 };
const UNDER_SPEECH = 0.18;
/** Time constants, in seconds. The music comes back slowly, so that it does not pump between lines. */
const FADE = { down: 0.04, up: 0.6 };

/** @param {Stroke} stroke @param {Mood["only"]} only */
function belongs({ instrument, tune }, only) {
  if (only === "chords") return instrument === "strings" && !tune;
  return only !== "tune" || !INSTRUMENTS[instrument].drum;
}

export class Conductor {
  /** @param {BaseAudioContext} audio @param {AudioNode} output */
  constructor(audio, output) {
    this.audio = audio;
    this.fader = new GainNode(audio, { gain: 0 });
    this.fader.connect(output);
    this.gain = 0;
    /** The gain to fade to, once what was playing before `entry` has died away. */
    this.wanted = 0;
    this.entry = 0;
    this.band = new Band(audio, this.fader);
    /** @type {Map<Theme, Arrangement>} Each carries on from where it was left. */
    this.arrangements = new Map();
    /** @type {Arrangement | undefined} */
    this.playing = undefined;
    /** @type {Mood} */
    this.mood = {};
    /** @type {Stroke[]} Those of this bar that the band has yet to get, by the context's clock. */
    this.due = [];
    this.barEnd = 0;
    this.timer = 0;
    this.touch = seeded(104729);
  }

  /** @param {Theme} theme @param {Mood} mood @param {number} volume @param {boolean} underSpeech */
  play(theme, mood, volume, underSpeech) {
    if (mood.only === "nothing") return this.rest();
    const arrangement = this.arrangements.get(theme) ?? new Arrangement(theme);
    this.arrangements.set(theme, arrangement);
    this.mood = mood;
    if (arrangement !== this.playing) {
      this.rest();
      arrangement.backToPhrase();
      this.playing = arrangement;
      this.entry = this.barEnd = this.audio.currentTime + GAP;
      this.timer = setInterval(() => this.tick(), TICK_MS);
    }
    const room = Math.min(GAINS[mood.only ?? "all"], underSpeech ? UNDER_SPEECH : 1);
    this.wanted = FULL * volume * room;
    this.tick();
  }

  rest() {
    if (!this.playing) return;
    clearInterval(this.timer);
    this.playing = undefined;
    this.due = [];
    this.band.stop(this.audio.currentTime + GAP);
    this.fade(0);
  }

  /** @param {number} gain */
  fade(gain) {
    if (gain === this.gain) return;
    const pace = gain < this.gain ? FADE.down : FADE.up;
    this.fader.gain.setTargetAtTime(gain, this.audio.currentTime, pace);
    this.gain = gain;
  }

  tick() {
    if (!this.playing) return;
    const now = this.audio.currentTime;
    if (now >= this.entry) this.fade(this.wanted);
    while (this.barEnd < now + AHEAD) {
      const start = Math.max(this.barEnd, now);
      const { seconds, strokes } = this.playing.nextBar(clamp(this.mood.tension || 0));
      this.due.push(...strokes.map((stroke) => ({ ...stroke, at: start + stroke.at })));
      this.barEnd = start + seconds;
    }
    for (const stroke of this.due) {
      if (stroke.at < now || stroke.at >= now + AHEAD || !belongs(stroke, this.mood.only)) continue;
      // No player strikes twice alike.
      this.band.play({ ...stroke, force: stroke.force * (0.9 + 0.2 * this.touch()) }, stroke.at);
    }
    this.due = this.due.filter(({ at }) => at >= now + AHEAD);
  }
}
