/** A picture of each card being played in a living room, with the players' own faces. */

import { s, set, shapes } from "../../../../../web/toolkit/dom.js";
import { INK, PROPS, place, prop } from "../scenery/props.js";
import { teamOf } from "../seats.js";
import { performers, triers } from "./people.js";

/**
 * Bodies facing right, with their feet at 0,0: hip, neck, then the joints of each leg and arm.
 * @type {Record<string, string>}
 */
const BODIES = {
  stand: "0,-46 | 0,-90 | -8,-22 -12,0 | 10,-22 12,0 | -16,-68 -18,-52 | 18,-68 22,-52",
  toss: "0,-46 | 8,-88 | -12,-24 -28,0 | 18,-26 20,0 | -14,-74 -28,-64 | 28,-68 50,-76",
  reach: "0,-46 | 2,-90 | -8,-22 -12,0 | 10,-22 12,0 | -14,-68 -6,-54 | 26,-80 46,-98",
  kneel: "-6,-28 | 14,-66 | 2,-3 -30,-2 | 12,-3 -18,-2 | 2,-42 12,-28 | 36,-46 58,-34",
  sit: "0,-12 | 8,-56 | 24,-24 36,0 | 32,-16 50,0 | 22,-36 44,-38 | 34,-50 60,-46",
  stork: "0,-46 | 0,-90 | 0,-22 0,0 | 22,-36 6,-22 | -22,-84 -42,-94 | 24,-80 52,-80",
  walk: "0,-46 | 3,-90 | -10,-24 -30,-4 | 18,-28 24,0 | -22,-76 -40,-70 | 24,-76 42,-70",
  bend: "-10,-48 | 34,-66 | -14,-24 -20,0 | 2,-24 0,0 | 26,-42 10,-30 | 38,-42 24,-28",
  hide: "0,-46 | 0,-90 | -8,-22 -12,0 | 10,-22 12,0 | -24,-72 -32,-56 | -18,-66 -48,-74",
};

/**
 * Each picture, as three texts. People: who (`a` and `m` are teammates and `b` an opponent; a
 * capital faces left), body and x. Things: name, x, y, size and turn. Then the line of what moves.
 * @type {Record<string, string[]>}
 */
const TABLEAUX = {
  "throw-me-the-idol": ["a toss 70, M reach 335", "idol 215 62 54 20", "M125 128Q210 10 284 108"],
  "pressure-plate": [
    "a toss 70",
    "mat 310 212 90, sandbag 225 88 48 25",
    "M125 128Q240 10 308 196",
  ],
  "arrow-alley": [
    "a kneel 50, B stand 362",
    "sandbag 245 180 42, idol 305 192 54, arrow 165 214 76",
    "M208 216Q250 226 286 214",
  ],
  "the-swap": [
    "a sit 120 blind, B stand 335",
    "mat 225 212 84, idol 240 178 54 12, sandbag 186 164 42",
    "M256 150q8-34-26-46",
  ],
  "whip-swing": [
    "a kneel 80",
    "whip 172 196 66 110, idol 300 190 56",
    "M205 204Q350 160 342 206Q330 232 226 222",
  ],
  "quick-draw": [
    "a kneel 70, B kneel 330",
    "idol 148 166 54 -10, sandbag 256 198 44",
    "M148 132v-36M132 136l-8-26M164 136l8-26",
  ],
  "blind-passage": [
    "a sit 55 blind, M reach 355",
    "cards 165 214 48 10, cards 222 184 48 -12, idol 288 190 50",
    "M120 172Q165 180 192 204T266 212",
  ],
  "idol-balance": ["a stork 85, B stork 315", "idol 138 108 48 8, idol 262 108 48 -14"],
  "boulder-run": [
    "a walk 110, b walk 225",
    "sandbag 114 54 42, sandbag 230 54 42 10, cards 345 216 40",
    "M268 200h90q30 16 0 32h-50",
  ],
  "tarantula-bluff": ["a reach 85, B hide 265", "idol 326 116 42, tarantula 302 166 48"],
  "dark-steps": [
    "a kneel 50, B kneel 350",
    [172, 198, 224].flatMap((y) => [152, 200, 248].map((x) => `cards ${x} ${y} 42`)).join(", "),
  ],
  "spider-brush": [
    "A bend 135, M kneel 310",
    "tarantula 152 140 44 25, mat 226 176 76",
    "M176 128Q216 110 226 160",
  ],
};

