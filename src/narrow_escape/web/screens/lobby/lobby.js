/** A room before a game: the players on a stage in its world, and the way to join them. */

import { sound } from "../../audio/sound.js";
import { address, gameFile } from "../../net/files.js";
import { h } from "../../toolkit/dom.js";
import { redraw } from "../../toolkit/redraw.js";
import { t, textIn } from "../../toolkit/words.js";
import { button, link, roundButton } from "../../ui/controls.js";
import { languageButton } from "../../ui/languages.js";
import { freeCharacter, nameOf } from "../../ui/players.js";
import { hasHistory, openHistory } from "../game/history.js";
import { lessonOffer, lessonStarter } from "../lesson/offer.js";
import { ageButton } from "../players/age.js";
import { dragSeat } from "../players/seating.js";
import { reclaimButton } from "../room/ask-for-seat.js";
import { openNextGame } from "../room/next-game.js";
import { statuses, statusRow } from "../room/statuses.js";
import { openShowOnTv } from "../room/tv.js";
import { openVolume } from "../room/volume-dialog.js";
import { loadWorld, Scene } from "../scene/scene.js";
import { openHelp } from "../table/help.js";
import { joiner, openAddPlayer, whoPicker } from "./add-player.js";
import { boxButton } from "./box-button.js";
import { Greeter } from "./greeter.js";
import { Party } from "./party.js";
import { settingsButton } from "./settings.js";
import { expectsGuests, sign } from "./sign.js";

/** @typedef {import("../room/room.js").Room} Room */

export class Lobby {
  /** @param {Room} room */
  constructor(room) {
    this.room = room;
    this.size = room.players.length;
    this.game = "";
    /** @type {import("../../toolkit/types.js").World["choicePicture"]} */
    this.choicePicture = undefined;
    this.head = h("div", { class: "scene-head lobby-head" });
    this.poster = h("div", { class: "lobby-poster" });
    this.picker = h("section", { class: "panel stack lobby-picker" });
    this.invite = h("section", {
      class: "scene-sign lobby-invite",
      "aria-label": t("invitation.title"),
    });
    this.foot = h("div", { class: "lobby-foot" });
    this.element = h("div", { class: "lobby" });
    this.scene = new Scene(this.element);
    this.scene.floor.addEventListener("pointerdown", (event) => dragSeat(room, event));
    const { poster, picker, invite, foot } = this;
    this.element.append(this.head, poster, picker, invite, this.scene.floor, foot);
    this.party = this.setStage();
    this.greeter = new Greeter(room);
    const { box } = room.pass;
    if (box) room.ask("configure", box).then(() => room.keep({ box: undefined }));
  }

  setStage() {
    const { game } = this.room;
    this.game = game.name;
    this.choicePicture = undefined;
    redraw(this.poster, !game.world && h("img", { src: gameFile(game, "cover.svg"), alt: "" }));
    loadWorld(game).then(({ scenery, choicePicture }) => {
      if (this.game !== game.name) return;
      this.scene.paint(scenery);
      this.choicePicture = choicePicture;
      this.update();
    });
    return new Party(this.room, this.scene.cast);
  }

  update() {
    const { room } = this;
    if (room.state.status !== "lobby") return;
    if (room.game.name !== this.game) this.party = this.setStage();
    if (room.players.length > this.size) sound.play("good");
    this.size = room.players.length;
    const newcomer = !room.you.host && !room.you.players.length && !room.pass.tv;
    this.element.classList.toggle("picking", newcomer);
    this.element.classList.toggle("inviting", expectsGuests(room));
    redraw(this.head, head(room));
    redraw(this.picker, newcomer && picker(room));
    redraw(this.invite, !newcomer && sign(room));
    this.party.update();
    const [status] = statuses(room);
    const settings = settingsButton(room, () => this.choicePicture);
    redraw(this.foot, status && statusRow(status), !newcomer && foot(room, settings));
    this.scene.fit();
    this.greeter.update(newcomer);
  }

  close() {
    this.greeter.close();
  }
}

/** @param {Room} room */
function head(room) {
  return [
    h(
      "div",
      { class: "lobby-title" },
      h("h1", { class: "scene-title" }, textIn(room.game, "title")),
      boxButton(room),
    ),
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
      languageButton(),
      roundButton("speaker", t("volume.title"), () => openVolume(room)),
      roundButton("help", t("help.title"), () => openHelp(room.game, lessonStarter(room))),
    ),
  ];
}

/** @param {Room} room */
function hasSpace(room) {
  return room.players.length < room.catalogue.limits.party;
}

/** @param {Room} room */
function picker(room) {
  return [
    hasSpace(room) && h("h2", {}, t("lobby.spoken.pick_character")),
    hasSpace(room) && whoPicker(room, joiner(room)),
    h("div", { class: "row centred small" }, reclaimButton(room)),
  ];
}

/**
 * @param {Room} room
 * @param {HTMLElement | false} settings
 */
function foot(room, settings) {
  const { host } = room.you;
  const addBot = () => seatBot(room, freeCharacter(room.players));
  const hasSeat = room.info.seats.length < room.game.players[1];
  const tools = h(
    "div",
    { class: "lobby-tools" },
    hasSpace(room) && button("plus", t("add_player.title"), () => openAddPlayer(room)),
    hasSpace(room) && host && hasSeat && button("bot", t("lobby.add_bot"), addBot),
    settings,
  );
  const go = h("div", { class: "lobby-go" }, lessonOffer(room), host && waysToStart(room));
  return [note(room), tools, go];
}

/** @param {Room} room The one sentence that matters most now. */
function note(room) {
  const problem = textIn(room.info, "problem");
  if (!room.you.host) {
    return (
      !room.presence?.host_away &&
      h("p", { class: "caption", role: "status" }, problem ?? awaited(room))
    );
  }
  if (problem) return h("p", { class: "caption", role: "status" }, problem);
  const ages = ageButton(room);
  if (ages) return ages;
  const hint = room.game.teams.length ? t("lobby.teams_hint") : t("lobby.order_hint");
  return room.info.seats.length > 1 && h("p", { class: "caption lobby-hint" }, hint);
}

/** @param {Room} room */
function waysToStart(room) {
  const { seats, problem } = room.info;
  const [least, most] = room.game.players;
  return [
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

/** @type {(room: Room, character: string) => Promise<unknown>} */
const seatBot = (room, character) => room.ask("join", { bot: "normal", suit: true, character });

/** @param {Room} room */
function fillWithBots(room) {
  const cast = room.players.map(({ character }) => ({ character }));
  const missing = room.game.players[0] - room.info.seats.length;
  const joins = Array.from({ length: missing }, () => {
    const character = freeCharacter(cast);
    cast.push({ character });
    return seatBot(room, character);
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
