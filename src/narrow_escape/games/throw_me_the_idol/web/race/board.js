/** One team's floor, with its path and whatever is marked on it. It draws, and takes no input. */

import { whenChanged } from "../../../../web/toolkit/changes.js";
import { fill, h, s, set, shapes } from "../../../../web/toolkit/dom.js";
import { CELL, cardFace } from "../art/cards.js";
import { floor } from "../art/floor.js";
import { symbolsOf } from "../art/symbols.js";
import { INK } from "../art/things.js";
import { Camera } from "./camera.js";
import { centre } from "./geometry.js";

/** @import { Look, Placement, Point, Table, Team } from "../types.js" */
/** @import { Layout } from "./geometry.js" */

const RING = `<g fill="none"><rect x="-51" y="-31" width="102" height="62" rx="31" stroke="#ffe14d" stroke-width="22" opacity=".45"/>
  <rect x="-51" y="-31" width="102" height="62" rx="31" stroke="#e07800" stroke-width="10"/>
  <rect x="-51" y="-31" width="102" height="62" rx="31" stroke="#fffbd6" stroke-width="6"/></g>`;
const LEAF = `<rect class="idol-leaf" x="-9" y="25" width="18" height="12" rx="2" fill="#b5652a" stroke="${INK}" stroke-width="2"/>`;
/** Light around two like doorways, and the two leaves of the door that stood between them. */
const OPEN_DOOR = `<rect x="-3.5" y="-27" width="7" height="54" fill="#fff6b0"/>${RING}
  ${LEAF}<g transform="scale(1 -1)">${LEAF}</g>
  <path class="idol-burst" d="M0-90 13-31 64-64 31-13 90 0 31 13 64 64 13 31 0 90-13 31-64 64-31 13-90 0-31-13-64-64-13-31Z" fill="#fff6b0"/>`;
const CLASH = `<rect x="-50" y="-28" width="100" height="56" rx="28" fill="none" stroke="#fff" stroke-width="10"/>
  <rect x="-50" y="-28" width="100" height="56" rx="28" fill="none" stroke="#e02418" stroke-width="5"/>
  <circle cy="-32" r="15" fill="#e02418" stroke="#fff" stroke-width="3"/>
  <path d="M-6-38 6-26M6-38-6-26" stroke="#fff" stroke-width="4.5" stroke-linecap="round"/>`;

/** @param {Point} point */
const shiftTo = ({ x, y }) => `translate(${x * CELL} ${-y * CELL})`;
/** @param {Point & { heading: number }} joint */
const across = (joint) => `${shiftTo(joint)} rotate(${90 * joint.heading})`;

/**
 * Makes a layer hold one element for each thing, and leaves alone those that it has, so that only
 * what is new plays its entrance.
 * @template T
 * @param {Element} layer
 * @param {T[]} things Plain data.
 * @param {(thing: T) => SVGElement} make
 */
function keep(layer, things, make) {
  const wanted = new Map(things.map((thing) => [JSON.stringify(thing), thing]));
  for (const child of [...layer.children]) {
    if (!wanted.delete(child.getAttribute("data-of") ?? "")) child.remove();
  }
  for (const [key, thing] of wanted) layer.append(set(make(thing), { "data-of": key }));
}

export class Board {
  /**
   * @param {Table} table
   * @param {number} team
   * @param {number} [angle] How far the board is turned, clockwise; 0 has the chamber at the top.
   * @param {Look} [look]
   */
  constructor(table, team, angle = 0, look = undefined) {
    this.look = look;
    this.table = table;
    this.team = team;
    this.camera = new Camera(angle);
    /** @type {string[][]} */
    this.cards = table.setup.components.cards;
    this.symbols = symbolsOf(this.cards);
    /** Under box rules nothing may show whether a joint is right. */
    this.isJudged = table.setup.options.judge === "as-you-go";
    this.floor = s("g");
    this.path = s("g");
    this.layers = { joints: s("g"), hints: s("g"), shown: s("g"), points: s("g"), held: s("g") };
    this.world = s("g", { class: "idol-world" }, this.floor, this.path, Object.values(this.layers));
    this.element = s("svg", { class: "idol-board", "aria-hidden": "true" }, this.world);
    /** Moves with the world. What stands in it can move without the floor being drawn again. */
    this.above = h("div", { class: "idol-above" });
    this.floorChanged = whenChanged();
  }

