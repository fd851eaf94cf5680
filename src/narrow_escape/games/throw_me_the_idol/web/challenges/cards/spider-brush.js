/** Spider Brush: an explorer's back in a cobwebbed passage. `spider_brush.py` judges the same way. */

import { firstTimes } from "../../../../../web/toolkit/cues.js";
import { s, set, shapes } from "../../../../../web/toolkit/dom.js";
import { HAND } from "../../../../../web/toolkit/hand.js";
import { along, clamp, distance, smoothed } from "../../../../../web/toolkit/motion.js";
import { mirrored, put } from "../../../../../web/toolkit/svg.js";
import { t } from "../../words.js";
import { listenToSpots, mimicSpots } from "../inputs/choice.js";
import { listenToTrace, mimicTrace } from "../inputs/trace.js";
import { sparks } from "../scenery/effects.js";
import { head } from "../scenery/head.js";
import { darkness, halo } from "../scenery/light.js";
import { crossOff, sights } from "../scenery/marks.js";
import { INK, place, prop, TARANTULA } from "../scenery/props.js";
import { bedrock } from "../scenery/rock.js";

/** @typedef {import("../inputs/trace.js").Place} Place */
/** @typedef {import("../inputs/choice.js").Spot} Spot */

const DWELL = 5;
const SIZE = 135;
const LINE = `stroke="${INK}" stroke-width="7" stroke-linejoin="round" stroke-linecap="round"`;
const STITCH = `fill="none" stroke="#a9854a" stroke-width="5" stroke-dasharray="16 12" stroke-linecap="round"`;
const BACK = `${mirrored(
  `<path d="M250 345Q120 360 85 500L30 780l125 25 65-230Z" fill="#cfac66" ${LINE}/>
    <path d="M42 815q-22 80 34 92t66-70Z" fill="#fff1d8" ${LINE}/><path d="M28 765l134 27-9 52-134-27Z" fill="#e9d39a" ${LINE}/>
    <path d="M205 970h295v120l-30 420H215Z" fill="#5f5136" ${LINE}/>`,
  500,
)}
  <path d="M390 295 235 345Q165 375 168 480L190 950H810L832 480Q835 375 765 345L610 295Z" fill="#e3c47e" ${LINE}/>
  <path d="M770 352Q828 385 828 480L806 946H745Q790 600 770 352Z" fill="#cfac66"/>
  <path d="M175 455Q340 470 500 520 660 470 825 455M500 520V940" ${STITCH}/>
  <path d="M260 860q40 30 90 34M740 850q-40 34-96 40M215 590q24 30 30 80" fill="none" stroke="#bd9a55" stroke-width="8" stroke-linecap="round"/>
  <path d="M262 338l66-22L808 830l-2 90Z" fill="#a9683a" ${LINE}/><path d="M304 338 800 866" ${STITCH}/>
  <path d="M282 700l96-10 10 92-96 10Z" fill="#9db06a" stroke="${INK}" stroke-width="5" stroke-dasharray="12 9"/>
  <rect x="180" y="930" width="640" height="58" rx="14" fill="#7b3f1d" ${LINE}/><path d="M310 926v66M500 926v66M690 926v66" stroke="#cfac66" stroke-width="22"/>`;
const COLLAR = `<path d="M385 262Q500 300 615 262L645 325Q500 378 355 325Z" fill="#f3e0ab" ${LINE}/>`;
const STRANDS = `<path d="M0 0H330M0 0 286 165M0 0 165 286M100 0Q80 22 87 50 58 58 50 87 22 80 0 100M195 0Q158 42 169 98 115 115 98 169 42 158 0 195M290 0Q235 63 251 145 170 170 145 251 63 235 0 290"
  fill="none" stroke="#cfd8e6" stroke-width="4" opacity=".4"/>`;
const COBWEB = [0, 90, 180, 270]
  .map((turn) => `<g transform="rotate(${turn})">${STRANDS}</g>`)
  .join("");

