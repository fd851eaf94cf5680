/** A room's page: the door, the lobby or the game, as the room's state asks. */

import { countResult, meet } from "../family.js";
import { loadCatalogue } from "../net/api.js";
import { h } from "../toolkit/dom.js";
import { redraw } from "../toolkit/redraw.js";
import { t, textIn } from "../toolkit/words.js";
import { keepAwake } from "../ui/awake.js";
import { button } from "../ui/controls.js";
import { closeDialogs } from "../ui/dialog.js";
import { message } from "../ui/message.js";
import { GameScreen } from "./game-screen.js";
import { callers } from "./invitation.js";
import { Lobby } from "./lobby.js";
import { showReaction } from "./reactions.js";
import { Room } from "./room.js";
import { followTv } from "./tv.js";

/** @typedef {{ element: HTMLElement, update: () => void, close?: () => void }} Screen */

/** @param {HTMLElement} root */
export async function mount(root) {
  const room = new Room(document.body.dataset.code ?? "", await loadCatalogue());
  if (location.hash) room.keep({ invite: location.hash.slice(1) });
  const alerts = h("div", { class: "alerts", role: "status" });
  /** @type {Screen | null} */
  let screen = null;
  let showing = "";

  const switchScreen = () => {
    const wanted = screenKey(room);
    if (wanted === showing) return;
    showing = wanted;
    screen?.close?.();
    closeDialogs();
    screen = makeScreen(room);
    root.replaceChildren(screen.element, alerts);
    scrollTo(0, 0);
  };
  room.on("state", switchScreen);
  room.on("state", (state) => rememberFamily(room, state));
  room.on("live", (live) => hear(room, live));
  room.on("change", () => {
    switchScreen();
    screen?.update();
    if (room.standing !== "inside") return;
    document.title = t("room.tab_title", { game: textIn(room.game, "title"), code: room.code });
    redraw(
      alerts,
      room.connection.ready ? callers(room) : h("p", { class: "offline" }, t("room.reconnecting")),
    );
  });
  room.emit("change");
  room.connection.start();
  followTv(room);
  keepAwake();
}

/** @param {Room} room */
function screenKey({ standing, state }) {
  if (standing !== "inside") return standing;
  return state.status === "lobby" ? "lobby" : `${state.game} ${state.number}`;
}

/** @type {(room: Room) => Screen} */
function makeScreen(room) {
  if (room.standing !== "inside") return door(room);
  return room.state.status === "lobby" ? new Lobby(room) : new GameScreen(room);
}

/** @type {(room: Room) => Screen} */
function door(room) {
  const element = h("div", { class: "door" });
  const update = () => {
    const [title, text] = room.why;
    const mood = room.standing === "shut out" ? "sad" : "happy";
    redraw(element, message(title, text, mood, room.standing === "waiting" && knockForm(room)));
  };
  return { element, update };
}

/** @param {Room} room */
function knockForm(room) {
  const field = h("input", { type: "text", maxlength: room.catalogue.limits.name, dir: "auto" });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    room.knockName = field.value;
    room.connection.connect();
  };
  return h(
    "form",
    { class: "stack", onsubmit },
    h("label", { class: "field" }, h("span", { class: "label" }, t("door.ask_name")), field),
    button(null, t("door.send_name"), () => {}, { type: "submit", class: "primary" }),
    room.knockName && h("p", { class: "note" }, t("door.name_sent")),
  );
}

/**
 * @param {Room} room
 * @param {import("../toolkit/types.js").Live} live
 */
async function hear(room, live) {
  if (live.kind === "reaction") showReaction(room, live);
  if (live.kind === "ceremony" && room.state.status === "over") {
    (await import("./ceremony.js")).openCeremony(room);
  }
}

/**
 * The host's device remembers everyone, and any other its own players.
 * @param {Room} room
 * @param {import("../net/protocol.js").StateMessage} state
 */
function rememberFamily(room, state) {
  if (state.status === "lobby") return;
  const people = room.players.filter((one) => !one.bot && (room.you.host || room.holds(one)));
  if (!people.length) return;
  if (state.room || !state.events.length) meet(people, (player) => room.holds(player));
  if (state.status !== "over") return;
  const winners = state.view.winners.map((/** @type {number} */ seat) => room.info.seats[seat].id);
  const game = `${room.code} ${room.info.invite} ${state.number}`;
  countResult(game, people, (player) => winners.includes(player.shares ?? player.id));
}
