/** The Swap: a brass scale, the idol for a moment, and a stone serpent that pours sand. */

import { onChange } from "../../../../../web/toolkit/cues.js";
import { s, set, shapes } from "../../../../../web/toolkit/dom.js";
import { clamp, ease, mix } from "../../../../../web/toolkit/motion.js";
import { scatter } from "../../../../../web/toolkit/random.js";
import { t } from "../../words.js";
import { heldIn, holding } from "../inputs/timing.js";
import { burst, shake } from "../scenery/effects.js";
import { ARMS_UP, explorer } from "../scenery/explorer.js";
import { glow } from "../scenery/light.js";
import { IDOL, INK, OUTLINE, place, prop, SANDBAG } from "../scenery/props.js";
import { tomb } from "../scenery/temple.js";

const FULL_BAG = 1000;
const DIAL = { x: 500, y: 725, radius: 172 };
/** The needle's sweep to either side of upright, in degrees. */
const SWEEP = 135;
const PAN = 440;
const SAG = 44;
const MOUTH = 205;
const POURER = { x: 840, y: 900 };

/** @param {number} weight */
const degreesOf = (weight) => SWEEP * ((2 * weight) / FULL_BAG - 1);

/** @type {(weight: number, radius: number) => string} */
function onDial(weight, radius) {
  const angle = (degreesOf(weight) * Math.PI) / 180;
  return `${radius * Math.sin(angle)} ${-radius * Math.cos(angle)}`;
}

