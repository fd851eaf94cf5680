/** What needs an answer from this device: someone at the door, or a seat that it could take (back). */

import { h } from "../../toolkit/dom.js";
import { phrase, t } from "../../toolkit/words.js";
import { button } from "../../ui/controls.js";
import { avatar, nameOf } from "../../ui/players.js";
import { richText } from "../../ui/rich-text.js";

/** @typedef {import("./room.js").Room} Room */

/** @param {Room} room */
export function callers(room) {
  const knocks = (room.presence?.knocking ?? []).slice(0, 2).map(({ guest, name }) => {
    /** @param {boolean} allow */
    const answer = (allow) => () => room.ask("admit", { guest, allow });
    return h(
      "div",
      { class: "panel caller", "data-key": `guest/${guest}` },
      h(
        "p",
        {},
        name
          ? richText(phrase("callers.knocking"), { name: h("bdi", {}, name) })
          : t("callers.someone_knocking"),
      ),
      button("check", t("callers.let_in"), answer(true), { class: "primary" }),
      button(null, t("callers.turn_away"), answer(false)),
    );
  });
  const free =
    room.you.host || room.pass.tv
      ? []
      : room.players.filter((player) => player.open && !room.holds(player));
  const offers = free.slice(0, 2).map((player) =>
    h(
      "div",
      { class: "panel caller", "data-key": `seat/${player.id}` },
      avatar(player.character),
      h("p", {}, richText(phrase("callers.needs_device"), { name: h("bdi", {}, nameOf(player)) })),
      button("check", t("callers.take_seat"), () => room.ask("claim", { player: player.id }), {
        class: "primary",
      }),
    ),
  );
  const [own, another] = room.players.filter((player) => room.holds(player));
  const relieved =
    Boolean(own?.bot) &&
    !another &&
    room.state.status !== "over" &&
    h(
      "div",
      { class: "panel caller", "data-key": `bot/${own.id}` },
      h("p", {}, t("callers.bot_playing")),
      button("undo", t("callers.back"), () => room.ask("edit", { player: own.id, bot: null }), {
        class: "primary",
      }),
    );
  return [...knocks, ...offers, relieved];
}
