/** Quick Draw: things appear in the jaws of a stone jaguar, and one of them is the idol. */

import { onChange } from "../../../../../web/toolkit/cues.js";
import { fill, s, set, shapes } from "../../../../../web/toolkit/dom.js";
import { clamp, ease, mix } from "../../../../../web/toolkit/motion.js";
import { scatter } from "../../../../../web/toolkit/random.js";
import { mirrored } from "../../../../../web/toolkit/svg.js";
import { phrase, t } from "../../words.js";
import { tapping } from "../inputs/timing.js";
import { burst, shake } from "../scenery/effects.js";
import { ARMS_UP, explorer } from "../scenery/explorer.js";
import { BLEED, glow, VIGNETTE } from "../scenery/light.js";
import { fern, vine } from "../scenery/plants.js";
import { IDOL, INK, inked, OUTLINE, place, prop, TARANTULA } from "../scenery/props.js";
import { masonry } from "../scenery/temple.js";

const ALTAR = { x: 500, y: 570 };
const SIZE = 290;
const PLAYER = { x: 150, y: 730 };

/** @type {Record<string, string>} */
const THINGS = {
  idol: IDOL,
  tarantula: TARANTULA,
  snake: inked(`<path d="M-36 46Q-52 30-30 24H30Q52 30 38 46Z" fill="#4c9a4a"/>
    <path d="M-26 26Q-38 10-18 8H20Q38 12 28 26Z" fill="#6cb54c"/><path d="M-8 10Q-20-8-8-22H12Q2-6 12 10Z" fill="#c9dd7a"/>
    <path d="M2-16V-4l-5 6m5-6l5 6" fill="none" stroke="#e0403a"/>
    <path d="M-22-32Q-20-50 2-50Q24-50 26-32Q22-16 2-15Q-18-16-22-32Z" fill="#6cb54c"/>
    <circle cx="-8" cy="-36" r="6" fill="#fff"/><circle cx="12" cy="-36" r="6" fill="#fff"/><path d="M-7-37v3M11-37v3M-7-24q9 5 18 0" fill="none"/>`),
  skull:
    inked(`<path d="M-22 22Q-42 14-40-12Q-36-46 0-46Q36-46 40-12Q42 14 22 22V40Q0 48-22 40Z" fill="#f3ead6"/>
    <path d="M-28-8Q-26-20-14-18Q-4-14-8-2Q-24 8-28-8ZM28-8Q26-20 14-18Q4-14 8-2Q24 8 28-8ZM0 6l6 12H-6Z" fill="${INK}"/>
    <path d="M-11 30V43M0 30V44M11 30V43M8-45l-5 9l6 6" fill="none"/>`),
  bat: inked(`<path d="M-12-8Q-30-34-56-20Q-46-8-50 8Q-38 0-32 14Q-22 6-12 18ZM12-8Q30-34 56-20Q46-8 50 8Q38 0 32 14Q22 6 12 18Z" fill="#7b5bb0"/>
    <path d="M-17-34L-6-21H6L17-34Q24 24 0 28Q-24 24-17-34Z" fill="#9a7bd0"/>
    <circle cx="-7" cy="-6" r="5" fill="#fff"/><circle cx="7" cy="-6" r="5" fill="#fff"/><path d="M-6-6h.1M6-6h.1"/>
    <path d="M-8 7H8L5 14L2 8H-2L-5 14Z" fill="#fff" stroke-width="1.5"/>`),
  goblet:
    inked(`<path d="M-28-36Q-52-36-44-16Q-38-6-22-6M28-36Q52-36 44-16Q38-6 22-6" fill="none" stroke="#e0a02a" stroke-width="6"/>
    <path d="M-32-46H32Q34 4 7 12V30Q26 32 28 46H-28Q-26 32-7 30V12Q-34 4-32-46Z" fill="#ffc93c"/>
    <path d="M0-30l10 12L0-6l-10-12Z" fill="#e0403a"/><path d="M-23-36Q-22-12-14-4" fill="none" stroke="#fff3b8"/>`),
  crown: inked(`<path d="M-38 38L-46-26L-22-2L0-42L22-2L46-26L38 38Q0 48-38 38Z" fill="#ffc93c"/>
    <path d="M-40 22Q0 32 40 22" fill="none"/><path d="M0-6l9 11L0 16L-9 5Z" fill="#2f9c94"/>
    <g fill="#e0403a"><circle cx="-46" cy="-28" r="6"/><circle cy="-43" r="6"/><circle cx="46" cy="-28" r="6"/></g>`),
};

/** @param {string} half */
const bothSides = (half) => mirrored(half, 500);

