/** Boulder Run: a tunnel through the rock, seen from above. `boulder_run.py` has the same walls. */

import { firstTimes } from "../../../../../web/toolkit/cues.js";
import { s, set, shapes } from "../../../../../web/toolkit/dom.js";
import {
  along,
  between,
  clamp,
  distance,
  nearestOn,
  smoothed,
} from "../../../../../web/toolkit/motion.js";
import { seededApart } from "../../../../../web/toolkit/random.js";
import { put } from "../../../../../web/toolkit/svg.js";
import { decimal } from "../../../../../web/toolkit/words.js";
import { phrase } from "../../words.js";
import { listenToTrace, mimicTrace, TICK } from "../inputs/trace.js";
import { sparks } from "../scenery/effects.js";
import { darkness, halo } from "../scenery/light.js";
import { figures, sights } from "../scenery/marks.js";
import { INK } from "../scenery/props.js";
import { bedrock, rough } from "../scenery/rock.js";
import { smallExplorer } from "../scenery/small-explorer.js";

/** @typedef {import("../inputs/trace.js").Place} Place */

const DAZE = 10;
const LOOK = 3;
const BEHIND = 28;
/** The tunnel is drawn wider than the room to stray in, by half of the runner. */
const BODY = 30;
const LINE = `stroke="${INK}" stroke-width="5" stroke-linejoin="round" stroke-linecap="round"`;
const STONE = `<path d="${rough(seededApart(3), 0, 0, 74, 74, 14, 0.06)}" fill="#8d8a94" ${LINE}/>
  <path d="M-62-26l20 6 8-22M30-60l-4 20 22 10M58 34l-22 2-6 24M-34 58l2-18-20-8" fill="none" stroke="#5c5966" stroke-width="5" stroke-linecap="round"/>
  <path d="M-30-60q26-16 44-6-20 16-44 6M-66 10q12 0 12 20-10-2-12-20" fill="#6f9a45"/>`;
const SCOWL = `<path d="M-42-20-8-6q-4 18-20 14t-14-28M42-20 8-6q4 18 20 14t14-28" fill="#fff" ${LINE}/>
  <circle cx="-23" cy="-2" r="5" fill="${INK}"/><circle cx="23" cy="-2" r="5" fill="${INK}"/>
  <path d="M-28 24Q0 14 28 24L22 44Q0 38-22 44Z" fill="#fff" ${LINE}/><path d="M-10 21v19M10 21v19" ${LINE}/>`;
const CRYSTAL = `<path d="M-8 14-26-14-16-24-2-6M6 14 14-18 28-20 26-2 16 14" fill="#3aa9b8" ${LINE}/><path d="M-10 16-12-24 0-40 12-24 10 16Z" fill="#8ff0ea" ${LINE}/>`;
const BONE = `<path d="M-20-5a7 7 0 1 0-5 5 7 7 0 1 0 5 5h40a7 7 0 1 0 5-5 7 7 0 1 0-5-5Z" fill="#efe3c4" stroke="${INK}" stroke-width="4"/>`;
const FERN = `<path d="M0 0Q-60-10-66-62-16-56 0 0M0 0Q-22-50 4-88 30-48 0 0M0 0Q20-56 70-56 58-8 0 0" fill="#4fae4a" ${LINE}/>`;

