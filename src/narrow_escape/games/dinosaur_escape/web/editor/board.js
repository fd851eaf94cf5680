/** The parts of the editor that are played on the valley itself: the path, and the ferns. */

import { ADD, lengthBrushes, REMOVE, spot } from "../../../../web/toolkit/bench.js";
import { picture } from "../../../../web/toolkit/dom.js";
import { at } from "../../../../web/toolkit/svg.js";
import { dinosaur, SPECIES } from "../art/dinosaurs.js";
import { inked, shape } from "../art/ink.js";
import { ROUND_BOX, stone } from "../art/pieces.js";
import { fernBack } from "../art/tokens.js";
import { HABITATS } from "../art/valley.js";
import { distance } from "../layout.js";
import { named, phrase, t } from "../words.js";
import { Canvas } from "./canvas.js";
import { FOOTPRINTS, LIMITS, paintSpace, plantFern, pullFern } from "./edits.js";

/** @import { Brush, Part } from "../../../../web/toolkit/bench.js" */
/** @import { Components, Look } from "../types.js" */

const TERRAINS = [...HABITATS, "desert"];
const PLUS = inked(shape("#4fd37f", "M16-47H32V-32H47V-16H32V-1H16V-16H1V-32H16Z"), 5);
const MINUS = inked(shape("#ff6a5c", "M1-32H47V-16H1Z"), 5);

/** @type {(value: string, label: string, markup: string) => Brush} */
const brush = (value, label, markup) => ({
  value,
  label,
  picture: () => picture(ROUND_BOX, markup),
});

/** How many there are, and whether that is a limit. @param {"spaces" | "ferns"} things @param {number} number */
function tally(things, number) {
  const limit = ["fewest", "most"][LIMITS[things].indexOf(number)] ?? "some";
  return t(`workshop.tally.${things}.${limit}`, { number });
}

/** @param {Components} box @param {number} space */
function describe({ path, starts }, space) {
  const where = { number: space + 1, in_terrain: phrase(`terrains.${path[space]}.in`) };
  const rank = starts.indexOf(space);
  if (rank < 0) return t("workshop.path.space", where);
  if (rank >= SPECIES.length) return t("workshop.path.space_with_footprints", where);
  return t("workshop.path.space_with_dinosaur", { ...where, dinosaur: named(SPECIES[rank]) });
}

/** @param {Canvas} canvas @returns {Part<Components>} */
const pathPart = (canvas) => ({
  label: t("workshop.path.label"),
  hint: t("workshop.path.hint"),
  picture: () => picture(ROUND_BOX, stone("canyon", false)),
  keys: ["path", "starts"],
  brushes: () => [
    ...TERRAINS.map((each) => brush(each, t(`workshop.terrains.${each}`), stone(each, false))),
    ...lengthBrushes(t("workshop.path.add"), t("workshop.path.remove")),
    ...SPECIES.map((species) =>
      brush(
        species,
        t("workshop.path.start", { dinosaur: named(species) }),
        at(-50, -52, 0.85, dinosaur(species)),
      ),
    ),
    brush(FOOTPRINTS, t("workshop.path.footprints"), stone("desert", true)),
  ],
  draw(box, bench) {
    const { spaces, ferns } = canvas.paint(box, bench);
    return canvas.board("path", tally("spaces", spaces.length), [
      ...ferns.map((where, fern) => canvas.mark(`ferns[${fern}]`, where)),
      ...box.starts.flatMap((space, rank) =>
        spaces[space]
          ? [`starts[${rank}]`, "starts"].map((place) => canvas.mark(place, spaces[space]))
          : [],
      ),
      ...spaces.map((where, space) =>
        spot({
          place: `path[${space}]`,
          label: describe(box, space),
          style: canvas.over(where),
          tap: () => bench.change((draft) => paintSpace(draft, space, bench.brush)),
        }),
      ),
    ]);
  },
});

/** @param {Canvas} canvas @returns {Part<Components>} */
const fernPart = (canvas) => ({
  label: t("workshop.ferns.label"),
  hint: t("workshop.ferns.hint"),
  picture: () => picture(ROUND_BOX, fernBack("forest")),
  keys: ["ferns"],
  brushes: () => [
    brush(ADD, t("workshop.ferns.add"), at(-8, 8, 0.82, fernBack("forest")) + PLUS),
    brush(
      REMOVE,
      t("workshop.ferns.remove"),
      `<g opacity=".45">${at(-8, 8, 0.82, fernBack("forest"))}</g>${MINUS}`,
    ),
  ],
  draw(box, bench) {
    const { spaces, ferns } = canvas.paint(box, bench);
    /** @param {string} terrain */
    const plant = (terrain) => {
      if (bench.brush === ADD && terrain !== "desert")
        bench.change((draft) => plantFern(draft, terrain));
    };
    const inside = (/** @type {string} */ terrain) => phrase(`terrains.${terrain}.in`);
    const bare = HABITATS.filter((each) => box.path.includes(each) && !box.ferns.includes(each));
    const board = canvas.board("ferns", tally("ferns", ferns.length), [
      // One space of each bare habitat, so that a keyboard can plant its first fern.
      ...bare.map((habitat) => {
        const space = box.path.indexOf(habitat);
        const [label, style] = [describe(box, space), canvas.over(spaces[space])];
        return spot({ place: `path[${space}]`, label, style, tap: () => plant(habitat) });
      }),
      ...ferns.map((where, fern) =>
        spot({
          place: `ferns[${fern}]`,
          label: t("ferns.covered", { number: fern + 1, in_habitat: inside(box.ferns[fern]) }),
          style: canvas.over(where),
          tap: () =>
            bench.brush === REMOVE
              ? bench.change((draft) => pullFern(draft, fern))
              : plant(box.ferns[fern]),
        }),
      ),
    ]);
    board.addEventListener("click", (event) => {
      if (event.target !== board) return;
      const far = [...spaces, ...ferns].map((where) => distance(where, canvas.pointOf(event)));
      plant([...box.path, ...box.ferns][far.indexOf(Math.min(...far))]);
    });
    return board;
  },
});

/** @param {Look} look */
export const boardParts = (look) => [
  pathPart(new Canvas(look, "spaces")),
  fernPart(new Canvas(look, "ferns")),
];
