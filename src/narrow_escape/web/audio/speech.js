/** The voice. Every promise here resolves, also on a device with no voices or a stuck engine. */

import { baseOf, localeOf } from "../net/language.js";
import { ENGLISH, language, languageOf, renderSpoken } from "../toolkit/words.js";
import { duckMusic } from "./music.js";
import { volume } from "./volume.js";

const engine = /** @type {SpeechSynthesis | undefined} */ (window.speechSynthesis);
/** The voice may lag behind the game by this many sentences before the oldest is dropped. */
const BACKLOG = 2;

/** @type {{ text: string, code: string, done: () => void }[]} */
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

/** @param {string} code Any engine is trusted with English, whichever voices it lists. */
export function hasVoice(code = language()) {
  return Boolean(code === ENGLISH ? engine?.getVoices().length : bestVoice(code));
}

/** @param {string} code Of its voices, one that needs no internet and has the user's accent. */
function bestVoice(code) {
  /** @param {SpeechSynthesisVoice} voice */
  const merit = (voice) =>
    4 * Number(voice.localService) +
    2 * Number(voice.default) +
    Number(voice.lang.replace("_", "-") === localeOf(code));
  const voices = (engine?.getVoices() ?? []).filter(({ lang }) => baseOf(lang) === baseOf(code));
  return voices.sort((a, b) => merit(b) - merit(a))[0];
}

function speakNext() {
  const line = speaking ? undefined : waiting.shift();
  if (!line) return;
  const utterance = new SpeechSynthesisUtterance(line.text);
  const voice = bestVoice(line.code);
  if (voice) utterance.voice = voice;
  utterance.lang = voice?.lang ?? line.code;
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
  const parts = partsOf(line).filter(({ text, code }) => text && hasVoice(code));
  if (!parts.length || !volume("voice") || document.hidden) return Promise.resolve();
  while (waiting.length >= BACKLOG) waiting.shift()?.done();
  for (const part of parts) last = new Promise((done) => waiting.push({ ...part, done }));
  duckMusic(last);
  speakNext();
  return last;
}

/** @param {import("../toolkit/words.js").Line} line What has no translation is a part of its own. */
function partsOf(line) {
  /** @type {{ code: string, sentences: import("../toolkit/words.js").Sentence[] }[]} */
  const runs = [];
  for (const sentence of [line].flat()) {
    const code = languageOf(sentence);
    if (runs[runs.length - 1]?.code !== code) runs.push({ code, sentences: [] });
    runs[runs.length - 1].sentences.push(sentence);
  }
  return runs.map(({ code, sentences }) => ({ code, text: renderSpoken(sentences) }));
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