/** What both steps show. @param {import("../types.js").Stage} stage @param {any} params */
function passage(stage, params) {
  /** @type {Place[][]} */
  const routes = params.routes;
  const face = head(stage, "player");
  face.feel("scared");
  const body = s("g", {}, shapes(BACK), put(face.node, 400, -2, 2.65, 14), shapes(COLLAR));
  const spiders = routes.map(([[x, y]]) => prop(TARANTULA, x, y, SIZE));
  const tally = Array.from({ length: params.need }, (_, at) =>
    prop(TARANTULA, 945 - (at % 3) * 88, 55 + Math.floor(at / 3) * 80, 80),
  );
  const board = s(
    "g",
    {},
    s("rect", {
      x: 715,
      y: 8,
      width: 278,
      height: params.need > 3 ? 175 : 95,
      rx: 24,
      fill: "#f3e0ab",
      stroke: INK,
      "stroke-width": 6,
    }),
    tally,
  );
  stage.root.append(
    bedrock("#161d26", ["#2a3644", "#313f4f", "#25303c"], 190),
    put(halo("#ffcf7a", 700, 0.4), 500, 450),
  );
  stage.root.append(
    shapes(mirrored(`<g transform="translate(-40 190) scale(.75)">${COBWEB}</g>`, 500)),
    body,
    ...spiders,
  );
  /** @param {number} done How many of the spiders needed have been dealt with. */
  const count = (done) => crossOff(tally, done);

  /** The spiders that are left run for the collar. @param {number[]} left @param {Place[]} from */
  async function shudder(left, from) {
    stage.sound.tone({ from: 500, to: 1300, seconds: 0.5, wave: "sawtooth", volume: 0.12 });
    await stage.tween(1300, (part) => {
      put(body, stage.calm ? 0 : Math.sin(part * 50) * 12 * (1 - part), 0);
      for (const at of left) {
        const run = clamp(part * 2 - 0.8);
        place(
          spiders[at],
          ...along([from[at], [500, 300]], run),
          SIZE * (1 - run ** 6),
          Math.sin(part * 60) * 10,
        );
      }
    });
    face.feel("sad");
  }
  return { routes, face, spiders, board, count, shudder };
}

/**
 * Which spiders the torch finds, as the rules will judge it.
 * @param {{ routes: Place[][], beam: number, search: number }} params
 * @returns {import("../inputs/trace.js").Course<{ light: number[], done: boolean }>}
 */
export function searchOf(params) {
  const lairs = params.routes.map(([lair]) => lair);
  return {
    start: [500, 960],
    speed: 50,
    keySpeed: 32,
    limit: params.search,
    state: { light: lairs.map(() => 0), done: false },
    advance(state, here) {
      const light = state.light.map((ticks, at) =>
        Math.min(ticks + Number(distance(here, lairs[at]) <= params.beam), DWELL),
      );
      return { light, done: light.every((ticks) => ticks === DWELL) };
    },
  };
}

/** The torch's step. @type {import("../types.js").MountCard} */
function searching(stage, { params }) {
  const { routes, spiders, board, count, shudder } = passage(stage, params);
  const lairs = routes.map(([lair]) => lair);
  const dark = darkness(params.beam + 45, 0.86, 0.72);
  const beam = halo("#fff2b0", params.beam + 60, 0.4);
  const halos = lairs.map((lair) => set(put(halo("#ffe9a0", 115, 1), ...lair), { opacity: 0 }));
  const rings = lairs.map(([cx, cy]) =>
    s("circle", {
      cx,
      cy,
      r: 78,
      pathLength: DWELL,
      fill: "none",
      stroke: "#7dff8a",
      "stroke-width": 10,
    }),
  );
  const battery = s("rect", { x: 42, y: 42, height: 46, rx: 6, fill: "#ffe27a" });
  const casing = shapes(
    `<path d="M30 30h184v22h14v26h-14v22H30Z" fill="#2a3644" stroke="#f3e0ab" stroke-width="6" stroke-linejoin="round"/>`,
  );
  stage.root.append(dark, beam, ...halos, ...spiders, ...rings, board, casing, battery);

  const course = searchOf(params);
  const lag = stage.mode === "watch" ? 40 : 1;
  const [across, down] = course.start.map((value) => smoothed(value, lag));
  const first = firstTimes();
  /** @param {number} part */
  const lightUp = (part) => set(dark, { opacity: 1 - part * 0.8 });
  return {
    draw(now, pose) {
      /** @type {Place} */
      const here = [across(now, pose?.x), down(now, pose?.y)];
      put(dark, ...here);
      put(beam, ...here);
      set(battery, { width: 160 * clamp(1 - now / params.search) });
      /** @type {number[]} */
      const light = pose?.light ?? course.state.light;
      lairs.forEach((lair, at) => {
        const found = light[at] === DWELL;
        const seen = found ? 1 : clamp((params.beam + 50 - distance(here, lair)) / 50);
        if (found && first(`found ${at}`)) {
          stage.sound.tone({ from: 1100, to: 1900, seconds: 0.12, wave: "square", volume: 0.1 });
          stage.announce(t("cards.spider-brush.found"));
        }
        place(spiders[at], ...lair, SIZE, found && !stage.calm ? Math.sin(now / 70 + at) * 8 : 0);
        set(spiders[at], { opacity: seen });
        set(halos[at], { opacity: Number(found) });
        set(rings[at], { "stroke-dasharray": `${light[at]} ${DWELL}`, opacity: seen });
      });
      count(light.filter((ticks) => ticks === DWELL).length);
    },
    listen: (controls) => listenToTrace(controls, course),
    mimic: (input) => mimicTrace(input, course),
    handOver: () => stage.tween(700, lightUp),
    show() {
      lightUp(1);
      for (const node of [...halos, ...rings]) node.remove();
      for (const spider of spiders) set(spider, { opacity: 1 });
      return shudder([...lairs.keys()], lairs);
    },
  };
}

/**
 * Where the found spiders run, and which a flick hits, as the rules will judge it.
 * @param {{ routes: Place[][], stride: number, reach: number }} params
 * @param {number[]} found
 */
