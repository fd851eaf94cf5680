/** What the narrator says in the lobby. It greets people by the character that it will call them. */

import { hush, speak } from "../../audio/speech.js";
import { phrase } from "../../toolkit/words.js";
import { called } from "../../ui/players.js";

/** @typedef {import("../room/room.js").Room} Room */

/** After this long with no change, it says once what comes next. */
const IDLE_MS = 9000;

export class Greeter {
  /** @param {Room} room */
  constructor(room) {
    this.room = room;
    /** @type {Set<string>} Those who are back from a game need no greeting. */
    this.greeted = new Set(room.state.number > 1 ? room.players.map(identity) : []);
    this.wasPicking = false;
    this.hasNudged = false;
    this.idling = 0;
  }

  /** @param {boolean} picking Whether this device's owner has yet to choose a character. */
  update(picking) {
    const arrivals = this.room.players.filter(
      (one) => !one.bot && !this.greeted.has(identity(one)),
    );
    for (const player of arrivals) this.greeted.add(identity(player));
    if (picking && !this.wasPicking) speak(phrase("lobby.spoken.pick_character"));
    if (!picking && arrivals.length) {
      speak(phrase("lobby.spoken.hello", { name: arrivals.map(called) }));
    }
    this.wasPicking = picking;
    clearTimeout(this.idling);
    if (!picking && !this.hasNudged) this.idling = setTimeout(() => this.nudge(), IDLE_MS);
  }

  nudge() {
    const { you, info } = this.room;
    if (document.querySelector(".dialog")) return this.update(false);
    if (info.problem) return;
    this.hasNudged = true;
    speak(you.host ? phrase("lobby.spoken.ready") : phrase("lobby.spoken.waiting"));
  }

  close() {
    clearTimeout(this.idling);
    hush();
  }
}

/** @param {import("../../net/protocol.js").Player} player A new character is greeted anew. */
const identity = ({ id, character }) => `${id} ${character}`;
