/** Pressure Plate: a sandbag slides over a temple floor, seen from above. */

import { onChange } from "../../../../../web/toolkit/cues.js";
import { s, set, shapes } from "../../../../../web/toolkit/dom.js";
import { scatter } from "../../../../../web/toolkit/random.js";
import { phrase, t } from "../../words.js";
import { aimGuide, aimOf, flicking, heading } from "../inputs/flick.js";
import { duration, pointAt, wake } from "../inputs/frames.js";
import { burst } from "../scenery/effects.js";
import { ARMS_UP, explorer } from "../scenery/explorer.js";
import { BLEED, glow, VIGNETTE } from "../scenery/light.js";
import { fern } from "../scenery/plants.js";
import { OUTLINE, place, prop, SANDBAG } from "../scenery/props.js";
import { brazier, masonry } from "../scenery/temple.js";

/** @typedef {{ surface: "ice" | "moss", top: number, bottom: number }} Strip */

const START = { x: 500, y: 730 };
const SIZE = 108;
const SLIDER = { x: 350, y: 900 };
/** The pitch of the hiss of a bag on each surface. */
const HISS = { stone: 900, ice: 5200, moss: 260 };

const HALL = `
  ${masonry("plate-floor", 140, 104, "#9a7443", ["#d2ab6c", "#c9a063", "#dab678"])}
  ${masonry("plate-wall", 110, 66, "#2c1a17", ["#6b4630", "#5e3c2b", "#765036"])}
  <rect ${BLEED} fill="url(#plate-wall)"/>
  <rect x="70" y="-40" width="860" height="1560" fill="url(#plate-floor)"/>
  <rect x="70" y="-40" width="860" height="112" fill="#170d18" ${OUTLINE}/>
  ${scatter(14, (_, index) => `<path d="M${86 + index * 60} 68l24-${index % 2 ? 62 : 84}l24 ${index % 2 ? 62 : 84}Z" fill="#b9b4c4" stroke="#4b4458" stroke-width="4" stroke-linejoin="round"/>`)}
  <path d="M70 72H930" stroke="#8a6238" stroke-width="14"/>
  <path d="M110 790H890" stroke="#a3402c" stroke-width="12" stroke-dasharray="34 18" opacity=".7"/>
  <path d="M500 630l100 100l-100 100l-100-100Z" fill="#7d2c22" ${OUTLINE}/>
  <path d="M500 650l80 80l-80 80l-80-80Z" fill="none" stroke="#e0a93f" stroke-width="5"/>`;

const WALLS = `
  ${[30, 930].map((x) => `<rect x="${x}" y="-40" width="40" height="1560" fill="#a9793f" ${OUTLINE}/><path d="M${x + 10} -30${"h20v26h-20v26".repeat(30)}" fill="none" stroke="#6b4630" stroke-width="5"/>`).join("")}
  <path d="M70 80h22V1500H70ZM930 80h-22V1500h22Z" fill="#2c1a17" opacity=".22"/>
  ${[210, 860].map((y) => brazier(34, y) + brazier(966, y)).join("")}
  ${fern(-150, 560, 1.5)}${fern(1170, 620, 1.6)}${fern(-420, 280, 1.3)}${fern(1440, 300, 1.2)}${fern(860, 1130, 1.2)}${VIGNETTE}`;

/** @param {Strip} strip */
function strip({ surface, top, bottom }) {
  const tall = bottom - top;
  const edge = `M70 ${top}${"q21-9 43 0t43 0".repeat(10)}V${bottom}${"q-21 9-43 0t-43 0".repeat(10)}Z`;
  /** @type {(next: () => number, index: number, step: number) => string} */
  const spot = (next, index, step) => `M${100 + index * step} ${top + 36 + next() * (tall - 50)}`;
  if (surface === "ice") {
    return `<path d="${edge}" fill="#a8e2f4" stroke="#f2fdff" stroke-width="8"/>
      <path d="${scatter(9, (next, index) => `${spot(next, index, 92)}l44-26m-18 28l24-14`)}" stroke="#fff" stroke-width="6" stroke-linecap="round"/>
      <path d="M240 ${top}l22 30l-14 20l30 26M700 ${bottom}l-18-28l20-18l-8-26" fill="none" stroke="#62b4d8" stroke-width="4"/>`;
  }
  return `<path d="${edge}" fill="#4f8f3c" stroke="#2f6130" stroke-width="8"/>
    <path d="${scatter(38, (next, index) => `${spot(next, index, 21)}l-8-15m8 15v-20m0 20l9-14`)}" stroke="#92cf5c" stroke-width="5" stroke-linecap="round"/>
    ${scatter(5, (next, index) => `<path d="${spot(next, index, 185)}q14-24 28 0h-10v10h-8v-10Z" fill="#f0705a" stroke="#7d2c22" stroke-width="3"/>`)}`;
}

