/** Arrow Alley: a moonlit gallery with brass walls, a swinging shield and a bow. */

import { onChange } from "../../../../../web/toolkit/cues.js";
import { s, set, shapes } from "../../../../../web/toolkit/dom.js";
import { mix } from "../../../../../web/toolkit/motion.js";
import { scatter } from "../../../../../web/toolkit/random.js";
import { aimGuide, aimOf, dragging, flicking, heading, spotOf } from "../inputs/flick.js";
import { duration, pointAt, wake } from "../inputs/frames.js";
import { burst, shake } from "../scenery/effects.js";
import { ARMS_UP, explorer } from "../scenery/explorer.js";
import { BLEED, glow, VIGNETTE } from "../scenery/light.js";
import { vine } from "../scenery/plants.js";
import { ARROW, IDOL, INK, OUTLINE, place, prop } from "../scenery/props.js";
import { brazier, masonry } from "../scenery/temple.js";

/** @typedef {import("../types.js").Point} Point */
/** @typedef {{ middle: number, y: number, reach: number }} Swing */

const BOW = { x: 500, y: 850 };
const ARCHER = { x: 340, y: 975 };
const GUARD = { x: 200, y: 280 };
/** The shield's chains meet far above the field. */
const HOOK = -900;
const ARROW_LENGTH = 130;

/** @type {(x: number, y: number, radius: number) => string} */
const gallery = (x, y, radius) => `
  ${masonry("alley-floor", 130, 130, "#2a2850", ["#484a82", "#41437a", "#50528c"])}
  ${masonry("alley-wall", 120, 64, "#151228", ["#302a52", "#2a2549", "#38305c"])}
  <rect ${BLEED} fill="url(#alley-wall)"/>
  <rect x="104" y="44" width="792" height="1500" fill="url(#alley-floor)" ${OUTLINE}/>
  <path d="M390 250H610V1500H390Z" fill="#8f2d46" stroke="#e0a93f" stroke-width="9"/>
  ${scatter(11, (_, index) => `<path d="M500 ${280 + index * 112}l44 42l-44 42l-44-42Z" fill="#a83c50" stroke="#c9794a" stroke-width="4"/>`)}
  ${[70, 896].map((left) => `<rect x="${left}" y="44" width="34" height="1500" fill="#e0a93f" ${OUTLINE}/><path d="M${left + 17} 70V1500" stroke="#fff0b0" stroke-width="9" stroke-linecap="round" stroke-dasharray="70 30 0 30"/>`).join("")}
  ${[-250, 1250].map((at) => `<g ${OUTLINE}><path d="M${at - 80} 250h160v380l-80-60l-80 60Z" fill="#8f2d46"/><path d="M${at - 100} 250h200" stroke="#e0a93f" stroke-width="16"/><path d="M${at} 320l40 60h-26v120h-28V380h-26Z" fill="#e0a93f"/></g>`).join("")}
  ${vine(-70, -300, 620)}${vine(1080, -300, 500)}
  ${[120, 760].map((at) => brazier(20, at) + brazier(980, at)).join("")}
  ${glow(x, y, 300, 260, "#ffe27a", 0.7)}
  <g ${OUTLINE}><circle cx="${x}" cy="${y + 12}" r="${radius + 14}" fill="#6c6a8e"/>
  <circle cx="${x}" cy="${y}" r="${radius + 14}" fill="#f3ead6"/>
  <circle cx="${x}" cy="${y}" r="${radius - 4}" fill="#c2413c" stroke="none"/></g>${VIGNETTE}`;

