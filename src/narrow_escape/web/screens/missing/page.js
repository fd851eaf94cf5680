/** What a mistyped address shows. */

import { fill, h } from "../../toolkit/dom.js";
import { t } from "../../toolkit/words.js";
import { message } from "../../ui/message.js";

/** @param {HTMLElement} root */
export function mount(root) {
  document.title = t("app.tab_title", { page: t("missing.title") });
  fill(root, h("div", { class: "door" }, message(t("missing.title"), t("missing.text"), "scared")));
}
