/** A room during a game: the bar and its buttons, the game's page, the pause and the ending. */

import { h, set } from "../../toolkit/dom.js";
import { claimTap } from "../../toolkit/double-tap.js";
import { redraw } from "../../toolkit/redraw.js";
import { t, textIn } from "../../toolkit/words.js";
import { button, roundButton } from "../../ui/controls.js";
import { message } from "../../ui/message.js";
import { showGains } from "../family/in-room.js";
import { lessonStarter } from "../lesson/offer.js";
import { standInButton } from "../players/away.js";
import { statuses, statusRow } from "../room/statuses.js";
import { openHelp } from "../table/help.js";
import { loadGame, Stage } from "../table/stage.js";
import { celebrate, endingChoices, endingScene } from "./ending.js";
import { openMenu } from "./menu.js";
import { Nudge } from "./nudge.js";
import { followSilences, Pause } from "./pause.js";
import { openReactions } from "./reactions.js";
import { stateFor, tableSource } from "./table-source.js";
import { Tips } from "./tips.js";

/** @typedef {import("../room/room.js").Room} Room */
/** @typedef {import("../../net/protocol.js").StateMessage} StateMessage */

export class GameScreen {
  /** @param {Room} room */
  constructor(room) {
    this.room = room;
    this.seats = room.seats();
    this.seating = "";
    /** @type {Stage<StateMessage>} */
    this.stage = new Stage(
      tableSource(room, this.seats, () => this.stage.drawn),
      (state) => stateFor(room, state),
      (state) => this.drawn(state),
    );
    this.pause = new Pause(room);
    this.tips = new Tips(room, this.stage);
    this.nudge = new Nudge(this.stage);
    this.choices = h("div", { class: "ending-choices" });
    this.status = h("div", { class: "table-status", role: "status" });
    /** @type {string[]} The statuses that were put away, and are now only in the menu. */
    this.dismissed = [];
    this.ending = h("div", { class: "veil ending-veil", hidden: true });
    this.ended = false;
    /** @type {import("../../toolkit/types.js").Ending["back"]} */
    this.back = undefined;
    this.pointedAt = false;
    this.element = h(
      "div",
      { class: "table" },
      h("h1", { class: "sr-only" }, textIn(room.game, "title")),
      h(
        "div",
        { class: "table-screen" },
        this.stage.bar.element,
        h("div", { class: "table-top" }, this.stage.root, this.pause.element),
        this.nudge.hand.element,
        this.tips.element,
        this.ending,
      ),
      this.status,
    );
    this.stage.show(room.state);
    this.stops = [
      room.on("state", (state) => this.show(state)),
      room.on("live", (live) => this.hear(live)),
      followSilences(room, this.stage.bar),
    ];
    this.load();
  }

  async load() {
    try {
      const loading = loadGame(this.room.game, this.stage.table.setup);
      const [mount] = await Promise.all([loading, this.tips.load()]);
      if (this.element.isConnected) this.stage.open(mount);
    } catch (error) {
      console.error(error);
      const again = button("again", t("buttons.try_again"), () => location.reload(), {
        class: "primary",
      });
      const text = t("loading.board_advice");
      redraw(
        this.stage.root,
        h("div", { class: "veil" }, message(t("loading.board_failed"), text, "sad", again)),
      );
    }
  }

  /** @param {StateMessage} state */
  show(state) {
    this.tips.hear(state);
    const skipped = state.skip === "chosen";
    if (skipped) this.stage.catchUp();
    this.stage.show(skipped ? { ...state, events: [] } : state);
  }

  /** @param {import("../../toolkit/types.js").Live} live */
  hear(live) {
    if (live.kind === "point" && !this.pointedAt) {
      this.pointedAt = true;
      this.drawTools();
    }
    if (live.kind !== "reaction") this.stage.live(live);
  }

  update() {
    const { room } = this;
    const seats = room.seats();
    const seating = JSON.stringify([seats, room.you.covers, room.you.host]);
    if (seating !== this.seating) {
      this.seating = seating;
      this.seats.splice(0, this.seats.length, ...seats);
      this.stage.refresh();
    }
    this.drawTools();
    this.drawStatus();
    this.pause.update();
    this.drawChoices();
  }

