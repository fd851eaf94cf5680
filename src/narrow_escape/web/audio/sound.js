/** Sound effects, synthesised so that there is nothing to download. */

import { tune } from "../toolkit/cues.js";
import { AUDIO_CHANGED, volume } from "./volume.js";

/** @typedef {import("../toolkit/types.js").Sound} Sound */

const SILENT = 0.0001;
const WAKING_MS = 700;
const UNDER_SPEECH = 0.35;
/** Levels up to the knee pass untouched, and those up to `range` are bent under the ceiling. */
const LIMIT = { knee: 0.5, ceiling: 0.7, range: 4 };
/** @type {AudioContext | null} */
let context = null;
/** @type {AudioBuffer | null} */
let hiss = null;
/** @type {GainNode | null} */
let limiter = null;
/** @type {GainNode | null} */
let effects = null;
/** @type {Promise<unknown> | undefined} */
let waking;

/** Browsers start sound only inside a tap or a key press, and phones stop it again when locked. */
function wake() {
  if (!window.AudioContext) return;
  // Otherwise an iPhone's silent switch mutes the effects, though not the voice.
  const { audioSession } = /** @type {{ audioSession?: { type: string } }} */ (navigator);
  if (audioSession) audioSession.type = "playback";
  if (!context) {
    const announce = () => dispatchEvent(new Event(AUDIO_CHANGED));
    context = new AudioContext();
    context.onstatechange = announce;
    announce();
  }
  if (context.state === "running") return;
  // Where sound is not allowed yet, resuming neither succeeds nor fails.
  const refused = new Promise((resolve) => setTimeout(resolve, WAKING_MS));
  waking = Promise.race([context.resume().catch(() => {}), refused]);
}
for (const gesture of ["pointerup", "touchend", "keydown"]) addEventListener(gesture, wake, true);

/** There is none until the browser allows sound. */
export function runningAudio() {
  return context?.state === "running" ? context : null;
}

/** The same once it has had time to start, which a tap on the page before may be enough for. */
export async function wokenAudio() {
  if (!context) wake();
  await waking;
  return runningAudio();
}

/**
 * The way to the loudspeaker. It rounds off the peaks of sounds that pile up, which would crackle.
 * @param {BaseAudioContext} audio
 */
export function output(audio) {
  if (limiter) return limiter;
  const { knee, ceiling, range } = LIMIT;
  const curve = Float32Array.from({ length: 2001 }, (_, index) => {
    const level = range * (index / 1000 - 1);
    const over = Math.max(Math.abs(level) - knee, 0) / (ceiling - knee);
    return over ? Math.sign(level) * (knee + (ceiling - knee) * Math.tanh(over)) : level;
  });
  limiter = audio.createGain();
  limiter.gain.value = 1 / range;
  limiter.connect(new WaveShaperNode(audio, { curve })).connect(audio.destination);
  return limiter;
}

/** @param {BaseAudioContext} audio */
function effectsFader(audio) {
  if (effects) return effects;
  effects = audio.createGain();
  effects.connect(output(audio));
  return effects;
}

/** @type {(audio: BaseAudioContext, underSpeech: boolean) => void} A roar would drown the words. */
export function softenEffects(audio, underSpeech) {
  const [level, seconds] = underSpeech ? [UNDER_SPEECH, 0.02] : [1, 0.15];
  effectsFader(audio).gain.setTargetAtTime(level, audio.currentTime, seconds);
}

/** @returns {MediaStreamTrack | undefined} Endless silence. Ask for it inside a tap. */
export function silentTrack() {
  wake();
  if (!context?.createConstantSource) return;
  const source = context.createConstantSource();
  const recorder = context.createMediaStreamDestination();
  source.offset.value = 0;
  source.connect(recorder);
  source.start();
  return recorder.stream.getAudioTracks()[0];
}

/**
 * Plays a source through a quick attack and a decay, while its pitch glides.
 * @param {{ from: number, to?: number, seconds: number, after?: number, volume?: number }} shape
 * @param {(audio: AudioContext) => [AudioScheduledSourceNode, AudioNode, AudioParam]} build
 *   The source, the last node of its chain, and the frequency to glide.
 */
function voice({ from, to = from, seconds, after = 0, volume: level = 0.3 }, build) {
  const peak = level * volume("sound");
  if (context?.state !== "running" || peak <= SILENT) return;
  const start = context.currentTime + after;
  const end = start + seconds;
  const [source, last, pitch] = build(context);
  pitch.setValueAtTime(Math.max(from, 1), start);
  pitch.exponentialRampToValueAtTime(Math.max(to, 1), end);
  const envelope = context.createGain();
  envelope.gain.setValueAtTime(SILENT, start);
  envelope.gain.exponentialRampToValueAtTime(peak, start + Math.min(0.012, seconds / 4));
  envelope.gain.exponentialRampToValueAtTime(peak / 3, start + seconds * 0.6);
  envelope.gain.exponentialRampToValueAtTime(SILENT, end);
  last.connect(envelope).connect(effectsFader(context));
  source.start(start);
  source.stop(end);
}

/** @type {Sound["tone"]} */
function tone(shape) {
  voice(shape, (audio) => {
    const oscillator = audio.createOscillator();
    oscillator.type = shape.wave ?? "triangle";
    return [oscillator, oscillator, oscillator.frequency];
  });
}

/** @type {Sound["noise"]} */
function noise(shape) {
  voice(shape, (audio) => {
    if (!hiss) {
      hiss = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
      hiss.getChannelData(0).set(Float32Array.from(hiss.getChannelData(0), whiteNoise));
    }
    const source = audio.createBufferSource();
    source.buffer = hiss;
    source.loop = true;
    const filter = audio.createBiquadFilter();
    filter.type = shape.filter ?? "bandpass";
    return [source, source.connect(filter), filter.frequency];
  });
}

function whiteNoise() {
  return Math.random() * 2 - 1;
}

/** @type {Record<Parameters<Sound["play"]>[0], () => void>} */
const EFFECTS = {
  tap: () => tone({ from: 520, to: 660, seconds: 0.06, wave: "sine", volume: 0.2 }),
  pick: () => tone({ from: 440, to: 880, seconds: 0.1, wave: "sine" }),
  drop: () => tone({ from: 300, to: 120, seconds: 0.12, wave: "sine", volume: 0.45 }),
  refuse: () => tune(sound, [196, 165], 0.08),
  dice() {
    for (const after of [0, 0.07, 0.16, 0.27, 0.41]) {
      noise({ from: 1400 + Math.random() * 1400, seconds: 0.05, after, volume: 0.7 });
    }
  },
  flip: () => noise({ from: 700, to: 3600, seconds: 0.16, volume: 0.4 }),
  good: () => tune(sound, [523, 659, 784, 1047], 0.08),
  bad: () => tone({ from: 300, to: 110, seconds: 0.45, wave: "sawtooth", volume: 0.16 }),
  tick: () => tone({ from: 1200, seconds: 0.035, wave: "square", volume: 0.08 }),
  win: () => tune(sound, [392, 523, 659, 784, 659, 784, 1047], 0.14),
  lose: () => tune(sound, [392, 370, 349, 262], 0.26),
};

/** @type {Sound} */
export const sound = { play: (name) => EFFECTS[name](), tone, noise };
