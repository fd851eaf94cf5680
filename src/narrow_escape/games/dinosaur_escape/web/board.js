/** The pieces on the screen. The board shows what it is told to, and knows nothing of turns. */

import { whenChanged } from "../../../web/toolkit/changes.js";
import { fill, h, picture, set } from "../../../web/toolkit/dom.js";
import { at } from "../../../web/toolkit/svg.js";
import { dinosaur, PTEROSAUR, SPECIES } from "./art/dinosaurs.js";
import { die, HAND, LANDING, RAYS, RING, ROUND_BOX } from "./art/pieces.js";
import { EMPTY_NEST, fernBack, isDrawn, tokenFace } from "./art/tokens.js";
import { valley } from "./art/valley.js";
import { mountain, smoke, VOLCANO_BOX } from "./art/volcano.js";
import { layOut, onIsland, ringOn, standing } from "./layout.js";
import { named, phrase, t } from "./words.js";

/** @typedef {import("./layout.js").Spot} Spot */
/** @typedef {import("./art/ink.js").Mood} Mood */
/** @typedef {{ space: number, label: string, species: string | null }} Landing With no species, the stone shows through. */
/**
 * @typedef {object} Taps
 * @property {() => void} die
 * @property {(species: string) => void} mover
 * @property {(space: number) => void} space
 * @property {(fern: number) => void} fern
 * @property {() => void} coach
 */

export const MOVER_BOX = "0 0 120 120";

/** @param {string} name @param {() => void} onclick @param {Record<string, any>} [more] */
const button = (name, onclick, more) =>
  h("button", { type: "button", class: `dino-thing dino-${name}`, onclick, ...more });

/**
 * Redraws an element only when `look` changes, so that its animations run on undisturbed.
 * @param {HTMLElement} element @param {string} look @param {() => (Element | false)[]} draw
 */
function dress(element, look, draw) {
  if (element.dataset.look === look) return;
  element.dataset.look = look;
  fill(element, h("span", { class: "dino-body" }, draw()));
}

export class Board {
  /** @param {HTMLElement} root @param {any} box The components. @param {Taps} taps @param {import("./types.js").Look} look */
  constructor(root, box, taps, look) {
    this.look = look;
    this.root = root;
    this.box = box;
    this.taps = taps;
    /** @type {Record<string, number | null>} Where each mover is shown. */
    this.spaces = {};
    /** @type {WeakMap<Element, Spot>} */
    this.spots = new WeakMap();
    this.backdrop = h("div", { class: "dino-backdrop" });
    this.volcano = h("div", { class: "dino-thing dino-volcano", role: "img" });
    this.die = button("die", taps.die);
    this.movers = Object.fromEntries(
      SPECIES.map((species) => [
        species,
        button("mover", () => taps.mover(species), { "data-species": species }),
      ]),
    );
    this.landings = h("div");
    /** @type {number[]} */
    this.ringed = [];
    this.whenLandingsChange = whenChanged();
    /** @type {HTMLButtonElement[]} */
    this.ferns = box.ferns.map((/** @type {string} */ _, /** @type {number} */ fern) =>
      button("fern", () => taps.fern(fern), { "data-fern": fern }),
    );
    this.coach = button("coach", taps.coach, { "aria-label": t("coach.ask"), hidden: true });
    this.coach.append(picture(MOVER_BOX, PTEROSAUR));
    this.effects = h("div", { class: "dino-effects", "aria-hidden": "true" });
    this.stage = h(
      "div",
      { class: "dino-stage", role: "group", "aria-label": t("board.label") },
      [this.backdrop, this.volcano, this.die, ...Object.values(this.movers), this.landings],
      [...this.ferns, this.coach, this.effects],
    );
    fill(root, this.stage);
    this.layout = layOut(box, this.aspect());
    this.paint();
  }

  aspect() {
    const { clientWidth, clientHeight } = this.root;
    return clientWidth && clientHeight ? clientWidth / clientHeight : 4 / 3;
  }

  /** Pixels for each unit of the layout. */
  get scale() {
    return this.root.clientWidth / this.layout.width;
  }

  /** Lays the valley out afresh if the screen has changed shape. */
  refit() {
    const { width, height } = this.layout;
    if (Math.abs(width / height / this.aspect() - 1) > 0.01) {
      this.layout = layOut(this.box, this.aspect());
      fill(this.effects);
      this.paint();
    }
    this.stage.style.setProperty("--dino-unit", `${this.scale}px`);
  }

  paint() {
    const { layout } = this;
    const view = `0 0 ${layout.width} ${layout.height}`;
    fill(
      this.backdrop,
      picture(view, valley(layout, this.box, this.look), { preserveAspectRatio: "none" }),
    );
    this.placeVolcano(layout.volcano);
    this.place(this.die, layout.die);
    this.place(this.coach, layout.coach);
    layout.ferns.forEach((spot, fern) => {
      this.place(this.ferns[fern], spot);
    });
    this.showMovers(this.spaces);
  }

  /**
   * @template {HTMLElement} E
   * @param {E} element @param {Spot} spot @param {number} [tallness] Height over width.
   */
  place(element, { x, y, size }, tallness = 1) {
    const { width, height } = this.layout;
    const style = {
      left: `${((x - size / 2) / width) * 100}%`,
      top: `${((y - (size * tallness) / 2) / height) * 100}%`,
      width: `${(size / width) * 100}%`,
      height: `${((size * tallness) / height) * 100}%`,
    };
    this.spots.set(element, { x, y, size });
    return set(element, { style });
  }