  drawChoices() {
    redraw(this.choices, this.ended && endingChoices(this.room, this.back));
  }

  /** @param {boolean} shown While it is, the bar keeps only its buttons. */
  showEnding(shown) {
    this.ending.hidden = !shown;
    this.element.classList.toggle("ended", shown);
    this.drawTools();
  }

  drawStatus() {
    // The offer must not give away that someone is out before the board has shown it.
    const all = statuses(this.room).filter(({ key }) => key !== "skip" || this.stage.drawn?.skip);
    this.dismissed = this.dismissed.filter((key) => all.some((status) => status.key === key));
    const status = all.find(({ key }) => !this.dismissed.includes(key));
    const dismiss = () => {
      this.dismissed.push(status?.key ?? "");
      this.drawStatus();
    };
    redraw(this.status, status && statusRow(status, dismiss));
  }

  drawTools() {
    const { room } = this;
    const { undo, status } = room.state;
    const showResult = () => {
      this.showEnding(true);
      this.focusEnding();
    };
    const takeBack = () => claimTap() && room.ask("undo", { version: room.state.version });
    redraw(
      this.stage.bar.tools,
      this.ended &&
        this.ending.hidden &&
        roundButton("trophy", t("table.show_result"), showResult, { class: "primary" }),
      status === "playing" &&
        undo !== null &&
        room.plays(undo) &&
        roundButton("undo", t("table.undo"), takeBack),
      this.hushButton(),
      standInButton(room),
      roundButton("smile", t("reactions.button"), () => openReactions(room), {
        class: room.you.seats.length || room.you.host ? "roomy" : "",
      }),
      roundButton("help", t("help.title"), () => openHelp(room.game, lessonStarter(room))),
      roundButton("menu", t("menu.title"), () => openMenu(room)),
    );
  }

  /** Offered to the player who must act, once somebody has pointed. */
  hushButton() {
    const { room } = this;
    const { legal } = room.state;
    const player = room.info.seats.find((_, seat) => room.plays(seat) && legal[seat]?.length);
    if (!player || !(this.pointedAt || player.hush)) return null;
    const toggle = () => room.ask("edit", { player: player.id, hush: !player.hush });
    return roundButton("hush", t("table.hush"), toggle, {
      "aria-pressed": String(player.hush),
      "data-key": `hush/${player.id}`,
    });
  }

  /** @param {StateMessage} state */
  drawn(state) {
    const live = this.element.hasAttribute("data-version");
    set(this.element, { "data-version": state.version, "data-status": state.status });
    if (state.skip) this.drawStatus();
    this.tips.follow(state);
    this.nudge.follow(state);
    if (this.ended === (state.status === "over")) return;
    this.ended = !this.ended;
    this.showEnding(this.ended);
    if (!this.ended) return;
    const ending = this.stage.ending(state);
    const look = () => {
      this.showEnding(false);
      this.stage.bar.tools.querySelector("button")?.focus();
    };
    this.back = ending.back;
    this.drawChoices();
    const scene = endingScene(this.room, ending, this.choices, look);
    this.ending.replaceChildren(scene);
    this.focusEnding();
    const winners = state.view.winners.map((/** @type {number} */ seat) => this.seats[seat]);
    const present = winners.map((/** @type {object} */ seat) => ({ ...seat, connected: true }));
    this.stage.bar.prompt(ending.title, present);
    if (live) celebrate(ending, winners.length > 0);
    // What does not load now is still in the album.
    showGains(this.room, scene, live).catch(() => {});
  }

  /** It cannot take the focus until it has made its entrance. */
  async focusEnding() {
    const scene = /** @type {HTMLElement} */ (this.ending.firstElementChild);
    await Promise.allSettled(scene.getAnimations().map((animation) => animation.finished));
    if (!document.querySelector(".dialog")) scene.focus();
  }

  close() {
    for (const stop of this.stops) stop();
    this.pause.stop();
    this.tips.close();
    this.nudge.close();
    this.stage.close();
  }
}
