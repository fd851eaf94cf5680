/** Throw Me the Idol: a lob over a lava pit, and a dash to get under it. */

import { onChange } from "../../../../../web/toolkit/cues.js";
import { s, set, shapes } from "../../../../../web/toolkit/dom.js";
import { mix } from "../../../../../web/toolkit/motion.js";
import { scatter } from "../../../../../web/toolkit/random.js";
import { t } from "../../words.js";
import { aimGuide, aimOf, dragging, flicking, heading, spotOf } from "../inputs/flick.js";
import { duration, pointAt, wake } from "../inputs/frames.js";
import { burst } from "../scenery/effects.js";
import { ARMS_UP, explorer } from "../scenery/explorer.js";
import { BLEED, glow, VIGNETTE, wash } from "../scenery/light.js";
import { fern, vine } from "../scenery/plants.js";
import { IDOL, OUTLINE, place, prop } from "../scenery/props.js";
import { crags, strata } from "../scenery/rock.js";

/** @typedef {import("../inputs/frames.js").Frames} Frames */
/** @typedef {import("../types.js").Point} Point */

const HAND = { x: 230, y: 560 };
const THROWER = 165;
const GROUND = 770;
const LAVA = 935;
const SIZE = 92;
/** The throw freezes this far into its flight, until the catcher is ready. */
const FREEZE = 125;

/** @type {(brink: number, fang: [number, number]) => string} */
const cavern = (brink, [x, y]) => `
  ${wash("throw-air", 0, LAVA, ["#141c3a", "#1f3f5c", "#3d4a68", "#b8503a"])}
  ${wash("throw-rock", GROUND, 1200, ["#6d4a52", "#3a2234"])}
  ${wash("throw-lava", LAVA, 1350, ["#ffd84d", "#ff7a1f", "#b3261e"])}
  <rect ${BLEED} fill="url(#throw-air)"/>
  <g fill="#17264a" opacity=".8">
    <path d="M400 800V560h34v-50h34v-50h34v-56h70v56h34v50h34v50h34V800Z"/>
    <path d="M520 460v-24q17-22 34 0v24ZM512 640v-60q25-34 50 0v60Z" fill="#ffc861"/></g>
  <path d="${crags(17, 110, 280)}" fill="#1a2a4a"/><path d="${crags(21, 850, -300)}" fill="#3b3355"/>
  ${glow(480, LAVA, 520, 430, "#ff8a2b", 0.85)}
  <path d="M0 ${LAVA}${"q30-18 60 0t60 0".repeat(9)}V1500H0Z" fill="url(#throw-lava)"/>
  ${scatter(22, (next) => `<path d="M${250 + next() * 520} ${LAVA + 30 + next() * 480}q24-12 52 0q-24 9-52 0Z" fill="#fff0a0" opacity=".6"/>`)}
  ${vine(70, 40, 300)}${vine(-190, 40, 420)}${vine(-480, 40, 280)}
  <g ${OUTLINE}>
    <path d="M${x - 80} 20Q${x - 44} 90 ${x - 42} ${y - 60}L${x - 22} ${y - 22}L${x} ${y + 8}L${x + 24} ${y - 30}L${x + 42} ${y - 66}Q${x + 44} 90 ${x + 80} 20Z" fill="#6a5a7e"/>
    <path d="M${x - 20} 80L${x - 16} ${y - 60}L${x} ${y - 22}" fill="none" stroke="#9785a8"/>
    <path d="${crags(41, 26, 52)}" fill="#40375c"/>
    <path d="M984 20l-14 160l16 130l-14 170l12 150l-8 150H2020V20Z" fill="#54476e"/>
    <path d="M-1020 ${GROUND}H300l-8 70l-26 40l12 80l-22 120l14 440H-1020Z" fill="url(#throw-rock)"/>
    <path d="M2020 ${GROUND}H${brink - 50}l10 64l28 50l-12 76l24 130l-12 430H2020Z" fill="url(#throw-rock)"/>
    <path d="M-1020 ${GROUND - 4}H306q8 26-18 32H-1020ZM2020 ${GROUND - 4}H${brink - 56}q-8 26 18 32H2020Z" fill="#c9a06a"/>
  </g>
  ${strata(-1000, 250, 825, "#2e1a2b")}${strata(brink + 10, 2000, 825, "#2e1a2b")}${strata(1030, 2000, 30, "#40375c")}
  ${scatter(26, (next) => `<path transform="translate(${next() * 1400 - 200} ${-30 - next() * 440}) scale(${0.6 + next()})" d="M0-16L9 0L0 16L-9 0Z" fill="#6fe3dc" opacity=".5"/>`)}
  ${[-330, 1130, 1420].map((at) => `${glow(at, 710, 150, 150, "#5fe6d8")}<path d="M${at - 50} 766l-16-60l26 12l22 48l-6-96l24-34l22 36l-8 94l24-56l26-12l-14 68Z" fill="#6fe3dc" ${OUTLINE}/>`).join("")}
  ${fern(30, GROUND, 0.9)}${fern(-110, GROUND, 1.3)}${vine(1060, 40, 380)}${VIGNETTE}`;

