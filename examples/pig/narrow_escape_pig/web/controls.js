/** The die and the basket, which are the game's two buttons. */

import { fill, h, picture, set } from "../../../web/toolkit/dom.js";
import { listenForKeys } from "../../../web/toolkit/keys.js";
import { isOn, quickButton, turnOn } from "../../../web/toolkit/press.js";
import { wordsOf } from "../../../web/toolkit/words.js";
import { APPLE, basket, die } from "./art.js";

const { t } = wordsOf("pig");
const BOX = "0 0 100 100";

export class Controls {
  /**
   * @param {import("../../../web/toolkit/types.js").Table} table
   * @param {(move: string) => void} act
   */
  constructor(table, act) {
    this.table = table;
    this.die = h("span", { class: "pig-thing" });
    this.basket = h("span", { class: "pig-thing" });
    this.buttons = {
      roll: quickButton({ class: "button" }, () => act("roll"), this.die, t("page.roll")),
      keep: quickButton({ class: "button" }, () => act("keep"), this.basket, t("page.keep")),
    };
    this.element = h("div", { class: "pig-controls" }, Object.values(this.buttons));
    this.stopListening = listenForKeys((key) => {
      const move = key === " " ? "roll" : key === "enter" && "keep";
      return move && isOn(this.buttons[move]) ? () => act(move) : undefined;
    });
  }

  /** @param {string[]} moves */
  offer(moves) {
    for (const [move, button] of Object.entries(this.buttons)) {
      turnOn(button, moves.includes(move));
      button.classList.toggle("glow", moves.includes(move));
    }
  }

  /** @param {number} face */
  showDie(face) {
    fill(this.die, picture(BOX, die(face)));
  }

  /** @param {number} count */
  showBasket(count) {
    fill(this.basket, picture(BOX, basket(count)), count > 0 && h("b", {}, count));
    set(this.buttons.keep, { "aria-label": t("page.keep_apples", { count }) });
  }

  /** @param {number} face */
  async roll(face) {
    this.table.sound.play("dice");
    const tossed = "translateY(-25%) rotate(180deg) scale(0.6)";
    await this.table.animate(this.die, [{ transform: "none" }, { transform: tossed }], 200);
    this.showDie(face);
    await this.table.animate(
      this.die,
      [{ transform: tossed }, { transform: "rotate(360deg)" }],
      240,
    );
  }

  /**
   * Apples fly in an arc between two things on the page.
   * @param {number} count
   * @param {Element} from
   * @param {Element} to
   */
  async toss(count, from, to) {
    const [start, end] = [from, to].map((thing) => {
      const { x, y, width, height } = thing.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    });
    const top = { x: (start.x + end.x) / 2, y: Math.min(start.y, end.y) - 50 };
    const arc = [start, top, end].map(({ x, y }) => ({
      transform: `translate(${x}px, ${y}px)`,
      opacity: 1,
    }));
    const flights = Array.from({ length: Math.min(count, 8) }, async (_, index) => {
      const apple = picture("-14 -15 28 28", APPLE, { class: "pig-apple" });
      this.element.append(apple);
      await this.table.animate(apple, arc, { duration: 380, delay: 60 * index });
      apple.remove();
    });
    await Promise.all(flights);
  }
}
