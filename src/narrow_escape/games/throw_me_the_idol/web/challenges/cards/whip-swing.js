/** Whip Swing: a jungle gorge at sunset, a crumbling pillar, and a crocodile who can wait. */

import { onChange } from "../../../../../web/toolkit/cues.js";
import { s, set, shapes } from "../../../../../web/toolkit/dom.js";
import { clamp, mix } from "../../../../../web/toolkit/motion.js";
import { scatter } from "../../../../../web/toolkit/random.js";
import { duration, pointAt, wake } from "../inputs/frames.js";
import { tapping } from "../inputs/timing.js";
import { burst } from "../scenery/effects.js";
import { ARMS_UP, explorer } from "../scenery/explorer.js";
import { BLEED, glow, wash } from "../scenery/light.js";
import { fern, vine } from "../scenery/plants.js";
import { INK, OUTLINE } from "../scenery/props.js";
import { crags, strata } from "../scenery/rock.js";

/** @typedef {import("../types.js").Point} Point */

/** From the hands on the whip to the soles. */
const HEIGHT = 205;
const LEDGE = 620 + HEIGHT;
const RIVER = 950;
const CLEAR_OF_CLIFF = 165;
const GRIP = [
  { x: -12, y: -HEIGHT + 6 },
  { x: 10, y: -HEIGHT - 6 },
];

const GORGE = `
  ${wash("whip-sky", -200, 850, ["#3d2a6b", "#b0507c", "#f58f5c", "#ffd98a"])}
  ${wash("whip-river", RIVER, 1400, ["#3fb0b0", "#14455c"])}
  <rect ${BLEED} fill="url(#whip-sky)"/>${glow(720, 470, 420, 420, "#fff3c4", 0.9)}
  <circle cx="720" cy="470" r="96" fill="#fff3c4"/>
  ${scatter(9, (next, index) => `<path d="M${index * 300 - 800} ${170 + next() * 240}q30-40 76-20q50-44 104-4q56-6 70 24Z" fill="#ffd0b0" opacity=".45"/>`)}
  <path d="M800 250q14-14 24 2q12-16 26-6M870 300q10-10 18 2q9-12 20-5" fill="none" stroke="#6b3563" stroke-width="5" stroke-linecap="round"/>
  <path d="${crags(8, 740, -330)}" fill="#c46a7c"/>
  <path d="M860 760V640h26v-36h26v-36h22v-40h52v40h22v36h26v36h26V760Z" fill="#8c4c74"/>
  <path d="M-1020 760${"q40-70 100-24q60-64 120 0q50-30 80 24".repeat(11)}V1000H-1020Z" fill="#5c4470"/>
  <path d="M-1020 870${"q50-76 110-20q40-50 100-6q40-20 60 26".repeat(12)}V1000H-1020Z" fill="#2f5560"/>
  <path d="M452 716h64l10 240h-84Z" fill="#c9f0ee" opacity=".8"/>
  <path d="M470 730V940M498 750V940" stroke="#fff" stroke-width="6" stroke-dasharray="46 26" stroke-linecap="round"/>
  <rect x="-1000" y="${RIVER - 20}" width="3000" height="600" fill="url(#whip-river)"/>${glow(484, 930, 120, 50, "#ffffff", 0.9)}
  <g ${OUTLINE}>
    <path d="M-170 560Q-110 300-150 60Q-170-200-230-520H-30Q-50-200-20 10Q180 30 330 76Q450 96 560 60Q470 136 330 124Q160 110-20 110Q-40 330 10 560Z" fill="#6b4029"/>
    <path d="M-90 480Q-70 300-84 120M20 62Q140 66 250 92" fill="none" stroke="#4a2a1c"/>
    <path d="M-1020 550H130l-14 90l-44 70l10 130l-30 110l20 570H-1020Z" fill="#7d5546"/>
    <path d="M-1020 544H138q6 30-22 34${"q-24 22-48 0".repeat(24)}Z" fill="#5da84a"/>
    <path d="M2020 600H1130l20 110l40 60l-14 180l20 570H2020Z" fill="#7d5546"/>
    <path d="M2020 594H1122q-6 30 22 34${"q24 22 48 0".repeat(19)}Z" fill="#5da84a"/>
  </g>
  ${strata(-1000, 50, 620, "#5b3a33")}${strata(1210, 2000, 670, "#5b3a33")}
  ${vine(520, 70, 150)}${vine(30, 100, 190)}${vine(1010, -20, 300)}${vine(1300, -20, 420)}${vine(-400, -20, 380)}
  ${["#2f7a45", "#27683e", "#1f5638", "#194730"].map((fill, row) => `<path transform="translate(${-1100 + row * 47} ${10 - row * 130})" d="M0-200V0${"q20 56 70 26q40 40 80-6q44 16 50-20".repeat(16)}V-200Z" fill="${fill}" stroke="#143a28" stroke-width="6"/>`).join("")}
  ${fern(-40, 550, 1.1)}${fern(-300, 550, 1.5)}${fern(1220, 600, 1.4)}${fern(1480, 600, 1.1)}`;

