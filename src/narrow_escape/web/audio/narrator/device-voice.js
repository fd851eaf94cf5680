/** The device's own voice, for words that no clip holds. Where there is none, they pass in silence. */

import { baseOf, localeOf } from "../../net/language.js";
import { ENGLISH } from "../../toolkit/words.js";
import { chosenVolume } from "../volume.js";

const engine = /** @type {SpeechSynthesis | undefined} */ (window.speechSynthesis);
/** @type {Set<SpeechSynthesisUtterance>} Some browsers collect one mid-sentence, and report no end. */
const held = new Set();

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

/**
 * @param {{ text: string, code: string }} part
 * @param {AbortSignal} stop
 */
export async function sayAloud({ text, code }, stop) {
  const voice = bestVoice(code);
  // Any engine is trusted with English, whichever voices it lists.
  if (!engine || !text || !(code === ENGLISH ? engine.getVoices().length : voice)) return;
  const utterance = new SpeechSynthesisUtterance(text);
  if (voice) utterance.voice = voice;
  utterance.lang = voice?.lang ?? code;
  utterance.volume = chosenVolume("voice");
  held.add(utterance);
  await new Promise((resolve) => {
    const giveUp = () => held.has(utterance) && resolve(engine.cancel());
    setTimeout(giveUp, 2000 + 100 * text.length);
    stop.addEventListener("abort", giveUp);
    utterance.onend = utterance.onerror = resolve;
    engine.speak(utterance);
  });
  held.delete(utterance);
}
