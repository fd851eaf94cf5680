/** The path and those who stand on it. */

import { fill, h, s, set, shapes } from "../../../web/toolkit/dom.js";
import { MONKEY, runnerFigure } from "./art/figures.js";
import { ICONS, icon, LINE, SPARK } from "./art/icons.js";
import { tileImage } from "./art/tile.js";
import { Camera } from "./camera.js";
import { Course, ROW, TILES, TILES_AHEAD } from "./course.js";
import { describePath, t } from "./words.js";

/** @typedef {import("./types.js").View} View */

const HALO = `<ellipse class="glow" cy="-2" rx="52" ry="27" fill="#fff6c9" fill-opacity=".6" stroke="#fff" stroke-width="6"/>`;
const TARGET = `<rect x="-50" y="-28" width="100" height="62" rx="15" fill="none" stroke="#fff" stroke-width="9"/>
  <path class="tr-bob" d="M-13-112H13V-92H28L0-62-28-92H-13Z" fill="#fff" ${LINE}/>`;
const DANGER_CLOSE = 3;
const BOOSTED_REACH = 20;

/** @param {{ x: number, y: number }} place */
function onto({ x, y }, more = "") {
  return `translate(${x}px, ${y}px) ${more}`;
}

export class Board {
  /**
   * @param {import("./types.js").Table} table
   * @param {string[]} sides
   * @param {import("./types.js").Look} [look]
   */
  constructor(table, sides, look) {
    this.look = look;
    this.table = table;
    this.course = new Course(sides);
    /** @type {Map<number, SVGGElement>} */
    this.tiles = new Map();
    this.tile = 0;
    this.monkeySpace = 0;
    /** @type {number[]} */
    this.pack = [];
    this.surveying = false;
    /** Where the dice lead, for a seat with that help; or else 0. */
    this.landing = 0;
    this.ground = s("g");
    this.halo = shapes(HALO);
    this.target = shapes(TARGET, { class: "tr-target", visibility: "hidden" });
    this.runners = Array.from({ length: table.setup.players }, (_, seat) =>
      s("g", { class: "tr-runner", "data-seat": seat }),
    );
    this.monkey = s("g", { class: "tr-monkey" }, shapes(MONKEY, { class: "tr-body" }));
    this.world = s("g", { class: "tr-world" });
    fill(this.world, this.ground, this.halo, this.target, this.runners, this.monkey);
    this.picture = s("svg", { role: "img" }, this.world);
    this.gap = h("span");
    const chaser = h("p", { class: "tr-chaser", "aria-hidden": "true" }, icon("monkey"), this.gap);
    this.element = h("div", { class: "tr-board" }, this.picture, chaser);
    this.camera = new Camera(this.element, this.world, this.course);
  }

  /**
   * @param {View} view
   * @param {number | null} [landing] Where the dice lead, for a seat with that help.
   */
  draw(view, landing = null) {
    this.landing = landing ?? 0;
    set(this.target, { visibility: landing === null && "hidden" });
    this.put(this.target, this.landing);
    this.lay(view.tile);
    this.monkeySpace = view.monkey;
    this.pack = view.runners.flatMap((space) => space ?? []);
    this.put(this.monkey, view.monkey);
    view.runners.forEach((space, seat) => {
      set(this.runners[seat], { display: space === null && "none" });
      if (space === null) return;
      const scared = space - view.monkey <= DANGER_CLOSE;
      this.dress(seat, view.winners ? "cheer" : scared ? "scared" : "happy");
      this.put(this.runners[seat], space);
    });
    const space = view.runners[view.winners?.[0] ?? view.turn] ?? view.monkey;
    this.put(set(this.halo, { display: null }), space);
    this.follow(space);
    set(this.picture, { "aria-label": describePath(view, this.course, this.table.seats) });
  }

  /**
   * @param {number} seat
   * @param {"happy" | "cheer" | "scared" | "sad"} mood
   */
  dress(seat, mood) {
    const { colour, character } = this.table.seats[seat];
    const runner = this.runners[seat];
    const look = `${character} ${mood}`;
    if (runner.dataset.look === look) return;
    runner.dataset.look = look;
    fill(runner, runnerFigure(colour, this.table.face(seat, mood)));
  }

  /** @param {number} space */
  follow(space) {
    this.gap.textContent = t("monkey.behind", { count: space - this.monkeySpace });
    if (!this.surveying)
      return this.camera.follow(space, this.monkeySpace, this.pack, this.landing);
    const reach = this.course.tileOf(space + BOOSTED_REACH) - this.tile + 1;
    this.camera.survey(
      this.tile,
      Math.max(TILES, Math.min(reach, TILES + TILES_AHEAD), this.tilesToLanding()),
    );
  }

  tilesToLanding() {
    return this.course.tileOf(this.landing) - this.tile + 1;
  }

  hideLanding() {
    this.landing = 0;
    set(this.target, { visibility: "hidden" });
  }