const GROUND = 214;
const SHIRTS = ["#e0801b", "#3b8fd0"];
const MAT = `<g transform="scale(1 .4)">${PROPS.tile}</g>`;
const ROOM = `<g stroke="${INK}" stroke-width="2" stroke-linejoin="round">
  <path d="M-600-400h1600v560H-600z" fill="#f3d9a8" stroke="none"/>
  <path d="M-600-120h1600" stroke="#edcd94" stroke-width="560" stroke-dasharray="22 22"/>
  <path d="M-600 152h1600v500H-600z" fill="#b9824a"/><path d="M-600 144h1600v9H-600z" fill="#fff6e6"/>
  <g opacity=".5"><path d="M166 12h72v62h-72z" fill="#4b4a94" stroke="#fff6e6" stroke-width="5"/>
  <path d="M212 22a11 11 0 1 0 9 17a9 9 0 0 1-9-17" fill="#ffe46b" stroke="none"/>
  <path d="M152 6h26q0 44-16 76h-10zM252 6h-26q0 44 16 76h10z" fill="#d2564a"/></g>
  <g fill="#a9c9a4" stroke="#6f936f"><rect x="130" y="98" width="144" height="50" rx="14"/>
  <rect x="134" y="130" width="136" height="28" rx="6"/><path d="M202 100v56"/>
  <rect x="118" y="118" width="22" height="42" rx="9"/><rect x="264" y="118" width="22" height="42" rx="9"/></g>
  <ellipse cx="200" cy="204" rx="215" ry="42" fill="#c8564a"/>
  <ellipse cx="200" cy="204" rx="196" ry="33" fill="#de7a5c" stroke="#ffe0a8" stroke-dasharray="7 5"/></g>`;

/** @type {(points: string, colour: string, width: number) => string} */
function limb(points, colour, width) {
  return `<polyline points="${points}" stroke="${INK}" stroke-width="${width + 5}"/>
    <polyline points="${points}" stroke="${colour}" stroke-width="${width}"/>`;
}

/** @type {(table: import("../types.js").Table, seat: number, body: string, blind: boolean) => SVGGElement} */
function person(table, seat, body, blind) {
  const [hip, neck, farLeg, nearLeg, farArm, nearArm] = body.split(" | ");
  const [x, y] = neck.split(",").map(Number);
  const shirt = SHIRTS[teamOf(seat)];
  const leg = (/** @type {string} */ joints) => limb(`${hip} ${joints}`, "#4b4a74", 12);
  const arm = (/** @type {string} */ joints) => {
    const hand = joints.split(" ")[1];
    return limb(`${x},${y + 6} ${joints}`, shirt, 9) + limb(`${hand} ${hand}`, "#fff6e6", 11);
  };
  const trunk = limb(`${hip} ${x},${y + 8}`, shirt, 26);
  const look = { fill: "none", "stroke-linecap": "round", "stroke-linejoin": "round" };
  return s(
    "g",
    {},
    shapes(arm(farArm) + leg(farLeg) + leg(nearLeg) + trunk + arm(nearArm), look),
    set(table.face(seat), { x: x - 32, y: y - 58, width: 64, height: 64 }),
    blind && prop(PROPS.blindfold, x + 2, y - 25, 58),
  );
}

/**
 * @param {import("../types.js").Table} table
 * @param {import("../types.js").Challenge} challenge
 */
export function roomPicture(table, challenge) {
  const { card } = challenge;
  const playing = (/** @type {number} */ team) => performers(table.seats, challenge, team);
  const team = triers(challenge).find((each) => playing(each).length) ?? challenge.race_winners;
  const [[a, mate], [b]] = [playing(team), playing(1 - team)];
  /** @type {Record<string, number | undefined>} */
  const seats = { a, m: mate ?? b, b };
  const [people, things, line] = TABLEAUX[card.id] ?? lineUp(card.room.props);
  const items = (/** @type {string} */ text) => text.split(", ").map((item) => item.split(" "));
  const figures = items(people).map(([who, body, x, blind]) => {
    const facing = who === who.toLowerCase() ? 1 : -1;
    const seat = seats[who.toLowerCase()];
    if (seat === undefined) return null;
    const figure = person(table, seat, BODIES[body], Boolean(blind));
    return set(figure, { transform: `translate(${x} ${GROUND}) scale(${facing} 1)` });
  });
  const props = items(things).map(([name, ...numbers]) => {
    const [x, y, size, turn] = numbers.map(Number);
    return place(shapes(name === "mat" ? MAT : PROPS[name]), x, y, size, turn);
  });
  const dots = {
    stroke: INK,
    "stroke-width": 3,
    "stroke-linecap": "round",
    "stroke-dasharray": "1 8",
  };
  return s(
    "svg",
    { viewBox: "0 15 400 225", "aria-hidden": "true" },
    shapes(ROOM),
    figures,
    line && s("path", { d: line, fill: "none", ...dots }),
    props,
  );
}

/**
 * For a card that has no picture of its own.
 * @param {string[]} props
 */
function lineUp(props) {
  const shown = props.length ? props : ["idol"];
  const things = shown.map(
    (name, n) => `${name} ${200 + (n - (shown.length - 1) / 2) * 58} 192 54`,
  );
  return ["a reach 45, B reach 355", things.join(", ")];
}
