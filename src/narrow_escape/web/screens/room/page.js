/** A room's page: the door, the lobby or the game, as the room's state asks. */

import { loadCatalogue } from "../../net/catalogue.js";
import { transport } from "../../net/transport.js";
import { h } from "../../toolkit/dom.js";
import { redraw } from "../../toolkit/redraw.js";
import { NEW_WORDS, t, textIn } from "../../toolkit/words.js";
import { keepAwake } from "../../ui/awake.js";
import { closeDialogs } from "../../ui/dialog.js";
import { followFamily, recognition } from "../family/in-room.js";
import { GameScreen } from "../game/game-screen.js";
import { showReaction } from "../game/reactions.js";
import { followNewcomers } from "../lesson/record.js";
import { LessonScreen } from "../lesson/screen.js";
import { Lobby } from "../lobby/lobby.js";
import { callers } from "./callers.js";
import { door } from "./door.js";
import { followMusic } from "./music.js";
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

  /** They go into the top dialog, where a finger and the keyboard can both reach them. */
  const placeAlerts = () => {
    const head = [...document.querySelectorAll(".dialog-head")].pop();
    if (head) head.after(alerts);
    else root.append(alerts);
  };
  let dialogs = 0;
  new MutationObserver(() => {
    const open = document.querySelectorAll(".dialog").length;
    if (open !== dialogs || !alerts.isConnected) placeAlerts();
    dialogs = open;
  }).observe(document.body, { childList: true });

  const switchScreen = () => {
    const wanted = screenKey(room);
    if (wanted === showing) return;
    showing = wanted;
    screen?.close?.();
    // One player's "Play again" must not take the awards from the others.
    if (!room.showingAwards) closeDialogs();
    screen = makeScreen(room);
    root.replaceChildren(screen.element);
    placeAlerts();
    scrollTo(0, 0);
    room.emit("screen");
  };
  room.on("state", switchScreen);
  followFamily(room);
  followNewcomers(room);
  room.on("live", (live) => hear(room, live));
  room.on("change", () => {
    switchScreen();
    screen?.update();
    if (room.standing !== "inside") return;
    document.title = tabTitle(room);
    redraw(alerts, room.connection.ready ? [...callers(room), recognition(room)] : offline(room));
  });
  addEventListener(NEW_WORDS, () => {
    showing = "";
    room.emit("change");
  });
  room.emit("change");
  room.connection.start();
  followTv(room);
  followMusic(room);
  keepAwake();
}

/** @param {Room} room */
function tabTitle({ game, code }) {
  const title = textIn(game, "title");
  if (!transport.otherDevices) return t("app.tab_title", { page: title });
  return t("room.tab_title", { game: title, code });
}

/** @param {Room} room */
function offline({ trouble }) {
  return h("p", { class: "offline" }, t("room.reconnecting"), trouble && h("small", {}, trouble));
}

/** @param {Room} room */
function screenKey({ standing, state, course }) {
  if (standing !== "inside") return standing;
  if (course) return `lesson ${course.id}`;
  return state.status === "lobby" ? "lobby" : `${state.game} ${state.number}`;
}

/** @type {(room: Room) => Screen} */
function makeScreen(room) {
  if (room.standing !== "inside") return door(room);
  if (room.course) return new LessonScreen(room);
  return room.state.status === "lobby" ? new Lobby(room) : new GameScreen(room);
}

/**
 * @param {Room} room
 * @param {import("../../toolkit/types.js").Live} live
 */
async function hear(room, live) {
  if (live.kind === "reaction") showReaction(room, live);
  if (live.kind === "ceremony" && ["over", "lobby"].includes(room.state.status)) {
    (await import("../game/ceremony.js")).openCeremony(room);
  }
}
