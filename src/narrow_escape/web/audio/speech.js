/** The voice: one line at a time. Every promise here resolves, also where nothing can be heard. */

import { baseOf, hasNarrator } from "../net/language.js";
import { language, render, renderSpoken } from "../toolkit/words.js";
import { duckMusic } from "./music.js";
import { wokenAudio } from "./sound.js";
import { chosenVolume, volume } from "./volume.js";

/** @import { Line } from "../toolkit/words.js" */
/** @typedef {{ milliseconds: number, play: (stop: AbortSignal) => Promise<unknown> }} Reading */

const engine = /** @type {SpeechSynthesis | undefined} */ (window.speechSynthesis);
/** The voice may lag behind the game by this many lines before the oldest is dropped. */
const BACKLOG = 2;
/** A line whose clips have not come this long after its turn is dropped. */
const PATIENCE_MS = 4000;
/** News waits this long for a line to end, sooner than cut it off. */
const GRACE_MS = 1100;

/** @type {{ reading: Promise<Reading | void>, heard: Promise<void>, done: () => void }[]} */
const waiting = [];
/** @type {{ stop: AbortController, heard: Promise<void>, ends: number } | null} */
let speaking = null;
let resting = false;
let refused = false;

// iOS speaks only after it has once been asked to inside a tap.
addEventListener("click", () => engine?.speak(new SpeechSynthesisUtterance("")), {
  capture: true,
  once: true,
});
document.addEventListener("visibilitychange", () => document.hidden && hush());

export function hasVoice() {
  const code = language();
  return (
    hasNarrator(code) || !!engine?.getVoices().some(({ lang }) => baseOf(lang) === baseOf(code))
  );
}

/** @param {Line} line About how long the narrator takes, for a device that is not playing it. */
export function listeningTime(line) {
  return 58 * render(line).length;
}

/** @type {(milliseconds: number) => Promise<void>} */
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** The narrator is fetched only once it can be heard. */
async function narrator() {
  const audio = await wokenAudio();
  return audio && { audio, ...(await import("./narrator/reading.js")) };
}

/** @type {(line: Line, aloud: boolean) => Promise<Reading | undefined>} */
async function prepare(line, aloud) {
  refused = false;
  if (!aloud) {
    // A device beside a TV keeps the TV's time, so that it starts no clock in mid-sentence.
    const milliseconds = listeningTime(line);
    return { milliseconds, play: () => pause(milliseconds) };
  }
  const found = await narrator();
  refused = !found;
  return found?.readingOf(line, found.audio);
}

async function speakNext() {
  const line = speaking ? undefined : waiting.shift();
  if (!line) return;
  speaking = { stop: new AbortController(), heard: line.heard, ends: Infinity };
  const { signal } = speaking.stop;
  const stopped = new Promise((resolve) => signal.addEventListener("abort", () => resolve(null)));
  const reading = await Promise.race([stopped, line.reading, pause(PATIENCE_MS)]);
  if (reading && !signal.aborted) {
    speaking.ends = performance.now() + reading.milliseconds;
    await Promise.race([stopped, reading.play(signal).catch(console.error)]);
  }
  speaking = null;
  line.done();
  speakNext();
}

/**
 * Speaks after what is being spoken, and resolves when done.
 * @param {Line} line
 * @returns {Promise<void>}
 */
export function speak(line) {
  return resting ? Promise.resolve() : enqueue(line, volume("voice") > 0);
}

/** @param {Line} line A tap here asked for it, so it is heard at once, even beside a TV or in a pause. */
export function speakNow(line) {
  hush();
  return enqueue(line, true);
}

/** @type {(line: Line, aloud: boolean) => Promise<void>} */
function enqueue(line, aloud) {
  if (!renderSpoken(line) || !chosenVolume("voice") || document.hidden) return Promise.resolve();
  while (waiting.length >= BACKLOG) waiting.shift()?.done();
  let done = () => {};
  /** @type {Promise<void>} */
  const heard = new Promise((resolve) => {
    done = resolve;
  });
  waiting.push({ reading: prepare(line, aloud).catch(console.warn), heard, done });
  duckMusic(heard);
  speakNext();
  return heard;
}

/** @param {Line} line Which is about to be spoken, and must not wait for the network then. */
export function fetchAhead(line) {
  if (!volume("voice")) return;
  narrator()
    .then((found) => found?.fetchClips(line))
    .catch(console.warn);
}

/** Makes way for news: forgets what was waiting, and stops unless the line is nearly over. */
export function interrupt() {
  for (const line of waiting.splice(0)) line.done();
  if (speaking && speaking.ends - performance.now() > GRACE_MS) speaking.stop.abort();
}

/** Stops at once, and forgets what was waiting. */
export function hush() {
  interrupt();
  speaking?.stop.abort();
}

/** @param {boolean} paused While a game is, `speak` says nothing. */
export function restVoice(paused) {
  if (paused && !resting) hush();
  resting = paused;
}

/** Whether the last line was lost, since the browser allowed no sound before a touch. */
export const wasRefused = () => refused;

export const isSpeaking = () => speaking !== null;

/** Resolves once nothing is being spoken. */
export async function quiet() {
  while (speaking) await speaking.heard;
}

// Chrome loads its voices only once they have been asked for.
engine?.getVoices();
