/** Tarantula Bluff: a trickster's table of urns, with an idol under one and spiders under the rest. */

import { firstTimes } from "../../../../../web/toolkit/cues.js";
import { s, set, shapes } from "../../../../../web/toolkit/dom.js";
import { clamp, ease } from "../../../../../web/toolkit/motion.js";
import { put } from "../../../../../web/toolkit/svg.js";
import { t } from "../../words.js";
import { listenToPicks, mimicPicks } from "../inputs/choice.js";
import { sparks } from "../scenery/effects.js";
import { head } from "../scenery/head.js";
import { halo } from "../scenery/light.js";
import { crossOff, sights } from "../scenery/marks.js";
import { IDOL, INK, place, prop, TARANTULA } from "../scenery/props.js";
import { tomb } from "../scenery/temple.js";

/** @typedef {import("../inputs/trace.js").Place} Place */
/** @typedef {[number, number]} Swap */

const TABLE = 740;
const LOWERED = 2000;
const SHUFFLE = 2300;
const LINE = `stroke="${INK}" stroke-width="6" stroke-linejoin="round"`;
const URN = `<path d="M-62 0l8-20C-92-70-78-150-30-168l-8-22h76l-8 22C78-150 92-70 54-20L62 0Q0 16-62 0Z" fill="#d9763a" ${LINE}/>
  <path d="M30-163C72-144 86-72 50-21L57-2Q40 3 24 4C62-50 58-120 30-163Z" fill="#a94e22"/>
  <path d="M-70-116Q0-100 70-116L73-72Q0-54-73-72Z" fill="#1f7f80" ${LINE}/>
  <path d="M-62-78l15-26 16 33 16-29 15 32 15-32 16 29 16-33 15 26" fill="none" stroke="#ffe6a3" stroke-width="6" stroke-linejoin="round"/>
  <path d="M-54-22Q0-8 54-22M-30-168H30" fill="none" ${LINE}/>
  <path d="M-48-130q8-16 22-22" fill="none" stroke="#ffc68f" stroke-width="9" stroke-linecap="round"/>`;
const HAND = `<path d="M-38 4C-48-30-24-46 0-46S48-30 38 4q-9 16-19 0-9 19-19 0-10 19-19 0-10 16-19 0Z" fill="#fff6e3" ${LINE}/>
  <path d="M-19 4v-16M0 4v-18M19 4v-16" ${LINE} stroke-linecap="round"/>`;
const ROBE = `<path d="M310 620C300 420 380 330 500 330S700 420 690 620Z" fill="#6b3a8f" ${LINE}/>
  <path d="M425 345 500 520 575 345" fill="#f2c14e" ${LINE}/><path d="M455 340 500 450 545 340" fill="#45235f" ${LINE}/>`;
const FRINGE = Array.from({ length: 23 }, (_, at) => `M${-190 + at * 60} 880l30 44 30-44`).join("");
const CLOTH = `<path d="M-150 880h1300v700H-150z" fill="#5a3a26" ${LINE}/>
  <path d="M-20 590H1020L1190 830v50H-190v-50Z" fill="#a32638" ${LINE}/>
  <path d="M-190 830H1190v50H-190z" fill="#771a2b" ${LINE}/><path d="${FRINGE}" fill="#f2c14e" ${LINE}/>
  <path d="M0 612H1000L1135 808H-135Z" fill="none" stroke="#f2c14e" stroke-width="6" stroke-dasharray="26 14"/>`;
const FOLDS = Array.from({ length: 13 }, (_, at) => `M${20 + at * 80} 440q-14 190 4 375`).join("");
const CURTAIN = `<path d="M-20 430H1020l20 390Q500 850-40 820Z" fill="#1f6f73" ${LINE}/>
  <path d="${FOLDS}" fill="none" stroke="#14504f" stroke-width="16" stroke-linecap="round"/>
  <rect x="-50" y="412" width="1100" height="30" rx="15" fill="#f2c14e" ${LINE}/>`;

/** @param {number} at @param {Swap[]} swaps */
export function follow(at, swaps) {
  return swaps.reduce((now, [one, other]) => (now === one ? other : now === other ? one : now), at);
}

/** The whole swaps in a plan, after its hiding place. @param {number[]} picks @returns {Swap[]} */
function swapsOf(picks) {
  return picks.flatMap((pick, index) =>
    index && index % 2 === 0 ? [[picks[index - 1], pick]] : [],
  );
}

/** The table, and how to arrange what is on it.
 * @param {import("../types.js").Stage} stage @param {number} count */