/** @param {number} half */
const shieldOf = (half) => `
  <ellipse cy="54" rx="${half}" ry="18" opacity=".3"/>
  <g ${OUTLINE}><path d="M${-half}-42Q0-62 ${half}-42V-4Q${half * 0.7} 30 0 38Q${-half * 0.7} 30 ${-half}-4Z" fill="#cfd8e6"/>
  <path d="M${12 - half}-33Q0-50 ${half - 12}-33V-8Q${half * 0.6} 19 0 26Q${-half * 0.6} 19 ${12 - half}-8Z" fill="#2f9c94" stroke-width="3"/>
  <path d="M-36-30L-8-19Q-26-6-36-30ZM36-30L8-19Q26-6 36-30Z" fill="#ffe27a" stroke-width="4"/>
  <path d="M-24 0H24L17 14L9 5L0 16L-9 5L-17 14Z" fill="#fff" stroke-width="4"/></g>`;

/** @type {import("../types.js").MountCard} */
export function mount(stage, trial) {
  const {
    idol: [x, y],
    radius,
    shield: half,
    period,
    zone,
    fan,
  } = trial.params;
  const shooting = trial.inputs.length > 0;
  const rest = { x: 500, y: (zone.top + zone.bottom) / 2 };
  const [archer, guard] = [explorer(stage, "player"), explorer(stage, "rival")];
  const line = { fill: "none", "stroke-linecap": "round", "stroke-linejoin": "round" };
  const idol = prop(IDOL, x, y, radius * 1.9);
  const shield = shapes(shieldOf(half));
  const chains = s("path", {
    ...line,
    stroke: "#aab3c8",
    "stroke-width": 7,
    "stroke-dasharray": "12 11",
    opacity: 0.6,
  });
  const trail = s("polyline", { ...line, stroke: "#bfe9ff", "stroke-width": 6, opacity: 0.55 });
  const string = s("path", { ...line, stroke: "#f3ead6", "stroke-width": 4 });
  const limbs = "M-34-96Q-20-84-6-62Q26-24 16 0Q26 24-6 62Q-20 84-34 96";
  const bow = s(
    "g",
    {},
    string,
    s("path", { ...line, d: limbs, stroke: INK, "stroke-width": 21 }),
    s("path", { ...line, d: limbs, stroke: "#c9803f", "stroke-width": 11 }),
  );
  const arrow = prop(ARROW, BOW.x, BOW.y, ARROW_LENGTH);
  const guide = aimGuide(BOW, stage.sound);
  const pen = s("rect", {
    x: zone.left - 60,
    y: zone.top - 40,
    width: zone.right - zone.left + 120,
    height: zone.bottom - zone.top + 80,
    rx: 36,
    fill: "#ffffff14",
    stroke: "#bfe9ff",
    "stroke-width": 5,
    "stroke-dasharray": "18 16",
    opacity: shooting ? 0 : 0.8,
  });
  const cast = s(
    "g",
    {},
    guard.node,
    idol,
    trail,
    guide.node,
    chains,
    shield,
    archer.node,
    bow,
    arrow,
  );
  stage.root.append(shapes(gallery(x, y, radius)), pen, cast);
  guard.stand(GUARD);

  /** @param {Point} at */
  function hang(at) {
    set(shield, { transform: `translate(${at.x} ${at.y})` });
    const ends = [-1, 1].map(
      (side) => `M${at.x + side * (half - 10)} ${at.y - 44}L${x + side * 260} ${HOOK}`,
    );
    set(chains, { d: ends.join("") });
  }

  /** @type {(swing: Swing, time: number) => Point} */
  const swung = (swing, time) => ({
    x: swing.middle + swing.reach * Math.cos((2 * Math.PI * time) / period),
    y: swing.y,
  });

  /** @type {(tip: Point, degrees: number) => void} */
  function point(tip, degrees) {
    const way = heading(-degrees * 10);
    place(
      arrow,
      tip.x - (way.x * ARROW_LENGTH) / 2,
      tip.y - (way.y * ARROW_LENGTH) / 2,
      ARROW_LENGTH,
      degrees,
    );
  }

  /** @type {(angle: number, power: number) => void} */
  function drawBow(angle, power) {
    const [way, back] = [heading(angle), 34 + power * 0.055];
    set(bow, { transform: `translate(${BOW.x} ${BOW.y}) rotate(${-angle / 10})` });
    set(string, { d: `M-34-96L${-back} 0L-34 96` });
    const ahead = ARROW_LENGTH - back;
    point({ x: BOW.x + way.x * ahead, y: BOW.y + way.y * ahead }, -angle / 10);
    const hand = { x: 95, y: -100 + power * 0.04 };
    archer.stand({ ...ARCHER, hands: [{ x: -48, y: -64 }, hand], stride: 8 });
  }

  const creak = onChange(0, (beat) =>
    stage.sound.tone({
      from: beat % 2 ? 130 : 160,
      to: 100,
      seconds: 0.16,
      wave: "sawtooth",
      volume: 0.07,
    }),
  );
  const input = shooting
    ? flicking({ origin: BOW, fan, reach: 420, pointed: true })
    : dragging({ zone, start: rest });

  return {
    ...input,
    pace: () => "free",
    draw(now, pose) {
      const aim = shooting ? aimOf(pose) : null;
      guide.draw(aim);
      drawBow(aim?.angle ?? 900, aim?.power ?? 0);
      hang(shooting ? swung(trial.handed, now) : spotOf(pose, rest));
      if (shooting) creak(Math.floor((2 * now) / period));
    },

    async handOver({ handed, inputs: [spot] }) {
      set(pen, { opacity: 0 });
      stage.sound.noise({ from: 3000, to: 1200, seconds: 0.3, filter: "bandpass" });
      await stage.tween(400, (part) =>
        hang({ x: mix(spot.x, swung(handed, 0).x, part), y: spot.y }),
      );
    },

    async show({ success, show }, { inputs: [, flick] }) {
      const lasts = duration(show.frames);
      const end = pointAt(show.frames, lasts);
      const ping = onChange(Math.sign(900 - flick.angle), () =>
        stage.sound.tone({ from: 1900, to: 1500, seconds: 0.18, wave: "triangle", volume: 0.2 }),
      );
      let degrees = -flick.angle / 10;
      guide.draw(null);
      drawBow(flick.angle, 0);
      stage.sound.tone({ from: 260, to: 90, seconds: 0.2, wave: "sawtooth", volume: 0.25 });
      await stage.tween(lasts, (part) => {
        const time = part * lasts;
        const [from, to] = [pointAt(show.frames, time - 10), pointAt(show.frames, time + 10)];
        degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
        if (Math.abs(to.x - from.x) > 2) ping(Math.sign(to.x - from.x));
        point(pointAt(show.frames, time), degrees);
        hang(swung(trial.handed, flick.at + time));
        set(trail, { points: wake(show.frames, time) });
      });
      archer.feel(success ? "cheer" : "sad");
      guard.feel(success ? "sad" : "cheer");
      if (success) archer.stand({ ...ARCHER, hands: ARMS_UP });
      else guard.stand({ ...GUARD, hands: ARMS_UP });
      const blocked = show.outcome === "blocked";
      for (const from of success ? [784, 1175] : blocked ? [311, 466, 659] : [120]) {
        stage.sound.tone({
          from,
          seconds: 0.5,
          wave: blocked ? "square" : "triangle",
          volume: 0.12,
        });
      }
      burst(stage, end, success ? undefined : ["#ffffff", "#bfe9ff"]);
      if (blocked) shake(stage, cast);
      await stage.tween(800, (part) => {
        const quiver = stage.calm ? 0 : Math.sin(part * 30) * (1 - part);
        if (blocked)
          point(
            { x: end.x + 60 * part, y: end.y + 190 * Math.sqrt(part) },
            degrees + 430 * Math.sqrt(part),
          );
        else point(end, degrees + 9 * quiver);
        if (success) place(idol, x, y, radius * 1.9, 16 * quiver);
      });
    },
  };
}