const SERPENT = `
  <path d="M500 60C500-80 300-60 330-220S560-380 520-540" fill="none" stroke="${INK}" stroke-width="112"/>
  <path d="M500 60C500-80 300-60 330-220S560-380 520-540" fill="none" stroke="#3f9c7c" stroke-width="100"/>
  <path d="M500 60C500-80 300-60 330-220S560-380 520-540" fill="none" stroke="#e0b64f" stroke-width="44" stroke-dasharray="22 22"/>
  <g transform="translate(500 135)" ${OUTLINE}>
  ${scatter(7, (_, index) => `<path transform="rotate(${index * 32 - 96})" d="M-26-60Q-30-112 0-134Q30-112 26-60Z" fill="${index % 2 ? "#d9583b" : "#e0b64f"}"/>`)}
  <path d="M-88-20Q-84-76 0-78Q84-76 88-20Q92 50 48 92H-48Q-92 50-88-20Z" fill="#4fb38c"/>
  <path d="M-58 30Q0 10 58 30Q50 82 0 84Q-50 82-58 30Z" fill="#3a1620"/>
  <path d="M-48 28l12 36l12-42ZM48 28l-12 36l-12-42Z" fill="#fff8e6" stroke-width="4"/>
  <path d="M-66-36Q-36-50-20-18Q-54-4-66-36ZM66-36Q36-50 20-18Q54-4 66-36Z" fill="#ffe27a" stroke-width="5"/>
  <path d="M-42-36v18M42-36v18M-11 2v4M11 2v4"/></g>`;

const SCALE = `${glow(500, 480, 460, 460, "#ffe27a", 0.4)}
  <g ${OUTLINE}><path d="M250 975l24-56H726l24 56Z" fill="#8d7460"/>
  <path d="M320 920Q370 860 350 780H650Q630 860 680 920Z" fill="#b9802f"/>
  <g transform="translate(${DIAL.x} ${DIAL.y})"><circle r="${DIAL.radius + 26}" fill="#e0a93f"/>
  <circle r="${DIAL.radius}" fill="#fbf0d2"/>
  ${scatter(24, (_, index) => `<circle transform="rotate(${index * 15})" cy="${-DIAL.radius - 13}" r="4" fill="#8f5a25" stroke="none"/>`)}
  ${scatter(5, (_, index) => `<path d="M${onDial(index * 200, 152)}A152 152 0 0 1 ${onDial(index * 200 + 200, 152)}" fill="none" stroke="${["#9fd8d0", "#a9d47c", "#f5d565", "#f3a557", "#e56f58"][index]}" stroke-width="28" stroke-linecap="butt"/>`)}
  ${scatter(11, (_, index) => `<path d="M${onDial(index * 100, 166)}L${onDial(index * 100, index % 2 ? 144 : 126)}" stroke-width="${index % 2 ? 4 : 6}"/>`)}
  <path d="M-46 104Q0 66 46 104Q0 142-46 104Z" fill="#e0b64f" stroke-width="4"/><circle cy="104" r="12" fill="#2f9c94" stroke-width="4"/></g></g>`;

/** @type {import("../types.js").MountCard} */
export function mount(stage, trial) {
  const { weight, margin, flow, opens } = trial.params;
  const atDial = { transform: `translate(${DIAL.x} ${DIAL.y})` };
  const pan = shapes(
    `<g ${OUTLINE}><path d="M484 20h32v110h-32Z" fill="#b9802f"/>
    <path d="M350 0H650Q620 40 500 40Q380 40 350 0Z" fill="#e0a93f"/></g>`,
  );
  const needle = shapes(
    `<path d="M0-164L12 0L0 36L-12 0Z" fill="#c9302c" stroke="${INK}" stroke-width="4"/><circle r="17" fill="#e0a93f" ${OUTLINE}/>`,
  );
  const answer = s("path", {
    d: `M0 0L${onDial(weight - margin, DIAL.radius)}A${DIAL.radius} ${DIAL.radius} 0 0 1 ${onDial(weight + margin, DIAL.radius)}Z`,
    fill: "#2fbf71",
    stroke: "#14663b",
    "stroke-width": 4,
    opacity: 0,
  });
  const stream = s("path", { stroke: "#f3d58a", "stroke-width": 17, "stroke-linecap": "round" });
  const grains = s("path", {
    stroke: "#b98a3e",
    "stroke-width": 6,
    "stroke-linecap": "round",
    "stroke-dasharray": "0 23",
  });
  const idol = prop(glow(0, 0, 100, 100, "#ffe27a") + IDOL, 500, 0, 170);
  const bag = prop(SANDBAG, 500, 0, 100);
  const rope = s("path", { fill: "none", stroke: "#d9b877", "stroke-width": 9 });
  const pourer = explorer(stage, "player");
  const cast = s("g", {}, pan, shapes(SCALE), s("g", atDial, answer, needle), shapes(SERPENT));
  cast.append(stream, grains, bag, idol, rope, pourer.node);
  const stand = `<path d="M90 900l14-30h16V720h-22v-30H232v30H210V870h16l14 30Z" fill="#a98d70" ${OUTLINE}/>`;
  stage.root.append(tomb(860), shapes(stand), cast);

  /**
   * Loads the pan, and returns the height of its top.
   * @param {number} load
   */
  function weigh(load) {
    const y = PAN + (SAG * load) / FULL_BAG;
    set(needle, { transform: `rotate(${degreesOf(load)})` });
    set(pan, { transform: `translate(0 ${y})` });
    return y;
  }

  /** @type {(poured: number, x: number, pouring: boolean, now: number) => void} */
  function pour(poured, x, pouring, now) {
    const size = 95 + 95 * Math.sqrt(poured / FULL_BAG);
    const floor = weigh(poured);
    place(bag, x, floor - size * 0.46, size);
    const d = pouring ? `M500 ${MOUTH}V${floor - size * 0.8}` : "";
    set(stream, { d });
    set(grains, { d, "stroke-dashoffset": -now * 0.6 });
    const hand = { x: -58, y: pouring ? -104 : -160 };
    pourer.stand({ ...POURER, hands: [hand, { x: 48, y: -62 }], stride: pouring ? 12 : 0 });
    set(rope, { d: `M${POURER.x - 58} -500V${POURER.y + hand.y - 12}` });
  }

  const hiss = onChange(0, (beat) => {
    if (beat)
      stage.sound.noise({ from: 2400 + beat * 90, seconds: 0.2, filter: "bandpass", volume: 0.25 });
  });
  const remind = onChange(false, (waiting) =>
    stage.caption(waiting ? t("cards.the-swap.waiting") : ""),
  );
  const cue = onChange(0, (part) => {
    stage.sound.tone({
      from: part === 1 ? 880 : 330,
      seconds: 0.25,
      wave: "triangle",
      volume: 0.2,
    });
    stage.announce(
      part === 1
        ? t("cards.the-swap.weight", { seconds: weight / flow })
        : t("cards.the-swap.pour"),
    );
  });

  return {
    ...holding({
      from: opens,
      longest: Math.ceil((FULL_BAG * 1000) / flow),
      finger: { x: 800, y: 560 },
    }),
    pace: (now) => (now < opens ? "glimpse" : "free"),
    draw(now, pose) {
      const held = heldIn(pose);
      const waiting = Boolean(pose?.waiting);
      remind(waiting);
      const arrived = ease((now - opens + 450) / 450);
      pour(Math.min(FULL_BAG, (held * flow) / 1000), 500, held > 0 && !waiting, now);
      set(bag, { opacity: arrived });
      hiss(Math.ceil(held / 130));
      cue(now < 600 ? 0 : now < opens ? 1 : 2);

      const on = ease((now - 100) / 500) - ease((now - opens + 900) / 500);
      const since = Math.max(0, now - 600);
      const settled = 1 - Math.exp(-since / 130) * Math.cos(since / 110);
      const load = weight * settled * (1 - ease((now - opens + 900) / 300));
      const floor = now < opens ? weigh(clamp(load, 0, FULL_BAG)) : PAN;
      const y = mix(690, floor, on) - 82 - 150 * Math.sin(on * Math.PI);
      place(idol, mix(165, 500, on), y, 170);
    },

    async show({ success, show }) {
      pour(show.poured, 500, false, 0);
      set(bag, { opacity: 1 });
      place(idol, 165, 608, 170);
      stage.sound.play("tick");
      await stage.tween(600, (part) => set(answer, { opacity: 0.8 * ease(part) }));
      pourer.feel(success ? "cheer" : "scared");
      if (success) {
        stage.sound.tone({ from: 660, to: 1320, seconds: 0.35, wave: "triangle" });
        pourer.stand({ ...POURER, hands: ARMS_UP });
        await stage.tween(700, (part) => {
          const y = mix(608, 650, part) - 380 * Math.sin(part * Math.PI);
          place(idol, mix(165, POURER.x, part), y, mix(170, 130, part), 360 * part);
        });
        return burst(stage, { x: POURER.x, y: 650 });
      }
      stage.sound.noise({ from: 220, to: 50, seconds: 1, filter: "lowpass" });
      const bars = shapes(
        `<path d="M90 0V-200Q165-290 240-200V0ZM127 0V-232M165 0V-244M203 0V-232M90-110H240" fill="none" stroke="${INK}" stroke-width="17" stroke-linejoin="round"/>
        <path d="M90 0V-200Q165-290 240-200V0ZM127 0V-232M165 0V-244M203 0V-232M90-110H240" fill="none" stroke="#9aa3b5" stroke-width="8" stroke-linejoin="round"/>`,
      );
      cast.append(bars);
      await stage.tween(450, (part) =>
        set(bars, { transform: `translate(0 ${mix(-500, 688, part * part)})` }),
      );
      stage.sound.tone({ from: 190, to: 140, seconds: 0.3, wave: "square", volume: 0.2 });
      await shake(stage, cast);
    },
  };
}
