/** Idol Balance: the idol on a fingertip, in a draught. `idol_balance.py` has the same physics. */

import { firstTimes } from "../../../../../web/toolkit/cues.js";
import { s, set, shapes } from "../../../../../web/toolkit/dom.js";
import { clamp, smoothed } from "../../../../../web/toolkit/motion.js";
import { seededApart } from "../../../../../web/toolkit/random.js";
import { put } from "../../../../../web/toolkit/svg.js";
import { decimal } from "../../../../../web/toolkit/words.js";
import { listenToTrace, mimicTrace, TICK } from "../inputs/trace.js";
import { sparks } from "../scenery/effects.js";
import { head } from "../scenery/head.js";
import { halo } from "../scenery/light.js";
import { figures } from "../scenery/marks.js";
import { IDOL, INK, prop } from "../scenery/props.js";
import { tomb } from "../scenery/temple.js";

const FINE = 100;
const GUST_TICKS = 14;
const LIMIT = 20_000;
const TIP = 590;
const LINE = `stroke="${INK}" stroke-width="7" stroke-linejoin="round" stroke-linecap="round"`;
const ARM = `<path d="M-34 260h130l26 700H-60Z" fill="#d9b871" ${LINE}/><path d="M66 300h30l24 655H84Z" fill="#b8934c"/>
  <path d="M-22 130V22a22 22 0 0 1 44 0v78q20-18 38 6 22-12 34 14 26-4 26 30 0 70-32 110H-24C-50 230-84 190-80 156q6-26 34-10Z" fill="#fff1d8" ${LINE}/>
  <path d="M22 100v46M60 106v44M94 120v36M-46 146q20 30 56 44" fill="none" ${LINE}/>
  <rect x="-46" y="250" width="154" height="52" rx="16" fill="#a65c28" ${LINE}/><circle cx="70" cy="276" r="10" fill="#f2c14e"/>`;
const LEAF = `<path d="M-24 0Q0-20 24 0Q0 20-24 0Z" fill="#8fbf4d" stroke="${INK}" stroke-width="3"/><path d="M-30 0h44" stroke="${INK}" stroke-width="3"/>`;
const GUST = `<path d="M-110 0H30q34 0 30-24t-32-6M-70 22H70" fill="none" stroke="#fff6dc" stroke-width="6" stroke-linecap="round" opacity=".6"/>`;
const SWEAT = `<path d="M0-20Q16 4 10 12T-10 12 0-20Z" fill="#9fe3ff" stroke="${INK}" stroke-width="3"/>`;

/** A dial whose red ends are where the idol falls. */
function dial() {
  /** @param {number} degrees @param {string} colour @param {number} width */
  const arc = (degrees, colour, width, cap = "butt") => {
    const [x, y] = [Math.sin, Math.cos].map((side) => 430 * side((degrees * Math.PI) / 180));
    return `<path d="M${-x} ${-y}A430 430 0 0 1 ${x} ${-y}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="${cap}"/>`;
  };
  return shapes(
    arc(30, INK, 34, "round") +
      arc(30, "#e5483c", 22, "round") +
      arc(21, "#f2c14e", 22) +
      arc(11, "#6fcf6a", 22),
  );
}

/** @param {number[]} gusts @param {number} tick */
function draught(gusts, tick) {
  const [gust, into] = [Math.floor(tick / GUST_TICKS), tick % GUST_TICKS];
  return Math.floor((gusts[gust] * (GUST_TICKS - into) + gusts[gust + 1] * into) / GUST_TICKS);
}

/**
 * How the idol sways, as the rules will judge it.
 * @param {{ base: number, growth: number, gusts: number[] }} params
 * @returns {import("../inputs/trace.js").Course<{ weight: number, done: boolean }>}
 */
export function courseOf({ base, growth, gusts }) {
  return {
    start: [500, 700],
    speed: 70,
    keySpeed: 38,
    gripped: true,
    limit: LIMIT,
    state: { weight: 500 * FINE, done: false },
    confine: ([x]) => [x, 700],
    advance(state, [x], tick) {
      const rate = 30 + Math.floor((growth * tick) / 100);
      const topple = Math.floor(((state.weight - x * FINE) * rate) / 1000);
      const weight = state.weight + topple + draught(gusts, tick);
      return { weight, done: Math.abs(weight - x * FINE) > base * FINE };
    },
  };
}

