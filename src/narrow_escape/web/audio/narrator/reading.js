/** Gets a line ready to be heard, in the narrator's voice wherever that has the words. */

import { hasNarrator } from "../../net/language.js";
import { languageOf, render } from "../../toolkit/words.js";
import { fetchClip, fetchIndex, playClips } from "./clips.js";
import { sayAloud } from "./device-voice.js";
import { partsOf } from "./parts.js";

/** @import { Line, Sentence } from "../../toolkit/words.js" */
/** @typedef {(AudioBuffer | number)[] | { text: string, code: string }} Run */

/** @type {Map<string, number>} */
const said = new Map();

/** @param {string} key */
const timesSaid = (key) => said.get(key) ?? 0;

/** @param {string} key */
function countSaying(key) {
  const before = timesSaid(key);
  said.set(key, before + 1);
  return before;
}

/** @type {(sentences: Sentence[], times: (key: string) => number) => Promise<import("./parts.js").Part[]>} */
async function plan(sentences, times) {
  const codes = sentences.filter((one) => "key" in one).map(languageOf);
  const indexes = codes.filter(hasNarrator).map(async (code) => [code, await fetchIndex(code)]);
  return partsOf(sentences, Object.fromEntries(await Promise.all(indexes)), times);
}

/** @param {Line} line */
export async function fetchClips(line) {
  const parts = await plan([line].flat(), timesSaid);
  await Promise.all(parts.map((part) => "clip" in part && fetchClip(part)));
}

/** @type {(sentences: Sentence[], audio: AudioContext) => Promise<Run[]>} */
async function runsOf(sentences, audio) {
  const parts = (await plan(sentences, countSaying)).map(async (part) => {
    // Decoding uses up the bytes that it is given.
    if ("clip" in part) return audio.decodeAudioData((await fetchClip(part)).slice(0));
    return "pause" in part ? part.pause : part;
  });
  /** @type {Run[]} */
  const runs = [];
  for (const part of await Promise.all(parts)) {
    const latest = runs[runs.length - 1];
    if (typeof part === "object" && "text" in part) runs.push(part);
    else if (Array.isArray(latest)) latest.push(part);
    else if (typeof part !== "number") runs.push([part]);
  }
  return runs;
}

/**
 * If a clip cannot be had, the device's voice reads the whole line.
 * @param {Line} line
 * @param {AudioContext} audio
 * @returns {Promise<import("../speech.js").Reading>}
 */
export async function readingOf(line, audio) {
  const sentences = [line].flat();
  const runs = await runsOf(sentences, audio).catch(() =>
    sentences.map((sentence) => ({ text: render(sentence), code: languageOf(sentence) })),
  );
  return {
    milliseconds: runs.flat().reduce((/** @type {number} */ sum, part) => sum + lengthOf(part), 0),
    async play(stop) {
      for (const run of runs) {
        if (stop.aborted) return;
        await (Array.isArray(run) ? playClips(audio, run, stop) : sayAloud(run, stop));
      }
    },
  };
}

/** @param {AudioBuffer | number | { text: string }} part A device does not say how long it needs. */
function lengthOf(part) {
  if (typeof part === "number") return part;
  return "text" in part ? Infinity : 1000 * part.duration;
}