  /** @param {Spot} spot Anywhere but its own, it stands in front of everything. */
  placeVolcano(spot) {
    this.place(this.volcano, spot, 200 / 240).classList.toggle(
      "dino-near",
      spot !== this.layout.volcano,
    );
  }

  /** Where the things that glow are. */
  glowing() {
    const glowing = [...this.stage.querySelectorAll(".dino-next")];
    return glowing.flatMap((element) => this.spots.get(element) ?? []);
  }

  /** Puts a passing decoration on the board; the caller removes it. @param {Spot} spot @param {string} name @param {(Element | string)[]} content */
  effect(spot, name, ...content) {
    const element = this.place(h("div", { class: `dino-thing dino-${name}` }, content), spot);
    this.effects.append(element);
    return element;
  }

  /** @param {number | "volcano" | null} face */
  showDie(face) {
    dress(this.die, `${face}`, () => [
      picture(ROUND_BOX, die(face ?? 3)),
      picture(ROUND_BOX, at(0, 45, 1.3, HAND), { class: "dino-tap" }),
    ]);
    const rolled = face === "volcano" ? "die.shows_volcano" : "die.shows_number";
    set(this.die, {
      "aria-label": face === null ? t("die.unrolled") : t(rolled, { number: face }),
    });
  }

  /** @param {number} built */
  showVolcano(built) {
    const count = this.box.volcano_pieces;
    // The smoke is a picture of its own, so that it drifts without the mountain being redrawn.
    dress(this.volcano, `${built}`, () => [
      h("span", { class: "dino-smoke" }, picture(VOLCANO_BOX, smoke(built, count))),
      picture(VOLCANO_BOX, mountain(built, count)),
    ]);
    set(this.volcano, { "aria-label": t("volcano.label", { built, count }) });
    this.stage.classList.toggle("dino-late", built > 0 && built >= count - 1);
  }

  /** @param {number} fern @param {string} look `covered`, `gone` or a token. @param {boolean} [large] */
  showFern(fern, look, large = false) {
    const element = this.ferns[fern];
    const habitat = this.box.ferns[fern];
    const faceUp = look !== "covered" && look !== "gone";
    dress(element, look, () => [
      faceUp && picture(ROUND_BOX, RAYS, { class: "dino-rays" }),
      picture(
        ROUND_BOX,
        faceUp ? tokenFace(look) : look === "gone" ? EMPTY_NEST : fernBack(habitat),
      ),
      faceUp && !isDrawn(look) && h("span", { class: "dino-name" }, look),
    ]);
    element.classList.toggle("dino-large", large && faceUp);
    const where = this.describeFern(fern);
    const label = faceUp
      ? t("ferns.face_up", { ...where, token: named(look) })
      : t(`ferns.${look}`, where);
    set(element, { "aria-label": label });
  }

  /** The arguments of a sentence about it. @param {number} fern */
  describeFern(fern) {
    return { number: fern + 1, in_habitat: phrase(`terrains.${this.box.ferns[fern]}.in`) };
  }

  /** @param {string} species */
  spotOf(species) {
    const space = this.spaces[species];
    if (space === null) return onIsland(this.layout, SPECIES.indexOf(species));
    const crowd = SPECIES.filter((other) => this.spaces[other] === space);
    return standing(this.layout, space, crowd.indexOf(species), crowd.length, this.ringed);
  }

  /** @param {Record<string, number | null>} spaces @param {Mood} [mood] Of those still in the valley. */
  showMovers(spaces, mood = this.mood) {
    this.spaces = { ...spaces };
    /** @type {Mood | undefined} */
    this.mood = mood;
    for (const [species, space] of Object.entries(spaces)) {
      const element = this.movers[species];
      const spot = this.spotOf(species);
      const feeling = space === null ? "cheer" : (mood ?? "happy");
      dress(element, feeling, () => [picture(MOVER_BOX, dinosaur(species, feeling))]);
      const label =
        space === null
          ? t(`dinosaurs.${species}.on_island`)
          : t(`dinosaurs.${species}.on_space`, { space: this.describeSpace(space) });
      set(this.place(element, spot), {
        "aria-label": label,
        "data-space": space,
        style: { "z-index": 20 + Math.round((spot.y / this.layout.height) * 40) },
      });
      const middle = space === null ? this.layout.island : this.layout.loop;
      this.turn(species, middle.x + 1 - spot.x);
    }
  }

  /** Faces a mover left or right, by the sign of `way`. @param {string} species @param {number} way */
  turn(species, way) {
    this.movers[species].classList.toggle("dino-left", way < 0);
  }

  /** @param {number} space */
  describeSpace(space) {
    return phrase("board.space", {
      number: space + 1,
      in_terrain: phrase(`terrains.${this.box.path[space]}.in`),
    });
  }

  /** @param {Landing[]} landings */
  showLandings(landings) {
    const { width, height } = this.layout;
    this.whenLandingsChange([landings, width, height], () => this.drawLandings(landings));
  }

  /** @param {Landing[]} landings */
  drawLandings(landings) {
    const rings = landings.map(({ space, label, species }) => {
      const ring = button("landing dino-next", () => this.taps.space(space), {
        "aria-label": label,
        "data-space": space,
      });
      const ghost = species && `<g opacity=".6">${at(-29, -32, 0.48, dinosaur(species))}</g>`;
      ring.append(
        h("span", { class: "dino-body" }, picture(ROUND_BOX, ghost ? LANDING + ghost : RING)),
      );
      return this.place(ring, ringOn(this.layout, space));
    });
    fill(this.landings, rings);
    this.ringed = landings.map(({ space }) => space);
    this.showMovers(this.spaces);
  }
}