/** @type {import("../types.js").MountCard} */
export function mount(stage, { params }) {
  const { base, gusts } = params;
  const course = courseOf(params);
  const sweat = shapes(SWEAT);
  const foot = base * 0.8;
  const idol = s(
    "g",
    {},
    put(halo("#ffd75e", 290, 0.55), 0, -190),
    prop(IDOL, 0, -190, 340),
    shapes(`<path d="M${-foot}-30H${foot}l-14 30H${14 - foot}Z" fill="#2f9c8f" ${LINE}/>`),
    sweat,
  );
  const needle = shapes(`<path d="M0-428l-20-44h40Z" fill="#fff" ${LINE}/>`);
  const gauge = s("g", {}, dial(), needle);
  const arm = shapes(ARM);
  const random = seededApart(5);
  const motes = Array.from({ length: stage.calm ? 0 : 12 }, (_, at) => ({
    node: shapes(at % 3 ? LEAF : GUST),
    x: random() * 1600,
    y: 120 + at * 62,
    leaf: at % 3 > 0,
  }));
  const watch = put(figures(96), 575, 100);
  const face = head(stage, "player");
  const dust = sparks("#e8d2a0", 240);
  stage.root.append(tomb(900), ...motes.map(({ node }) => node), put(face.node, 315, 6, 1.15));
  stage.root.append(gauge, arm, idol, watch, dust.node);

  const fingerAt = smoothed(500, stage.mode === "watch" ? 40 : 1);
  const weightAt = smoothed(500 * FINE, 45);
  const first = firstTimes();
  let [x, lean, blown, then] = [500, 0, 0, 0];
  return {
    draw(now, pose) {
      x = fingerAt(now, pose?.x);
      lean = clamp((weightAt(now, pose?.weight) / FINE - x) / base, -1, 1);
      const danger = Math.abs(lean) > 0.6;
      put(arm, x, TIP);
      put(gauge, x, TIP);
      put(needle, 0, 0, 1, lean * 30);
      put(idol, x, TIP, 1, lean * 30);
      set(put(sweat, -Math.sign(lean) * 130, -300 + ((now / 6) % 60), 1.4), {
        opacity: Number(danger),
      });
      face.feel(danger ? "scared" : "happy");
      const time = clamp(now, 0, LIMIT);
      watch.textContent = decimal(time / 1000, 1);

      const wind = draught(gusts, Math.floor(time / TICK));
      blown += (wind * (now - then)) / 900;
      then = now;
      for (const { node, x: from, y, leaf } of motes) {
        const across = ((((from + blown * (leaf ? 1 : 1.6)) % 1600) + 1600) % 1600) - 300;
        put(
          node,
          across,
          y + Math.sin(now / 400 + from) * 18,
          1,
          leaf ? across : wind < 0 ? 180 : 0,
        );
        set(node, {
          opacity: clamp(Math.abs(wind) / 300) * clamp((800 - Math.abs(across - 500)) / 150),
        });
      }
      if (first(`gust ${Math.floor(time / 1400)}`)) {
        stage.sound.noise({ from: 300, to: 600 + time / 12, seconds: 1.1, volume: 0.08 });
      }
      // The lean can be heard: high for the right, low for the left.
      if (Math.abs(lean) > 0.35 && first(`creak ${Math.floor(time / 220)}`)) {
        stage.sound.tone({ from: 420 * 2 ** lean, seconds: 0.08, wave: "triangle", volume: 0.12 });
      }
    },
    listen: (controls) => listenToTrace(controls, course),
    mimic: (input) => mimicTrace(input, course),
    async show({ show }) {
      watch.textContent = decimal(show.held / 1000, 2);
      set(gauge, { opacity: 0 });
      if (show.held >= LIMIT) {
        face.feel("cheer");
        return stage.tween(900, (part) => dust.at(x, TIP - 200, part));
      }
      const landing = clamp(x + show.side * 200, 60, 940);
      stage.sound.tone({ from: 800, to: 200, seconds: 0.55, wave: "triangle" });
      face.feel("scared");
      await stage.tween(550, (part) => {
        const degrees =
          lean * 30 + (Math.sign(500 - landing || 1) * 90 + show.side * 360 - lean * 30) * part;
        put(idol, x + (landing - x) * part, TIP + 290 * part ** 2, 1 - 0.15 * part, degrees);
      });
      stage.sound.noise({ from: 400, to: 60, seconds: 0.4 });
      stage.sound.tone({ from: 1320, seconds: 0.6, volume: 0.15 });
      face.feel("sad");
      await stage.tween(600, (part) => dust.at(landing, 880, part));
    },
  };
}
