/** Which music this page should play, and whether it may. The music itself is fetched only when it may. */

import { runningAudio } from "./sound.js";
import { AUDIO_CHANGED, volume } from "./volume.js";

/** @import { State, Table } from "../toolkit/types.js" */

export const HOME_THEME = new URL("./music/home-theme.js", import.meta.url).href;

/** @type {string | null} */
let chosen = null;
/** @type {{ state: State, setup: Table["setup"] } | null} */
let play = null;
let voices = 0;
/** @type {Promise<import("./music/player.js").Player | void> | undefined} */
let player;

async function update() {
  const audio = runningAudio();
  const fits = chosen === HOME_THEME || play?.state.status === "playing";
  const module = audio && fits && !document.hidden && volume("music") ? chosen : null;
  if (audio && module) {
    player ??= import("./music/player.js")
      .then(({ Player }) => new Player(audio))
      .catch(console.error);
  }
  const wish = module ? { module, play, volume: volume("music"), underSpeech: voices > 0 } : null;
  (await player)?.follow(wish);
}
addEventListener(AUDIO_CHANGED, update);
document.addEventListener("visibilitychange", update);

/** @param {string | null} module Its address. A game's is heard only while its page shows play. */
export function chooseMusic(module) {
  chosen = module;
  update();
}

/** @param {typeof play} drawn What the board shows, so that the music gives nothing away before it. */
export function followPlay(drawn) {
  play = drawn;
  update();
}

/**
 * Keeps the music low under a voice of any kind.
 * @param {Promise<unknown>} speech Settles when it has ended.
 */
export async function duckMusic(speech) {
  voices += 1;
  update();
  await Promise.allSettled([speech]);
  voices -= 1;
  update();
}
