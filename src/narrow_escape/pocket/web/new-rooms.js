/**
 * A lobby opens before Python is ready. The page names the room and stores the wish for it, shows
 * the build's sample lobby with the wish's people in it, and has Python make the room when it can.
 */

import { randomText } from "../../web/toolkit/collections.js";
import { recall, remember } from "../../web/toolkit/storage.js";
import { site, storeName } from "./site.js";

/** @import { NewRoom, StateMessage } from "../../web/net/protocol.js" */
/** @typedef {{ wish: NewRoom & { boxes?: Record<string, string> }, key: string }} Wished */

const KEY = `wished:${storeName}`;

/** @returns {Record<string, Wished | undefined>} By code. */
const wished = () => recall(KEY, {});

/** @param {NewRoom} wish Whether it asks for nothing that the sample lobby lacks. */
function isPlain(wish) {
  const asked = Object.entries(wish).filter(([, value]) => value);
  return asked.every(([field]) => ["game", "seats", "device", "boxes"].includes(field));
}

export class NewRooms {
  /** @param {import("./python.js").Python} python */
  constructor(python) {
    this.python = python;
  }

  /** @param {NewRoom} wish */
  async create(wish) {
    const code = crypto.getRandomValues(new Uint32Array(2)).join("");
    const key = randomText(18);
    remember(KEY, { ...wished(), [code]: { wish, key } });
    if (this.python.isUp) await this.make(code);
    return { code, host_key: key };
  }

  /** @param {string} code If that room is still only a wish. */
  async make(code) {
    const room = wished()[code];
    if (!room) return;
    try {
      await this.python.call("create_named_room", [room.wish, code, room.key], { unseen: true });
    } finally {
      remember(KEY, { ...wished(), [code]: undefined });
    }
  }

  /**
   * @param {string} code
   * @returns {StateMessage | null} Nothing where the sample would mislead.
   */
  preview(code) {
    const wish = wished()[code]?.wish;
    const game = site.catalogue.games.find(({ name }) => name === wish?.game);
    if (!wish || !game || !isPlain(wish)) return null;
    const sample = site.lobbies[game.name];
    const players = wish.seats.length;
    if (!sample.room || !sample.you || players < game.players[0] || players > game.players[1]) {
      return null;
    }
    const [blank] = sample.room.seats;
    const seats = wish.seats.map(({ helps = {}, character, ...profile }, id) => ({
      ...blank,
      ...profile,
      id,
      character: character ?? blank.character,
      chosen: helps,
    }));
    const ids = seats.map(({ id }) => id);
    const box = game.boxes.find(({ name }) => name === wish.boxes?.[game.name]);
    const { components } = box ?? sample.room.setup;
    const setup = { ...sample.room.setup, players, components };
    return {
      ...sample,
      you: { ...sample.you, seats: ids, players: ids },
      room: {
        ...sample.room,
        code,
        seats,
        setup,
        box: box?.name ?? sample.room.box,
        next_order: ids,
      },
    };
  }
}
