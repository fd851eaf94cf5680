/** Each event, seen and heard. */

import { fill, h } from "../../../web/toolkit/dom.js";
import { render } from "../../../web/toolkit/words.js";
import { icon } from "./art/icons.js";
import { effects } from "./sounds.js";
import { phrase, whyOut } from "./words.js";

/** @typedef {import("./types.js").Token} Token */
/** @typedef {(event: any, next: import("./types.js").State) => Promise<unknown> | void} Scene */

/** The idol sleeps meanwhile, so a Stop that comes late cannot start the next player's clock. */
const SCREECH = 2000;
const STEP = 190;
const LONGEST_RUN = 1700;

/**
 * @param {import("./types.js").Table} table
 * @param {import("./board.js").Board} board
 * @param {import("./controls.js").Controls} controls
 * @param {HTMLElement} banner
 * @returns {Record<string, Scene>}
 */
export function scenes(table, board, controls, banner) {
  const noises = effects(table.sound);
  const name = (/** @type {number} */ seat) => table.seats[seat];

  /**
   * Holds a card over the board, and says it.
   * @param {Element[]} pictures
   * @param {import("./types.js").Line} line
   * @param {number} milliseconds
   */
  async function announce(pictures, line, milliseconds) {
    fill(banner, h("div", {}, pictures), h("p", {}, render(line)));
    banner.hidden = false;
    table.animate(banner, [{ transform: "scale(.5)", opacity: 0 }, { transform: "none" }], 180);
    await Promise.all([table.say(line, { written: true }), table.hold(milliseconds)]);
    banner.hidden = true;
  }

  function shake() {
    const frames = [0, -8, 7, -5, 3, 0].map((x) => ({ transform: `translateX(${x}px)` }));
    return table.animate(board.element, frames, 320);
  }

  return {
    boosted({ seat }) {
      noises.whoosh();
      board.flash("boost", seat);
    },

    async threw({ seat, thrown, dice }, { view, legal }) {
      const goesOn = view.phase === "rolling" && view.turn === seat;
      if (!goesOn) controls.rest();
      if (!legal[seat]) controls.dice.pick([]);
      controls.dice.draw(dice, controls.may("reroll"));
      table.sound.play("dice");
      if (thrown.some((/** @type {number} */ die) => dice[die] === "monkey")) noises.snarl();
      const tumble = controls.dice.tumble(thrown);
      // While the clock runs, nothing may hold up the player's next press.
      if (!goesOn) await Promise.all([tumble, table.hold(770)]);
    },

    stopped() {
      controls.rest();
      noises.cymbal();
      return table.hold(200);
    },

    too_slow({ seat }) {
      controls.rest();
      noises.splat();
      noises.screech();
      board.dress(seat, "scared");
      shake();
      return announce(
        [table.face(seat, "scared"), icon("fuse")],
        phrase("turn.spoken.too_slow"),
        SCREECH,
      );
    },

    async ran({ seat, start, end, skipped }) {
      const runner = board.runners[seat];
      if (start === end) return board.hop(runner, start, end, { height: 14, duration: 300 });
      const duration = Math.min(STEP, LONGEST_RUN / (end - start));
      for (let space = start; space < end; space++) {
        const leaping = end - space <= skipped;
        noises.step(space - start);
        const arc = leaping ? { height: 90, duration: 340 } : { height: 26, duration };
        await board.hop(runner, space, space + 1, arc);
      }
    },

    fell_back({ seat, start, end }) {
      noises.whoosh();
      return board.hop(board.runners[seat], start, end, { height: 120, duration: 650 });
    },

    async resurrected({ seat }) {
      noises.splat();
      board.dress(seat, "scared");
      await shake();
      table.sound.play("good");
      board.dress(seat, "cheer");
      await board.flash("resurrect", seat);
      await announce(
        [icon("obstacle"), icon("resurrect")],
        phrase("tokens.resurrect.spoken.saves", { name: name(seat) }),
        1300,
      );
    },

    async went_out({ seat, space, fate }, { view }) {
      noises.splat();
      if (fate !== "obstacle") noises.screech();
      shake();
      await board.knockOut(seat, space);
      const pictures = [table.face(seat, "sad"), icon(fate === "obstacle" ? "obstacle" : "monkey")];
      const sequel = view.winners ? [] : [phrase("out.spoken.play_the_monkey")];
      await announce(pictures, [whyOut(name(seat), fate), ...sequel], view.winners ? 1800 : 3200);
    },

    async monkey_moved({ start, end, jump }) {
      board.follow(start);
      if (jump) {
        noises.screech();
        await announce([icon("monkey")], phrase("monkey.spoken.jumps"), 1700);
        await board.hop(board.monkey, start, end, { height: 170, duration: 700, swell: 1.6 });
        noises.stomp();
        return shake();
      }
      noises.snarl();
      await table.wait(250);
      for (let space = start; space < end; space++) {
        await board.hop(board.monkey, space, space + 1, { height: 44, duration: 280, swell: 1.25 });
        noises.stomp();
      }
    },

    async tile_flipped({ tile }) {
      noises.whoosh();
      await board.flip(tile);
      table.sound.play("drop");
    },

    collected(/** @type {{ seat: number, token: Token }} */ { seat, token }) {
      table.sound.play("good");
      table.say(phrase(`tokens.${token}.spoken.collected`, { name: name(seat) }));
      board.dress(seat, "cheer");
      board.follow(Number(board.runners[seat].dataset.space ?? 0));
      return Promise.all([board.flash(token, seat), table.hold(750)]);
    },

    found_nothing(/** @type {{ token: Token | null }} */ { token }) {
      table.sound.play("refuse");
      const line = token
        ? phrase(`tokens.${token}.spoken.bank_empty`)
        : phrase("magnet.spoken.nothing_to_take");
      return announce([icon(token ?? "magnet")], line, 1500);
    },

    stole(/** @type {{ seat: number, victim: number, token: Token }} */ { seat, victim, token }) {
      table.sound.play("pick");
      const pictures = [table.face(victim, "sad"), icon(token), table.face(seat, "cheer")];
      return announce(
        pictures,
        phrase(`tokens.${token}.spoken.stolen`, { name: name(seat), victim: name(victim) }),
        1600,
      );
    },

    async won({ seat, eaten_last }, { view }) {
      if (eaten_last) return;
      const space = view.runners[seat] ?? 0;
      board.dress(seat, "cheer");
      for (const height of [50, 80]) {
        await board.hop(board.runners[seat], space, space, { height, duration: 380 });
      }
    },
  };
}
