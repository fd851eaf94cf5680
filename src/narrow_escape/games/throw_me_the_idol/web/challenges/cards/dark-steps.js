/** Dark Steps: pillars in a chasm, of which one in each row will bear a foot. */

import { firstTimes } from "../../../../../web/toolkit/cues.js";
import { s, set, shapes } from "../../../../../web/toolkit/dom.js";
import { between, clamp } from "../../../../../web/toolkit/motion.js";
import { seededApart } from "../../../../../web/toolkit/random.js";
import { put } from "../../../../../web/toolkit/svg.js";
import { t } from "../../words.js";
import { listenToPicks, mimicPicks } from "../inputs/choice.js";
import { sparks } from "../scenery/effects.js";
import { darkness, halo } from "../scenery/light.js";
import { sights } from "../scenery/marks.js";
import { IDOL, INK, prop, TORCH } from "../scenery/props.js";
import { bedrock, rough } from "../scenery/rock.js";
import { smallExplorer } from "../scenery/small-explorer.js";

/** @typedef {import("../inputs/trace.js").Place} Place */

const FIRST_LIGHT = 800;
const HOP = 260;
const NOTES = [392, 440, 523, 587, 659];
const GLYPHS = [
  "M-26 0Q0-24 26 0Q0 24-26 0M0-5v10",
  "M-26 10l13-20 13 20 13-20 13 20",
  "M0 0q8-6 8 3t-14 7-10-16 22-10 18 22",
  "M0-17 22 14h-44z",
  "M-24-6q8-12 16 0t16 0 16 0M-24 10q8-12 16 0t16 0 16 0",
];
/** @type {Place} */
const NEAR_BANK = [500, 985];
/** @type {Place} */
const FAR_BANK = [400, 118];

/** A paved ledge whose broken edge is at `y`. @param {number} y @param {number} back */
function bank(y, back) {
  const random = seededApart(y);
  let edge = "";
  let joints = "";
  for (let x = -1000; x <= 2000; x += 75) edge += `L${x} ${Math.round(y + random() * 16 - 8)}`;
  for (let x = -960; x < 2000; x += 170) joints += `M${x} ${y + Math.sign(back - y) * 12}V${back}`;
  for (let row = 1; row < 7; row++) joints += `M-1000 ${y + Math.sign(back - y) * 85 * row}h3000`;
  const outline = `M-1000 ${back}${edge}V${back}Z`;
  return `<path d="${outline}" transform="translate(0 26)" fill="#3b2f52" stroke="${INK}" stroke-width="6"/>
    <path d="${outline}" fill="#86708a" stroke="${INK}" stroke-width="6"/>
    <path d="${joints}" stroke="#66536f" stroke-width="5" fill="none"/>`;
}

/** @param {Place} place @param {number} row @param {number} column */
function pillar([x, y], row, column) {
  const top = rough(seededApart(x + y * 3), 0, 0, 82, 47, 9, 0.1);
  /** @param {string} stone @param {string} carving */
  const slab = (stone, carving) =>
    `<path d="${top}" fill="${stone}" stroke="${INK}" stroke-width="5"/>
     <path d="${GLYPHS[column]}" fill="none" stroke="${carving}" stroke-width="7" stroke-linecap="round"/>`;
  const lit = s("g", { opacity: 0 }, halo("#ffd75e", 170), shapes(slab("#ffe27a", "#c46a12")));
  const next = s("path", {
    d: top,
    fill: "#fff2",
    stroke: "#bff3ff",
    "stroke-width": 6,
    opacity: 0,
  });
  const body = shapes(`<path d="M-58 20-40 120-14 96 6 150 30 100 44 112 60 20Z" fill="#262447"/>
    <path d="M6 40v110l24-50 14 12 16-92z" fill="#1a1936"/>
    <path d="${top}" transform="translate(0 17)" fill="#3d3c69" stroke="${INK}" stroke-width="5"/>
    ${slab("#6f73a6", "#4c4f80")}`);
  const node = s(
    "g",
    { "data-stone": `${row} ${column}`, "stroke-linejoin": "round" },
    body,
    next,
    lit,
  );
  return { node: put(node, x, y), lit, next };
}

