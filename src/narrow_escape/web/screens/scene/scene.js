/** A whole screen set in a game's world: a backdrop, and the ground on which a line-up stands. */

import { gameFile } from "../../net/files.js";
import { fill, h } from "../../toolkit/dom.js";
import { still } from "../../toolkit/svg.js";
import { character } from "../../ui/characters.js";
import { figure } from "../../ui/figures.js";
import { nameOf } from "../../ui/players.js";

/** @typedef {import("../../toolkit/types.js").Scenery} Scenery */

const DRIFTERS = 3;
/** A character is a button in the lobby, so it is never narrower than a finger. */
const SMALLEST_PX = 44;
const SHRINK = 0.93;

/**
 * A world that does not load leaves a bare stage, on which everything still works.
 * @param {import("../../net/protocol.js").GameInfo} [game]
 * @returns {Promise<Partial<import("../../toolkit/types.js").World>>}
 */
export function loadWorld(game) {
  const loading = game?.world ? import(gameFile(game, game.world)) : import("./theatre.js");
  return loading.catch((error) => {
    console.error(error);
    return {};
  });
}

/** @type {(markup: string, width: number, height: number) => HTMLElement} */
const image = (markup, width, height) =>
  h("img", { src: still({ x: 0, y: 0, width, height }, markup), alt: "" });

/**
 * A player for a line-up, with their name at their feet.
 * @param {import("../../net/protocol.js").Player} player
 * @param {import("../../ui/characters.js").Mood} mood
 * @param {number} beat Their place in the line.
 */
export function standing(player, mood, beat) {
  return h(
    "li",
    { class: "actor", style: { "--beat": beat, "--colour": character(player.character).colour } },
    figure(player.character, mood),
    h("bdi", { class: "nameplate" }, nameOf(player)),
  );
}

export class Scene {
  /** @param {HTMLElement} element Its other children take the rows that `scene.css` names. */
  constructor(element) {
    this.element = element;
    this.sky = h("div", { class: "scene-sky" });
    this.ground = h("div", { class: "scene-ground" });
    /** Holds lists of the class `lineup`. Call `fit` after changing them. */
    this.cast = h("div", { class: "scene-cast" });
    this.floor = h("div", { class: "scene-floor" }, this.cast);
    element.classList.add("scene");
    element.prepend(this.sky, this.ground);
    new ResizeObserver(() => {
      this.fit();
      document.fonts.ready.then(() => this.fit());
    }).observe(element);
  }

  /** @param {Scenery | undefined} scenery */
  paint(scenery) {
    if (!scenery) return;
    const { backdrop, ground, drifter } = scenery;
    const drifters = Array.from({ length: drifter ? DRIFTERS : 0 }, () =>
      h("span", { class: "scene-drifter" }, image(drifter ?? "", 100, 100)),
    );
    fill(this.sky, image(backdrop, 1600, 600), drifters);
    fill(this.ground, image(ground, 1600, 400));
  }

  /** Makes the characters as large as the floor has room for. Failing that, the floor is
   * `crowded`, and drops their small print; and failing that `overfull`, and scrolls. */
  fit() {
    const { element, floor, cast } = this;
    const beside = (/** @type {HTMLElement} */ one) => one.offsetLeft >= floor.offsetWidth;
    /** @type {HTMLElement[]} */
    const signs = Array.from(element.querySelectorAll(".scene-head, .scene-sign"));
    const overhead = signs.filter((one) => !beside(one));
    const fits = () =>
      cast.offsetTop + cast.offsetHeight <= floor.clientHeight + 1 &&
      overhead.every(
        (one) => one.offsetTop + one.offsetHeight <= floor.offsetTop + cast.offsetTop,
      ) &&
      [...cast.querySelectorAll("li")].every(
        (one) => one.offsetWidth <= (one.parentElement?.clientWidth ?? 0),
      );
    const shrink = () => {
      const largest = Math.min(0.3 * element.clientHeight, 0.46 * element.clientWidth);
      for (let size = largest; size > SMALLEST_PX * SHRINK; size *= SHRINK) {
        floor.style.setProperty("--size", `${Math.max(SMALLEST_PX, Math.round(size))}px`);
        if (fits()) return true;
      }
      return false;
    };
    const { scrollTop } = floor;
    floor.classList.remove("crowded", "overfull");
    for (const remedy of ["crowded", "overfull"]) {
      if (shrink()) break;
      floor.classList.add(remedy);
    }
    floor.scrollTop = scrollTop;
  }
}
