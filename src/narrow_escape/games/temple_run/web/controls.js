/** The controls: dice, idol, Boost and throw. It turns presses into moves. */

import { fill, h } from "../../../web/toolkit/dom.js";
import { Hand } from "../../../web/toolkit/hand.js";
import { listenForKeys } from "../../../web/toolkit/keys.js";
import { clamp } from "../../../web/toolkit/motion.js";
import { isOn, quickButton, turnOn } from "../../../web/toolkit/press.js";
import { keepUnfinished, unfinished } from "../../../web/toolkit/unfinished.js";
import { icon } from "./art/icons.js";
import { Dice } from "./dice.js";
import { Idol } from "./idol.js";
import { phrase, t } from "./words.js";

/** @typedef {import("./types.js").State} State */

const PICKED = "temple-run:picked";
/** In the first round, a hand shows the idol once this much of the fuse has burnt. */
const HAND_AFTER = 0.65;
/** In a newcomer's first turn, the idol presses itself when only this is left. */
const RESCUE_MS = 900;
/** A hand suggests no more throws once this much of the fuse has burnt. */
const LAST_THROW = 0.5;

/** What tells one throw from the next. @param {import("./types.js").View} view */
const throwOf = ({ turn, round, next_throw, dice }) => [turn, round, next_throw, dice];

/** Its mood, and what a press does. */
const IDOL_BY_PHASE = /** @type {const} */ ({
  ready: ["ready", "start"],
  rolling: ["running", "stop"],
  monkey: ["monkey", "roll"],
  steal: ["asleep", null],
  over: ["asleep", null],
});

export class Controls {
  /**
   * @param {import("./types.js").Table} table
   * @param {() => void} onPick Called when the picked dice change.
   */
  constructor(table, onPick) {
    this.table = table;
    this.onPick = onPick;
    /** @type {State | null} The state that presses act on; none while events play out. */
    this.state = null;
    /** A throw that was asked for, and goes as soon as the last one has settled. */
    this.throwWanted = false;
    /** @type {number | null} The `next_throw` of the state in which a throw was last sent. */
    this.thrownAfter = null;
    this.throwTimer = 0;
    this.rescueTimer = 0;
    this.idolBusy = false;
    this.dice = new Dice(table, (die) => this.pick(die));
    this.idol = new Idol(table, this.spent.bind(this), this.pressIdol.bind(this));
    this.boost = quickButton({ class: "tr-action tr-boost", "aria-keyshortcuts": "B" }, () =>
      this.send({ do: "boost" }),
    );
    this.boostCaption = h("span");
    fill(this.boost, icon("boost"), this.boostCaption);
    this.again = quickButton(
      { class: "tr-action tr-again", "aria-keyshortcuts": "Enter" },
      () => this.askToThrow(),
      icon("again"),
      h("span", {}, t("controls.throw")),
    );
    this.player = h("div", { class: "tr-player" });
    this.hand = new Hand();
    this.element = h(
      "div",
      { class: "tr-controls", tabindex: -1 },
      this.player,
      this.idol.fuse.element,
      this.dice.element,
      h("div", { class: "tr-actions" }, this.boost, this.idol.button, this.again),
      this.hand.element,
    );
    this.stopListening = listenForKeys((key) => this.shortcut(key));
  }

  /** @param {string} move */
  may(move) {
    const { state } = this;
    return Boolean(state?.legal[state.view.turn]?.some((legal) => legal.do === move));
  }

  spent() {
    const view = this.state?.view;
    if (!view?.deadline || !view.time_limit) return 0;
    return clamp(1 - (view.deadline - this.table.now()) / view.time_limit);
  }

  /** @param {State} state */
  draw(state) {
    const { view, status } = state;
    const before = this.state?.view;
    if (view.phase !== "rolling" || before?.turn !== view.turn || before.round !== view.round) {
      this.forgetPicks();
    }
    this.state = state;
    const rolling = view.phase === "rolling";
    const [mood, action] = IDOL_BY_PHASE[view.phase];
    this.idol.show(mood, { action, on: action !== null && this.may(action) });
    const live = status === "playing" && !this.table.replaying;
    const pace = rolling && view.deadline !== null ? "fast" : "slow";
    this.idol.drums.play(live && (rolling || view.phase === "ready") ? pace : null);
    this.idol.fuse.set(view.time_limit === null ? "none" : rolling ? "burning" : "whole");
    this.dice.draw(view.dice, this.may("reroll"));
    if (!before && rolling) this.dice.pick(unfinished(PICKED, throwOf(view)) ?? []);
    turnOn(this.boost, this.may("boost"));
    this.boost.classList.toggle("tr-lit", view.boosted && view.phase !== "steal");
    this.boostCaption.textContent = view.boosted ? t("controls.boosted") : t("controls.boost");
    this.element.dataset.phase = view.phase;
    this.introduce(view);
    this.mindFirstTurn(view);
    if (this.may("reroll")) this.keepPicks();
    this.throwWhenAllowed();
  }

