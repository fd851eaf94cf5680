/** What this device knows about a room, kept current by its connection. */

import { hasVoice } from "../../audio/speech.js";
import { GameClock } from "../../net/clock.js";
import { Connection } from "../../net/connection.js";
import { deviceSecret, keepPass, passFor } from "../../net/device.js";
import { transport } from "../../net/transport.js";
import { recall, remember } from "../../toolkit/storage.js";
import { t, textIn } from "../../toolkit/words.js";
import { character } from "../../ui/characters.js";
import { notice } from "../../ui/dialog.js";
import { castCharacters, nameOf } from "../../ui/players.js";
import { isNewTo } from "../lesson/record.js";

/** @typedef {import("../../net/protocol.js").Player} Player */
/** @typedef {import("../../net/protocol.js").StateMessage} StateMessage */
/** @typedef {"change" | "state" | "live" | "screen"} Topic */

const WRONG_KEY = 4401;
/** After this many tries in a row, the cause is more than a hiccup. */
const PATIENT_TRIES = 6;
/** @type {Record<number, string>} The close codes after which there is no use in trying again. */
const FINAL = { 4403: "turned_away", 4404: "no_room", 4500: "damaged" };

/** @param {string} situation */
const doorWords = (situation, reason = "") => [
  t(`door.${situation}.title`),
  t(`door.${situation}.text`, { reason }),
];

export class Room {
  /**
   * @param {string} code
   * @param {import("../../net/protocol.js").Catalogue} catalogue
   */
  constructor(code, catalogue) {
    this.code = code;
    this.catalogue = catalogue;
    this.pass = passFor(code);
    /** @type {"connecting" | "waiting" | "locked out" | "inside" | "shut out"} */
    this.standing = "connecting";
    /** A title and a sentence, while the device is not inside. */
    this.why = doorWords("joining");
    /** Why the line is down, if that is known or has gone on for long. */
    this.trouble = "";
    this.showingAwards = false;
    /** Whether the page has been touched, before which a browser makes no sound. */
    this.touched = false;
    /** @type {"tv" | "device" | null} As what it has offered to play the music. */
    this.musicOffer = null;
    // These three are set by the first state, before `standing` is "inside".
    this.state = /** @type {StateMessage} */ ({});
    this.info = /** @type {import("../../net/protocol.js").RoomInfo} */ ({});
    this.you = /** @type {import("../../net/protocol.js").You} */ ({});
    /** @type {import("../../net/protocol.js").Presence | null} */
    this.presence = null;
    this.clock = new GameClock();
    /** @type {Record<Topic, Set<(message: any) => void>>} */
    this.listeners = { change: new Set(), state: new Set(), live: new Set(), screen: new Set() };
    this.connection = new Connection(transport, code, {
      hello: () => {
        const { keys, invite, name = "" } = this.pass;
        const screen = { tv: this.speaks, music: this.musicOffer };
        return { keys, invite, ...screen, device: deviceSecret(), name };
      },
      message: (message) => this.receive(message),
      closed: (closeCode, reason) => this.closed(closeCode, reason),
    });
  }

  /**
   * @param {Topic} topic
   * @param {(message: any) => void} listener
   * @returns {() => void} Stops listening.
   */
  on(topic, listener) {
    this.listeners[topic].add(listener);
    return () => this.listeners[topic].delete(listener);
  }

  /**
   * @param {Topic} topic
   * @param {unknown} [message]
   */
  emit(topic, message) {
    for (const listener of [...this.listeners[topic]]) listener(message);
  }

  /** @param {Partial<import("../../net/device.js").Pass>} change */
  keep(change) {
    Object.assign(this.pass, change);
    keepPass(this.code, change);
  }

  /** @param {any} message */
  receive(message) {
    if (message.type === "ping") this.clock.report(message.clock ?? 0, this.clock.running);
    else if (message.type === "live") this.emit("live", message);
    else if (message.type === "state") this.receiveState(message);
    else if (message.type === "presence") {
      this.presence = message;
      this.emit("change");
    } else if (message.type === "waiting") {
      this.standing = message.locked ? "locked out" : "waiting";
      this.why = doorWords(message.locked ? "locked" : "waiting");
      this.emit("change");
    }
  }

