/** Sound and speech for where there is no table to lend them, or no room for words in the bar. */

export { sound } from "../audio/sound.js";
export { fetchAhead, hush, speak, speakNow } from "../audio/speech.js";
