/** Runs a game's page: plays each state's events in order, then draws it, whatever goes wrong. */

import { followPlay } from "../../audio/music.js";
import { sound } from "../../audio/sound.js";
import { hush, quiet } from "../../audio/speech.js";
import { gameFile } from "../../net/files.js";
import { h } from "../../toolkit/dom.js";
import { isCalm } from "../../toolkit/motion.js";
import { loadStyle } from "../../toolkit/styles.js";
import { phrase, t, textIn } from "../../toolkit/words.js";
import { face } from "../../ui/characters.js";
import { Bar, readingTime } from "./bar.js";
import { Pace } from "./pace.js";

/** @typedef {import("../../toolkit/types.js").Table} Table */
/** @typedef {import("../../toolkit/types.js").State} State */
/** @typedef {{ events: import("../../toolkit/types.js").GameEvent[], tip?: string }} Frame */
/** @typedef {Pick<Table, "setup" | "seats" | "host" | "replaying" | "now" | "move" | "order" | "peek" | "coach" | "live">} Lent */
/** @typedef {Lent & Partial<Pick<Table, "prompt">>} TableSource */

/** A state that has waited this long makes the page skip ahead to it. */
const LAG_LIMIT_MS = 7000;
const EVENT_LIMIT_MS = 20_000;

/**
 * Loads a game's style sheet and script, and whatever it needs to draw this setup.
 * @param {import("../../net/protocol.js").GameInfo} game
 * @param {Table["setup"]} setup
 * @returns {Promise<import("../../toolkit/types.js").Mount>}
 */
export async function loadGame(game, setup) {
  const [page] = await Promise.all([import(gameFile(game, "page.js")), loadGameStyles(game)]);
  const prepared = await page.prepare?.(setup);
  return (root, table) => page.mount(root, table, prepared);
}

/** @param {import("../../net/protocol.js").GameInfo} game */
export function loadGameStyles(game) {
  return loadStyle(gameFile(game, "page.css")).catch(() => {
    throw new Error(t("loading.game_failed", { game: textIn(game, "title") }));
  });
}

/**
 * @template T
 * @param {() => T} work
 */
function reporting(work) {
  try {
    return work();
  } catch (error) {
    console.error(error);
    return undefined;
  }
}

/** @template {Frame} F */
export class Stage {
  /**
   * @param {TableSource} source What differs between a room and a replay. Its getters stay live.
   * @param {(frame: F) => State} stateOf
   * @param {(frame: F) => void} onDrawn
   */
  constructor(source, stateOf, onDrawn) {
    this.stateOf = stateOf;
    this.onDrawn = onDrawn;
    this.bar = new Bar(() => source.seats.map((seat) => seat.name));
    this.root = h("div", { class: "stage" });
    this.pace = new Pace();
    this.table = this.makeTable(source);
    /** @type {import("../../toolkit/types.js").GamePage | null} */
    this.page = null;
    /** @type {F[]} */
    this.queue = [];
    /** @type {F | null} */
    this.drawn = null;
    this.busy = false;
    this.lagTimer = 0;
  }

  /**
   * @param {TableSource} source
   * @returns {Table}
   */
  makeTable(source) {
    const { bar, pace } = this;
    /** @param {Promise<void>} speech */
    const heard = (speech) => pace.within(EVENT_LIMIT_MS, speech);
    /** @type {Omit<Table, keyof Lent>} */
    const own = {
      get calm() {
        return isCalm();
      },
      sound,
      prompt: async (line, seats = []) => {
        const acting = seats.map((seat) => source.seats[seat]).filter(Boolean);
        if (this.page && !this.drawn?.tip) await heard(bar.prompt(line, acting));
      },
      say: async (line, how) => {
        if (pace.hurried) return;
        bar.outdated ||= this.busy;
        await Promise.all([heard(bar.say(line, how?.written)), pace.hold(0.6 * readingTime(line))]);
      },
      quiet: () => heard(quiet()),
      animate: (element, frames, timing) => pace.animate(element, frames, timing),
      wait: (milliseconds) => pace.wait(milliseconds),
      hold: (milliseconds) => pace.hold(milliseconds),
      face: (seat, mood) => face(source.seats[seat]?.character, mood),
    };
    return /** @type {Table} */ (
      Object.defineProperties(own, Object.getOwnPropertyDescriptors(source))
    );
  }

  /** @param {import("../../toolkit/types.js").Mount} mount Call this once `root` is in the document. */
  open(mount) {
    this.page = mount(this.root, this.table);
    this.run();
  }

  /** @param {F} frame */
  show(frame) {
    this.queue.push(frame);
    if (this.busy) this.lagTimer ||= setTimeout(() => this.catchUp(), LAG_LIMIT_MS);
    this.run();
  }

  /** Cuts short what is playing, and goes straight to the latest state. */
  catchUp() {
    if (!this.busy) return;
    this.pace.hurry();
    hush();
  }

  async run() {
    if (this.busy) return;
    this.busy = true;
    while (this.page && this.queue.length) {
      const frame = /** @type {F} */ (this.queue.shift());
      if (!this.queue.length) {
        clearTimeout(this.lagTimer);
        this.lagTimer = 0;
      }
      if (this.drawn) await this.playEvents(frame);
      if (this.pace.hurried && this.queue.length) continue;
      if (this.page) this.pace.relax();
      this.draw(frame);
    }
    this.busy = false;
  }

  /** @param {F} frame */
  async playEvents(frame) {
    for (const event of frame.events) {
      if (this.pace.hurried || document.hidden) return;
      const playing = (async () => this.page?.play(event, this.stateOf(frame)))().catch(
        console.error,
      );
      await this.pace.within(EVENT_LIMIT_MS, playing);
      // Once hurried, the rest of the event takes no time; let it finish before the next draw.
      if (this.pace.hurried) await new Promise((resolve) => setTimeout(resolve));
    }
  }

  /** @param {F} frame */
  draw(frame) {
    if (!this.page) return;
    this.drawn = frame;
    reporting(() => this.page?.draw(this.stateOf(frame)));
    reporting(() => followPlay({ state: this.stateOf(frame), setup: this.table.setup }));
    reporting(() => this.onDrawn(frame));
  }

  /** Draws again for a change in the seats. A stage that is busy will draw soon anyway. */
  refresh() {
    if (this.drawn && !this.busy) this.draw(this.drawn);
  }

  /** @param {import("../../toolkit/types.js").Live} message */
  live(message) {
    if (this.drawn) reporting(() => this.page?.live?.(message));
  }

  /**
   * @param {F} frame
   */
  ending(frame) {
    const told = reporting(() => this.page?.ending(this.stateOf(frame)));
    return {
      ...told,
      title: told?.title ?? phrase("spoken.game_over"),
      reason: told?.reason ?? [],
    };
  }

  close() {
    reporting(() => this.page?.destroy?.());
    this.page = null;
    this.pace.hurry();
    followPlay(null);
    hush();
  }
}