/** @type {import("../types.js").MountCard} */
export function mount(stage, { params }) {
  /** @type {{ columns: number, safe: number[], order: number[], glow: number }} */
  const { columns, safe, order, glow: shine } = params;
  const pitch = Math.min(690 / safe.length, 190);
  /** @type {Place[][]} */
  const places = safe.map((_, row) =>
    Array.from({ length: columns }, (_, column) => [
      500 + (column - (columns - 1) / 2) * (columns > 3 ? 190 : 260),
      Math.round(530 - (row - (safe.length - 1) / 2) * (pitch + 5)),
    ]),
  );
  const pillars = places.map((stones, row) =>
    stones.map((place, column) => pillar(place, row, column)),
  );
  const hero = smallExplorer(stage);
  const cursor = sights(72);
  const stars = sparks("#ffe27a");
  const idol = prop(IDOL, 500, 78, 135);
  stage.root.append(
    bedrock("#0e0d24", ["#14132f", "#181637", "#11102a"], 210),
    put(halo("#2f8fa8", 720, 0.55), 500, 560),
    shapes(bank(140, -500)),
    ...[...pillars].reverse().flatMap((row) => row.map(({ node }) => node)),
    shapes(bank(925, 1500)),
    put(darkness(1300, 0.85, 0.4), 500, 500),
    ...[130, 870].flatMap((x) => [put(halo("#ffae45", 190, 0.6), x, 50), prop(TORCH, x, 75, 125)]),
    put(halo("#ffd75e", 150), 500, 75),
    idol,
    cursor,
    hero.node,
    stars.node,
  );

  const opens = FIRST_LIGHT + order.length * shine;
  /** @type {import("../inputs/choice.js").Menu} */
  const menu = {
    places: (picks) => places[picks.length],
    spent: (picks) => places[picks.length - 1]?.[picks[picks.length - 1]],
    reach: 105,
    opens,
    closes: opens + 20_000,
    done: (picks) => picks.length === safe.length || picks.some((pick, row) => pick !== safe[row]),
    point: (column) => stage.announce(t("cards.dark-steps.stone", { stone: column + 1 })),
  };
  const first = firstTimes();
  /** @param {number[]} picks @param {number} row */
  const footing = (picks, row) => places[row]?.[picks[row]] ?? NEAR_BANK;
  /** @param {Place} from @param {Place} to @param {number} part */
  function hop(from, to, part) {
    const [x, y] = between(from, to, part);
    const height = Math.sin(part * Math.PI);
    hero.stand(x, y - 52 - 60 * height, { scale: 1.05 + 0.15 * height, stride: height });
  }
  let hopped = 1;

  /** @param {Place} place @param {SVGGElement} stone */
  async function crumble([x, y], stone) {
    hero.feel("scared");
    stage.sound.noise({ from: 900, to: 120, seconds: 0.9 });
    await stage.tween(350, (part) => put(stone, x + (stage.calm ? 0 : Math.sin(part * 40) * 7), y));
    stage.sound.tone({ from: 700, to: 110, seconds: 0.9, wave: "triangle" });
    await stage.tween(900, (part) => {
      set(put(stone, x, y + 110 * part ** 2, 1 - part, part * 50), { opacity: 1 - part });
      hero.stand(x, y - 52 + 120 * part ** 2, { scale: 1 - part, degrees: part * 400 });
    });
  }

  return {
    draw(now, pose) {
      /** @type {number[]} */
      const picks = pose?.picks ?? [];
      const beat = (now - FIRST_LIGHT) / shine;
      const shining = order[Math.floor(beat)];
      if (shining !== undefined && first(`light ${shining}`)) {
        stage.sound.tone({ from: NOTES[safe[shining]], seconds: shine / 1100, wave: "triangle" });
        stage.announce(t("cards.dark-steps.lit", { row: shining + 1, stone: safe[shining] + 1 }));
      }
      if (picks.length && first(`hop ${picks.length}`)) {
        stage.sound.tone({ from: 260, to: NOTES[picks[picks.length - 1]], seconds: 0.16 });
      }
      const choosing = now >= opens && !menu.done(picks) ? picks.length : -1;
      pillars.forEach((stones, row) => {
        const trodden = picks[row] === safe[row] ? 0.55 : 0;
        const light = row === shining ? clamp(6 * (1 - (beat % 1))) : trodden;
        set(stones[safe[row]].lit, { opacity: light });
        for (const { next } of stones) set(next, { opacity: Number(row === choosing) });
      });
      const aimed = places[choosing]?.[pose?.cursor];
      set(aimed ? put(cursor, ...aimed) : cursor, { opacity: aimed ? 1 : 0 });
      hopped = picks.length ? clamp((now - pose?.at) / HOP) : 1;
      hop(footing(picks, picks.length - 2), footing(picks, picks.length - 1), hopped);
    },
    pace: (now) => (now < opens ? "glimpse" : "free"),
    closes: menu.closes,
    listen: async (controls) => ({ picks: await listenToPicks(controls, menu) }),
    mimic: (input) => mimicPicks(input, menu, 620),
    async show({ success, show }, { inputs: [{ picks }] }) {
      const last = picks.length - 1;
      const here = footing(picks, last);
      const from = footing(picks, last - 1);
      await stage.tween(HOP * (1 - hopped), (part) =>
        hop(from, here, hopped + (1 - hopped) * part),
      );
      for (const [row, stones] of pillars.entries()) set(stones[safe[row]].lit, { opacity: 0.85 });
      if (success) {
        await stage.tween(380, (part) => hop(here, FAR_BANK, part));
        hero.feel("cheer");
        stage.sound.tone({ from: 660, to: 1320, seconds: 0.3, wave: "triangle" });
        await stage.tween(1000, (part) => {
          hop(FAR_BANK, FAR_BANK, (part * 2) % 1);
          stars.at(500, 80, part);
        });
      } else if (show.crossed < picks.length) {
        await crumble(here, pillars[last][picks[last]].node);
      } else {
        hero.feel("sad");
      }
    },
  };
}
