/** The outline of each habitat: the ground that is nearer to its spaces and ferns than to others. */

/** @typedef {import("./layout.js").Point} Point */
/** @typedef {Point & { terrain: string }} Site */

const CELL = 16;

/**
 * Above zero where the terrain holds the ground, and the higher the more firmly.
 * @param {Site[]} sites @param {string} terrain @param {number} x @param {number} y
 */
export function hold(sites, terrain, x, y) {
  let [own, others] = [0, 0];
  for (const site of sites) {
    const square = (site.x - x) ** 2 + (site.y - y) ** 2 + 400;
    const pull = 1 / (square * square * square);
    if (site.terrain === terrain) own += pull;
    else others += pull;
  }
  return Math.log(own / others) - 0.3;
}

/**
 * The closed outlines of a terrain, by marching squares.
 * @param {Site[]} sites @param {string} terrain @param {number} width @param {number} height
 * @returns {Point[][]}
 */
export function outlines(sites, terrain, width, height) {
  const [columns, rows] = [width, height].map((length) => Math.ceil(length / CELL) + 7);
  const grid = [...Array(columns * rows).keys()].map((id) => {
    const [column, row] = [id % columns, Math.floor(id / columns)];
    const [x, y] = [(column - 3) * CELL, (row - 3) * CELL];
    // A border that no terrain holds closes every outline, out of sight.
    const border = !column || !row || column === columns - 1 || row === rows - 1;
    return { id, x, y, value: border ? -1 : hold(sites, terrain, x, y) };
  });

  /** @type {Map<string, { point: Point, next: string }>} */
  const crossings = new Map();
  for (const { id } of grid.slice(0, -columns - 1)) {
    const corners = [id, id + 1, id + columns + 1, id + columns].map((corner) => grid[corner]);
    const sides = corners.map((from, side) => [from, corners[(side + 1) % 4]]);
    const exits = sides.filter(([from, to]) => from.value > 0 && to.value <= 0);
    const entries = sides.filter(([from, to]) => from.value <= 0 && to.value > 0);
    exits.forEach(([inside, outside], index) => {
      const share = inside.value / (inside.value - outside.value);
      const point = {
        x: inside.x + (outside.x - inside.x) * share,
        y: inside.y + (outside.y - inside.y) * share,
      };
      const [from, to] = entries[index];
      crossings.set(`${inside.id} ${outside.id}`, { point, next: `${to.id} ${from.id}` });
    });
  }

  const loops = [];
  for (let key of crossings.keys()) {
    const loop = [];
    for (let crossing = crossings.get(key); crossing; crossing = crossings.get(key)) {
      crossings.delete(key);
      loop.push(crossing.point);
      key = crossing.next;
    }
    loops.push(loop);
  }
  return loops;
}
