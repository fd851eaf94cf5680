/** The dice, and which of them are picked to be thrown again. */

import { fill, h, picture, set } from "../../../web/toolkit/dom.js";
import { quickButton, turnOn } from "../../../web/toolkit/press.js";
import { dieFace, icon } from "./art/icons.js";
import { faceName, t } from "./words.js";

/** @typedef {import("./types.js").Face} Face */

const TUMBLE = 420;

export class Dice {
  /**
   * @param {import("./types.js").Table} table
   * @param {(die: number) => void} onTap
   */
  constructor(table, onTap) {
    const count = table.setup.components.dice;
    this.table = table;
    /** @type {Face[]} */
    this.faces = [];
    /** @type {number[]} */
    this.picked = [];
    this.buttons = Array.from({ length: count }, (_, die) =>
      quickButton({ class: "tr-die", "aria-keyshortcuts": die + 1 }, () => onTap(die)),
    );
    const attributes = { class: "tr-dice", role: "group", "aria-label": t("dice.label") };
    this.element = h("div", attributes, this.buttons);
    this.element.classList.toggle("tr-many", count > 6);
  }

  /**
   * @param {Face[]} faces
   * @param {boolean} pickable
   */
  draw(faces, pickable) {
    this.faces = faces;
    this.buttons.forEach((button, die) => {
      const face = faces[die] ?? 1;
      if (button.dataset.face !== String(face)) {
        fill(button, picture("-50 -50 100 100", dieFace(face)), h("span", {}, icon("again")));
      }
      const name = faces.length ? faceName(face) : t("dice.not_thrown");
      set(button, {
        "data-face": face,
        "aria-label": t("dice.die", { number: die + 1, face: name }),
      });
      turnOn(button, pickable && face !== "monkey");
    });
    this.pick(this.picked);
  }

  /** @param {unknown[]} dice Any that are locked or do not exist are left out. */
  pick(dice) {
    this.picked = [...this.faces.keys()].filter(
      (die) => dice.includes(die) && this.faces[die] !== "monkey",
    );
    this.buttons.forEach((button, die) => {
      set(button, { "aria-pressed": String(this.picked.includes(die)) });
    });
  }

  /** @param {number} die */
  toggle(die) {
    const others = this.picked.filter((other) => other !== die);
    this.pick(others.length < this.picked.length ? others : [...others, die]);
  }

  /** @param {number[]} thrown */
  tumble(thrown) {
    const tumbles = thrown.map((die) => {
      const spin = die % 2 ? 360 : -360;
      const frames = [
        { transform: `translateY(0) rotate(${spin}deg) scale(.6)` },
        { transform: `translateY(-55%) rotate(${spin / 2}deg) scale(.9)`, offset: 0.35 },
        { transform: "translateY(0) rotate(0deg) scale(1)", offset: 0.75 },
        { transform: `rotate(0deg) scale(${this.faces[die] === "monkey" ? 1.3 : 1.06})` },
        { transform: "none" },
      ];
      return this.table.animate(this.buttons[die], frames, TUMBLE);
    });
    return Promise.all(tumbles);
  }
}
