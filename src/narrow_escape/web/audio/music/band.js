/** Sounds the instruments' notes in a small hall. */

import { seeded } from "../../toolkit/random.js";
import { INSTRUMENTS } from "./instruments.js";

/** @import { Instrument, Layer } from "./instruments.js" */

const ECHO = { seconds: 1.2, gain: 0.4, hertz: 3200 };
const VIBRATO = { hertz: 5.2, cents: 9 };
/** A decay has fallen by 52 dB after this many of its lengths. */
const DIED_AWAY = 6;

/**
 * @param {BaseAudioContext} audio
 * @param {number} channels
 * @param {(part: number) => number} envelope From 0 at the start to 1 at the end.
 */
function noise(audio, channels, envelope) {
  const length = Math.round(ECHO.seconds * audio.sampleRate);
  const buffer = audio.createBuffer(channels, length, audio.sampleRate);
  const next = seeded(7919);
  for (let channel = 0; channel < channels; channel += 1) {
    const samples = buffer.getChannelData(channel);
    for (let at = 0; at < length; at += 1) samples[at] = (2 * next() - 1) * envelope(at / length);
  }
  return buffer;
}

export class Band {
  /** @param {BaseAudioContext} audio @param {AudioNode} output */
  constructor(audio, output) {
    this.audio = audio;
    this.output = output;
    this.hiss = noise(audio, 1, () => 1);
    this.hall = new BiquadFilterNode(audio, {
      frequency: ECHO.hertz,
      channelCount: 1,
      channelCountMode: "explicit",
    });
    this.hall
      .connect(new ConvolverNode(audio, { buffer: noise(audio, 2, (part) => (1 - part) ** 4) }))
      .connect(new GainNode(audio, { gain: ECHO.gain }))
      .connect(output);
    /** @type {Map<Instrument, AudioNode>} */
    this.seats = new Map();
    /** @type {Map<number[], PeriodicWave>} */
    this.waves = new Map();
    /** @type {Set<AudioScheduledSourceNode>} */
    this.sounding = new Set();
  }

  /** @param {number} time When every note is cut off, also those that have yet to begin. */
  stop(time) {
    for (const source of this.sounding) source.stop(time);
  }

  /** @param {import("./arrangement.js").Stroke} stroke @param {number} start By the context's clock. */
  play({ instrument: name, pitch, seconds, force }, start) {
    const instrument = INSTRUMENTS[name];
    const hertz = 440 * 2 ** ((pitch - 69) / 12);
    const { release } = instrument;
    for (const layer of instrument.layers) {
      const { attack = 0.004, decay = Infinity } = layer;
      const letGo = start + Math.max(seconds, attack);
      const end = Math.min(start + attack + DIED_AWAY * decay, letGo + DIED_AWAY * release);
      const envelope = new GainNode(this.audio, { gain: 0 });
      envelope.gain.setValueAtTime(0, start);
      envelope.gain.linearRampToValueAtTime(layer.gain * force, start + attack);
      if (layer.decay) envelope.gain.setTargetAtTime(0, start + attack, decay);
      if (release < decay) envelope.gain.setTargetAtTime(0, letGo, release);
      const frequency = hertz * (layer.ratio ?? 1);
      const [source, last] = layer.breath
        ? this.breath(layer.breath, frequency, start)
        : this.tone(layer, frequency, start, end);
      last.connect(envelope).connect(this.seatOf(instrument));
      source.stop(end);
      this.sounding.add(source);
      source.onended = () => {
        this.sounding.delete(source);
        envelope.disconnect();
      };
    }
  }

  /**
   * @param {number} Q @param {number} frequency @param {number} start
   * @returns {[AudioScheduledSourceNode, AudioNode]} The source, and the last node of its chain.
   */
  breath(Q, frequency, start) {
    const { audio, hiss } = this;
    const source = new AudioBufferSourceNode(audio, { buffer: hiss, loop: true });
    source.start(start, start % hiss.duration);
    return [
      source,
      source.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency, Q })),
    ];
  }

  /**
   * @param {Layer} layer @param {number} frequency @param {number} start @param {number} end
   * @returns {[AudioScheduledSourceNode, AudioNode]}
   */
  tone({ harmonics, bend, vibrato }, frequency, start, end) {
    const source = new OscillatorNode(this.audio, { frequency });
    if (harmonics) source.setPeriodicWave(this.waveOf(harmonics));
    if (bend) {
      source.frequency.setValueAtTime(frequency * bend, start);
      source.frequency.setTargetAtTime(frequency, start, 0.025);
    }
    if (vibrato) {
      const wobble = new OscillatorNode(this.audio, { frequency: VIBRATO.hertz });
      wobble.connect(new GainNode(this.audio, { gain: VIBRATO.cents })).connect(source.detune);
      wobble.start(start + 0.2);
      wobble.stop(end);
    }
    source.start(start);
    return [source, source];
  }

  /** @param {number[]} harmonics */
  waveOf(harmonics) {
    let wave = this.waves.get(harmonics);
    if (!wave) {
      const imag = Float32Array.of(0, ...harmonics);
      wave = this.audio.createPeriodicWave(new Float32Array(imag.length), imag);
      this.waves.set(harmonics, wave);
    }
    return wave;
  }

  /** @param {Instrument} instrument */
  seatOf(instrument) {
    let seat = this.seats.get(instrument);
    if (!seat) {
      seat = new StereoPannerNode(this.audio, { pan: instrument.pan });
      seat.connect(this.output);
      if (!instrument.dry) seat.connect(this.hall);
      this.seats.set(instrument, seat);
    }
    return seat;
  }
}
