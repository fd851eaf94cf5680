/** Blind Passage: a hall of pits that only the guide can see, and three fireflies to mark the way. */

import { firstTimes } from "../../../../../web/toolkit/cues.js";
import { s, set, shapes } from "../../../../../web/toolkit/dom.js";
import { along, clamp, distance, smoothed } from "../../../../../web/toolkit/motion.js";
import { seededApart } from "../../../../../web/toolkit/random.js";
import { put } from "../../../../../web/toolkit/svg.js";
import { listenToSpots, mimicSpots } from "../inputs/choice.js";
import { listenToTrace, mimicTrace } from "../inputs/trace.js";
import { sparks } from "../scenery/effects.js";
import { darkness, halo } from "../scenery/light.js";
import { crossOff, sights } from "../scenery/marks.js";
import { IDOL, INK, prop } from "../scenery/props.js";
import { bedrock, rough } from "../scenery/rock.js";
import { smallExplorer } from "../scenery/small-explorer.js";

/** @typedef {import("../inputs/trace.js").Place} Place */
/** @typedef {import("../inputs/choice.js").Spot} Spot */
/** @typedef {import("../types.js").Stage} Stage */

const FIREFLIES = 3;
const STUDY = 25_000;
const REACH = 60;
const SCATTER = 450;
const LINE = `stroke="${INK}" stroke-width="4" stroke-linejoin="round" stroke-linecap="round"`;
const BAND = `<path d="M-32-34Q0-42 32-34v17Q0-23-32-17ZM31-27l19-12 2 13-16 3 14 10-9 8Z" fill="#d6403a" ${LINE}/>`;
const FIREFLY = `<path d="M-3-6Q-40-34-36-6T-3-2M3-6Q40-34 36-6T3-2" fill="#e6fbff" ${LINE}/>
  <ellipse cy="12" rx="15" ry="20" fill="#eaff6b" ${LINE}/><circle cy="-13" r="13" fill="#6a4a8c" ${LINE}/>
  <path d="M-5-25q-3-11-11-11M5-25q3-11 11-11" fill="none" ${LINE}/><circle cx="-5" cy="-14" r="3.5" fill="#fff"/><circle cx="5" cy="-14" r="3.5" fill="#fff"/>`;
const DWELLERS = [
  `<path d="M-52 36l12-44 12 50M-24 50l14-66L4 54M10 52l14-56 12 46M38 36l9-34 9 22" fill="#b9b4c9" ${LINE}/>`,
  `<path d="M-34-12q16-12 26 8-18 8-26-8M34-12Q18-24 8-4q18 8 26-8" fill="#ffd23f"/><path d="M-19-14v12M19-14v12" ${LINE}/>`,
  `<path d="M-40 40q10-34 34-8t24-40" fill="none" stroke="#4fae4a" stroke-width="17" stroke-linecap="round"/><path d="M-6-14h-16l-6-6m6 6-6 6" fill="none" stroke="#e5483c" stroke-width="4"/>
   <ellipse cx="12" cy="-16" rx="21" ry="15" fill="#4fae4a"/><circle cx="6" cy="-21" r="6" fill="#fff"/><circle cx="5" cy="-21" r="3"/>`,
];

/** @param {number[][]} pits */
function pitsOf(pits) {
  const random = seededApart(pits.length);
  const holes = pits.map(
    ([x, y, radius], at) => `<g data-pit="" transform="translate(${x} ${y})">
      <path d="${rough(random, 0, 0, radius + 9, radius + 9, 15, 0.07)}" fill="#c9ab7c" ${LINE}/>
      <circle r="${radius - 5}" fill="#4a3140" ${LINE}/><ellipse cy="${radius * 0.13}" rx="${radius * 0.86}" ry="${radius * 0.8}" fill="#120c1e"/>
      <g transform="scale(${radius / 85})">${DWELLERS[at % 3]}</g></g>`,
  );
  return shapes(holes.join(""));
}

