/** Which box's timers the idol's page keeps to. */

import { boxesOf } from "../../../web/toolkit/boxes.js";
import { h } from "../../../web/toolkit/dom.js";
import { recall, remember } from "../../../web/toolkit/storage.js";
import { button, openDialog } from "../../../web/toolkit/ui.js";
import { LEVELS, turnSeconds } from "./turn-length.js";
import { t } from "./words.js";

/** @import { AnyBox } from "../../../web/toolkit/boxes.js" */

const CHOSEN = "temple-run:idol-box";

/** @param {AnyBox} box */
const hasTimers = ({ components }) =>
  LEVELS.every((level) => turnSeconds(components.timer?.[level] ?? {}, 1) > 0);

/**
 * A button that wears the chosen box, and offers the others.
 * @param {() => void} onChange
 */
export function boxChooser(onChange) {
  const boxes = boxesOf("temple-run").filter(hasTimers);
  const named = (/** @type {string} */ wanted) => boxes.find(({ id }) => id === wanted);
  const chosen = () => named(recall(CHOSEN, "")) ?? named("classic") ?? boxes[0];
  const cover = h("img", { alt: "" });
  const element = button(null, "", offer, { class: "tr-box" });
  element.append(cover);

  function wear() {
    const { picture, title } = chosen();
    cover.src = picture;
    element.title = t("idol_timer.box.chosen", { name: title });
    element.setAttribute("aria-label", element.title);
  }

  function offer() {
    /** @param {AnyBox} box */
    const choice = (box) => {
      const pick = () => {
        remember(CHOSEN, box.id);
        dialog.close();
        wear();
        onChange();
      };
      const seconds = LEVELS.map((level) => turnSeconds(box.components.timer[level], 1));
      const detail = h("small", {}, t("idol_timer.box.seconds", { seconds }));
      return h(
        "button",
        {
          type: "button",
          class: "tile",
          "aria-current": box === chosen() && "true",
          onclick: pick,
        },
        h("img", { src: box.picture, alt: "" }),
        h("span", {}, h("strong", {}, box.title), detail),
      );
    };
    const dialog = openDialog(t("idol_timer.box.title"), boxes.map(choice));
  }

  wear();
  return { element, timers: () => chosen().components.timer };
}