/** @param {Place[]} line @param {number} room @param {number} out 1 if the way out is on the right. */
function tunnel(line, room, out) {
  const [start, end] = [line[0], line[line.length - 1]];
  const d = `M${start[0] - out * 1500} ${start[1]}L${line.join("L")}h${out * 1500}`;
  const width = 2 * (room + BODY);
  const random = seededApart(line[30][1]);
  let [rocks, grit, arrows, finds] = ["", "", "", ""];
  /** @type {Place[]} */
  const laid = [];
  line.slice(0, -1).forEach(([x, y], at) => {
    const angle = Math.atan2(line[at + 1][1] - y, line[at + 1][0] - x);
    /** @param {number} by @returns {Place} */
    const aside = (by) => [x - by * Math.sin(angle), y + by * Math.cos(angle)];
    for (const side of [-1, 1]) {
      const spot = aside(side * (width / 2 + 20));
      const clear = line.every((point) => distance(point, spot) > width / 2 + 14);
      if (!clear || laid.some((other) => distance(other, spot) < 38)) continue;
      laid.push(spot);
      rocks += rough(random, ...spot, 24 + random() * 6, 22, 7);
    }
    grit += rough(random, ...aside((random() - 0.5) * width * 0.8), 6, 4, 5);
    if (at % 7 === 4) {
      arrows += `<path d="M-9-15 8 0-9 15" transform="translate(${x} ${y}) rotate(${(angle * 180) / Math.PI})"/>`;
    }
  });
  for (let tries = 0; tries < 90; tries++) {
    /** @type {Place} */
    const spot = [random() * 1700 - 350, random() * 1000];
    const inTheWay = [start, end].some(([, y]) => Math.abs(spot[1] - y) < width);
    if (inTheWay || line.some((point) => distance(point, spot) < width / 2 + 62) || tries % 2)
      continue;
    finds += `<g transform="translate(${spot}) rotate(${random() * 60 - 30})">${tries % 3 ? CRYSTAL : BONE}</g>`;
  }
  const finish = `M${line[line.length - 2][0]} ${end[1] - width / 2}v${width}`;
  return shapes(`${finds}<g fill="none" stroke-linejoin="round">
    <path d="${d}" stroke="${INK}" stroke-width="${width + 22}"/><path d="${d}" stroke="#b98a4e" stroke-width="${width}"/>
    <path d="${d}" stroke="#e2b873" stroke-width="${room * 2}"/><path d="${grit}" fill="#9c703c"/>
    <g stroke="#fff0c4" stroke-width="8" stroke-linecap="round">${arrows}</g>
    <path d="M${end[0]} ${end[1]}h${out * 1500}" stroke="#b5e06f" stroke-width="${width}"/>
    <path d="${finish}" stroke="#fff" stroke-width="22"/><path d="${finish}" stroke="${INK}" stroke-width="22" stroke-dasharray="20"/>
    <path d="${rocks}" fill="#8f6a50" stroke="${INK}" stroke-width="4"/></g>`);
}

/** @typedef {{ line: Place[], room: number, penalty: number, limit: number, start: number }} Tunnel */

/** @type {(tunnel: Tunnel, time: number) => number} */
const boulderStretch = ({ line, limit }, time) =>
  -BEHIND + ((line.length + BEHIND - 2) * time) / limit;

/** The walls and the boulder, as the rules will judge them. @param {Tunnel} params */
export function courseOf(params) {
  const { line, room, limit } = params;
  const last = line.length - 2;
  /** @param {Place} place @param {number} near */
  function locate(place, near) {
    let best = { astray: Infinity, stretch: near, middle: place };
    for (let at = Math.max(near - LOOK, 0); at <= Math.min(near + LOOK, last); at++) {
      const middle = nearestOn(place, line[at], line[at + 1]);
      const astray = distance(place, middle);
      if (astray < best.astray) best = { astray, stretch: at, middle };
    }
    return best;
  }
  /** @type {import("../inputs/trace.js").Course<{ stretch: number, bumps: number, dazed: number, done: boolean }>} */
  const course = {
    start: line[0],
    speed: 42,
    keySpeed: 24,
    limit,
    state: { stretch: 0, bumps: 0, dazed: 0, done: false },
    confine(place, { stretch }) {
      const { astray, middle } = locate(place, stretch);
      return astray > room ? between(middle, place, Math.min((room + 2) / astray, 1)) : place;
    },
    advance({ bumps, dazed, ...state }, here, tick, before) {
      const { astray, stretch } = locate(here, state.stretch);
      const done = stretch === last || boulderStretch(params, tick * TICK) >= stretch;
      const bumped = astray > room && distance(here, before) > 0 && tick >= dazed;
      return { stretch, done, bumps: bumps + Number(bumped), dazed: bumped ? tick + DAZE : dazed };
    },
  };
  return course;
}