/** What both steps show. @param {Stage} stage @param {any} params @param {number[][] | undefined} pits */
function hall(stage, { start, idol }, pits) {
  const holes = s("g", {}, pits && pitsOf(pits));
  const dark = put(darkness(170, pits ? 0.45 : 0.88, 0.3), start[0], start[1]);
  const route = s("path", {
    fill: "none",
    stroke: "#f4ffb0",
    "stroke-width": 9,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
    "stroke-dasharray": "1 22",
  });
  const flies = Array.from({ length: FIREFLIES }, () =>
    s("g", { opacity: 0 }, halo("#dcff5e", 105), shapes(FIREFLY)),
  );
  const hero = smallExplorer(stage, BAND);
  hero.stand(start[0], start[1] - 25);
  const plinth = shapes(
    `<ellipse cy="46" rx="68" ry="26" fill="#5d6f8a" ${LINE}/><ellipse cy="36" rx="68" ry="24" fill="#9db0c4" ${LINE}/>`,
  );
  stage.root.append(bedrock("#7d6a48", ["#98825a", "#a08a60", "#917b54"], 125), holes);
  stage.root.append(put(darkness(1000, 0.9, 0.6), 500, 500), dark, route);
  stage.root.append(
    put(s("g", {}, halo("#ffd75e", 150), plinth, prop(IDOL, 0, -18, 125)), idol[0], idol[1]),
  );
  stage.root.append(...flies, hero.node);

  /** @param {Spot[]} spots @param {number} now @param {number} light */
  function flutter(spots, now, light) {
    flies.forEach((fly, at) => {
      const spot = spots[at];
      if (spot) put(fly, spot.x, spot.y, 1, stage.calm ? 0 : Math.sin(now / 130 + at) * 12);
      set(fly, { opacity: spot ? light : 0 });
    });
  }
  return { holes, dark, route, hero, flutter };
}

/** @param {Spot[]} spots */
const placesOf = (spots) => spots.map(({ x, y }) => [x, y]);

/** The guide's step. @type {import("../types.js").MountCard} */
function guiding(stage, { params, secret, terms }) {
  const { holes, dark, route, flutter } = hall(stage, params, secret?.pits);
  const ring = sights(44);
  const waiting = [0, 1, 2].map((at) => put(shapes(FIREFLY), 60 + at * 80, 950, 0.9));
  const jar = shapes(
    `<rect x="10" y="905" width="260" height="85" rx="40" fill="#2f5d62" ${LINE}/>`,
  );
  stage.root.append(jar, ...waiting, ring);
  if (secret) set(dark, { opacity: 0 });
  if (secret && terms.gentle) {
    for (const [x, y] of secret.bends) holes.append(put(halo("#fff", 70), x, y));
  }
  const first = firstTimes();
  return {
    draw(now, pose) {
      /** @type {Spot[]} */
      const spots = pose?.spots ?? [];
      if (spots.length && first(`firefly ${spots.length}`)) {
        stage.sound.tone({ from: 600 + 150 * spots.length, to: 1500, seconds: 0.2 });
      }
      crossOff(waiting, spots.length);
      // Marks seen now, with no hurry, would spoil the walker's step.
      if (!secret) return;
      flutter(spots, now, 1);
      const aim = pose?.aim;
      const way = [params.start, ...placesOf(spots), ...(aim ? [aim] : [])];
      set(route, { d: `M${(way.length > FIREFLIES ? [...way, params.idol] : way).join("L")}` });
      set(aim ? put(ring, aim[0], aim[1]) : ring, { opacity: aim ? 1 : 0 });
    },
    pace: () => "free",
    closes: STUDY,
    listen: (controls) =>
      listenToSpots(controls, {
        start: params.start,
        limit: STUDY,
        done: (spots) => spots.length === FIREFLIES,
      }),
    mimic(input) {
      const { lasts, pose } = mimicSpots(input);
      return { lasts, pose: (now) => (secret ? pose(now) : { ...pose(now), finger: null }) };
    },
    handOver: () => stage.tween(700, (part) => set(holes, { opacity: 1 - part ** 2 })),
    show: async () => {},
  };
}

