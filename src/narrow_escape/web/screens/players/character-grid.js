/** Picking a character. */

import { sound } from "../../audio/sound.js";
import { h } from "../../toolkit/dom.js";
import { claimTap } from "../../toolkit/double-tap.js";
import { t } from "../../toolkit/words.js";
import { CHARACTERS, characterName } from "../../ui/characters.js";
import { avatar } from "../../ui/players.js";

/** @typedef {import("../room/room.js").Room} Room */
/** @typedef {import("../../net/protocol.js").Player} Player */

/**
 * The characters that nobody else has; all of them once the party outnumbers them.
 * @param {Room} room
 * @param {(character: string) => unknown} pick
 * @param {Player} [player]
 */
export function characterGrid(room, pick, player) {
  const taken = new Set(room.everyone.map(({ character }) => character));
  const cast = Object.keys(CHARACTERS);
  const spare = cast.some((id) => !taken.has(id));
  const buttons = cast.map((id) => {
    const mine = id === player?.character;
    const attributes = {
      type: "button",
      "aria-label": characterName(id),
      "aria-pressed": player && String(mine),
      "data-key": id,
      disabled: spare && taken.has(id) && !mine,
      onclick() {
        if (!claimTap()) return;
        sound.play("pick");
        pick(id);
      },
    };
    return h("button", attributes, avatar(id, mine ? "cheer" : "happy"));
  });
  return h(
    "div",
    { class: "cast", role: "group", "aria-label": t("player_dialog.character") },
    buttons,
  );
}