export function chaseOf({ routes, stride, reach }, found) {
  /** @param {number} at */
  const escapes = (at) => (routes[at].length - 1) * stride;
  /** @param {number} at @param {number} time */
  const whereabouts = (at, time) => along(routes[at], time / stride);
  /** When each spider was flicked off. @param {Spot[]} spots */
  function hits(spots) {
    /** @type {Map<number, number>} */
    const off = new Map();
    for (const { x, y, at: time } of spots) {
      const left = found.filter((at) => !off.has(at) && time < escapes(at));
      const gaps = left.map((at) => distance(whereabouts(at, time), [x, y]));
      const nearest = Math.min(...gaps);
      if (nearest <= reach) off.set(left[gaps.indexOf(nearest)], time);
    }
    return off;
  }
  return { escapes, whereabouts, hits };
}

/** The flicking step. @type {import("../types.js").MountCard} */
function flicking(stage, { params, handed }) {
  const { routes, face, spiders, board, count, shudder } = passage(stage, params);
  /** @type {number[]} */
  const found = handed.found;
  const ring = sights(params.reach);
  const swish = shapes(
    `<path d="M-70 50Q-10 30 50-60M-40 72Q30 40 76-26M-84 18Q-30 0 12-70" fill="none" stroke="#fff" stroke-width="11" stroke-linecap="round"/>`,
  );
  const pips = Array.from({ length: params.flicks }, (_, at) =>
    prop(HAND, 36 + (at % 5) * 62, 16 + Math.floor(at / 5) * 84, 72),
  );
  const stars = sparks("#ffe27a", 330);
  for (const [at, spider] of spiders.entries())
    set(spider, { opacity: Number(found.includes(at)) });
  stage.root.append(board, ...pips, swish, ring, stars.node);

  const { escapes, whereabouts, hits } = chaseOf(params, found);

  /** @param {number} now @param {Map<number, number>} off */
  function scuttle(now, off) {
    for (const at of found) {
      const hit = off.get(at);
      const [x, y] = whereabouts(at, hit ?? now);
      if (hit === undefined) {
        const size = SIZE * clamp((escapes(at) - now) / 200);
        place(spiders[at], x, y, size, stage.calm ? 0 : Math.sin(now / 45 + at) * 11);
      } else {
        const flown = clamp((now - hit) / 550);
        const away = (x < 500 ? -900 : 900) * flown;
        place(spiders[at], x + away, y - 900 * flown * (1 - flown), SIZE * (1 + flown), away);
        set(spiders[at], { opacity: 1 - flown ** 4 });
      }
    }
    count(off.size);
  }
  const first = firstTimes();
  let then = 0;
  return {
    draw(now, pose) {
      /** @type {Spot[]} */
      const spots = pose?.spots ?? [];
      const off = hits(spots);
      const last = spots[spots.length - 1];
      then = now;
      if (last && first(`flick ${spots.length}`))
        stage.sound.noise({ from: 1200, to: 4500, seconds: 0.12 });
      if (off.size && first(`off ${off.size}`))
        stage.sound.tone({ from: 500, to: 1700, seconds: 0.3, wave: "triangle" });
      if (first(`patter ${Math.floor(now / 160)}`))
        stage.sound.noise({ from: 5000, seconds: 0.02, volume: 0.05 });
      scuttle(now, off);
      crossOff(pips, spots.length);
      set(last ? put(swish, last.x, last.y) : swish, {
        opacity: last ? 1 - clamp((now - last.at) / 260) : 0,
      });
      set(pose?.aim ? put(ring, pose.aim[0], pose.aim[1]) : ring, { opacity: pose?.aim ? 1 : 0 });
    },
    listen: (controls) =>
      listenToSpots(controls, {
        catches: (spots, spot) => hits([...spots, spot]).size > hits(spots).size,
        start: [500, 640],
        limit: Math.max(...found.map(escapes)),
        done(spots, now) {
          const off = hits(spots);
          const running = found.some((at) => !off.has(at) && now < escapes(at));
          return off.size >= params.need || spots.length === params.flicks || !running;
        },
      }),
    mimic: mimicSpots,
    async show({ success }, { inputs }) {
      const off = hits(inputs[1].spots);
      const left = found.filter((at) => !off.has(at) && then < escapes(at));
      // The last spider takes fright and jumps.
      if (success) for (const at of left) off.set(at, then + 300);
      for (const node of [swish, ring]) node.remove();
      await stage.tween(success ? 850 : 400, (part) =>
        scuttle(then + part * (success ? 850 : 550), off),
      );
      if (!success) {
        const running = left.filter((at) => then + 550 < escapes(at));
        return shudder(
          running,
          routes.map((_, at) => whereabouts(at, then + 550)),
        );
      }
      face.feel("cheer");
      await stage.tween(800, (part) => stars.at(500, 200, part));
    },
  };
}

/** @type {import("../types.js").MountCard} */
export function mount(stage, trial) {
  return (trial.inputs.length ? flicking : searching)(stage, trial);
}
