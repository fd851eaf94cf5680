/** The voice. Every promise here resolves, also on a device with no voices or a stuck engine. */

import { renderSpoken } from "../toolkit/words.js";
import { volume } from "./volume.js";

const engine = /** @type {SpeechSynthesis | undefined} */ (window.speechSynthesis);
/** The voice may lag behind the game by this many sentences before the oldest is dropped. */
const BACKLOG = 2;

/** @type {{ text: string, done: () => void }[]} */
const waiting = [];
/**
 * Holds the utterance too, because some browsers collect it mid-sentence and never report its end.
 * @type {{ utterance: SpeechSynthesisUtterance, finish: () => void } | null}
 */
let speaking = null;
let last = Promise.resolve();

// iOS speaks only after it has once been asked to inside a tap.
addEventListener("click", () => engine?.speak(new SpeechSynthesisUtterance("")), {
  capture: true,
  once: true,
});

export function hasVoice() {
  return Boolean(engine?.getVoices().length);
}

/** An English voice, preferring one that needs no internet and has the user's accent. */
function bestVoice() {
  /** @param {SpeechSynthesisVoice} voice */
  const merit = (voice) =>
    4 * Number(voice.localService) +
    2 * Number(voice.default) +
    Number(voice.lang.replace("_", "-") === navigator.language);
  const english = (engine?.getVoices() ?? []).filter((voice) => voice.lang.startsWith("en"));
  return english.sort((a, b) => merit(b) - merit(a))[0];
}

function speakNext() {
  const line = speaking ? undefined : waiting.shift();
  if (!line) return;
  const utterance = new SpeechSynthesisUtterance(line.text);
  const voice = bestVoice();
  if (voice) utterance.voice = voice;
  utterance.lang = voice?.lang ?? "en";
  utterance.volume = volume("voice");
  const finish = () => {
    if (speaking?.utterance !== utterance) return;
    clearTimeout(patience);
    speaking = null;
    line.done();
    speakNext();
  };
  const patience = setTimeout(
    () => {
      engine?.cancel();
      finish();
    },
    2000 + 100 * line.text.length,
  );
  speaking = { utterance, finish };
  utterance.onend = utterance.onerror = finish;
  engine?.speak(utterance);
}

/**
 * Speaks after what is being spoken, and resolves when done.
 * @param {import("../toolkit/words.js").Line} line
 * @returns {Promise<void>}
 */
export function speak(line) {
  const text = renderSpoken(line);
  if (!text || !volume("voice") || document.hidden || !hasVoice()) {
    return Promise.resolve();
  }
  if (waiting.length >= BACKLOG) waiting.shift()?.done();
  last = new Promise((done) => waiting.push({ text, done }));
  speakNext();
  return last;
}

/** Stops at once, and forgets what was waiting. */
export function hush() {
  for (const line of waiting.splice(0)) line.done();
  if (!speaking) return;
  engine?.cancel();
  speaking?.finish();
}

/** Resolves once nothing is being spoken. */
export async function quiet() {
  while (speaking) await last;
}

// Chrome loads its voices only once they have been asked for.
engine?.getVoices();
