/** This device's secret, and what it keeps for each room that it has been in. */

import { recall, remember } from "../toolkit/storage.js";

/**
 * @typedef {object} Pass
 * @property {string[]} keys
 * @property {string} [invite]
 * @property {boolean} [tv] Whether this screen speaks for the devices beside it.
 */

const ROOMS_KEPT = 20;

/** @param {number} bytes */
export function randomText(bytes) {
  const values = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(values, (value) => value.toString(16).padStart(2, "0")).join("");
}

export function deviceSecret() {
  const secret = recall("device", "") || randomText(16);
  remember("device", secret);
  return secret;
}

/** @returns {(Pass & { code: string })[]} The latest first. */
export function passes() {
  return recall("rooms", []);
}

/** @type {(code: string) => Pass} */
export function passFor(code) {
  return passes().find((pass) => pass.code === code) ?? { keys: [] };
}

/**
 * @param {string} code
 * @param {Partial<Pass>} change
 */
export function keepPass(code, change) {
  const others = passes().filter((pass) => pass.code !== code);
  remember("rooms", [{ ...passFor(code), ...change, code }, ...others].slice(0, ROOMS_KEPT));
}
