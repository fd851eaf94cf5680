/** One team's floor, with its path and whatever is marked on it. It draws, and takes no input. */

import { whenChanged } from "../../../../web/toolkit/changes.js";
import { fill, s, set, shapes } from "../../../../web/toolkit/dom.js";
import { CELL, cardFace } from "../art/cards.js";
import { symbolsOf } from "../art/symbols.js";
import { floor } from "../art/tomb.js";
import { Camera } from "./camera.js";
import { centre } from "./geometry.js";

/** @import { Placement, Point, Table, Team } from "../types.js" */
/** @import { Layout } from "./geometry.js" */

const SPARK = "M0-11 3-3 11 0 3 3 0 11-3 3-11 0-3-3Z";
const CLASH = `<rect x="-50" y="-28" width="100" height="56" rx="28" fill="none" stroke="#fff" stroke-width="10"/>
  <rect x="-50" y="-28" width="100" height="56" rx="28" fill="none" stroke="#e02418" stroke-width="5"/>
  <circle cy="-32" r="15" fill="#e02418" stroke="#fff" stroke-width="3"/>
  <path d="M-6-38 6-26M6-38-6-26" stroke="#fff" stroke-width="4.5" stroke-linecap="round"/>`;

let boards = 0;

/** @param {Point} point */
const shiftTo = ({ x, y }) => `translate(${x * CELL} ${-y * CELL})`;

export class Board {
  /**
   * @param {Table} table
   * @param {number} team
   * @param {number} [angle] How far the board is turned, clockwise; 0 has the chamber at the top.
   */
  constructor(table, team, angle = 0) {
    this.table = table;
    this.team = team;
    this.camera = new Camera(angle);
    /** @type {string[][]} */
    this.cards = table.setup.components.cards;
    this.symbols = symbolsOf(this.cards);
    this.id = `idol-board-${boards++}`;
    this.floor = s("g");
    this.path = s("g");
    this.layers = { joints: s("g"), hints: s("g"), points: s("g"), held: s("g") };
    this.world = s("g", { class: "idol-world" }, this.floor, this.path, Object.values(this.layers));
    this.element = s("svg", { class: "idol-board", "aria-hidden": "true" }, this.world);
    /** @type {Map<string, SVGGElement>} */
    this.laid = new Map();
    this.floorChanged = whenChanged();
  }

  /** @param {number} card @param {number} turn @param {number} [seenAt] */
  face(card, turn, seenAt = 0) {
    const symbols = this.cards[card].map((name) => this.symbols.get(name) ?? "");
    return cardFace(symbols, this.team, -90 * turn, seenAt);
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
    return shapes(CLASH, {
      class: "idol-clash",
      transform: `${shiftTo(joint)} rotate(${90 * joint.heading})`,
    });
  }

  /** An outline with the face of whoever points there. @param {Placement} placement @param {number} seat */
  pointer(placement, seat) {
    const mark = this.outline(placement, "idol-pointed");
    const face = set(this.table.face(seat), { x: -40, y: -40, width: 80, height: 80, class: null });
    mark.append(s("g", { transform: `rotate(${-this.camera.angle})` }, face));
    return mark;
  }

  /** A turned floor shares its chamber with the other team's, and leaves the idol out. @param {Team} team */
  drawFloor({ table, chamber }) {
    const { angle } = this.camera;
    this.floorChanged([table, chamber], () =>
      fill(this.floor, shapes(floor(this.id, table, chamber, angle, angle === 0))),
    );
  }

  /** @param {Layout} layout @param {boolean} showJoints Whether doorways that match are lit. */
  drawPath(layout, showJoints) {
    const keyOf = (/** @type {Placement} */ { card, x, y, turn }) => [card, x, y, turn].join();
    const wanted = new Map(layout.path.map((placement) => [keyOf(placement), placement]));
    for (const [key, card] of this.laid) {
      if (wanted.has(key)) continue;
      card.remove();
      this.laid.delete(key);
    }
    for (const [key, placement] of wanted) {
      if (!this.laid.has(key))
        this.laid.set(key, this.path.appendChild(this.card(placement, "idol-laid")));
    }
    const joints = showJoints ? layout.path.flatMap((placement) => layout.joints(placement)) : [];
    fill(
      this.layers.joints,
      joints.map((joint) =>
        s("path", { class: "idol-joint", transform: shiftTo(joint), d: SPARK }),
      ),
    );
  }

  /** @param {boolean} glide */
  aim(glide) {
    this.world.classList.toggle("idol-gliding", glide);
    this.world.style.transform = this.camera.transform;
  }
}
