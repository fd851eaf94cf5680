/** The family in a room: remembering who plays, and knowing someone again on a new device. */

import { passFor } from "../../net/device.js";
import { h } from "../../toolkit/dom.js";
import { phrase, t } from "../../toolkit/words.js";
import { button } from "../../ui/controls.js";
import { avatar, nameOf } from "../../ui/players.js";
import { richText } from "../../ui/rich-text.js";
import { addToAlbum, gains, keptAward } from "./albums.js";
import { absentMembers, isRemembered, isStranger, meet, rename } from "./members.js";
import { catchUp, identify, settledUpTo } from "./results.js";

/** @typedef {import("../room/room.js").Room} Room */

/** @type {Set<string>} Each a player and a member who, the host has said, are two people. */
const toldApart = new Set();
/** @type {Promise<unknown>} Settles once the room's latest result has been counted. */
let counting = Promise.resolve();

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
    const { one_off } = room.game;
    // Whoever has a quick go by themselves has not broken up the party.
    const isAside = one_off && room.info.setup?.options[one_off];
    meet(identify(room.code, ours), isAside ? null : (player) => room.holds(player));
    room.keep({ met: number });
  };
  /** @type {import("../../net/protocol.js").Player[]} */
  let before = [];
  // A lobby adds nobody to the family, but a new name counts without waiting for a game.
  const followNames = () => {
    for (const { person, name } of room.players) {
      if (person && before.some((one) => one.person === person && one.name !== name))
        rename(person, name);
    }
    before = room.players;
  };
  room.on("state", ({ status, number }) => {
    if (status === "lobby") followNames();
    else rememberPeople();
    const finished = status === "over" ? number : number - 1;
    if (finished <= Math.max(askedUpTo, settledUpTo(room.code))) return;
    askedUpTo = finished;
    // The home page counts whatever this misses.
    counting = catchUp([room.code]).catch(() => {});
  });
}

/**
 * Adds to an ending whatever its game put in the albums that this device keeps.
 * @param {Room} room
 * @param {HTMLElement} ending
 * @param {boolean} live Whether the game has only just ended.
 */
export async function showGains(room, ending, live) {
  const { number } = room.state;
  await counting;
  const ours = gains().filter((gain) => gain.room === room.code && gain.number === number);
  if (!ours.length) return;
  const { celebrateGains } = await import("./celebration.js");
  await celebrateGains(room.catalogue.games, ours, ending, live);
}

/**
 * A ceremony looks at the whole evening, so its awards may differ from each game's own.
 * @param {Room} room
 * @param {import("../../net/protocol.js").Award[]} awards
 */
export function keepAwards(room, awards) {
  const known = passFor(room.code).people ?? {};
  for (const award of awards) {
    const player = room.everyone.find(({ id }) => id === award.player);
    const person = player?.person ?? known[award.player];
    const isBot = player?.bot && !player.stand_in;
    if (!isBot && isRemembered(person)) addToAlbum(person, { awards: keptAward(award) });
  }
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