function booth(stage, count) {
  const pitch = Math.min(980 / count, 250);
  const size = Math.min(pitch / 168, 1.25);
  /** @type {Place[]} */
  const places = Array.from({ length: count }, (_, at) => [
    Math.round(500 + (at - (count - 1) / 2) * pitch),
    TABLE - 90,
  ]);
  const rival = head(stage, "rival");
  const urns = places.map((_, at) => shapes(URN, { "data-urn": at }));
  const shadows = places.map(() => s("ellipse", { rx: 74, ry: 20, opacity: 0.3 }));
  const spiders = places.map(() => prop(TARANTULA, 0, 0));
  const idol = s("g", {}, halo("#ffe27a", 130), prop(IDOL, 0, 0, 135));
  const sleeve = { fill: "none", "stroke-linecap": "round" };
  const arms = [0, 1].map(() => [
    s("path", { ...sleeve, stroke: INK, "stroke-width": 62 }),
    s("path", { ...sleeve, stroke: "#8149ab", "stroke-width": 50 }),
  ]);
  const hands = arms.map(() => shapes(HAND));
  const row = s("g", {}, urns);
  stage.root.append(tomb(), put(halo("#ffcf7a", 560, 0.45), 500, 480), shapes(ROBE));
  stage.root.append(put(rival.node, 360, 95, 2.8), shapes(CLOTH), ...shadows, ...arms.flat());
  stage.root.append(...spiders, idol, row, ...hands);

  /**
   * Urns are all alike, so each is drawn from its own place and is back there when a swap ends.
   * @param {{ hidden: number | undefined, lift: (at: number) => number, swap?: Swap, part?: number, now: number }} scene
   */
  function arrange({ hidden, lift, swap, part = 0, now }) {
    const eased = ease(part);
    const tops = places.map(([home], at) => {
      const side = swap ? swap.indexOf(at) : -1;
      const x = swap && side >= 0 ? home + (places[swap[1 - side]][0] - home) * eased : home;
      const depth = side < 0 ? 0 : Math.sin(eased * Math.PI) * (side ? -1 : 1);
      const [y, scale] = [TABLE + 62 * depth, size * (1 + 0.1 * depth)];
      put(urns[at], x, y - 165 * lift(at), scale, -7 * lift(at));
      put(shadows[at], x, y + 4, scale);
      const wiggle = stage.calm ? 0 : Math.sin(now / 90 + at * 2) * 7;
      place(spiders[at], x, y - 42, 125 * size, wiggle);
      set(spiders[at], { opacity: at === hidden ? 0 : clamp(lift(at) * 5) });
      if (at === hidden) set(put(idol, x, y - 62, size), { opacity: clamp(lift(at) * 5) });
      return [x, y - 165 * lift(at) - 186 * scale];
    });
    if (hidden === undefined) set(idol, { opacity: 0 });
    if (swap && row.lastChild !== urns[swap[0]]) row.append(urns[swap[0]]);
    if (swap && row.firstChild !== urns[swap[1]]) row.prepend(urns[swap[1]]);
    const held = swap && [...swap].sort((one, other) => one - other);
    hands.forEach((hand, side) => {
      const [shoulder, out] = side ? [630, 1] : [370, -1];
      const [x, y] = held ? tops[held[side]] : [500 + out * 255, 300];
      put(hand, x, y, 1, held ? 0 : 180 + out * 20);
      const d = `M${shoulder} 420Q${(shoulder + x) / 2 + out * 70} ${held ? 400 : 470} ${x} ${held ? y - 34 : y + 30}`;
      for (const stroke of arms[side]) set(stroke, { d });
    });
  }

  const ring = sights(92);
  stage.root.append(ring);
  /** @param {number | null | undefined} at */
  function point(at) {
    const aimed = places[at ?? -1];
    set(aimed ? put(ring, ...aimed) : ring, { opacity: aimed ? 1 : 0 });
  }
  const menu = {
    places: () => places,
    reach: 190,
    point: (/** @type {number} */ at) =>
      stage.announce(t("cards.tarantula-bluff.urn", { urn: at + 1 })),
  };
  const scrape = () => stage.sound.noise({ from: 500, to: 1500, seconds: 0.16, volume: 0.2 });
  return { places, rival, arrange, point, menu, scrape };
}

