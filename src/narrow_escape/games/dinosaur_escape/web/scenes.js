/** What happens, acted out on the board: one scene for each kind of event. */

import { fetchAhead } from "../../../web/toolkit/audio.js";
import { picture } from "../../../web/toolkit/dom.js";
import { T_REX } from "./art/dinosaurs.js";
import { sparkle } from "./art/ink.js";
import { ROUND_BOX } from "./art/pieces.js";
import { tokenFace } from "./art/tokens.js";
import { LAVA_DROP, PUFF } from "./art/volcano.js";
import { MOVER_BOX } from "./board.js";
import * as sounds from "./sounds.js";
import { phrase } from "./words.js";

/** @typedef {import("./layout.js").Spot} Spot */

const CONFETTI = ["#ffd23f", "#fff", "#ff7d96", "#8fe266"].map((fill) => sparkle(0, 0, 20, fill));

/** @param {string[]} transforms */
const through = (...transforms) => transforms.map((transform) => ({ transform }));

export class Scenes {
  /** @param {import("./board.js").Board} board @param {import("./types.js").Table} table */
  constructor(board, table) {
    this.board = board;
    this.table = table;
  }

  /** @param {number | "volcano"} face */
  async roll(face) {
    const { board, table } = this;
    const { die, hard_die } = board.box;
    const faces = table.setup.options.level === "hard" ? hard_die : die;
    table.sound.play("dice");
    const heights = [0, -45, -60, -35, 0, -16, 0];
    for (let step = 1; step < heights.length; step += 1) {
      const pose = (/** @type {number} */ n) => `translateY(${heights[n]}%) rotate(${n * 120}deg)`;
      board.showDie(step < 5 ? faces[(step * 2) % faces.length] : face);
      await table.animate(board.die, through(pose(step - 1), pose(step)), 105);
    }
    await table.animate(board.die, through("scale(1.2, .85)", "scale(.95, 1.1)", "none"), 240);
  }

  /** @param {number} pieces */
  async build(pieces) {
    const { board, table } = this;
    const left = board.box.volcano_pieces - pieces;
    await this.moveVolcano(this.closeUp());
    if (left) table.say(phrase("volcano.spoken.rumble", { count: left }));
    board.showVolcano(pieces);
    const piece = board.volcano.querySelectorAll(".dino-piece")[pieces - 1];
    const fall = [
      { transform: "translateY(-190px)", opacity: 0 },
      { opacity: 1, offset: 0.3 },
      { transform: "none" },
    ];
    await table.animate(piece, fall, { duration: 650, easing: "ease-in" });
    sounds.rumble(table.sound, 1);
    await Promise.all([this.quake(600), this.burst(this.crater(), [PUFF], 6, 130)]);
    await table.hold(table.calm ? 2000 : 500);
    if (left) await this.moveVolcano(board.layout.volcano);
  }

  async erupt() {
    const { board, table } = this;
    board.showMovers(board.spaces, "scared");
    table.prompt(phrase("volcano.spoken.erupts"), []);
    sounds.rumble(table.sound, 3);
    const swell = through("none", "scale(1.15, .85)", "scale(.92, 1.2)", "none");
    for (const reach of [260, 400]) {
      await table.animate(board.volcano, swell, 450);
      const lava = this.burst(this.crater(), [LAVA_DROP, LAVA_DROP, PUFF], 20, reach, 1200);
      await Promise.all([lava, this.quake(1100), table.hold(1100)]);
    }
    await this.moveVolcano(board.layout.volcano);
  }

  /** Where the volcano comes forward to, so that even a phone shows the new piece plainly. */
  closeUp() {
    const { x, y } = this.board.layout.loop;
    return { x, y, size: 420 };
  }

  crater() {
    const { x, y, size } = this.closeUp();
    return { x, y: y - size * 0.33, size };
  }

  /** @param {Spot} to */
  async moveVolcano(to) {
    const { board, table } = this;
    if (table.calm) return;
    const from = board.spots.get(board.volcano) ?? to;
    board.placeVolcano(to);
    await table.animate(board.volcano, this.arc(from, to), 420);
  }

  /** Hops space by space, counting aloud. @param {number} seat @param {string} species @param {number[]} spaces */
  async walk(seat, species, spaces) {
    const { board, table } = this;
    const counts = [];
    const numbers = spaces.map((_, count) => phrase("turn.spoken.hop", { number: count + 1 }));
    fetchAhead(numbers);
    let said;
    for (const [count, space] of spaces.entries()) {
      sounds.hop(table.sound, count);
      await Promise.all([this.leap(species, space, 380), said]);
      const { x, y } = board.spotOf(species);
      const number = board.effect(
        { x, y: y - board.layout.moverSize * 0.62, size: 56 },
        "count",
        `${count + 1}`,
      );
      counts.push(number);
      said = table.prompt(numbers[count], [seat]);
      const pop = through("scale(.3)", "scale(1.25)", "none", "none");
      await Promise.all([table.animate(number, pop, 300), table.hold(table.calm ? 600 : 300)]);
    }
    await Promise.all([table.wait(250), said]);
    for (const number of counts) number.remove();
  }

  /** One arc to a space, or to the island. @param {string} species @param {number | null} space @param {number} duration */
  async leap(species, space, duration) {
    const { board, table } = this;
    const from = board.spotOf(species);
    board.showMovers({ ...board.spaces, [species]: space });
    const to = board.spotOf(species);
    if (Math.abs(to.x - from.x) > 12) board.turn(species, to.x - from.x);
    await table.animate(board.movers[species], this.arc(from, to), duration);
  }