  /** @param {number} card @param {number} turn @param {number} [seenAt] */
  face(card, turn, seenAt = 0) {
    return cardFace(this.cards[card], this.symbols, this.team, -90 * turn, seenAt);
  }

  /**
   * A card in its place. Its only child is free to be animated.
   * @param {Placement} placement
   * @param {string} className
   */
  card(placement, className) {
    const face = this.face(placement.card, placement.turn, this.camera.angle);
    return s(
      "g",
      { class: className, transform: shiftTo(centre(placement)), "data-card": placement.card },
      s("g", {}, face),
    );
  }

  /** @param {Placement} placement @param {string} className */
  outline(placement, className) {
    const [width, height] = placement.turn % 2 ? [CELL, 2 * CELL] : [2 * CELL, CELL];
    return s(
      "g",
      { class: className, transform: shiftTo(centre(placement)) },
      s("rect", { x: -width / 2, y: -height / 2, width, height, rx: 10 }),
    );
  }

  /** A crossed ring around two doorways that differ. @param {Point & { heading: number }} joint */
  clash(joint) {
    return shapes(CLASH, { class: "idol-clash", transform: across(joint) });
  }

  /** An outline with the face of whoever points there. @param {Placement} placement @param {number} seat */
  pointer(placement, seat) {
    const mark = this.outline(placement, "idol-pointed");
    const face = set(this.table.face(seat), { x: -40, y: -40, width: 80, height: 80, class: null });
    mark.append(s("g", { transform: `rotate(${-this.camera.angle})` }, face));
    return mark;
  }

  /** For the layer above: keeps a figure on its feet however the floor is turned. @param {Element} figure */
  upright(figure) {
    return h("div", { style: { transform: `rotate(${-this.camera.angle}deg)` } }, figure);
  }

  /** @param {Team} team */
  drawFloor({ table, chamber }) {
    this.floorChanged([table, chamber], () =>
      fill(this.floor, floor(table, chamber, this.camera.angle, this.look)),
    );
  }

  /** @param {Layout} layout */
  drawPath(layout) {
    // In one order of fields, whether a card came from the view or from this page.
    const path = layout.path.map(({ card, x, y, turn }) => ({ card, x, y, turn }));
    keep(this.path, path, (placement) => this.card(placement, "idol-laid"));
    if (!this.isJudged) return;
    for (const placement of path) this.wallUp(placement, layout);
    const doors = layout.path.flatMap((each) => layout.entrances(each));
    keep(
      this.layers.joints,
      doors.filter(({ symbol, faces }) => symbol === faces),
      (door) => shapes(OPEN_DOOR, { class: "idol-joint", transform: across(door) }),
    );
  }

  /** Fades the doorways that face an unlike one: no card can use them. @param {Placement} placement @param {Layout} layout */
  wallUp(placement, layout) {
    const unlike = layout.meetings(placement).filter(({ symbol, faces }) => symbol !== faces);
    for (const part of this.path.querySelectorAll(`[data-card="${placement.card}"] [data-door]`)) {
      const door = Number(part.getAttribute("data-door"));
      part.classList.toggle(
        "idol-walled",
        unlike.some((each) => each.door === door),
      );
    }
  }

  /** An outline, with a ring where the card would match. @param {Placement | null} placement @param {Layout} layout */
  showPlace(placement, layout) {
    const joints = placement && this.isJudged ? layout.joints(placement) : [];
    fill(
      this.layers.shown,
      placement && this.outline(placement, "idol-landing"),
      joints.map((joint) => shapes(RING, { class: "idol-ring", transform: across(joint) })),
    );
  }

  /** @param {boolean} glide */
  aim(glide) {
    for (const layer of [this.world, this.above]) {
      layer.classList.toggle("idol-gliding", glide);
      layer.style.transform = this.camera.transform;
    }
  }
}
