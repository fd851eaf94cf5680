/** Where cards lie, for snapping, describing and the help that shows matches. The server judges. */

/** @import { Area, Placement, Point } from "../types.js" */

const RECYCLED = 2;
const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
/** For each doorway of a card that lies flat: its half, and its heading. */
const DOORS = [
  [0, 1],
  [1, 1],
  [1, 0],
  [1, 3],
  [0, 3],
  [0, 2],
];

/** @param {Placement} placement @returns {Point[]} */
export function cells({ x, y, turn }) {
  return [
    { x, y },
    { x: x + STEPS[turn][0], y: y + STEPS[turn][1] },
  ];
}

/** @param {Placement} placement @returns {Point} */
export function centre({ x, y, turn }) {
  return { x: x + STEPS[turn][0] / 2, y: y + STEPS[turn][1] / 2 };
}

/** @param {Area} area @returns {Point} */
export const middleOf = ({ x, y }) => ({ x: (x[0] + x[1]) / 2, y: (y[0] + y[1]) / 2 });

/** @param {Point} a @param {Point} b */
export const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** In city blocks, from the card's nearer half. @param {Placement} placement @param {Area} area */
export function distance(placement, area) {
  const blocks = (/** @type {Point} */ { x, y }) =>
    Math.max(area.x[0] - x, 0, x - area.x[1]) + Math.max(area.y[0] - y, 0, y - area.y[1]);
  return Math.min(...cells(placement).map(blocks));
}

/**
 * The cards that recycling picks up: those furthest from the chamber, and the older on a tie.
 * @param {Placement[]} path
 * @param {Area} chamber
 */
export function recycled(path, chamber) {
  return [...path].sort((a, b) => distance(b, chamber) - distance(a, chamber)).slice(0, RECYCLED);
}

/** @param {Placement[]} placements @param {Point} point @param {number} reach */
export function nearest(placements, point, reach) {
  const away = (/** @type {Placement} */ placement) => gap(centre(placement), point);
  return placements.filter((each) => away(each) <= reach).sort((a, b) => away(a) - away(b))[0];
}

/** The middle of a doorway's edge. @param {Point & { heading: number }} door @returns {Point} */
function threshold({ x, y, heading }) {
  return { x: x + STEPS[heading][0] / 2, y: y + STEPS[heading][1] / 2 };
}

/** A path on its table. */
export class Layout {
  /** @param {string[][]} cards @param {Area} table @param {Placement[]} path */
  constructor(cards, table, path) {
    this.cards = cards;
    this.table = table;
    this.path = path;
    this.covered = new Set(path.flatMap(cells).map(({ x, y }) => `${x},${y}`));
    /** The symbol that faces each side of the cells around the path. */
    this.facing = new Map(
      path
        .flatMap((placement) => this.doorways(placement))
        .map(({ x, y, heading, symbol }) => [
          `${x + STEPS[heading][0]},${y + STEPS[heading][1]},${(heading + 2) % 4}`,
          symbol,
        ]),
    );
  }

  /** @param {Placement} placement */
  doorways(placement) {
    const halves = cells(placement);
    return DOORS.map(([half, heading], door) => ({
      ...halves[half],
      door,
      heading: (heading + placement.turn) % 4,
      symbol: this.cards[placement.card][door],
    }));
  }

  /** @param {Placement} placement */
  isInside(placement) {
    const { x, y } = this.table;
    return cells(placement).every(
      (at) => at.x >= x[0] && at.x <= x[1] && at.y >= y[0] && at.y <= y[1],
    );
  }

  /** @param {Placement} placement */
  isFree(placement) {
    const isCovered = cells(placement).some(({ x, y }) => this.covered.has(`${x},${y}`));
    return !isCovered && this.isInside(placement);
  }

  /** Whether the card lies clear of the path, and edge to edge with it. @param {Placement} placement */
  isBeside(placement) {
    return this.isFree(placement) && this.meetings(placement).length > 0;
  }

  /** Each of the card's doorways that faces one of the path's. @param {Placement} placement */
  meetings(placement) {
    return this.doorways(placement).flatMap((door) => {
      const faces = this.facing.get(`${door.x},${door.y},${door.heading}`);
      return faces === undefined ? [] : [{ ...door, faces }];
    });
  }

  /** Where two like doorways meet. @param {Placement} placement */
  joints(placement) {
    return this.meetings(placement)
      .filter(({ symbol, faces }) => symbol === faces)
      .map((door) => ({ ...door, ...threshold(door) }));
  }

  /** Where a card of the path meets older ones. @param {Placement} placement */
  entrances(placement) {
    const older = this.path.slice(0, this.path.indexOf(placement));
    return new Layout(this.cards, this.table, older)
      .meetings(placement)
      .map((door) => ({ ...door, ...threshold(door) }));
  }

  /** Those of its entrances at which the doorways differ. @param {Placement} placement */
  clashes(placement) {
    return this.entrances(placement).filter(({ symbol, faces }) => symbol !== faces);
  }

  /** The free placements around a point. @param {number} card @param {number} turn @param {Point} point */
  around(card, turn, point) {
    const found = [];
    for (let x = Math.round(point.x) - 2; x <= point.x + 3; x++) {
      for (let y = Math.round(point.y) - 2; y <= point.y + 3; y++) found.push({ card, x, y, turn });
    }
    return found.filter((placement) => this.isFree(placement));
  }

  /** Every place where the card matches. @param {number} card */
  matches(card) {
    /** @type {Map<string, Placement>} */
    const found = new Map();
    for (const [place, wanted] of this.facing) {
      const [x, y, facing] = place.split(",").map(Number);
      DOORS.forEach(([half, heading], door) => {
        const turn = (facing - heading + 4) % 4;
        const spot = { card, x: x - half * STEPS[turn][0], y: y - half * STEPS[turn][1], turn };
        if (this.cards[card][door] === wanted && this.isFree(spot)) {
          found.set(JSON.stringify(spot), spot);
        }
      });
    }
    return [...found.values()];
  }
}
