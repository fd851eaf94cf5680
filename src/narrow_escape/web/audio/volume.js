/** How loud this device's sounds and voice are, each from 0 to 1. */

import { recall, remember } from "../toolkit/storage.js";

/** @typedef {"sound" | "voice"} Channel */

const levels = { sound: 0.7, voice: 1, ...recall("volume", {}) };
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
}

/** @param {boolean} silent Whether a TV in the same room is making the sounds for this device. */
export function yieldToTv(silent) {
  yielding = silent;
}
