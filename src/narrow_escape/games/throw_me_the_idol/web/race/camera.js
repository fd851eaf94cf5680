/** Which part of a board is on screen. Points are in cells with y up, or in pixels with y down. */

import { clamp } from "../../../../web/toolkit/motion.js";
import { CELL } from "../art/cards.js";
import { cells, centre, distance } from "./geometry.js";

/** @import { Area, Placement, Point, Team } from "../types.js" */

/** @param {Point} point @param {number} degrees Clockwise on screen. @returns {Point} */
export function rotated({ x, y }, degrees) {
  const [sin, cos] = [Math.sin, Math.cos].map((ratio) => ratio((degrees * Math.PI) / 180));
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

export class Camera {
  /** @param {number} angle How far the board is turned on screen, clockwise. */
  constructor(angle) {
    this.angle = angle;
    this.width = 1;
    this.height = 1;
    /** Pixels to a cell. */
    this.zoom = 1;
    this.at = { x: 0, y: 0 };
  }

  get transform() {
    const { width, height, angle, zoom, at } = this;
    const place = `translate(${width / 2}px, ${height / 2}px) rotate(${angle}deg)`;
    return `${place} scale(${zoom / CELL}) translate(${-at.x * CELL}px, ${at.y * CELL}px)`;
  }

  /** The screen's size across the table and along it. */
  get span() {
    return this.angle % 180 ? [this.height, this.width] : [this.width, this.height];
  }

  /** @param {Point} pixel @returns {Point} */
  cellAt({ x, y }) {
    const offset = rotated({ x: x - this.width / 2, y: y - this.height / 2 }, -this.angle);
    return { x: this.at.x + offset.x / this.zoom, y: this.at.y - offset.y / this.zoom };
  }

  /** @param {Point} pixel */
  shows({ x, y }) {
    return x >= 0 && y >= 0 && x <= this.width && y <= this.height;
  }

  /**
   * Close up on the growing end: the newest card, and the foremost one too if both fit.
   * @param {Placement[]} path
   * @param {Area} chamber
   */
  follow(path, chamber) {
    const [across, along] = this.span;
    this.zoom = clamp(Math.min(across / 6.2, along / 6.6), 36, 120);
    const newest = path[path.length - 1];
    const foremost = path.reduce((best, each) =>
      distance(each, chamber) <= distance(best, chamber) ? each : best,
    );
    const [from, to] = [centre(newest), centre(foremost)];
    const room = (/** @type {number} */ pixels) => Math.max(pixels / this.zoom / 2 - 1.2, 0);
    this.at = {
      x: from.x + clamp((to.x - from.x) / 2, -room(across), room(across)),
      y: from.y + clamp(to.y - from.y + 1, -room(along), room(along)),
    };
  }

  /**
   * The whole way, with `far` on the screen's far edge.
   * @param {[number, number]} columns The first and last that must fit.
   * @param {number} far
   * @param {number} length How many cells must fit along the table.
   */
  survey([first, last], far, length) {
    const [across, along] = this.span;
    this.zoom = Math.min(across / (last - first + 1), along / length);
    this.at = { x: (first + last) / 2, y: far - along / this.zoom / 2 };
  }

  /**
   * For two floors that end in the middle of one chamber, and so must be drawn to one scale.
   * @param {Team[]} teams
   * @param {Area} chamber This floor's.
   */
  converge(teams, chamber) {
    const middle = (/** @type {[number, number]} */ [low, high]) => (low + high) / 2;
    const laid = teams.flatMap((team) => team.path.flatMap(cells));
    const axis = middle(chamber.x);
    const reach = Math.max(3.5, ...laid.map(({ x }) => Math.abs(x - axis)));
    const start = Math.min(0, ...laid.map(({ y }) => y)) - 0.8;
    const length = Math.max(...teams.map((team) => middle(team.chamber.y))) - start;
    this.survey([axis - reach, axis + reach], middle(chamber.y), length);
  }

  /** Close up on some cards, with the doorways around them. @param {Placement[]} placements */
  frame(placements) {
    const covered = placements.flatMap(cells);
    const [xs, ys] = [covered.map(({ x }) => x), covered.map(({ y }) => y)];
    const [left, right] = [Math.min(...xs), Math.max(...xs)];
    const [near, far] = [Math.min(...ys), Math.max(...ys)];
    const [across, along] = this.span;
    this.zoom = Math.min(across / (right - left + 2.6), along / (far - near + 2.6));
    this.at = { x: (left + right) / 2, y: (near + far) / 2 };
  }

  /** Drags the floor. @param {Point} from @param {Point} to @param {Area} table */
  pan(from, to, table) {
    const [before, after] = [this.cellAt(from), this.cellAt(to)];
    this.at = {
      x: clamp(this.at.x + before.x - after.x, ...table.x),
      y: clamp(this.at.y + before.y - after.y, ...table.y),
    };
  }

  /** Moves just enough to bring a point well inside the screen. @param {Point} point */
  reveal({ x, y }) {
    const [across, along] = this.span.map((pixels) => Math.max(pixels / this.zoom / 2 - 1.3, 0));
    this.at = {
      x: clamp(this.at.x, x - across, x + across),
      y: clamp(this.at.y, y - along, y + along),
    };
  }
}