/** @type {import("../types.js").MountCard} */
export function mount(stage, { params }) {
  /** @type {Tunnel} */
  const { line, room, penalty, limit, start } = params;
  const last = line.length - 2;
  const end = line[last + 1];
  const out = Math.sign(end[0] - 500);
  const course = courseOf(params);

  const hero = smallExplorer(stage);
  const stone = shapes(STONE);
  const boulder = s("g", {}, s("circle", { cy: 10, r: 76, opacity: 0.3 }), stone, shapes(SCOWL));
  const puffs = [0, 1, 2, 3].map(() =>
    s("path", { d: rough(seededApart(9), 0, 0, 34, 30), fill: "#f3dfb4" }),
  );
  const stars = sparks("#ffe27a", 110);
  const beacon = sights(78);
  const cost = set(figures(60, "#ff8f7a"), { opacity: 0 });
  cost.textContent = `+${penalty / 1000}`;
  const watch = put(figures(78), 500 - out * 385, 975);
  stage.root.append(
    bedrock("#2b1c1c", ["#4a322b", "#553a30", "#412b27"]),
    tunnel(line, room, out),
    put(darkness(1300, 0.75, 0.4), 500, 500),
    put(halo("#fffbd0", 260), end[0] + out * 90, end[1]),
    ...[-1, 1].map((side) =>
      put(shapes(FERN), end[0] + out * 50, end[1] + side * (room + BODY), 0.9, 90 + side * 90),
    ),
    ...puffs,
    beacon,
    hero.node,
    boulder,
    stars.node,
    cost,
    watch,
  );

  const size = (room + BODY) / 72;
  /** The boulder's front is at `stretch`. @param {number} stretch */
  function roll(stretch) {
    /** @param {number} at @returns {Place} */
    const on = (at) => (at < 0 ? [line[0][0] + out * at * 28, line[0][1]] : along(line, at));
    put(boulder, ...on(stretch - 2.5), size);
    put(stone, 0, 0, 1, out * stretch * 24);
    puffs.forEach((puff, at) => {
      const age = (((stretch + at) % 4) + 4) % 4;
      const [x, y] = on(stretch - 4.5 - age);
      set(put(puff, x, y + (at % 2 ? 26 : -26), 0.6 + age / 5, at * 80), {
        opacity: 0.7 - age / 6,
      });
    });
  }
  const lag = stage.mode === "watch" ? 40 : 1;
  const [across, down] = line[0].map((value) => smoothed(value, lag));
  const first = firstTimes();
  let [[x, y], rolled, bumpedAt, paced] = [line[0], -BEHIND, -1000, 0];
  return {
    draw(now, pose) {
      const before = /** @type {Place} */ ([x, y]);
      [x, y] = [across(now, pose?.x), down(now, pose?.y)];
      paced += distance(before, [x, y]);
      rolled = boulderStretch(params, Math.min(now, limit));
      const bumps = pose?.bumps ?? 0;
      if (bumps && first(`bump ${bumps}`)) {
        bumpedAt = now;
        stage.sound.tone({ from: 190, to: 70, seconds: 0.16, wave: "square", volume: 0.2 });
      }
      const near = clamp(1 - ((pose?.stretch ?? 0) - rolled) / 40);
      if (first(`rumble ${Math.floor(now / 450)}`)) {
        stage.sound.noise({
          from: 160,
          to: 70,
          seconds: 0.6,
          filter: "lowpass",
          volume: 0.1 + 0.4 * near,
        });
      }
      if (first(`step ${Math.floor(paced / 130)}`))
        stage.sound.tone({ from: 330, to: 240, seconds: 0.04, volume: 0.08 });
      const dazed = (now - bumpedAt) / 500;
      hero.feel(dazed < 1 || near > 0.7 ? "scared" : "happy");
      hero.stand(x, y, { scale: 0.85, stride: Math.sin(paced / 30) });
      stars.at(x, y, dazed);
      set(put(cost, x, y - 60 - 40 * clamp(dazed)), { opacity: clamp(3 - 2 * dazed) });
      set(put(beacon, x, y, 1, stage.calm ? 0 : now / 8), { opacity: clamp(1 - paced / 100) });
      roll(rolled);
      watch.textContent = decimal((now + bumps * penalty - start) / 1000, 1);
    },
    explain: ({ verdict }) => (verdict.success ? null : phrase("cards.boulder-run.spoken.further")),
    listen: (controls) => listenToTrace(controls, course),
    mimic: (input) => mimicTrace(input, course),
    async show({ success, show }, { inputs: [{ points }] }) {
      [x, y] = points[points.length - 1];
      for (const node of [cost, beacon]) node.remove();
      hero.feel(success ? "cheer" : "scared");
      if (success) {
        watch.textContent = decimal(show.time / 1000, 2);
        await stage.tween(1100, (part) => {
          roll(rolled + (Math.max(last - 3, rolled) - rolled) * part ** 2);
          hero.stand(
            x + out * 45 * clamp(part * 4),
            y - 30 * Math.abs(Math.sin(part * 3 * Math.PI)),
          );
          stars.at(x, y, part);
        });
        return stage.sound.noise({ from: 300, to: 50, seconds: 0.5 });
      }
      stage.sound.tone({ from: 500, to: 90, seconds: 0.5, wave: "sawtooth", volume: 0.2 });
      await stage.tween(1000, (part) => {
        roll(rolled + 8 * part);
        const flat = clamp(part * 4);
        set(hero.node, {
          transform: `translate(${x} ${y}) scale(${0.85 + 0.4 * flat} ${0.85 - 0.45 * flat})`,
        });
        stars.at(x, y, part);
      });
      hero.feel("sad");
    },
  };
}
