/** A room before a game: who is playing, how to join, and the settings. */

import { sound } from "../../audio/sound.js";
import { address, gameFile } from "../../net/files.js";
import { h } from "../../toolkit/dom.js";
import { redraw } from "../../toolkit/redraw.js";
import { t, textIn } from "../../toolkit/words.js";
import { button, link, roundButton } from "../../ui/controls.js";
import { freeCharacter, nameOf } from "../../ui/players.js";
import { hasHistory, openHistory } from "../game/history.js";
import { playerCard } from "../players/card.js";
import { dragSeat } from "../players/seating.js";
import { reclaimButton } from "../room/ask-for-seat.js";
import { invitation } from "../room/invitation.js";
import { openNextGame } from "../room/next-game.js";
import { statuses, statusRow } from "../room/statuses.js";
import { openShowOnTv } from "../room/tv.js";
import { openVolume } from "../room/volume-dialog.js";
import { openHelp } from "../table/help.js";
import { joiner, openAddPlayer, whoPicker } from "./add-player.js";
import { settings } from "./settings.js";

/** @typedef {import("../room/room.js").Room} Room */

export class Lobby {
  /** @param {Room} room */
  constructor(room) {
    this.room = room;
    this.size = room.players.length;
    this.head = h("div", { class: "lobby-head" });
    this.party = h("section", {
      class: "panel stack lobby-party",
      onpointerdown: (/** @type {PointerEvent} */ event) => dragSeat(room, event),
    });
    this.invite = h("section", {
      class: "panel lobby-invite",
      "aria-label": t("invitation.title"),
    });
    this.settings = h("section", {
      class: "panel stack lobby-settings",
      "aria-label": t("lobby.settings"),
    });
    this.foot = h("div", { class: "lobby-foot" });
    const side = h("div", { class: "lobby-side" }, this.invite);
    const middle = h("div", { class: "lobby-main" }, this.party, this.settings);
    this.element = h("div", { class: "lobby" }, this.head, middle, side, this.foot);
  }

  update() {
    const { room } = this;
    if (room.players.length > this.size) sound.play("good");
    this.size = room.players.length;
    this.element.classList.toggle("inviting", room.you.host && !room.shared);
    redraw(this.head, head(room));
    redraw(this.party, party(room));
    redraw(this.invite, invitation(room));
    redraw(this.settings, settings(room));
    this.settings.hidden = !this.settings.hasChildNodes();
    const [status] = statuses(room);
    redraw(this.foot, status && statusRow(status), foot(room));
  }
}

/** @param {Room} room */
function head(room) {
  const { game } = room;
  return [
    h("img", { src: gameFile(game, "cover.svg"), alt: "" }),
    h("h1", {}, textIn(game, "title")),
    h(
      "div",
      { class: "row" },
      link("home", "", address("./"), {
        class: "button round",
        "aria-label": t("buttons.home"),
        title: t("buttons.home"),
      }),
      room.you.host && roundButton("games", t("lobby.change_game"), () => openNextGame(room)),
      hasHistory(room) && roundButton("trophy", t("history.title"), () => openHistory(room)),
      roundButton("tv", t("tv.title"), () => openShowOnTv(room)),
      roundButton("speaker", t("volume.title"), () => openVolume(room)),
      roundButton("help", t("help.title"), () => openHelp(room.game)),
    ),
  ];
}

/** @param {Room} room */
function party(room) {
  const { host, players } = room.you;
  const newcomer = !host && !players.length && !room.pass.tv;
  const hasRoom = room.players.length < room.catalogue.limits.party;
  const addBot = () => room.ask("join", { bot: "normal", character: freeCharacter(room.players) });
  const hint = room.game.teams.length ? t("lobby.teams_hint") : t("lobby.order_hint");
  return [
    newcomer && hasRoom && h("h2", {}, t("lobby.pick_character")),
    newcomer && hasRoom && whoPicker(room, joiner(room)),
    newcomer && h("div", { class: "row small" }, reclaimButton(room)),
    h("h2", {}, t("lobby.players")),
    room.players.length ? roster(room) : h("p", { class: "note" }, t("lobby.empty")),
    !newcomer &&
      h(
        "div",
        { class: "row" },
        hasRoom && button("plus", t("add_player.title"), () => openAddPlayer(room)),
        hasRoom &&
          host &&
          room.info.seats.length < room.game.players[1] &&
          button("bot", t("lobby.add_bot"), addBot),
        host && room.info.seats.length > 1 && h("p", { class: "note" }, hint),
      ),
  ];
}

/** @param {Room} room */
function roster(room) {
  /** @type {string[]} */
  const teams = textIn(room.game, "teams");
  /** @param {import("../../net/protocol.js").Player[]} seated */
  const list = (seated) => {
    const withSharers = seated.flatMap((player) => [
      player,
      ...room.info.sharers.filter(({ shares }) => shares === player.id),
    ]);
    return h(
      "ul",
      { class: "players" },
      withSharers.map((player) => playerCard(room, player)),
    );
  };
  if (!teams.length) return list(room.info.seats);
  const sides = teams.map((name, team) =>
    h(
      "div",
      { class: "team" },
      h("h3", {}, name),
      list(room.info.seats.filter((_, seat) => seat % teams.length === team)),
    ),
  );
  return h("div", { class: "teams" }, sides);
}

/** @param {Room} room */
function foot(room) {
  const { seats } = room.info;
  const problem = textIn(room.info, "problem");
  const [least, most] = room.game.players;
  if (!room.you.host) {
    return room.presence?.host_away ? [] : [h("p", { role: "status" }, problem ?? awaited(room))];
  }
  return [
    problem && h("p", { role: "status" }, problem),
    seats.length > most &&
      button("people", t("lobby.share_seats"), () => shareSeats(room), { class: "primary" }),
    seats.length > 0 &&
      seats.length < least &&
      button("bot", t("lobby.fill_with_bots"), () => fillWithBots(room), { class: "primary" }),
    button("play", t("lobby.start"), () => room.ask("start"), {
      class: `primary big ${problem ? "" : "glow"}`,
      disabled: Boolean(problem),
    }),
  ];
}

/** @param {Room} room */
function awaited(room) {
  const hosts = room.players.filter(({ id, bot }) => !bot && room.presence?.hosts.includes(id));
  return hosts.length === 1
    ? t("lobby.waiting_for", { name: nameOf(hosts[0]) })
    : t("lobby.waiting");
}

/** @param {Room} room */
function fillWithBots(room) {
  const cast = room.players.map(({ character }) => ({ character }));
  const missing = room.game.players[0] - room.info.seats.length;
  const joins = Array.from({ length: missing }, () => {
    const character = freeCharacter(cast);
    cast.push({ character });
    return room.ask("join", { bot: "normal", character });
  });
  return Promise.all(joins);
}

/**
 * Sends bots home first, then pairs the youngest with the oldest.
 * @param {Room} room
 */
function shareSeats(room) {
  const { seats } = room.info;
  const excess = seats.length - room.game.players[1];
  const bots = seats.filter((player) => player.bot).slice(0, excess);
  /** @param {import("../../net/protocol.js").Player} player */
  const years = (player) => room.catalogue.ages.indexOf(player.age ?? "kid");
  const people = seats.filter((player) => !player.bot).sort((a, b) => years(a) - years(b));
  const sharing = people.splice(0, excess - bots.length);
  people.reverse();
  return Promise.all([
    ...bots.map(({ id }) => room.ask("remove", { player: id })),
    ...sharing.map(({ id }, index) =>
      room.ask("edit", { player: id, shares: people[index % people.length].id }),
    ),
  ]);
}