/** The walker's step. @type {import("../types.js").MountCard} */
function walking(stage, { params, secret, terms, inputs: [{ spots }] }) {
  const pits = stage.mode === "play" ? undefined : secret?.pits;
  const { holes, dark, route, hero, flutter } = hall(stage, params, pits);
  const stars = sparks("#ffe27a");
  const fuse = s("path", {
    d: "M60 985H940",
    pathLength: 1,
    stroke: "#ffb347",
    "stroke-width": 12,
    "stroke-linecap": "round",
  });
  stage.root.append(stars.node, fuse);
  set(route, { d: `M${[params.start, ...placesOf(spots), params.idol].join("L")}` });
  /** @type {import("../inputs/trace.js").Course<{ done: boolean }>} */
  const course = {
    start: params.start,
    speed: 45,
    keySpeed: 15,
    limit: params.limit,
    state: { done: false },
    advance: (_, here) => ({ done: distance(here, params.idol) <= REACH }),
  };
  const lag = stage.mode === "watch" ? 40 : 1;
  const [across, down] = course.start.map((value) => smoothed(value, lag));
  const first = firstTimes();
  let [here, paced, fades] = [course.start, 0, params.glow];
  return {
    draw(now, pose) {
      const before = here;
      here = [across(now, pose?.x), down(now, pose?.y)];
      paced += distance(before, here);
      if (first(`step ${Math.floor(paced / 90)}`)) {
        stage.sound.noise({ from: 700, to: 250, seconds: 0.07, volume: 0.15 });
      }
      // A walk that is taken up again has scattered its fireflies already.
      const lingers = first("drawn") ? 0 : SCATTER;
      if (paced > 40 && !terms.gentle) fades = Math.min(fades, now + lingers);
      const light = clamp((fades - now) / SCATTER);
      if (!light && first("faded"))
        stage.sound.tone({ from: 900, to: 300, seconds: 0.4, volume: 0.1 });
      flutter(spots, now, light);
      set(route, { opacity: light * 0.7 });
      set(fuse, { "stroke-dasharray": `${clamp(1 - now / params.limit)} 2` });
      put(dark, ...here);
      hero.stand(here[0], here[1] - 25, { stride: Math.sin(paced / 28) });
    },
    pace: (now) => (now < fades && !terms.gentle ? "glimpse" : "timed"),
    listen: (controls) => listenToTrace(controls, course),
    mimic: (input) => mimicTrace(input, course),
    // The walker's page could not know of a fall, so the walk is gone over again in the light.
    async show({ success, show }, trial) {
      /** @type {Place[]} */
      const walked = trial.inputs[1].points.slice(0, show.ticks + 1);
      holes.replaceChildren(pitsOf(trial.secret.pits));
      fuse.remove();
      flutter(spots, 0, 0.7);
      stage.sound.noise({ from: 300, to: 2500, seconds: 0.4, volume: 0.15 });
      await stage.tween(1300, (part) => {
        const tick = part * (walked.length - 1);
        const [x, y] = along(walked, tick);
        set(dark, { opacity: 1 - clamp(part * 4) });
        set(route, {
          d: `M${walked.slice(0, Math.floor(tick) + 1).join("L")}`,
          opacity: 1,
          stroke: "#fff",
        });
        hero.stand(x, y - 25, { stride: Math.sin(part * 40) });
      });
      const [x, y] = walked[walked.length - 1];
      const pit = trial.secret.pits[show.pit];
      hero.unmask();
      hero.feel(success ? "cheer" : pit ? "scared" : "sad");
      if (pit) stage.sound.tone({ from: 750, to: 100, seconds: 0.9, wave: "triangle" });
      await stage.tween(900, (part) => {
        if (success) stars.at(params.idol[0], params.idol[1], part);
        if (!pit) return hero.stand(x, y - 25);
        const fall = { scale: 1 - 0.6 * part, degrees: 380 * part };
        hero.stand(x + (pit[0] - x) * part, y - 25 + (pit[1] - y + 25) * part, fall);
      });
    },
  };
}

/** @type {import("../types.js").MountCard} */
export function mount(stage, trial) {
  return (trial.inputs.length ? walking : guiding)(stage, trial);
}