const SHRINE = `${masonry("draw-wall", 170, 96, "#10231f", ["#24463c", "#1f3e36", "#2a4f43"])}
  <rect ${BLEED} fill="url(#draw-wall)"/>${glow(500, 480, 700, 620, "#7fe0b0", 0.35)}
  <rect x="-1020" y="890" width="3040" height="640" fill="#3a4a3c" ${OUTLINE}/>
  ${bothSides(vine(60, -300, 720) + vine(-220, -300, 900) + fern(-90, 900, 1.8))}
  <g ${OUTLINE}>
  ${bothSides(`<path d="M190 230Q110 110 190 44Q290 40 330 130Z" fill="#8fa58c"/><path d="M214 170Q176 110 208 84Q256 86 276 128Z" fill="#5f7563"/>`)}
  <path d="M500 70Q790 70 840 300Q900 560 810 880H190Q100 560 160 300Q210 70 500 70Z" fill="#9db398"/>
  ${bothSides(`<path d="M200 400q-30 20-6 48q30 4 34-24M186 540q-24 26 4 46q28-4 24-30M400 112q-24 16-4 38q28 2 28-20" fill="#5f7563" stroke="none"/>
    <path d="M250 176Q350 150 440 226" fill="none" stroke-width="14"/>`)}
  <path d="M500 366Q600 330 700 366Q770 560 716 790H284Q230 560 300 366Q400 330 500 366Z" fill="#1a0f22"/>
  <path d="M446 268H554Q548 318 500 332Q452 318 446 268ZM500 332V364" fill="#5f7563"/>
  <path d="M150 940l26-70H824l26 70Z" fill="#7d937b"/></g>
  ${glow(500, 590, 240, 230, "#b48cff", 0.6)}
  <g ${OUTLINE}><path d="M370 790l20-40h-24v-30H634v30H610l20 40Z" fill="#b5566a"/>
  ${bothSides(`<path d="M296 366Q330 352 364 351Q356 420 326 462Q300 420 296 366ZM284 790Q288 730 312 690Q338 736 344 790Z" fill="#fbf3dc"/>`)}
  ${scatter(7, (_, index) => `<path d="M${272 + index * 68} 818h48v30h-32v-14h16" fill="none" stroke="#5f7563"/>`)}</g>${VIGNETTE}`;

const EYES = bothSides(
  `<path d="M270 214Q350 190 420 250Q320 300 270 214Z" ${OUTLINE}/><path d="M344 212q14 26 0 54q-14-28 0-54Z" fill="${INK}"/>`,
);

/** @type {NonNullable<import("../types.js").Scene["explain"]>} */
export function explain(winner, loser) {
  if (!winner.verdict.success) return phrase("cards.quick-draw.spoken.reasons.steadier");
  const [ours, theirs] = [winner, loser].map(({ trial }) => trial.inputs[0].at);
  if (!loser.verdict.success || ours < theirs) return null;
  return winner.trial.terms.gentle && !loser.trial.terms.gentle
    ? phrase("cards.quick-draw.spoken.reasons.gentle")
    : phrase("cards.quick-draw.spoken.reasons.edge");
}

/** @type {import("../types.js").MountCard} */
export function mount(stage, trial) {
  /** @type {{ flashes: { at: number, thing: string }[], closes: number }} */
  const { flashes, closes } = trial.params;
  const eyes = shapes(EYES, { fill: "#7fe0b0" });
  const shown = s("g");
  const player = explorer(stage, "player");
  const cast = s("g", {}, eyes, shown, s("g", { transform: "scale(1.3)" }, player.node));
  stage.root.append(shapes(SHRINE), cast);

  /** @param {string | null} thing */
  const offer = (thing) => fill(shown, thing && prop(THINGS[thing], 0, 0, 100));
  // Every thing comes with the same sound and motion, so only looking tells them apart.
  const flash = onChange(-1, (index) => {
    const thing = flashes[index]?.thing ?? null;
    offer(thing);
    if (!thing) return;
    stage.sound.tone({ from: 196, to: 98, seconds: 0.14, wave: "triangle", volume: 0.35 });
    stage.announce(t(`cards.quick-draw.things.${thing}`));
  });

  return {
    ...tapping({ from: 400, until: closes, finger: { x: 800, y: 760 } }),
    pace: () => "glimpse",
    explain,
    draw(now) {
      const index = flashes.filter(({ at }) => at <= now).length - 1;
      flash(index);
      const fresh = stage.calm || index < 0 ? 0 : 1 - clamp((now - flashes[index].at) / 130, 0, 1);
      place(shown, ALTAR.x, ALTAR.y, SIZE * (1 + 0.16 * fresh));
      const twitch = stage.calm ? 0 : 4 * Math.sin(now / 90);
      const hands = [
        { x: -54, y: -84 },
        { x: 72, y: -112 + twitch },
      ];
      player.stand({ ...PLAYER, hands, stride: 12 });
    },

    async show({ success, show }) {
      offer(show.thing);
      player.feel(success ? "cheer" : "scared");
      set(eyes, { fill: success ? "#ffe27a" : "#ff5340" });
      if (!success) {
        stage.sound.tone({ from: 130, to: 55, seconds: 0.7, wave: "sawtooth", volume: 0.25 });
        shake(stage, cast);
        return stage.tween(700, (part) => {
          place(shown, ALTAR.x, ALTAR.y, SIZE * (1 + 0.35 * Math.sin(part * Math.PI)));
          player.stand({ ...PLAYER, hands: ARMS_UP, lean: -14 * ease(part * 3) });
        });
      }
      const prize = { x: PLAYER.x * 1.3, y: 620 };
      stage.sound.noise({ from: 1200, to: 6000, seconds: 0.15, filter: "bandpass" });
      player.stand({ ...PLAYER, hands: ARMS_UP });
      await stage.tween(350, (part) => {
        const y = mix(ALTAR.y, prize.y, part) - 110 * Math.sin(part * Math.PI);
        place(shown, mix(ALTAR.x, prize.x, part), y, mix(SIZE, 180, part));
      });
      await burst(stage, prize);
    },
  };
}