/** @type {import("../types.js").MountCard} */
export function mount(stage, trial) {
  const { ledge, draught, fang, hands, fan, wind_up: windUp } = trial.params;
  const catching = trial.inputs.length > 0;
  const post = { x: Math.round((ledge.left + ledge.right) / 2), y: ledge.top };
  const [thrower, catcher] = [explorer(stage, "player"), explorer(stage, "mate")];
  const basket = shapes(
    `<g ${OUTLINE}><path d="M${-hands - 8} 0Q${-hands} 44 0 44Q${hands} 44 ${hands + 8} 0Z" fill="#d9a04e"/>
    <path d="M${-hands + 6} 20H${hands - 6}M-18 4V40M18 4V40" stroke="#8f5a25" stroke-width="4"/>
    <rect x="${-hands - 13}" y="-8" width="${2 * hands + 26}" height="15" rx="7" fill="#f0c574"/></g>`,
  );
  const leaves = Array.from({ length: draught ? 14 : 0 }, () =>
    shapes(`<path d="M-80 0q24-10 52 0" fill="none" stroke="#cfeaff" stroke-width="4" stroke-linecap="round" opacity=".4"/>
      <path d="M-16 0Q0-14 18 0Q0 14-16 0Z" fill="#9bd467"/>`),
  );
  const trail = s("polyline", {
    fill: "none",
    stroke: "#ffe27a",
    "stroke-width": 8,
    "stroke-linecap": "round",
    "stroke-dasharray": "0 26",
  });
  const idol = prop(glow(0, 0, 110, 110, "#ffe27a") + IDOL, HAND.x, HAND.y, SIZE);
  const guide = aimGuide(HAND, stage.sound);
  stage.root.append(shapes(cavern(ledge.left, fang)), ...leaves, trail, guide.node);
  stage.root.append(thrower.node, catcher.node, idol, basket);
  if (!catching && draught)
    stage.announce(
      t(
        draught > 0
          ? "cards.throw-me-the-idol.draught_right"
          : "cards.throw-me-the-idol.draught_left",
      ),
    );

  /** @param {Point} hand */
  function reachTo(hand) {
    const right = { x: hand.x - THROWER - 8, y: hand.y - GROUND + 44 };
    thrower.stand({ x: THROWER, y: GROUND, hands: [{ x: -58, y: -84 }, right], stride: 10 });
  }

  /** @type {(x: number, hop?: number) => void} */
  function runTo(x, hop = 0) {
    const grip = [-1, 1].map((side) => ({ x: side * (hands + 4), y: -186 }));
    catcher.stand({ x, y: GROUND - hop, hands: grip, stride: 13 * Math.sin((x - post.x) / 16) });
    set(basket, { transform: `translate(${x} ${ledge.top - 36 - hop})` });
  }

  /** @type {(frames: Frames, time: number) => void} */
  function fly(frames, time) {
    const at = pointAt(frames, time);
    place(idol, at.x, at.y - 30 * (time / duration(frames)), SIZE, (720 * time) / duration(frames));
    set(trail, { points: wake(frames, time) });
  }

  /** @type {(from: Point, x: number) => Promise<void>} */
  async function tumble(from, x) {
    const inPit = x > 300 && x < ledge.left - 50;
    const floor = inPit ? LAVA + 20 : GROUND - 36;
    thrower.feel("scared");
    catcher.feel("scared");
    await stage.tween(inPit ? 650 : 420, (part) => {
      const y = mix(from.y, floor, 0.4 * part + 0.6 * part * part);
      place(idol, mix(from.x, x, part), y, SIZE, part * 450);
    });
    thrower.feel("sad");
    catcher.feel("sad");
    set(idol, { opacity: inPit ? 0 : 1 });
    if (inPit) stage.sound.noise({ from: 500, to: 5000, seconds: 0.7, filter: "highpass" });
    else stage.sound.tone({ from: 330, to: 110, seconds: 0.25, wave: "square", volume: 0.2 });
    await burst(stage, { x, y: floor }, inPit ? ["#ff7a1f", "#ffd84d"] : ["#c9a06a", "#8a6a58"]);
  }

  const whoosh = () => stage.sound.noise({ from: 400, to: 2200, seconds: 0.5, filter: "bandpass" });
  const thaw = onChange(false, whoosh);
  const input = catching
    ? dragging({ zone: ledge, start: post, until: windUp + duration(trial.handed.frames) })
    : flicking({ origin: HAND, fan, reach: 300 });

  return {
    ...input,
    pace: () => (catching ? "timed" : "free"),
    draw(now, pose) {
      leaves.forEach((leaf, index) => {
        const x = ((((index * 377 + now * draught * 0.022) % 1400) + 1400) % 1400) - 200;
        const y = 150 + ((index * 149) % 420) + 16 * Math.sin(now / 330 + index);
        set(leaf, { transform: `translate(${x} ${y}) scale(${Math.sign(draught)} 1)` });
      });
      runTo(catching ? spotOf(pose, post).x : post.x);
      if (catching) {
        reachTo(HAND);
        thaw(now > windUp + FREEZE);
        fly(
          trial.handed.frames,
          Math.min(Math.max(FREEZE, now - windUp), duration(trial.handed.frames)),
        );
        return;
      }
      const aim = aimOf(pose);
      const [way, back] = [heading(aim?.angle ?? 0), (aim?.power ?? 0) * 0.045];
      const hand = { x: HAND.x - way.x * back * 0.4, y: HAND.y - way.y * back };
      guide.draw(aim);
      reachTo(hand);
      place(idol, hand.x, hand.y, SIZE, -back / 2);
    },

    async handOver({ handed }) {
      guide.draw(null);
      reachTo(HAND);
      stage.sound.tone({ from: 700, to: 180, seconds: 0.6, wave: "triangle", volume: 0.2 });
      await stage.tween(600, (part) => fly(handed.frames, FREEZE * (1 - (1 - part) ** 3)));
    },

    async show({ success, show }, { inputs }) {
      const lasts = duration(show.frames);
      const end = pointAt(show.frames, lasts);
      guide.draw(null);
      reachTo(HAND);
      if (catching) {
        runTo(inputs[1].x);
        fly(show.frames, lasts);
      } else {
        whoosh();
        await stage.tween(lasts, (part) => fly(show.frames, part * lasts));
      }
      if (!success) {
        if (show.outcome === "high" || show.outcome === "long") stage.sound.play("drop");
        return tumble({ x: end.x, y: end.y - 30 }, end.x + (show.outcome === "long" ? -25 : 12));
      }
      thrower.feel("cheer");
      catcher.feel("cheer");
      stage.sound.tone({ from: 520, to: 1040, seconds: 0.2, wave: "triangle" });
      burst(stage, end);
      await stage.tween(1100, (part) => {
        const hop = stage.calm ? 0 : 36 * Math.abs(Math.sin(part * 2 * Math.PI));
        runTo(inputs[1].x, hop);
        place(idol, mix(end.x, inputs[1].x, Math.min(1, part * 8)), ledge.top - 62 - hop, SIZE);
        thrower.stand({ x: THROWER, y: GROUND - hop, hands: ARMS_UP });
      });
    },
  };
}
