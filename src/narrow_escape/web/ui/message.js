/** A screen with one thing to say. */

import { address } from "../net/files.js";
import { h } from "../toolkit/dom.js";
import { t } from "../toolkit/words.js";
import { face } from "./characters.js";
import { link } from "./controls.js";

/**
 * @param {string} title
 * @param {string} text
 * @param {import("./characters.js").Mood} mood
 * @param {import("../toolkit/dom.js").Child[]} children
 */
export function message(title, text, mood, ...children) {
  return h(
    "div",
    { class: "panel message stack" },
    face("owl", mood),
    h("h1", {}, title),
    h("p", { role: "status" }, text),
    children,
    link("home", t("buttons.home"), address("./")),
  );
}