  /** @param {import("./types.js").View} view */
  mindFirstTurn({ round, deadline, turn, time_limit }) {
    const { table } = this;
    clearTimeout(this.rescueTimer);
    this.hand.lower();
    if (round > 1 || deadline === null || !this.may("stop")) return;
    if (!table.seats[turn].newcomer)
      return this.hand.point(() => (this.spent() > HAND_AFTER ? this.idol.button : null));
    const rescue = async () => {
      if (await this.send({ do: "stop" }, { ahead: true }))
        table.say(phrase("turn.spoken.rescued"));
    };
    const margin = Math.min(RESCUE_MS, Number(time_limit) / 5);
    this.rescueTimer = setTimeout(rescue, deadline - table.now() - margin);
  }

  /** @param {boolean} endangered Whether the dice lead onto an obstacle. */
  nextTap(endangered) {
    const { dice } = this;
    if (!this.may("reroll") || this.spent() > LAST_THROW) return this.idol.button;
    if (dice.picked.length) return this.again;
    const poor = dice.faces.findIndex((face) => face === 0 || (endangered && face !== "monkey"));
    return dice.buttons[poor] ?? this.idol.button;
  }

  keepPicks() {
    if (this.state) keepUnfinished(PICKED, throwOf(this.state.view), this.dice.picked);
  }

  /** @param {import("./types.js").View} view */
  introduce(view) {
    const seat = view.winners?.[0] ?? view.turn;
    const { name, colour } = this.table.seats[seat];
    this.element.style.setProperty("--seat", colour);
    const words = h("p", {}, h("strong", {}, name), t("turn.round", { round: view.round }));
    fill(this.player, this.table.face(seat), words);
  }

  /** Takes no presses until the next `draw`. */
  rest() {
    this.state = null;
    clearTimeout(this.rescueTimer);
    this.forgetPicks();
    this.idol.hush();
    this.hand.lower();
    const mood = this.element.dataset.phase === "monkey" ? "monkey" : "asleep";
    this.idol.show(mood);
    this.dice.draw(this.dice.faces, false);
    turnOn(this.boost, false);
    turnOn(this.again, false);
  }

  forgetPicks() {
    this.throwWanted = false;
    this.thrownAfter = null;
    this.dice.pick([]);
  }

  /**
   * @param {import("./types.js").Move} move
   * @param {{ ahead?: boolean }} [how]
   */
  async send(move, how) {
    return this.state !== null && (await this.table.move(this.state.view.turn, move, how)).ok;
  }

  async pressIdol() {
    if (this.idolBusy) return;
    this.idolBusy = true;
    this.throwWanted = false;
    this.idol.button.classList.add("tr-held");
    if (this.may("stop")) {
      // A throw may still be on its way, and the stop must not be refused as stale for that.
      await this.send({ do: "stop" }, { ahead: true });
    } else if (this.may("roll")) {
      await this.send({ do: "roll" });
    } else if (this.may("start")) {
      const seat = this.state?.view.turn;
      await this.table.quiet();
      const isStillWanted = this.state?.view.turn === seat && this.may("start") && !document.hidden;
      // Likewise a Boost.
      if (isStillWanted) await this.send({ do: "start" }, { ahead: true });
    }
    this.idol.button.classList.remove("tr-held");
    this.idolBusy = false;
  }

  /** @param {number} die */
  pick(die) {
    this.dice.toggle(die);
    this.keepPicks();
    this.table.sound.play("tap");
    this.table.live({ kind: "picked", seat: this.state?.view.turn, dice: this.dice.picked });
    this.throwWhenAllowed();
    this.onPick();
  }

  askToThrow() {
    this.throwWanted = true;
    this.throwWhenAllowed();
  }

  async throwWhenAllowed() {
    clearTimeout(this.throwTimer);
    const dice = this.dice.picked;
    const possible = this.may("reroll") && dice.length > 0;
    this.throwWanted &&= possible;
    turnOn(this.again, possible);
    this.again.classList.toggle("tr-held", this.throwWanted);
    const allowedAt = this.state?.view.next_throw;
    if (!this.throwWanted || allowedAt === undefined || allowedAt === this.thrownAfter) return;
    const wait = allowedAt - this.table.now();
    if (wait > 0) {
      this.throwTimer = setTimeout(() => this.throwWhenAllowed(), wait);
      return;
    }
    this.forgetPicks();
    this.thrownAfter = allowedAt;
    this.throwWhenAllowed();
    if (await this.send({ do: "reroll", dice })) return;
    this.thrownAfter = null;
    if (this.state?.view.next_throw === allowedAt) this.dice.pick(dice);
    this.throwWhenAllowed();
  }

  /** @param {string} key */
  shortcut(key) {
    const die = Number(key) - 1;
    const rolling = this.state?.view.phase === "rolling";
    /** @type {[HTMLElement | undefined, () => void]} */
    let [button, act] = [this.dice.buttons[die], () => this.pick(die)];
    if (key === "b") [button, act] = [this.boost, () => this.send({ do: "boost" })];
    else if (key === "enter" && rolling) [button, act] = [this.again, () => this.askToThrow()];
    else if (key === "enter" || key === " ")
      [button, act] = [this.idol.button, () => this.idol.press()];
    if (!button || !isOn(button)) return undefined;
    return () => {
      this.element.focus({ preventScroll: true });
      act();
    };
  }

  destroy() {
    this.rest();
    clearTimeout(this.throwTimer);
    this.stopListening();
  }
}
