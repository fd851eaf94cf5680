/** Painting the tiles: the board's own causeway, with a spot on each space. */

import { lengthBrushes, spot } from "../../../../web/toolkit/bench.js";
import { h, picture } from "../../../../web/toolkit/dom.js";
import { clamp } from "../../../../web/toolkit/motion.js";
import { at } from "../../../../web/toolkit/svg.js";
import { button } from "../../../../web/toolkit/ui.js";
import { MONKEY } from "../art/figures.js";
import { ICONS, INK, LINE } from "../art/icons.js";
import { explorer } from "../art/scene.js";
import { slab, tileArt } from "../art/tile.js";
import { Course, PITCH, ROW } from "../course.js";
import { t } from "../words.js";
import { folded, paintSpace, STARTS } from "./edits.js";

/** @import { Bench, Part } from "../../../../web/toolkit/bench.js" */
/** @import { Look } from "../types.js" */
/** @import { Box } from "./edits.js" */

/** @type {Record<string, string>} */
const MARKS = { X: "obstacle", R: "resurrect", B: "boost", M: "magnet", ".": "plain" };
const SHIRTS = ["#ffa06b", "#5fe0cd", "#ff9ccb", "#9dbbff"];
const SIDES = ["front", "back"];
/** The width of a space, in pixels. */
const [SMALLEST, LARGEST] = [44.5, 96];
/** In the board's units: over the top row, under the bottom one, and beside them for the numbers. */
const [ABOVE, BELOW, BESIDE] = [150, 100, 24];

/** @type {(number: string | number, fill: string) => string} */
const plaque = (
  number,
  fill,
) => `<rect x="-23" y="-23" width="46" height="46" rx="12" fill="${fill}" ${LINE}/>
  <text y="13" text-anchor="middle" font-size="37" fill="${INK}">${Number(number)}</text>`;

/** @type {(mark: string, shirt: string) => string} */
const runner = (mark, shirt) =>
  at(0, 0, 0.85, explorer(shirt)) + at(0, -26, 0.8, plaque(mark, shirt));

/** @param {string} mark One of `STARTS`. */
const starter = (mark) =>
  mark === "@" ? at(0, 0, 0.72, MONKEY) : runner(mark, SHIRTS[Number(mark) - 1]);

/** @param {string} mark */
function nameOf(mark) {
  if (mark === "@") return t("workshop.marks.monkey");
  if (STARTS.includes(mark)) return t("workshop.marks.runner", { number: mark });
  return t(`workshop.marks.${MARKS[mark] ?? "plain"}`);
}

/** @param {string} mark */
function brushPicture(mark) {
  if (mark === "@") return picture("-52 -52 104 104", ICONS.monkey);
  if (STARTS.includes(mark))
    return picture("-56 -112 112 112", starter(mark), { class: "tr-numbered" });
  return picture(`-54 ${mark === "." ? -50 : -72} 108 108`, slab(mark, 1));
}

/** @type {(look: Look) => Part<Box>} */
export const tilesPart = (look) => ({
  label: t("workshop.tiles.label"),
  hint: t("workshop.tiles.hint"),
  picture: () => brushPicture("X"),
  keys: ["tiles"],
  climbs: true,
  brushes: () => [
    ...[...Object.keys(MARKS), ...STARTS].map((mark) => ({
      value: mark,
      label: nameOf(mark),
      picture: () => brushPicture(mark),
    })),
    ...lengthBrushes(t("workshop.longer"), t("workshop.shorter")),
  ],
  draw(box, bench) {
    const size = fit(box, bench);
    return h(
      "div",
      { class: "tr-edit-sides" },
      SIDES.map((_, side) => causeway(box, side, size, look, bench)),
    );
  },
});

/**
 * Fronts and backs stand side by side where a finger can still hit a space.
 * @param {Box} box
 * @param {Bench} bench
 * @returns {{ most: number, scale: number, stacked: boolean }} Spaces in a row, pixels for each
 *   unit, and whether the backs are above the fronts.
 */
