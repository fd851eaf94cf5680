/** The lobby's invitation: a big sign where guests are expected, and otherwise a small tag. */

import { transport } from "../../net/transport.js";
import { h } from "../../toolkit/dom.js";
import { t } from "../../toolkit/words.js";
import { button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { codeTiles, invitation, letsNobodyIn, waysIn } from "../room/invitation.js";
import { openLiveDialog } from "../room/live-dialog.js";

/** @typedef {import("../room/room.js").Room} Room */

/** @param {Room} room On a TV, and for a host who has nobody to share this screen with. */
export function expectsGuests(room) {
  if (!transport.otherDevices) return false;
  if (room.pass.tv) return true;
  const here = room.own.filter(({ bot }) => !bot).length;
  const alone = here === 1 && !room.presence?.tv && room.players.every(({ bot }) => !bot);
  return room.you.host && (here === 0 || alone);
}

/** @param {Room} room */
export function sign(room) {
  if (!transport.otherDevices) return false;
  const open = () => openLiveDialog(room, t("invitation.title"), () => [invitation(room)]);
  if (letsNobodyIn(room)) return h("div", { class: "panel sign" }, invitation(room));
  if (expectsGuests(room)) {
    const more = button(null, t("invitation.more"), open);
    return h("div", { class: "panel sign invitation" }, waysIn(room), more);
  }
  return h(
    "button",
    { type: "button", class: "button invite-tag", "data-key": "invite", onclick: open },
    icon("scan"),
    h("span", {}, t("invitation.title")),
    codeTiles(room),
  );
}
