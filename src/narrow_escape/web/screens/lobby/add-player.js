/** Adding a person to the lobby: someone whom this device remembers, or a new character. */

import { speakNow } from "../../audio/speech.js";
import { h } from "../../toolkit/dom.js";
import { claimTap } from "../../toolkit/double-tap.js";
import { phrase, t } from "../../toolkit/words.js";
import { avatar, freeCharacter, nameOf } from "../../ui/players.js";
import { absentMembers, newcomer } from "../family/members.js";
import { askAge } from "../players/age.js";
import { characterGrid } from "../players/character-grid.js";
import { openLiveDialog } from "../room/live-dialog.js";

/** @typedef {import("../room/room.js").Room} Room */
/** @typedef {(profile: import("../../net/protocol.js").Profile) => unknown} Join */

const REMEMBERED_SHOWN = 8;

/**
 * @param {Room} room
 * @param {Join} join
 */
export function whoPicker(room, join) {
  const present = () => [...room.players, ...room.info.waiting];
  /** @type {(profile: import("../../net/protocol.js").Profile, character: string) => unknown} */
  const pick = (profile, character) =>
    profile.age
      ? join({ ...profile, character })
      : askAge(room, character, (age) => join({ ...profile, character, age }));
  const absent = absentMembers(present());
  const remembered = absent.slice(0, REMEMBERED_SHOWN).map((profile) => {
    const taken = room.players.some(({ character }) => character === profile.character);
    const character = taken || !profile.character ? freeCharacter(room.players) : profile.character;
    const onclick = () => claimTap() && pick(profile, character);
    const name = h("bdi", {}, nameOf(profile));
    return h(
      "button",
      { type: "button", class: "button primary", onclick },
      avatar(character),
      name,
    );
  });
  return h(
    "div",
    { class: "stack" },
    remembered.length > 0 && h("div", { class: "row" }, remembered),
    characterGrid(room, (character) => pick(newcomer(character, present()), character)),
  );
}

/**
 * Joins once, however often it is tapped. During a game, that is for the next one.
 * @param {Room} room
 * @param {"join" | "claim"} [type]
 * @param {object} [fields]
 * @returns {Join}
 */
export function joiner(room, type = "join", fields = { wait: room.state.status !== "lobby" }) {
  let joined = false;
  return async (profile) => {
    if (joined || !claimTap()) return;
    joined = true;
    const name = profile.name || room.pass.name || "";
    joined = (await room.ask(type, { ...profile, name, ...fields })).ok;
    if (joined) room.keep({ name: "" });
  };
}

/** @param {Room} room */
export function openAddPlayer(room) {
  const join = joiner(room);
  openLiveDialog(room, t("add_player.title"), (close) => [
    h("p", {}, room.state.status === "lobby" ? t("add_player.text") : t("add_player.next_text")),
    whoPicker(room, (profile) => {
      close();
      join(profile);
    }),
  ]);
  speakNow(phrase("lobby.spoken.pick_character"));
}
