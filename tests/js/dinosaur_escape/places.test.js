import assert from "node:assert/strict";
import { test } from "node:test";
import {
  distance,
  layOut,
  ringOn,
  standing,
} from "../../../src/narrow_escape/games/dinosaur_escape/web/layout.js";

const HABITATS = ["forest", "mountains", "canyon"];
const boxOf = (ferns) => ({
  path: HABITATS.flatMap((habitat) => ["desert", "desert", ...Array(4).fill(habitat)]),
  ferns: HABITATS.flatMap((habitat) => Array(ferns).fill(habitat)),
  starts: [0, 6, 12],
});
const ASPECTS = [0.42, 0.5, 0.62, 0.8, 0.99, 1, 1.45, 1.9, 2.2, 2.6, 3];
const BOX = boxOf(4);
const LAYOUTS = ASPECTS.map((aspect) => layOut(BOX, aspect));

const nearest = (spot, others) =>
  [...others.keys()]
    .filter((index) => others[index] !== spot)
    .sort((a, b) => distance(spot, others[a]) - distance(spot, others[b]));

test("the ferns go round the valley in one order on every screen", () => {
  for (const box of [boxOf(2), boxOf(3), BOX]) {
    for (const aspect of ASPECTS) {
      const { ferns, loop } = layOut(box, aspect);
      const angle = ({ x, y }) => Math.atan2((y - loop.y) / loop.ry, (x - loop.x) / loop.rx);
      const order = [...ferns.keys()].sort((a, b) => angle(ferns[a]) - angle(ferns[b]));
      assert.ok(
        order.every((fern, rank) => fern === (order[0] + rank) % ferns.length),
        `${aspect}: ${order}`,
      );
    }
  }
});

test("a fern's nearest neighbour is next to it in its habitat's row, on every screen", () => {
  for (const { ferns } of LAYOUTS) {
    ferns.forEach((spot, fern) => {
      const [other] = nearest(spot, ferns);
      assert.deepEqual([Math.abs(other - fern), BOX.ferns[other]], [1, BOX.ferns[fern]]);
    });
  }
});

test("every fern lies nearer to its own habitat than to another, on every screen", () => {
  for (const { ferns, spaces } of LAYOUTS) {
    const lands = (spot) => nearest(spot, spaces).map((space) => BOX.path[space]);
    assert.deepEqual(
      ferns.map((spot) => lands(spot).find((land) => land !== "desert")),
      BOX.ferns,
    );
  }
});

test("no dinosaur stands on the middle of a landing ring, alone or in a crowd", () => {
  for (const layout of LAYOUTS) {
    for (const space of layout.spaces.keys()) {
      for (const ringed of [17, 0, 1].map((way) => (space + way) % 18)) {
        for (const [rank, crowd] of [
          [0, 1],
          [0, 2],
          [1, 2],
          [0, 3],
          [1, 3],
          [2, 3],
        ]) {
          const spot = standing(layout, space, rank, crowd, [ringed]);
          assert.ok(distance(spot, ringOn(layout, ringed)) > spot.size / 2);
        }
      }
    }
  }
});