/** A carved sun, 100 units in radius. */
const PLATE = `<g ${OUTLINE}><circle r="98" fill="#2f9c94"/>
  ${scatter(12, (_, index) => `<path transform="rotate(${index * 30})" d="M-15-58L0-88L15-58Z" fill="#ffd34d" stroke-width="4"/>`)}
  <circle r="56" fill="#ffc233"/>
  <path d="M-32-10q11-13 22 0M10-10q11-13 22 0M-22 18q22 22 44 0" fill="none"/></g>`;

/** @type {import("../types.js").MountCard} */
export function mount(stage, trial) {
  const {
    plate: [x, y],
    radius,
    fan,
  } = trial.params;
  /** @type {Strip[]} */
  const strips = trial.params.strips;
  const light = shapes(glow(x, y, 340, 340, "#fffbd0", 1), { opacity: 0.35 });
  const plate = prop(PLATE, x, y, radius);
  const track = s("polyline", {
    fill: "none",
    stroke: "#fff6dc",
    "stroke-width": 34,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
    opacity: 0.35,
  });
  const bag = prop(
    `<ellipse cy="38" rx="50" ry="17" opacity=".25"/>${SANDBAG}`,
    START.x,
    START.y,
    SIZE,
  );
  const guide = aimGuide(START, stage.sound);
  const slider = explorer(stage, "player");
  const socket = `<circle cx="${x}" cy="${y + 7}" r="${radius + 8}" fill="#5b3b26"/>`;
  stage.root.append(
    shapes(HALL + strips.map(strip).join("") + WALLS),
    light,
    shapes(socket),
    plate,
  );
  stage.root.append(track, guide.node, slider.node, bag);
  const surfaces = strips.map(({ surface }) => phrase(`cards.pressure-plate.surfaces.${surface}`));
  if (strips.length) stage.announce(t("cards.pressure-plate.floor", { surfaces }));

  return {
    ...flicking({ origin: START, fan, reach: 260 }),
    pace: () => "free",
    draw(now, pose) {
      const aim = aimOf(pose);
      const [way, back] = [heading(aim?.angle ?? 900), (aim?.power ?? 0) * 0.06];
      guide.draw(aim);
      place(bag, START.x - way.x * back, START.y - way.y * back, SIZE);
      const hands = [
        { x: -50, y: -70 },
        { x: 92 - way.x * back * 0.4, y: -140 + back },
      ];
      slider.stand({ ...SLIDER, hands, stride: back / 5 });
      if (!stage.calm) set(light, { opacity: 0.4 + 0.12 * Math.sin(now / 400) });
    },

    async show({ success, show }) {
      const lasts = duration(show.frames);
      const end = pointAt(show.frames, lasts);
      const hiss = onChange(0, (from) =>
        stage.sound.noise({ from, to: from * 0.6, seconds: 0.55, filter: "bandpass" }),
      );
      guide.draw(null);
      let spin = 0;
      await stage.tween(lasts, (part) => {
        const at = pointAt(show.frames, part * lasts);
        hiss(
          HISS[strips.find(({ top, bottom }) => at.y >= top && at.y < bottom)?.surface ?? "stone"],
        );
        spin = (360 * (START.y - at.y)) / Math.max(300, START.y - end.y);
        place(bag, at.x, at.y, SIZE, spin);
        set(track, { points: wake(show.frames, part * lasts) });
      });
      slider.feel(success ? "cheer" : "sad");
      slider.stand({ ...SLIDER, hands: success ? ARMS_UP : undefined });
      if (show.fell) {
        stage.sound.tone({ from: 600, to: 90, seconds: 0.6, volume: 0.25 });
        await stage.tween(600, (part) =>
          place(bag, end.x, end.y - 36 * part, SIZE * (1 - part), 200 * part),
        );
      } else if (success) {
        stage.sound.tone({ from: 1400, to: 500, seconds: 0.05, wave: "square", volume: 0.25 });
        stage.sound.noise({ from: 160, to: 60, seconds: 0.8, after: 0.08, filter: "lowpass" });
        burst(stage, { x, y });
        await stage.tween(800, (part) => {
          const sunk = Math.min(1, part * 5);
          place(plate, x, y + 7 * sunk, radius - 3 * sunk);
          place(bag, end.x, end.y + 7 * sunk, SIZE, spin);
          set(light, { opacity: 0.4 + 0.6 * sunk });
        });
      } else {
        await stage.tween(500, (part) => set(light, { opacity: 0.4 * (1 - part) }));
      }
    },
  };
}