  /** Frames that bring an element which already lies at `to` there from `from`. @param {Spot} from @param {Spot} to */
  arc(from, to) {
    const { scale } = this.board;
    const [dx, dy] = [from.x - to.x, from.y - to.y];
    const rise = 34 + Math.hypot(dx, dy) * 0.12;
    return [...Array(11).keys()].map((step) => {
      const left = 1 - step / 10;
      const lift = 4 * left * (1 - left);
      const size = 1 + (from.size / to.size - 1) * left;
      const stretch = step === 0 || step === 9 ? 0.92 : 1 + lift * 0.1;
      const shift = `translate(${dx * left * scale}px, ${(dy * left - lift * rise) * scale}px)`;
      return { transform: `${shift} scale(${size / stretch}, ${size * stretch})` };
    });
  }

  /** Turns a token over; `swap` changes its face while it is edge on. @param {number} fern @param {() => void} swap */
  async flip(fern, swap) {
    const { board, table } = this;
    table.sound.play("flip");
    await table.animate(board.ferns[fern], through("none", "scale(.05, 1.15)"), 150);
    swap();
    await table.animate(board.ferns[fern], through("scale(.05, 1.15)", "scale(1.1)", "none"), 300);
  }

  /** @param {number} fern He keeps clear of it, since it is worth remembering. */
  async roar(fern) {
    const { board, table } = this;
    const { loop } = board.layout;
    await table.hold(500);
    board.showMovers(board.spaces, "scared");
    sounds.roar(table.sound);
    const { x, y } = board.layout.ferns[fern];
    const away =
      loop.rx > loop.ry
        ? { x: loop.x + (x < loop.x ? 200 : -200), y: loop.y }
        : { x: loop.x, y: loop.y + (y < loop.y ? 190 : -230) };
    const rex = board.effect({ ...away, size: 370 }, "rex", picture(MOVER_BOX, T_REX));
    const stomp = [
      { transform: "scale(.2)", opacity: 0 },
      ...[-8, 5, -8, 5, -4].map((tilt) => ({ transform: `rotate(${tilt}deg)`, opacity: 1 })),
      { transform: "scale(1.2)", opacity: 0 },
    ];
    await Promise.all([table.animate(rex, stomp, 1400), this.quake(1200), table.hold(1400)]);
    rex.remove();
  }

  /** @param {Record<string, number>} spaces */
  async regroup(spaces) {
    const running = Object.keys(spaces).filter(
      (species) => this.board.spaces[species] !== spaces[species],
    );
    for (const [count, species] of running.entries()) {
      sounds.hop(this.table.sound, count);
      await this.leap(species, spaces[species], 520);
    }
  }

  /** The mover and its token leave for the island together. @param {string} species @param {number} fern */
  async escape(species, fern) {
    const { board, table } = this;
    const nest = board.layout.ferns[fern];
    sounds.hooray(table.sound);
    await Promise.all([this.burst(nest, CONFETTI, 12, 130), table.hold(750)]);
    board.showFern(fern, "gone");
    const flight = this.leap(species, null, 1300);
    const home = board.spotOf(species);
    const token = board.effect(
      { ...home, size: home.size * 0.5 },
      "flying",
      picture(ROUND_BOX, tokenFace(species)),
    );
    await Promise.all([
      flight,
      table.animate(
        token,
        this.arc({ ...nest, size: nest.size * 1.6 }, { ...home, size: home.size * 0.5 }),
        1300,
      ),
    ]);
    token.remove();
    table.sound.play("good");
    await Promise.all([this.burst(home, CONFETTI, 12, 120), table.hold(750)]);
  }

  async celebrate() {
    const { board, table } = this;
    sounds.hooray(table.sound);
    const jump = through(
      "none",
      "translateY(-35%) rotate(-8deg)",
      "none",
      "translateY(-35%) rotate(8deg)",
      "none",
    );
    await Promise.all([
      this.burst(board.layout.island, CONFETTI, 28, 360, 1400),
      ...Object.values(board.movers).map((mover) => table.animate(mover, jump, 1300)),
    ]);
  }

  /** @param {number} duration */
  quake(duration) {
    const jolts = [0, -6, 6, -5, 5, -3, 2, 0].map(
      (x) => `translate(${x}px, ${-x / 2}px) scale(${x ? 1.035 : 1})`,
    );
    return this.table.animate(this.board.stage, through(...jolts), duration);
  }

  /**
   * Throws small things up and out, to fall and fade.
   * @param {Spot} from @param {string[]} things @param {number} count @param {number} reach
   */
  async burst(from, things, count, reach, duration = 750) {
    const { board, table } = this;
    if (table.calm) return;
    const thrown = [...Array(count).keys()].map(async (index) => {
      const art = picture("-22 -22 44 44", things[index % things.length]);
      const bit = board.effect({ ...from, size: 30 + (index % 3) * 10 }, "bit", art);
      const angle = (((index + 0.5) / count) * 1.3 - 0.65) * Math.PI;
      const far = reach * board.scale * (0.6 + ((index * 7) % 5) / 8);
      const frames = [0, 0.2, 0.4, 0.6, 0.8, 1].map((time) => ({
        transform: `translate(${Math.sin(angle) * far * time}px, ${(time * 0.9 - 0.4 - Math.cos(angle)) * far * time}px) scale(${0.5 + time})`,
        opacity: time < 1 ? 1 : 0,
      }));
      await table.animate(bit, frames, duration);
      bit.remove();
    });
    await Promise.all(thrown);
  }
}
