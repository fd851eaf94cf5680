/** Which part of a board is on screen. Points are in cells with y up, or in pixels with y down. */

import { clamp } from "../../../../web/toolkit/motion.js";
import { CELL } from "../art/cards.js";
import { cells, centre, middleOf } from "./geometry.js";
import { foremost } from "./route.js";

/** @import { Area, Placement, Point, Team } from "../types.js" */

/** Each move of the picture draws both floors again, so it closes in by several cells at a time. */
const STRIDE = 3;
const CLOSEST = 7;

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
    /** How many pixels at the top lie behind the horizon. */
    this.top = 0;
    /** Pixels to a cell. */
    this.zoom = 1;
    this.at = { x: 0, y: 0 };
  }

  /** The pixel at which `at` is shown. */
  get middle() {
    return { x: this.width / 2, y: (this.height + this.top) / 2 };
  }

  get transform() {
    const { middle, angle, zoom, at } = this;
    const place = `translate(${middle.x}px, ${middle.y}px) rotate(${angle}deg)`;
    return `${place} scale(${zoom / CELL}) translate(${-at.x * CELL}px, ${at.y * CELL}px)`;
  }

  /** The screen's size across the table and along it. */
  get span() {
    const height = Math.max(this.height - this.top, 1);
    return this.angle % 180 ? [height, this.width] : [this.width, height];
  }

  /** @param {Point} pixel @returns {Point} */
  cellAt({ x, y }) {
    const offset = rotated({ x: x - this.middle.x, y: y - this.middle.y }, -this.angle);
    return { x: this.at.x + offset.x / this.zoom, y: this.at.y - offset.y / this.zoom };
  }

  /** @param {Point} pixel */
  shows({ x, y }) {
    return x >= 0 && y >= this.top && x <= this.width && y <= this.height;
  }

  /**
   * Close up on the growing end: the newest card, and the foremost one too if both fit.
   * @param {Placement[]} path
   * @param {Area} chamber
   */
  follow(path, chamber) {
    const [across, along] = this.span;
    this.zoom = clamp(Math.min(across / 5.8, along / 5.8), 36, 130);
    const newest = path[path.length - 1];
    const [from, to] = [centre(newest), centre(foremost(path, chamber))];
    const room = (/** @type {number} */ pixels) => Math.max(pixels / this.zoom / 2 - 1.2, 0);
    this.at = {
      x: from.x + clamp((to.x - from.x) / 2, -room(across), room(across)),
      y: from.y + clamp(to.y - from.y + 0.9, -room(along), room(along)),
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
   * For watchers: both floors to one scale, closing in on the chamber as the slower team does.
   * Turned floors end in the middle of the chamber, which they share.
   * @param {Team[]} teams
   * @param {Area} chamber This floor's.
   */
  converge(teams, chamber) {
    const goal = middleOf(chamber);
    const beyond = this.angle ? 0 : (chamber.y[1] - chamber.y[0]) / 2 + 1;
    let [reach, length] = [3.5, CLOSEST];
    for (const { path, chamber: own } of teams) {
      const wanted = [foremost(path, own), ...path.slice(-2)].flatMap(cells);
      reach = Math.max(reach, ...wanted.map(({ x }) => Math.abs(x - goal.x) + 1));
      length = Math.max(length, ...wanted.map(({ y }) => middleOf(own).y - y + 2.2));
    }
    length = CLOSEST + STRIDE * Math.ceil((length - CLOSEST) / STRIDE);
    this.survey([goal.x - reach, goal.x + reach], goal.y + beyond, length + beyond);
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