  /**
   * Lays five tiles from `first`, and faintly the ones to come.
   * @param {number} first
   */
  lay(first) {
    this.tile = first;
    const end = first + Math.max(TILES + TILES_AHEAD, this.tilesToLanding());
    for (const [tile, element] of this.tiles) {
      if (tile >= first && tile < end) continue;
      element.remove();
      this.tiles.delete(tile);
    }
    for (let tile = first; tile < end; tile++) {
      let element = this.tiles.get(tile);
      if (!element) {
        const style = { transform: onto({ x: 0, y: -tile * ROW }) };
        element = s("g", { "data-tile": tile, style }, tileImage(this.course, tile, this.look));
        this.ground.insertBefore(element, this.tiles.get(tile - 1) ?? null);
        this.tiles.set(tile, element);
      }
      set(element, { class: tile < first + TILES ? "tr-tile" : "tr-tile tr-coming" });
    }
  }

  /**
   * @param {SVGGElement} mover
   * @param {number} space
   */
  put(mover, space) {
    const place = this.course.place(space);
    set(mover, { "data-space": space, style: { transform: onto(place) } });
    mover.classList.toggle("tr-leftward", place.direction < 0);
  }

  /**
   * One arc from space to space.
   * @param {SVGGElement} mover
   * @param {number} from
   * @param {number} to
   * @param {{ height: number, duration: number, swell?: number }} arc
   */
  async hop(mover, from, to, { height, duration, swell = 1 }) {
    const [a, b] = [this.course.place(from), this.course.place(to)];
    const peak = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 - height };
    set(this.halo, { display: "none" });
    this.put(mover, to);
    if (mover === this.monkey) this.monkeySpace = to;
    this.follow(to);
    mover.classList.add("tr-running");
    const frames = [
      { transform: onto(a, "scale(1)"), easing: "ease-out" },
      { transform: onto(peak, `scale(${swell})`), easing: "ease-in" },
      { transform: onto(b, "scale(1)") },
    ];
    await this.table.animate(mover, frames, duration);
    mover.classList.remove("tr-running");
  }

  /**
   * A runner spins away off the path.
   * @param {number} seat
   * @param {number} space
   */
  async knockOut(seat, space) {
    const { x, y } = this.course.place(space);
    this.dress(seat, "sad");
    this.burst(SPARK, space);
    const frames = [
      { transform: onto({ x, y }, "rotate(0deg) scale(1)"), easing: "ease-out" },
      { transform: onto({ x, y: y - 110 }, "rotate(25deg) scale(1.2)"), opacity: 1 },
      { transform: onto({ x, y: y + 60 }, "rotate(400deg) scale(.2)"), opacity: 0 },
    ];
    await this.table.animate(this.runners[seat], frames, 750);
    set(this.runners[seat], { display: "none" });
  }

  /**
   * A picture swells out of a space and fades.
   * @param {string} markup
   * @param {number} space
   */
  async burst(markup, space) {
    const { x, y } = this.course.place(space);
    const picture = this.world.appendChild(shapes(markup, { opacity: 0 }));
    const frames = [
      { transform: onto({ x, y: y - 40 }, "scale(.5)"), opacity: 1, easing: "ease-out" },
      { transform: onto({ x, y: y - 130 }, "scale(1.6)"), opacity: 1, offset: 0.6 },
      { transform: onto({ x, y: y - 160 }, "scale(1.9)"), opacity: 0 },
    ];
    await this.table.animate(picture, frames, 750);
    picture.remove();
  }

  /**
   * @param {keyof typeof ICONS} name
   * @param {number} seat
   */
  flash(name, seat) {
    return this.burst(ICONS[name], Number(this.runners[seat].dataset.space ?? 0));
  }

  /**
   * The tile turns over in the air on its way to the front.
   * @param {number} tile
   */
  async flip(tile) {
    this.lay(tile);
    const [old, fresh] = [this.tiles.get(tile), this.tiles.get(tile + TILES)];
    if (!old || !fresh) return;
    /** @type {(rows: number, size: string) => Keyframe} */
    const pose = (rows, size) => ({
      transform: onto({ x: 0, y: -(tile + rows) * ROW }, `scale(${size})`),
    });
    this.camera.survey(tile, TILES + 1);
    await this.table.wait(350);
    this.world.append(old);
    const up = [pose(0, "1, 1"), pose(0.6, "1.15, 1.15"), pose(TILES / 2, "1.25, 0.02")];
    await this.table.animate(old, up, { duration: 500, easing: "ease-in" });
    this.lay(tile + 1);
    const behind = fresh.nextSibling;
    this.world.append(fresh);
    const down = [
      pose(TILES / 2, "1.25, 0.02"),
      pose(TILES - 0.4, "1.15, 1.15"),
      pose(TILES, "1, 1"),
    ];
    await this.table.animate(fresh, down, { duration: 500, easing: "ease-out" });
    if (fresh.isConnected) this.ground.insertBefore(fresh, behind?.isConnected ? behind : null);
  }
}
