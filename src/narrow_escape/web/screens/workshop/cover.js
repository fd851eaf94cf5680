/** A box as its cover. */

import { h } from "../../toolkit/dom.js";
import { coverOf } from "./family-boxes.js";

/** @import { GameInfo } from "../../net/protocol.js" */

/** @type {(game: GameInfo, components: Record<string, any>) => HTMLElement} */
export const coverPicture = (game, components) =>
  h("img", { src: coverOf(game, components), alt: "" });

/** @type {(picture: Element, name: string, attributes: import("../../toolkit/dom.js").Attributes) => HTMLElement} */
export const coverButton = (picture, name, attributes) =>
  h(
    "button",
    { type: "button", class: "workshop-cover", ...attributes },
    picture,
    h("bdi", {}, name),
  );
