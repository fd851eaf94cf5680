/** The picture of Python's start: friends run to the table, as far along as the download is. */

import { h, picture, set } from "../../web/toolkit/dom.js";
import { t } from "../../web/toolkit/words.js";
import { face, INK } from "../../web/ui/characters.js";

/** Of the way. Starting Python cannot be measured, so the friends wait just short of the table. */
const DOWNLOAD_SHARE = 0.9;
const MEGABYTE = 1_000_000;

const TABLE = `<g stroke="${INK}" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path fill="#b5763f" d="M18 72h10l-2 26h-8zM72 72h10v26h-8z"/>
  <g transform="rotate(10 52 34)">
    <rect x="30" y="12" width="44" height="44" rx="11" fill="#ffc93c"/>
    <path d="M43 27v3M61 27v3" stroke-width="6"/>
    <path fill="#8c1d3b" stroke-width="3" d="M43 39h18q-1 9-9 9t-9-9z"/>
  </g>
  <path fill="#f2545f" d="M10 58h80l6 16q-6 7-12 0q-6 7-11 0q-6 7-12 0q-5 7-11 0q-6 7-11 0q-6 7-12 0q-5 7-11 0q-6 7-12 0z"/>
  <path stroke="#fff8e7" stroke-width="3" stroke-dasharray="6 9" d="M15 66h72"/></g>`;

export class Progress {
  constructor() {
    const friends = ["owl", "frog", "fox"].map((id) => face(id, "cheer"));
    this.track = h(
      "div",
      { class: "pocket-track", role: "progressbar" },
      h("div", { class: "pocket-way" }, h("div", { class: "pocket-friends" }, friends)),
      picture("0 0 100 100", TABLE, { class: "pocket-table" }),
    );
    this.words = h("p", { "aria-hidden": "true" });
    this.element = h("div", { class: "pocket-progress" }, this.track, this.words);
  }

  /** @param {import("./python.js").Python} python */
  update({ downloaded, size, isUnpacking }) {
    const share = isUnpacking ? 1 : (downloaded ?? 0) / size;
    const words =
      downloaded !== null && !isUnpacking
        ? t("pocket.fetching", { done: downloaded / MEGABYTE, total: size / MEGABYTE })
        : t("pocket.unpacking");
    set(this.track, {
      "aria-label": words,
      "aria-valuenow": !isUnpacking && Math.round(100 * share),
      style: { "--along": DOWNLOAD_SHARE * share },
    });
    this.words.textContent = words;
    return this.element;
  }
}
