/** How loud this device's sounds, voice and music are, each from 0 to 1. */

import { recall, remember } from "../toolkit/storage.js";

/** @typedef {"sound" | "voice" | "music"} Channel */

/** The window's event for a change in what may be heard. */
export const AUDIO_CHANGED = "audio-changed";

/** @type {Partial<Record<Channel, number>>} */
const kept = recall("volume", {});
// Whoever turned the sounds off before there was music does not want that either.
const levels = { sound: 0.7, voice: 1, music: kept.sound === 0 ? 0 : 0.5, ...kept };
let yielding = false;

/** @param {Channel} channel */
export function chosenVolume(channel) {
  return levels[channel];
}

/** @param {Channel} channel */
export function volume(channel) {
  return yielding ? 0 : levels[channel];
}

/**
 * @param {Channel} channel
 * @param {number} level
 */
export function setVolume(channel, level) {
  levels[channel] = level;
  remember("volume", levels);
  dispatchEvent(new Event(AUDIO_CHANGED));
}

/** @param {boolean} silent Whether a TV in the same room is making the sounds for this device. */
export function yieldToTv(silent) {
  if (silent === yielding) return;
  yielding = silent;
  dispatchEvent(new Event(AUDIO_CHANGED));
}
