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

  test(`each habitat's ferns gather on its side of the valley on ${screen}`, () => {
    const middle = (spots, kinds, habitat) => {
      const own = spots.filter((_, index) => kinds[index] === habitat);
      const mean = (axis) => own.reduce((sum, spot) => sum + spot[axis], 0) / own.length;
      return { x: mean("x"), y: mean("y") };
    };
    for (const habitat of HABITATS) {
      const reach = (land) =>
        distance(middle(ferns, BOX.ferns, habitat), middle(spaces, BOX.path, land));
      assert.equal(reach(habitat), Math.min(...HABITATS.map(reach)));
    }
  });

  test(`three movers on one space stand apart and in sight on ${screen}`, () => {
    for (const space of spaces.keys()) {
      const [first, second, third] = [0, 1, 2].map((rank) => standing(layout, space, rank, 3));
      assert.ok([first, second, third].every(inSight));
      assert.ok(Math.min(distance(first, second), distance(second, third)) > first.size / 2);
    }
  });
}
