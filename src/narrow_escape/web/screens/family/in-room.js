/** The family in a room: remembering who plays, and knowing someone again on a new device. */

import { passFor } from "../../net/device.js";
import { h } from "../../toolkit/dom.js";
import { phrase, t } from "../../toolkit/words.js";
import { button } from "../../ui/controls.js";
import { avatar, nameOf } from "../../ui/players.js";
import { richText } from "../../ui/rich-text.js";
import { absentMembers, isStranger, meet } from "./members.js";
import { catchUp, identify } from "./results.js";

/** @typedef {import("../room/room.js").Room} Room */

/** @type {Set<string>} Each a player and a member who, the host has said, are two people. */
const toldApart = new Set();

/**
 * A host's device remembers everyone, and any other its own players.
 * @param {Room} room
 */
export function followFamily(room) {
  let remembered = "";
  let askedUpTo = 0;
  const rememberPeople = () => {
    const { number } = room.state;
    const ours = room.players.filter(
      (one) => (!one.bot || one.stand_in) && (room.you.host || room.holds(one)),
    );
    const profiles = ours.map((one) => [one.person, one.name, one.character, one.age, one.chosen]);
    const now = JSON.stringify([number, profiles]);
    // A game that is only opened again must not undo what has changed in other rooms since.
    if (!remembered && passFor(room.code).met === number) remembered = now;
    if (now === remembered || !ours.length) return;
    remembered = now;
    meet(identify(room.code, ours), (player) => room.holds(player));
    room.keep({ met: number });
  };
  room.on("state", ({ status, number }) => {
    if (status !== "lobby") rememberPeople();
    const finished = status === "over" ? number : number - 1;
    if (finished <= Math.max(askedUpTo, passFor(room.code).counted ?? 0)) return;
    askedUpTo = finished;
    // The home page counts whatever this misses.
    catchUp([room.code]).catch(() => {});
  });
}

/**
 * Asks the host whether a stranger is the member of the same name, who then has their helps again.
 * @param {Room} room
 */
export function recognition(room) {
  if (!room.you.host) return null;
  const { waiting } = room.info;
  const arriving = room.state.status === "lobby" ? room.players : waiting;
  const absent = absentMembers([...room.players, ...waiting]);
  for (const player of arriving) {
    if (player.bot || !player.person || !isStranger(player.person)) continue;
    const name = nameOf(player).toLowerCase();
    const member = absent.find(
      (one) => nameOf(one).toLowerCase() === name && !toldApart.has(`${player.id} ${one.person}`),
    );
    if (member) return question(room, player, member);
  }
  return null;
}

/**
 * @param {Room} room
 * @param {import("../../net/protocol.js").Player} player
 * @param {import("../../net/protocol.js").Profile} member
 */
function question(room, player, { person, name, character, age, helps }) {
  const pair = `${player.id} ${person}`;
  const same = () => room.ask("edit", { player: player.id, person, age: age ?? player.age, helps });
  const other = () => {
    toldApart.add(pair);
    room.emit("change");
  };
  const inserts = { name: h("bdi", {}, nameOf({ name, character })) };
  return h(
    "div",
    { class: "panel caller", "data-key": `same/${pair}` },
    avatar(character ?? player.character),
    h("p", {}, richText(phrase("family.same.question"), inserts)),
    button("check", t("family.same.yes"), same, { class: "primary" }),
    button(null, t("family.same.no"), other),
  );
}