/** The rival's step. @type {import("../types.js").MountCard} */
function planning(stage, { params, secret }) {
  const { places, arrange, point, scrape, ...table } = booth(stage, params.count);
  const badge = s("g", { opacity: 0 }, halo("#ffe27a", 70), prop(IDOL, 0, 0, 85));
  /** @type {SVGGElement[]} */
  const pips = params.spare.map((/** @type {Swap} */ _, /** @type {number} */ at) =>
    put(shapes(URN), 500 + (at - (params.spare.length - 1) / 2) * 68, 992, 0.3),
  );
  stage.root.append(badge, ...pips);
  const veiled = !secret && stage.mode === "watch";
  if (veiled) stage.root.append(shapes(CURTAIN));
  const halfway = (/** @type {number[]} */ picks) => picks.length > 0 && picks.length % 2 === 0;
  /** @type {import("../inputs/choice.js").Menu} */
  const menu = {
    ...table.menu,
    opens: 0,
    closes: 38_000,
    done: (picks) => picks.length > 2 * params.spare.length,
    drags: halfway,
    add: (picks, pick) =>
      halfway(picks) && pick === picks[picks.length - 1] ? picks.slice(0, -1) : [...picks, pick],
  };
  const first = firstTimes();
  let swapped = 0;
  return {
    draw(now, pose) {
      /** @type {number[]} */
      const picks = pose?.picks ?? [];
      const swaps = swapsOf(picks);
      if (picks.length && first("hidden")) stage.sound.play("drop");
      if (swaps.length && first(`swap ${swaps.length}`)) {
        swapped = now;
        scrape();
      }
      crossOff(pips, swaps.length);
      if (veiled) return arrange({ hidden: undefined, lift: () => 0, now });
      const part = clamp((now - swapped) / 260);
      const swap = part < 1 ? swaps[swaps.length - 1] : undefined;
      const open = picks.length ? 0 : 1;
      const lift = picks.length === 1 && !swapped ? 1 - clamp((now - pose?.at - 250) / 250) : open;
      const chosen = halfway(picks) ? picks[picks.length - 1] : -1;
      const hidden = picks.length ? follow(picks[0], swaps) : undefined;
      arrange({ hidden, lift: (at) => (at === chosen ? 0.15 : lift), swap, part, now });
      point(pose?.cursor);
      if (hidden !== undefined) put(badge, places[hidden][0], TABLE + 70);
      set(badge, { opacity: Number(hidden !== undefined && !swap) });
    },
    pace: () => "free",
    closes: menu.closes,
    async listen(controls) {
      const picks = await listenToPicks(controls, menu);
      if (!picks.length) return { picks: [params.spare[0][0]] };
      return { picks: halfway(picks) ? picks.slice(0, -1) : picks };
    },
    mimic(input) {
      const { lasts, pose } = mimicPicks(input, menu, veiled ? 170 : 380);
      return { lasts, pose: (now) => (veiled ? { ...pose(now), finger: null } : pose(now)) };
    },
    show: async () => table.rival.feel("sad"),
  };
}

/** The player's step. @type {import("../types.js").MountCard} */
function seeking(stage, { params, handed }) {
  const { places, rival, arrange, point, scrape, ...table } = booth(stage, params.count);
  const stars = sparks("#ffe27a", 220);
  const leaper = set(prop(TARANTULA, 0, 0), { opacity: 0 });
  stage.root.append(stars.node, leaper);
  const opens = SHUFFLE + handed.swaps.length * params.pace;
  /** @type {import("../inputs/choice.js").Menu} */
  const menu = { ...table.menu, opens, closes: Infinity, done: (picks) => picks.length > 0 };
  const first = firstTimes();
  return {
    draw(now, pose) {
      const beat = (now - SHUFFLE) / params.pace;
      const swap = handed.swaps[Math.floor(beat)];
      if (now < LOWERED && first("open"))
        stage.announce(t("cards.tarantula-bluff.hidden", { urn: handed.start + 1 }));
      if (now >= LOWERED && first("shut")) stage.sound.play("drop");
      if (swap && first(`swap ${Math.floor(beat)}`)) {
        scrape();
        stage.announce(t("cards.tarantula-bluff.swap", { one: swap[0] + 1, other: swap[1] + 1 }));
      }
      const lift = () => clamp((LOWERED - now) / 350);
      arrange({ hidden: handed.start, lift, swap, part: beat % 1, now });
      point(pose?.cursor);
    },
    pace: (now) => (now < opens ? "timed" : "free"),
    listen: async (controls) => ({ picks: await listenToPicks(controls, menu) }),
    mimic: (input) => mimicPicks(input, menu, 1000),
    async show({ success, show }, { inputs }) {
      const [picked] = inputs[1].picks;
      const [x] = places[picked];
      point(null);
      /** @param {number} chosen @param {number} others */
      const lift = (chosen, others) =>
        arrange({
          hidden: show.idol,
          lift: (at) => (at === picked ? chosen : others),
          now: others * 700,
        });
      stage.sound.tone({ from: 220, to: 440, seconds: 0.5, wave: "triangle" });
      await stage.tween(550, (part) => lift(part ** 3, 0));
      rival.feel(success ? "sad" : "cheer");
      if (success) stage.sound.tone({ from: 880, to: 1760, seconds: 0.4 });
      else stage.sound.noise({ from: 6000, to: 2500, seconds: 0.6, filter: "highpass" });
      await stage.tween(1100, (part) => {
        lift(1, clamp(part * 3 - 1));
        if (success) return stars.at(x, TABLE - 70, part);
        const leap = Math.sin(clamp(part * 1.3) * Math.PI);
        place(leaper, x + (500 - x) * leap * 0.5, TABLE - 42 - 150 * leap, 125 + 400 * leap);
        set(leaper, { opacity: clamp(leap * 8) });
      });
    },
  };
}

/** @type {import("../types.js").MountCard} */
export function mount(stage, trial) {
  return (trial.inputs.length ? seeking : planning)(stage, trial);
}
