/** Fetching the narrator's files, and playing clips one after another. */

import { fetchOrExplain } from "../../net/files.js";
import { output, softenEffects } from "../sound.js";
import { chosenVolume } from "../volume.js";

/** In seconds. A line that is cut off has faded before the next one begins. */
const [FADE, LEAD] = [0.03, 0.05];

/** @type {(code: string, file: string) => string} */
export const voiceFile = (code, file) =>
  new URL(`../../../voices/${code}/${file}`, import.meta.url).href;

/** @type {Map<string, Promise<any>>} */
const fetched = new Map();

/**
 * Only once, unless it fails.
 * @template T
 * @param {string} url
 * @param {(response: Response) => Promise<T>} read
 * @returns {Promise<T>}
 */
function fetchOnce(url, read) {
  const file = fetched.get(url) ?? fetchOrExplain(url).then(read);
  fetched.set(url, file);
  file.catch(() => fetched.delete(url));
  return file;
}

/** @type {(code: string) => Promise<import("./parts.js").Index>} */
export const fetchIndex = (code) => fetchOnce(voiceFile(code, "index.json"), (file) => file.json());

/** @param {{ clip: string, code: string }} part It is kept as MP3, a fortieth of its decoded size. */
export const fetchClip = ({ clip, code }) =>
  fetchOnce(voiceFile(code, `${clip}.mp3`), (file) => file.arrayBuffer());

/**
 * They are all timed at once, so that a busy page leaves no gap between them.
 * @param {AudioContext} audio
 * @param {(AudioBuffer | number)[]} run It has a clip. A number is a pause in milliseconds.
 * @param {AbortSignal} stop
 * @returns {Promise<void>}
 */
export function playClips(audio, run, stop) {
  const fader = new GainNode(audio, { gain: chosenVolume("voice") });
  fader.connect(output(audio));
  softenEffects(audio, true);
  let time = audio.currentTime + LEAD;
  /** @type {AudioBufferSourceNode[]} */
  const sources = [];
  for (const buffer of run) {
    if (typeof buffer === "number") time += buffer / 1000;
    else {
      const source = new AudioBufferSourceNode(audio, { buffer });
      source.connect(fader);
      source.start(time);
      sources.push(source);
      time += buffer.duration;
    }
  }
  const last = sources[sources.length - 1];
  return new Promise((resolve) => {
    const finish = () => {
      clearTimeout(patience);
      stop.removeEventListener("abort", finish);
      last.onended = null;
      softenEffects(audio, false);
      fader.gain.setTargetAtTime(0, audio.currentTime, FADE / 4);
      for (const source of sources) source.stop(audio.currentTime + FADE);
      resolve();
    };
    // A locked phone stops the sound's clock, and so reports no end.
    const patience = setTimeout(finish, 1000 * (time - audio.currentTime + 2));
    stop.addEventListener("abort", finish);
    last.onended = finish;
  });
}
