/** Fetches the theme that a page wishes for and has it played, unless another tab has begun since. */

import { remember, whenAnotherTabSets } from "../../toolkit/storage.js";
import { output } from "../sound.js";
import { Conductor } from "./conductor.js";

/** @import { GameMusic } from "../../toolkit/theme.js" */
/** @import { State, Table } from "../../toolkit/types.js" */

/**
 * @typedef {object} Wish
 * @property {string} module
 * @property {{ state: State, setup: Table["setup"] } | null} play
 * @property {number} volume
 * @property {boolean} underSpeech
 */

/** Safari 15 has neither locks nor channels between tabs, but it tells them what is stored. */
const CLAIM = "music-claim";

export class Player {
  /** @param {BaseAudioContext} audio */
  constructor(audio) {
    this.conductor = new Conductor(audio, output(audio));
    /** @type {Wish | null} */
    this.wish = null;
    /** @type {Set<string>} The modules that failed, and are not tried again. */
    this.broken = new Set();
    this.outbid = false;
    whenAnotherTabSets(CLAIM, () => this.giveWay(true));
    for (const type of ["focus", "pointerup"]) addEventListener(type, () => this.giveWay(false));
  }

  /** @param {boolean} outbid */
  giveWay(outbid) {
    this.outbid = outbid;
    this.follow(this.wish);
  }

  /** @param {Wish | null} wish */
  async follow(wish) {
    const { conductor } = this;
    this.wish = wish;
    if (!wish || this.outbid || this.broken.has(wish.module)) return conductor.rest();
    try {
      /** @type {GameMusic} */
      const { theme, mood } = await import(wish.module);
      if (wish !== this.wish || this.outbid) return;
      const { play, volume, underSpeech } = wish;
      const before = conductor.playing;
      conductor.play(
        theme,
        (play && mood?.(play.state.view, play.setup)) ?? {},
        volume,
        underSpeech,
      );
      if (conductor.playing && !before) remember(CLAIM, Math.random());
    } catch (error) {
      console.error(error);
      this.broken.add(wish.module);
      conductor.rest();
    }
  }
}
