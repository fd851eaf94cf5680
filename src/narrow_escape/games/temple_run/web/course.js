/** Where the endless path lies in the picture: one tile to a row, zigzagging upward. */

export const TILES = 5;
export const TILES_AHEAD = 3;
export const ROW = 190;
export const PITCH = 100;
const RISE = 36;
const MARGIN = 24;

export class Course {
  /** @param {string[]} sides In running order, from space 0. */
  constructor(sides) {
    this.sides = sides;
    this.marks = sides.join("");
    this.width = Math.max(...sides.map((side) => side.length)) * PITCH + 2 * MARGIN;
  }

  /** @param {number} space */
  mark(space) {
    return this.marks[space % this.marks.length];
  }

  /** @param {number} tile */
  firstSpace(tile) {
    const laps = Math.floor(tile / this.sides.length);
    return laps * this.marks.length + this.sides.slice(0, tile % this.sides.length).join("").length;
  }

  /** @param {number} space */
  tileOf(space) {
    let tile = Math.floor(space / this.marks.length) * this.sides.length;
    while (this.firstSpace(tile + 1) <= space) tile += 1;
    return tile;
  }

  /** @param {number} tile */
  direction(tile) {
    return tile % 2 ? -1 : 1;
  }

  /** @param {number} space */
  place(space) {
    const tile = this.tileOf(space);
    const last = this.sides[tile % this.sides.length].length - 1;
    const along = (space - this.firstSpace(tile)) / last - 0.5;
    const direction = this.direction(tile);
    return { x: along * last * PITCH * direction, y: -tile * ROW - along * RISE, direction };
  }
}
