/** Choosing what the magnet pulls. */

import { whenChanged } from "../../../web/toolkit/changes.js";
import { fill, h } from "../../../web/toolkit/dom.js";
import { listenForKeys } from "../../../web/toolkit/keys.js";
import { icon } from "./art/icons.js";
import { t } from "./words.js";

export class Magnet {
  /** @param {import("./types.js").Table} table */
  constructor(table) {
    this.table = table;
    this.whenStealsChange = whenChanged();
    /** @type {HTMLButtonElement[]} */
    this.buttons = [];
    this.element = h("div", {
      class: "tr-magnet panel",
      role: "group",
      "aria-label": t("magnet.label"),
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
    this.whenStealsChange([seat, steals], () => this.offer(seat, steals));
  }

  /**
   * @param {number} seat
   * @param {import("./types.js").Move[]} steals
   */
  offer(seat, steals) {
    this.buttons = steals.map((move) => {
      const token = /** @type {import("./types.js").Token} */ (move.token);
      const { name } = this.table.seats[move.seat];
      const attributes = {
        type: "button",
        class: "button glow",
        "aria-label": t(`tokens.${token}.take`, { name }),
        onclick: () => this.table.move(seat, move),
      };
      return h("button", attributes, this.table.face(move.seat, "scared"), icon(token));
    });
    fill(this.element, h("p", {}, icon("magnet")), this.buttons);
    this.element.hidden = !steals.length;
    if (!document.activeElement?.closest("[role=dialog]")) this.buttons[0]?.focus();
  }
}