const WATER = `<path d="M76 ${RIVER + 20}${"q23-16 46 0t46 0".repeat(12)}V1500H76Z" fill="url(#whip-river)" opacity=".88"/>
  ${scatter(24, (next) => `<path d="M${110 + next() * 980} ${RIVER + 50 + next() * 440}q14-10 28 0t28 0" fill="none" stroke="#bff0ea" stroke-width="5" stroke-linecap="round" opacity=".5"/>`)}`;

const CROCODILE = `<g ${OUTLINE}>
  <path d="M-150 20l22-34l16 18l20-26l18 22l16-14V20Z" fill="#3f7d3a"/>
  <path d="M-70 24Q-70-26-30-26Q-22-58 4-50Q20-44 22-22L92-18Q104-36 118-20Q132-4 120 24Z" fill="#6cb54c"/>
  <path d="M10 2H120L108 14L98 3L86 15L74 3L62 15L50 3L38 15L26 3Z" fill="#fff" stroke-width="3"/>
  <circle cx="-3" cy="-32" r="11" fill="#ffe27a" stroke-width="3"/><path d="M0-36v8"/></g>`;

/** @type {import("../types.js").MountCard} */
export function mount(stage, trial) {
  const { period, middle, halves, leap, length } = trial.params;
  const anchor = { x: trial.params.anchor[0], y: trial.params.anchor[1] };
  const amplitude = (trial.params.amplitude * Math.PI) / 180;
  const slips = leap + halves.length * period;
  const narrowest = halves[halves.length - 1];
  const pillar = shapes(
    `<g ${OUTLINE}><path d="M${middle - narrowest + 6} ${LEDGE + 20}l8 70l-12 60l6 540H${middle + narrowest - 8}l6-540l-12-56l8-74Z" fill="#a8795a"/>
    <path d="M${middle - 10} ${LEDGE + 60}l12 22l-10 24" fill="none" stroke="#6d4a3a"/></g>`,
  );
  // One slab for each swing, the widest at the back; they drop away in turn.
  /** @type {SVGGElement[]} */
  const slabs = halves.map((/** @type {number} */ half) =>
    shapes(
      `<g ${OUTLINE}><path d="M${middle - half - 8} ${LEDGE}H${middle + half + 8}l-8 44H${middle - half}Z" fill="#e2b97c"/>
      <path d="M${middle - half - 4} ${LEDGE + 4}H${middle + half + 4}" stroke="#7cc255" stroke-width="10"/></g>`,
    ),
  );
  const line = { fill: "none", "stroke-linecap": "round" };
  const lash = [
    s("path", { ...line, stroke: INK, "stroke-width": 14 }),
    s("path", { ...line, stroke: "#d99a55", "stroke-width": 7 }),
  ];
  const knot = `<path d="M352 76l4 50M368 78l3 50M384 82l2 46" fill="none" stroke="#d99a55" stroke-width="9" stroke-linecap="round"/>`;
  const trail = s("polyline", {
    ...line,
    stroke: "#fff8dc",
    "stroke-width": 8,
    "stroke-dasharray": "0 24",
  });
  const crocodile = shapes(CROCODILE);
  const swinger = explorer(stage, "player");
  stage.root.append(
    shapes(GORGE + glow(middle, LEDGE - 20, 150, 110, "#fff3c4") + knot),
    crocodile,
    pillar,
    ...slabs,
  );
  stage.root.append(trail, ...lash, swinger.node, shapes(WATER));

  /** @param {number} now */
  const angleAt = (now) => -amplitude * Math.cos((2 * Math.PI * Math.max(0, now - leap)) / period);
  /** @param {number} now */
  const leanAt = (now) => -angleAt(now) * 36 * clamp((now - leap) / 350, 0, 1);

  /** @type {(angle: number, slack?: number) => Point} */
  function hangWhip(angle, slack = 0) {
    const end = { x: anchor.x + length * Math.sin(angle), y: anchor.y + length * Math.cos(angle) };
    const bend = `${(anchor.x + end.x) / 2 - slack} ${(anchor.y + end.y) / 2}`;
    for (const stroke of lash)
      set(stroke, { d: `M${anchor.x} ${anchor.y}Q${bend} ${end.x} ${end.y}` });
    return end;
  }

  /** @type {(at: Point, lean: number, hands: Point[]) => void} */
  function dangle(at, lean, hands) {
    const turn = (lean * Math.PI) / 180;
    const soles = { x: at.x - HEIGHT * Math.sin(turn), y: at.y + HEIGHT * Math.cos(turn) };
    swinger.stand({ ...soles, lean, hands, stride: Math.abs(lean) / 3 });
  }

  /** @param {number} now */
  function crumble(now) {
    slabs.slice(0, -1).forEach((slab, index) => {
      const part = clamp((now - leap - (index + 1) * period) / 600, 0, 1);
      set(slab, { transform: `translate(0 ${200 * part * part})`, opacity: 1 - part });
    });
  }

  const whoosh = onChange(0, () =>
    stage.sound.noise({ from: 300, to: 1300, seconds: 0.5, filter: "bandpass", volume: 0.3 }),
  );
  const rumble = onChange(0, () => {
    stage.sound.noise({ from: 400, to: 80, seconds: 0.5, filter: "lowpass" });
    swinger.feel("scared");
  });
  let lurking = 330;

  return {
    ...tapping({ from: leap, until: slips, finger: { x: 880, y: 600 } }),
    draw(now) {
      dangle(hangWhip(angleAt(now)), leanAt(now), GRIP);
      crumble(now);
      const swings = Math.max(0, now - leap) / period;
      whoosh(Math.floor(swings * 2 + 0.75));
      rumble(Math.floor(swings));
      lurking = 330 + (stage.calm ? 0 : 60 * Math.sin(now / 900));
      set(crocodile, { transform: `translate(${lurking} ${RIVER - 2})` });
    },

    async show({ success, show }, { inputs: [tap] }) {
      const lasts = duration(show.frames);
      const end = { x: Math.max(CLEAR_OF_CLIFF, pointAt(show.frames, lasts).x) };
      crumble(tap.at);
      stage.sound.noise({ from: 6000, to: 2000, seconds: 0.08, filter: "highpass" });
      await stage.tween(lasts, (part) => {
        const at = pointAt(show.frames, part * lasts);
        // Whoever lets go at once slides off the cliff, and not through it.
        at.x = Math.max(at.x, CLEAR_OF_CLIFF * Math.min(1, 0.6 + part));
        dangle(at, leanAt(tap.at) * (1 - part), ARMS_UP);
        hangWhip(angleAt(tap.at) * (1 - part), 60 * Math.sin(part * Math.PI));
        set(trail, { points: wake(show.frames, part * lasts) });
      });
      swinger.feel(success ? "cheer" : "scared");
      if (success) {
        stage.sound.tone({ from: 150, to: 70, seconds: 0.15 });
        burst(stage, { x: end.x, y: LEDGE });
        return stage.tween(900, (part) => {
          const lean = stage.calm ? 0 : 16 * Math.sin(part * 14) * (1 - part);
          swinger.stand({ x: end.x, y: LEDGE, hands: ARMS_UP, lean, stride: 6 });
        });
      }
      const away = Math.sign(end.x - middle);
      const x = Math.max(CLEAR_OF_CLIFF, end.x + away * 40);
      stage.sound.tone({ from: 900, to: 250, seconds: 0.4, volume: 0.2 });
      await stage.tween(380, (part) =>
        swinger.stand({ x: mix(end.x, x, part), y: mix(LEDGE, RIVER + 135, part), hands: ARMS_UP }),
      );
      stage.sound.noise({ from: 2600, to: 300, seconds: 0.6, filter: "lowpass" });
      burst(stage, { x, y: RIVER }, ["#ffffff", "#bff0ea"]);
      await stage.tween(800, (part) => {
        const nose = mix(lurking, x - 200, part * (2 - part));
        set(crocodile, { transform: `translate(${nose} ${RIVER - 2})` });
      });
    },
  };
}
