/** Choosing what the magnet pulls. */

import { fill, h } from "../../../web/toolkit/dom.js";
import { listenForKeys } from "../../../web/toolkit/keys.js";
import { icon } from "./art/icons.js";
import { TOKEN_NAMES } from "./words.js";

export class Magnet {
  /** @param {import("./types.js").Table} table */
  constructor(table) {
    this.table = table;
    this.shown = "";
    /** @type {HTMLButtonElement[]} */
    this.buttons = [];
    this.element = h("div", {
      class: "tr-magnet panel",
      role: "group",
      "aria-label": "Take a token",
      hidden: true,
    });
    this.destroy = listenForKeys((key) => {
      const button = this.buttons[Number(key) - 1];
      return button && (() => button.click());
    });
  }

  /**
   * @param {number} seat
   * @param {import("./types.js").Move[]} legal
   */
  draw(seat, legal) {
    const steals = legal.filter((move) => move.do === "steal");
    const shown = JSON.stringify([seat, steals]);
    if (shown === this.shown) return;
    this.shown = shown;
    this.buttons = steals.map((move) => {
      const token = /** @type {import("./types.js").Token} */ (move.token);
      const { name } = this.table.seats[move.seat];
      const attributes = {
        type: "button",
        class: "button glow",
        "aria-label": `Take a ${TOKEN_NAMES[token]} from ${name}`,
        onclick: () => this.table.move(seat, move),
      };
      return h("button", attributes, this.table.face(move.seat, "scared"), icon(token));
    });
    fill(this.element, h("p", {}, icon("magnet"), "Take one!"), this.buttons);
    this.element.hidden = !steals.length;
    if (!document.activeElement?.closest("[role=dialog]")) this.buttons[0]?.focus();
  }
}
