import assert from "node:assert/strict";
import { test } from "node:test";
import {
  distance,
  layOut,
  standing,
} from "../../../src/narrow_escape/games/dinosaur_escape/web/layout.js";

const HABITATS = ["forest", "mountains", "canyon"];
const BOX = {
  path: HABITATS.flatMap((habitat) => ["desert", "desert", ...Array(4).fill(habitat)]),
  ferns: HABITATS.flatMap((habitat) => Array(4).fill(habitat)),
  starts: [0, 6, 12],
};
const SCREENS = { "an upright phone": 0.5, "a tablet": 1.45, "a phone on its side": 2.6 };

for (const [screen, aspect] of Object.entries(SCREENS)) {
  const layout = layOut(BOX, aspect);
  const { width, height, spaces, ferns } = layout;
  const inSight = ({ x, y, size }) => Math.min(x, y, width - x, height - y) > size / 2 - 1e-6;

  test(`the valley has the shape of ${screen}, with every piece in sight`, () => {
    assert.ok(Math.abs(width / height - aspect) < 1e-9);
    assert.ok([...spaces, ...ferns, layout.die].every(inSight));
  });

  test(`no fern or space covers another on ${screen}`, () => {
    const pieces = [...spaces, ...ferns];
    pieces.forEach((piece, index) => {
      for (const other of pieces.slice(index + 1))
        assert.ok(distance(piece, other) > 0.95 * ((piece.size + other.size) / 2));
    });
  });

  test(`of all the habitats, a fern lies nearest to its own on ${screen}`, () => {
    const reach = (fern, habitat) =>
      spaces
        .filter((_, space) => BOX.path[space] === habitat)
        .reduce((sum, space) => sum + distance(fern, space), 0);
    const nearest = (fern) => [...HABITATS].sort((a, b) => reach(fern, a) - reach(fern, b))[0];
    assert.deepEqual(ferns.map(nearest), BOX.ferns);
  });

  test(`three movers on one space stand apart and in sight on ${screen}`, () => {
    for (const space of spaces.keys()) {
      const [first, second, third] = [0, 1, 2].map((rank) => standing(layout, space, rank, 3));
      assert.ok([first, second, third].every(inSight));
      assert.ok(Math.min(distance(first, second), distance(second, third)) > first.size / 2);
    }
  });
}