  /** @param {StateMessage} state */
  receiveState(state) {
    if (state.room) {
      this.info = state.room;
      castCharacters(this.everyone);
      const invite = state.room.invite ?? this.pass.invite;
      if (this.standing !== "inside") this.keep({ invite, dismissed: false });
      reloadIfOutdated(state.room.build);
    }
    if (this.you.host === false && state.you?.host) notice(t("room.now_host"));
    this.you = state.you ?? this.you;
    this.trouble = "";
    this.state = state;
    this.standing = "inside";
    this.clock.report(state.clock ?? 0, state.status === "playing");
    this.emit("state", state);
    this.emit("change");
  }

  /**
   * @param {number} code
   * @param {string} reason
   */
  closed(code, reason) {
    // A key that was replaced is no use, but the device's own secret may still hold seats.
    if (code === WRONG_KEY) this.keep({ keys: [] });
    const unreachable = this.connection.failures >= PATIENT_TRIES ? t("loading.unreachable") : "";
    this.trouble = code === WRONG_KEY ? "" : reason || unreachable;
    if (FINAL[code]) {
      this.standing = "shut out";
      this.why = doorWords(FINAL[code], reason);
    } else if (this.standing === "connecting") {
      this.why = [t("door.joining.title"), this.trouble || t("door.still_trying")];
    }
    this.emit("change");
    return !FINAL[code];
  }

  /**
   * Sends a request, and shows the reason if it is refused.
   * @param {string} type
   * @param {object} [fields]
   */
  async ask(type, fields = {}) {
    const reply = await this.connection.request({ ...fields, type }, { lapses: type === "resume" });
    if (!reply.ok && reply.code !== "stale") notice(textIn(reply, "reason"));
    return reply;
  }

  get game() {
    const game = this.catalogue.games.find(({ name }) => name === this.state.game);
    if (!game) throw new Error(`This page does not know the game ${this.state.game}.`);
    return game;
  }

  /** A TV that cannot make a sound yet, or has no voice, must not silence the devices beside it. */
  get speaks() {
    return Boolean(this.pass.tv) && this.touched && hasVoice();
  }

  get players() {
    return [...this.info.seats, ...this.info.sharers];
  }

  /** The players, and those who wait for the next game. */
  get everyone() {
    return [...this.players, ...this.info.waiting];
  }

  /** Those of them who use this device. */
  get own() {
    return this.everyone.filter((player) => this.holds(player) && !player.left);
  }

  /** The lesson that this device is in. A TV or a host that has no player follows the party's. */
  get course() {
    if (this.standing !== "inside") return undefined;
    const { own } = this;
    const follows = !own.length && (this.you.host || this.pass.tv);
    return this.info.lessons.find(
      ({ learners, party }) => (party && follows) || own.some(({ id }) => learners.includes(id)),
    );
  }

  /** Whether several people use this screen, or none. */
  get shared() {
    return this.players.filter((player) => this.holds(player) && !player.bot).length !== 1;
  }

  /** @param {Player} player */
  holds(player) {
    return this.you.players.includes(player.id) || this.you.waiting.includes(player.id);
  }

  /** @param {Player} player Whether this device has chosen to play for them. */
  covers(player) {
    return this.you.covers.includes(player.id);
  }

  /** @param {Player} player */
  isAway(player) {
    if ((player.bot && !player.outside) || this.holds(player) || !this.presence) return false;
    return !this.presence.connected.includes(player.id);
  }

  /** @param {number} seat */
  plays(seat) {
    const player = this.info.seats[seat];
    if (!player || player.bot) return false;
    return this.you.seats.includes(seat) || this.covers(player);
  }

  /** @returns {import("../../toolkit/types.js").Seat[]} */
  seats() {
    return this.info.seats.map((player, seat) => {
      const together = [player, ...this.info.sharers.filter(({ shares }) => shares === player.id)];
      return {
        name: t("players.together", { names: together.map(nameOf) }),
        character: player.character,
        colour: character(player.character).colour,
        bot: player.bot,
        mine: this.you.seats.includes(seat),
        connected: player.covered || together.some((one) => !this.isAway(one)),
        helps: player.helps,
        newcomer: together.some(
          (one) => !player.bot && this.holds(one) && isNewTo(this, one, "game"),
        ),
      };
    });
  }
}

/** @param {string} build The server's. Reloads once for each, in case a cache serves the old page. */
function reloadIfOutdated(build) {
  if (build === document.body.dataset.build || recall("reloaded-for", "") === build) return;
  remember("reloaded-for", build);
  location.reload();
}
