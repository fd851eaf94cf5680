/** Who is new to a room's game, and to each thing in it. */

import { noteShown, wasShown } from "../../toolkit/shown.js";

/** @typedef {import("../room/room.js").Room} Room */
/** @typedef {import("../../net/protocol.js").Player} Player */

/** @param {Room} room A host's device speaks for everyone, and any other for its own players. */
export function inCare(room) {
  const players = room.you.host ? room.everyone : room.own;
  return players.filter((player) => (!player.bot || player.stand_in) && !player.left);
}

/**
 * A player who is no known person is new to nothing, since nothing could be remembered of them.
 * @param {Room} room
 * @param {Player} player
 * @param {string} thing
 */
export function isNewTo(room, { person }, thing) {
  return Boolean(person && !wasShown(person, `${room.state.game}:${thing}`));
}

/**
 * @param {Room} room
 * @param {Player[]} players Only those in this device's care are noted.
 * @param {string} thing
 */
export function noteKnown(room, players, thing) {
  const ours = inCare(room).filter((player) => players.includes(player));
  noteShown(
    ours.flatMap(({ person }) => person ?? []),
    `${room.state.game}:${thing}`,
  );
}

/**
 * Notes who has met the lesson or passed it by, and who has played a game out.
 * @param {Room} room
 */
export function followNewcomers(room) {
  room.on("state", ({ status, room: changed }) => {
    // A part of a game that is played by itself, as in an arcade, is no first game.
    if (status === "over" && !room.info.setup.options[room.game.one_off ?? ""])
      noteKnown(room, room.players, "game");
    if (!changed || !room.game.lesson) return;
    const ids = room.info.lessons.flatMap((course) => course.learners);
    const learners = room.everyone.filter(({ id }) => ids.includes(id));
    noteKnown(room, [...learners, ...(status === "lobby" ? [] : room.players)], "lesson");
  });
}
