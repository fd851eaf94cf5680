/** The room's part of a game page's `table`: the state, the seats, and sending moves. */

import { LAPSE_MS } from "../../net/connection.js";
import { claimTap } from "../../toolkit/double-tap.js";
import { t, textIn } from "../../toolkit/words.js";
import { notice } from "../../ui/dialog.js";

/** @typedef {import("../room/room.js").Room} Room */
/** @typedef {import("../../net/protocol.js").StateMessage} StateMessage */

/**
 * @param {Room} room
 * @param {StateMessage} message
 * @returns {import("../../toolkit/types.js").State}
 */
export function stateFor(room, { status, view, legal }) {
  const played = Object.entries(legal).filter(([seat]) => room.plays(Number(seat)));
  return {
    status: status === "lobby" ? "paused" : status,
    view,
    legal: status === "playing" ? Object.fromEntries(played) : {},
  };
}

/**
 * @param {Room} room
 * @param {import("../../toolkit/types.js").Seat[]} seats
 * @param {() => StateMessage | null} drawn
 * @returns {import("../table/stage.js").TableSource}
 */
export function tableSource(room, seats, drawn) {
  /** @param {object} message */
  const act = async (message, keep = false, again = false) => {
    const reply = await room.connection.request(message, { lapses: !keep });
    const expected = ["illegal", "stale", (keep || again) && "paused", again && "offline"];
    if (!reply.ok && !expected.includes(reply.code)) notice(textIn(reply, "reason"));
    return reply;
  };
  /** @param {object} message */
  const question = async (message) => {
    const reply = await room.connection.request(message);
    return reply.ok ? reply.answer : null;
  };
  return {
    get setup() {
      return room.info.setup;
    },
    get host() {
      return room.you.host;
    },
    seats,
    replaying: false,
    now: () => room.clock.now(),
    async move(seat, move, { ahead = false, keep = false, again = false } = {}) {
      // A line that has died unnoticed may still deliver it, long after.
      const until = keep ? undefined : room.clock.now() + LAPSE_MS;
      const message = { type: "move", seat, move, until };
      if (ahead) return act(message, keep, again);
      if (!claimTap()) return { ok: false, code: "stale", reason: t("table.double_tap") };
      return act({ ...message, prompt: drawn()?.prompt[seat] ?? "" }, keep, again);
    },
    order: (order) => act({ type: "order", order }),
    peek: (seat) => question({ type: "peek", seat }),
    coach: (seat, asked) => question({ type: "coach", seat, question: asked }),
    live: (message) => room.connection.tell({ ...message, type: "live" }),
  };
}
