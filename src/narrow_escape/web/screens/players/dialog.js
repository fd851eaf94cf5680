/** Everything that can be changed about one player. */

import { transport } from "../../net/transport.js";
import { h } from "../../toolkit/dom.js";
import { isComposing } from "../../toolkit/keys.js";
import { t, textIn } from "../../toolkit/words.js";
import { button, choiceRow } from "../../ui/controls.js";
import { closeDialogs, confirmed } from "../../ui/dialog.js";
import { nameOf } from "../../ui/players.js";
import { invitation } from "../room/invitation.js";
import { openLiveDialog } from "../room/live-dialog.js";
import { ageChoices } from "./age.js";
import { botButton, playForButton } from "./away.js";
import { characterGrid } from "./character-grid.js";
import { removePlayer } from "./remove.js";
import { moveSeat } from "./seating.js";

/** @typedef {import("../room/room.js").Room} Room */
/** @typedef {import("../../net/protocol.js").Player} Player */
/** @typedef {(change: object) => unknown} Edit */

/**
 * @param {Room} room
 * @param {import("../../net/protocol.js").PlayerId} id
 */
export function openPlayer(room, id) {
  const find = () => room.everyone.find((player) => player.id === id);
  /** @type {Edit} */
  const edit = (change) => room.ask("edit", { player: id, ...change });
  let name = find()?.name ?? "";
  const saveName = () => {
    if (field.value === name || !find()) return;
    name = field.value;
    edit({ name });
  };
  const field = h("input", {
    type: "text",
    value: name,
    maxlength: room.catalogue.limits.name,
    placeholder: t("player_dialog.name_hint"),
    autocomplete: "off",
    dir: "auto",
    onchange: saveName,
    onkeydown: (/** @type {KeyboardEvent} */ event) =>
      event.key === "Enter" && !isComposing(event) && field.blur(),
  });
  /** @param {() => void} close */
  const content = (close) => {
    const player = find();
    if (!player || !(room.you.host || room.holds(player))) return null;
    const inLobby = room.state.status === "lobby";
    return [
      inLobby && characterGrid(room, (character) => edit({ character }), player),
      !inLobby && seatActions(room, player, edit),
      player.outside && h("p", { class: "note" }, t("player_dialog.outside")),
      player.bot && !player.outside && levelRow(room, player, edit),
      !player.bot && ageRow(room, player, edit),
      ...(player.bot ? [] : helpRows(room, player, edit)),
      player.shares !== null && h("p", { class: "note" }, t("player_dialog.shared_helps")),
      room.you.host && placeRow(room, player),
      inLobby && room.you.host && shareRow(room, player, edit),
      inLobby && seatActions(room, player, edit),
      button("check", t("player_dialog.done"), close, { class: "primary" }),
    ];
  };
  const title = () => nameOf(find() ?? {});
  const label = h(
    "label",
    { class: "field" },
    h("span", { class: "label" }, t("player_dialog.name")),
    field,
  );
  openLiveDialog(room, title, content, label).closed.then(saveName);
}

/** @type {(room: Room, player: Player, edit: Edit) => HTMLElement} */
function levelRow(room, player, edit) {
  const levels = room.catalogue.levels.map((bot) => ({
    label: t(`levels.${bot}.name`),
    on: player.bot === bot,
    pick: () => edit({ bot }),
  }));
  return choiceRow(t("player_dialog.level"), levels);
}

/** @type {(room: Room, player: Player, edit: Edit) => HTMLElement} */
function ageRow(room, player, edit) {
  const choose = (/** @type {string} */ age) => edit({ age: player.age === age ? null : age });
  return h(
    "div",
    { class: "choices" },
    ageChoices(room, player.character, choose, player.age),
    h("p", { class: "note" }, t("player_dialog.age_note")),
  );
}

/** @type {(room: Room, player: Player, edit: Edit) => HTMLElement[]} */
function helpRows(room, player, edit) {
  return room.game.helps.map((help) => {
    const { key } = help;
    /** @type {typeof help.choices} */
    const choices = textIn(help, "choices");
    const buttons = choices.map(([value, words]) => ({
      label: words,
      on: player.helps[key] === value,
      pick: () => edit({ helps: { [room.game.name]: { [key]: value } } }),
    }));
    return choiceRow(textIn(help, "label"), buttons, { note: textIn(help, "note") });
  });
}

