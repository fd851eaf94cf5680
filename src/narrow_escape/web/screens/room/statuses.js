/** What keeps this device from playing as usual, in a sentence, with the way out beside it. */

import { h } from "../../toolkit/dom.js";
import { t } from "../../toolkit/words.js";
import { button, holdButton, roundButton } from "../../ui/controls.js";
import { nameOf } from "../../ui/players.js";
import { lessonOffer } from "../lesson/offer.js";
import { openAskForSeat } from "./ask-for-seat.js";
import { answerAboutTv, mustAskAboutTv } from "./tv.js";

/** @typedef {import("./room.js").Room} Room */
/** @typedef {{ key: string, text: string, buttons: (HTMLElement | false)[] }} Status */

/**
 * The most pressing first.
 * @param {Room} room
 * @returns {Status[]}
 */
export function statuses(room) {
  const kinds = [standIns, onlyBots, hostAway, watching, waiting, learning, echo];
  return kinds.flatMap((find) => find(room));
}

/**
 * @param {Status} status
 * @param {() => void} [dismiss]
 */
export function statusRow({ key, text, buttons }, dismiss) {
  return h(
    "div",
    { class: `status-row ${buttons.filter(Boolean).length > 1 ? "stacked" : ""}`, "data-key": key },
    h("p", {}, text),
    buttons,
    dismiss && roundButton("close", t("statuses.hide"), dismiss, { class: "dismiss" }),
  );
}

/** @type {(room: Room) => Status[]} */
function hostAway(room) {
  if (!room.presence?.host_away || room.you.host) return [];
  const may = room.presence.may_take_over;
  const takeOver = holdButton("sliders", t("statuses.take_over"), () => room.ask("take_over"));
  const text = may ? t("statuses.host_away") : t("statuses.host_away_others");
  return [{ key: "host", text, buttons: [may && takeOver] }];
}

/** @type {(room: Room) => Status[]} */
function standIns(room) {
  if (room.state.status === "over") return [];
  return room.own
    .filter((player) => player.stand_in)
    .map((player) => {
      const back = () => room.ask("edit", { player: player.id, bot: null });
      return {
        key: `bot/${player.id}`,
        text: t("statuses.bot_playing", { name: nameOf(player) }),
        buttons: [button("undo", t("statuses.back"), back, { class: "primary" })],
      };
    });
}

/** @type {(room: Room) => Status[]} */
function onlyBots(room) {
  const { skip, status } = room.state;
  if (!skip || status !== "playing") return [];
  if (skip === "chosen") return [{ key: "skipping", text: t("statuses.skipping"), buttons: [] }];
  if (!room.you.host && !room.you.players.length) return [];
  const ask = button("skip", t("statuses.skip"), () => room.ask("skip"), { class: "primary" });
  return [{ key: "skip", text: t("statuses.only_bots"), buttons: [ask] }];
}

/** @type {(room: Room) => Status[]} */
function watching(room) {
  if (room.state.status === "lobby" || room.you.host || room.pass.tv || room.own.length) return [];
  const hasRoom = room.everyone.length < room.catalogue.limits.party;
  const ask = button("plus", t("ask_for_seat.button"), () => openAskForSeat(room), {
    class: "primary",
  });
  return [{ key: "watching", text: t("statuses.watching"), buttons: [hasRoom && ask] }];
}

/** @type {(room: Room) => Status[]} */
function waiting(room) {
  const players = room.info.waiting.filter((player) => room.holds(player));
  if (!players.length) return [];
  const withdraw = () => Promise.all(players.map(({ id }) => room.ask("remove", { player: id })));
  return [
    {
      key: `waiting/${players.map(({ id }) => id)}`,
      text: t("statuses.waiting", { names: players.map(nameOf), count: players.length }),
      buttons: [lessonOffer(room) ?? false, button(null, t("statuses.withdraw"), withdraw)],
    },
  ];
}

/** @type {(room: Room) => Status[]} */
function learning(room) {
  const ids = room.info.lessons.flatMap(({ learners }) => learners);
  const names = room.players.filter(({ id }) => ids.includes(id)).map(nameOf);
  if (!names.length) return [];
  const text = t("lesson.learning", { names, count: names.length });
  return [{ key: `learning/${ids}`, text, buttons: [] }];
}

/** @type {(room: Room) => Status[]} */
function echo(room) {
  if (!mustAskAboutTv(room)) return [];
  const buttons = [
    button("tv", t("tv.heard"), () => answerAboutTv(room, true)),
    button("speaker", t("tv.not_heard"), () => answerAboutTv(room, false)),
  ];
  return [{ key: "tv", text: t("tv.can_you_hear"), buttons }];
}
