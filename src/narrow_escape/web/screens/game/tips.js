/** Explains a rule the first time that it comes up for someone here, while the room holds still. */

import { hush, interrupt, listeningTime, speak, speakNow } from "../../audio/speech.js";
import { gameFile } from "../../net/files.js";
import { fill, h } from "../../toolkit/dom.js";
import { claimTap } from "../../toolkit/double-tap.js";
import { Hand } from "../../toolkit/hand.js";
import { isOn, turnOn } from "../../toolkit/press.js";
import { render, t } from "../../toolkit/words.js";
import { roundButton } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { isNewTo, noteKnown } from "../lesson/record.js";
import { stateFor } from "./table-source.js";

/** @import { StateMessage } from "../../net/protocol.js" */
/** @import { HowToStep } from "../../toolkit/types.js" */

export class Tips {
  /**
   * @param {import("../room/room.js").Room} room
   * @param {import("../table/stage.js").Stage<StateMessage>} stage
   */
  constructor(room, stage) {
    this.room = room;
    this.stage = stage;
    this.element = h("div", { class: "veil tip-veil", hidden: true });
    this.hand = new Hand();
    /** @type {HowToStep[]} */
    this.steps = [];
    /** @type {Set<HowToStep>} Those whose event has been seen. They wait for a quiet moment. */
    this.owed = new Set();
    /** @type {Set<HowToStep>} Those that the room will not give in this game. */
    this.spent = new Set();
    this.isAsking = false;
    /** @type {HowToStep | undefined} */
    this.showing = undefined;
    /** @type {HTMLElement | null} What had the focus before it. */
    this.focused = null;
  }

  get audience() {
    return this.room.players.filter((player) => !this.room.isAway(player));
  }

  /** A game is worth playing without its tips. */
  async load() {
    await import(gameFile(this.room.game, "howto.js")).then(({ steps }) => {
      this.steps = steps.filter((/** @type {HowToStep} */ step) => step.name);
    }, console.error);
  }

  /** @param {HowToStep} step Whether someone who plays on this device is new to it. */
  isNews({ name, inLesson }) {
    const { room } = this;
    return room.players
      .filter((player) => room.holds(player) && !player.bot)
      .some(
        (one) => isNewTo(room, one, `tip:${name}`) && (!inLesson || isNewTo(room, one, "basics")),
      );
  }

  /** @param {StateMessage} state The one that has just been drawn. */
  follow(state) {
    const { steps, room } = this;
    for (const step of steps) if (step.after && state.events.some(step.after)) this.owed.add(step);
    const told = steps.find(({ name }) => name === state.tip && name === room.state.tip);
    if (told && told !== this.showing) this.present(told);
    if (state === room.state && state.status === "playing" && state.skip !== "chosen")
      this.askForNext(state);
  }

  /** @param {StateMessage} state */
  async askForNext(state) {
    const { room } = this;
    const now = stateFor(room, state);
    const step = this.steps
      .filter((each) => this.owed.has(each) || each.due?.(now, this.stage.table))
      .find((each) => !this.spent.has(each) && this.isNews(each));
    if (!step || this.isAsking) return;
    this.isAsking = true;
    const request = { type: "explain", tip: step.name, countdown: step.countdown };
    const reply = await room.connection.request(request, { lapses: true });
    this.isAsking = false;
    if (!reply.ok && ["illegal", "limit"].includes(reply.code)) this.spent.add(step);
  }

  /** @param {StateMessage} state As it arrives, so that the page is drawn uncovered and can take the focus. */
  hear(state) {
    if (!this.showing || this.showing.name === state.tip) return;
    noteKnown(this.room, this.audience, `tip:${this.showing.name}`);
    this.cover(undefined);
    hush();
    if (document.activeElement === document.body) this.focused?.focus({ preventScroll: true });
  }

  /** @param {HowToStep | undefined} step */
  cover(step) {
    this.showing = step;
    this.hand.lower();
    fill(this.element).hidden = !step;
    for (const covered of [this.stage.bar.element, this.stage.root])
      covered.toggleAttribute("inert", Boolean(step));
  }

  /** @param {HowToStep} step */
  async present(step) {
    const { room, stage } = this;
    this.focused = /** @type {HTMLElement | null} */ (document.activeElement);
    this.cover(step);
    const mayGoOn = this.isNews(step);
    const say = () => speakNow(step.text);
    const goOn = () => isOn(onward) && claimTap() && room.ask("understood", { tip: step.name });
    const onward = roundButton("play", t("tips.go_on"), goOn, { class: "primary" });
    // One quick finger must not take the sentence from those on other devices.
    turnOn(onward, !this.audience.some((player) => !player.bot && !room.holds(player)));
    const words = h(
      "button",
      { type: "button", class: "tip-words", title: t("table.say_again"), onclick: say },
      icon("speaker"),
      h("span", { role: "alert" }, render(step.text)),
    );
    const card = h(
      "section",
      { class: "tip", "aria-label": t("tips.label"), "data-tip": step.name },
      h("div", { class: "tip-picture" }, step.picture()),
      words,
      mayGoOn && onward,
      h("i", { class: "tip-time", style: { "--left": `${room.state.countdown}ms` } }),
    );
    fill(this.element, card, this.hand.element);
    stage.bar.prompt([], []);
    stage.table.sound.play("pick");
    if (!document.querySelector(".dialog")) onward.focus({ preventScroll: true });
    interrupt();
    await Promise.all([speak(step.text), stage.pace.hold(listeningTime(step.text))]);
    if (!onward.isConnected) return;
    turnOn(onward, true);
    this.hand.point(() => onward);
  }

  close() {
    this.hand.lower();
  }
}