/** @type {(room: Room, player: Player) => HTMLElement | false} */
function placeRow(room, player) {
  const seat = room.info.next_order.indexOf(player.id);
  const last = room.info.seats.length - 1;
  const teams = room.game.teams.length > 0;
  /** @param {number} step */
  const shift = (step) => () => {
    const from = room.info.next_order.indexOf(player.id);
    return moveSeat(room, from, from + step);
  };
  const buttons = teams
    ? [button("people", t("player_dialog.change_teams"), shift(seat % 2 || seat === last ? -1 : 1))]
    : [
        button("left", t("player_dialog.earlier"), shift(-1), { disabled: seat === 0 }),
        button("right", t("player_dialog.later"), shift(1), { disabled: seat === last }),
      ];
  const place = { seat: seat + 1, seats: last + 1 };
  const words =
    room.state.status === "lobby"
      ? t("player_dialog.seat", place)
      : t("player_dialog.next_seat", place);
  const label = h("span", { class: "label" }, words);
  return (
    seat >= 0 &&
    last > 0 &&
    h("div", { class: "choices" }, label, h("div", { class: "row" }, buttons))
  );
}

/** @type {(room: Room, player: Player, edit: Edit) => HTMLElement | false} */
function shareRow(room, player, edit) {
  const others = room.info.seats.filter((other) => other !== player && !other.bot);
  const choices = [null, ...others].map((other) => ({
    label: other ? nameOf(other) : t("player_dialog.shares_with_nobody"),
    on: player.shares === (other?.id ?? null),
    pick: () => edit({ shares: other?.id ?? null }),
  }));
  return !player.bot && others.length > 0 && choiceRow(t("player_dialog.shares_with"), choices);
}

/** @type {(room: Room, player: Player, edit: Edit) => HTMLElement} */
function seatActions(room, player, edit) {
  const { host } = room.you;
  const waits = room.info.waiting.includes(player);
  const inGame = room.state.status !== "lobby" && !waits;
  const seated = player.shares === null;
  const elsewhere = host && !player.bot && !room.holds(player);
  return h(
    "div",
    { class: "pairs small" },
    inGame && seated && elsewhere && playForButton(room, player),
    elsewhere &&
      button("download", t("player_dialog.move_here"), () =>
        room.ask("claim", { player: player.id }),
      ),
    (!player.bot || inGame) &&
      !waits &&
      transport.otherDevices &&
      button("phone", t("hand_over.button"), () => handOver(room, player)),
    inGame && seated && (!player.bot || player.outside) && botButton(room, player),
    player.stand_in &&
      !player.left &&
      button("undo", t("player_dialog.take_back"), () => edit({ bot: null })),
    elsewhere &&
      !room.isAway(player) &&
      button("sliders", t("make_host.button"), () => appoint(room, player)),
    !player.left && button("trash", t("remove_player.button"), () => removePlayer(room, player.id)),
  );
}

/**
 * @param {Room} room
 * @param {Player} player
 */
async function handOver(room, player) {
  if (!(await room.ask("offer", { player: player.id, open: true })).ok) return;
  const isOpen = () => room.players.some(({ id, open }) => id === player.id && open);
  let offered = false;
  const content = () => {
    if (offered && !isOpen()) return null;
    offered = isOpen();
    return [h("p", {}, t("hand_over.text")), offered && invitation(room)];
  };
  closeDialogs();
  await openLiveDialog(room, t("hand_over.title", { name: nameOf(player) }), content).closed;
  if (isOpen()) room.ask("offer", { player: player.id, open: false });
}

/**
 * @param {Room} room
 * @param {Player} player
 */
async function appoint(room, player) {
  const consequence = t("make_host.text");
  if (
    await confirmed(
      t("make_host.title", { name: nameOf(player) }),
      consequence,
      t("make_host.confirm"),
    )
  ) {
    closeDialogs();
    await room.ask("appoint", { player: player.id });
  }
}