function fit({ tiles }, { width, height }) {
  const most = Math.max(4, Math.floor(width / SMALLEST));
  const rows = tiles.flat().flatMap((side) => folded(side, most));
  const across = Math.max(...rows.map(({ marks }) => marks.length)) + (2 * BESIDE) / PITCH;
  const whole = (0.88 * height * PITCH) / (ABOVE + (tiles.length - 1) * ROW + BELOW);
  const beside = (0.48 * width) / across;
  const stacked = beside < SMALLEST;
  const widest = stacked ? width / across : beside;
  const scale = clamp(Math.min(widest, Math.max(whole, 52)), SMALLEST, LARGEST) / PITCH;
  return { most, scale, stacked };
}

/** Nothing else would tell of a side that is a whole screen away. @param {number} side */
const wayTo = (side) =>
  button(
    "right",
    t(`workshop.tiles.${SIDES[side]}`),
    () => document.querySelector(`.tr-edit-sides > .${SIDES[side]}`)?.scrollIntoView(false),
    { "data-key": `to/${SIDES[side]}` },
  );

/**
 * All five fronts, or all five backs.
 * @param {Box} box
 * @param {number} side
 * @param {ReturnType<typeof fit>} size
 * @param {Look} look
 * @param {Bench<Box>} bench
 */
function causeway({ tiles }, side, { most, scale, stacked }, look, bench) {
  const rows = tiles.flatMap((sides, tile) =>
    folded(sides[side], most).map((row) => ({ ...row, tile })),
  );
  const ground = rows.map(({ marks }) => marks.replace(/[^XRBM]/g, "."));
  // Only the fronts begin at the temple, which stands on the board's first row.
  const skipped = 2 * side;
  const course = new Course([...Array(skipped).fill(".."), ...ground, ground[ground.length - 1]]);
  const top = -(skipped + rows.length - 1) * ROW - ABOVE;
  const [width, height] = [course.width, (rows.length - 1) * ROW + ABOVE + BELOW];
  const seen = Math.min(width, bench.width / scale);
  /** @type {(x: number, y: number, wide: number, high: number) => object} */
  const area = (x, y, wide, high) => ({
    left: `${(x - wide / 2 + seen / 2) * scale}px`,
    top: `${(y - top) * scale}px`,
    width: `${wide * scale}px`,
    height: `${high * scale}px`,
  });
  const [scenery, figures] = [/** @type {string[]} */ ([]), /** @type {string[]} */ ([])];
  const spots = rows.flatMap(({ tile, from, marks }, index) => {
    const row = skipped + index;
    scenery.unshift(at(0, -row * ROW, 1, tileArt(course, row, look)));
    const spaces = [...marks].map((mark, along) => {
      const { x, y } = course.place(course.firstSpace(row) + along);
      const space = from + along;
      if (STARTS.includes(mark)) figures.push(at(x, y, 1, starter(mark)));
      if (space === 0) figures.push(at(x, y + 58, 1, plaque(tile + 1, "#ffc93c")));
      const named = { tile: tile + 1, space: space + 1, what: nameOf(mark) };
      return spot({
        place: `tiles[${tile}][${side}][${space}]`,
        label: t(`workshop.tiles.space.${SIDES[side]}`, named),
        style: area(x, y - 80, PITCH, 150),
        tap: () => bench.change((box) => paintSpace(box, { tile, side, space }, bench.brush)),
      });
    });
    const around = area(0, -row * ROW - 90, Math.min(marks.length * PITCH, seen - 16), 180);
    return [h("span", { "data-place": `tiles[${tile}][${side}]`, style: around }), ...spaces];
  });
  const style = { width: `${seen * scale}px`, height: `${height * scale}px` };
  const art = picture(`${-seen / 2} ${top} ${seen} ${height}`, [...scenery, ...figures].join(""));
  return h(
    "section",
    { class: SIDES[side] },
    h("div", { class: "tr-edit-causeway tr-numbered", style }, art, spots),
    h("footer", {}, h("h2", {}, t(`workshop.tiles.${SIDES[side]}`)), stacked && wayTo(1 - side)),
  );
}
