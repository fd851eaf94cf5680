/** Entering a living-room result, which is sent only when the other team has agreed to it. */

import { h } from "../../../../../web/toolkit/dom.js";
import { redraw } from "../../../../../web/toolkit/redraw.js";
import { button } from "../../../../../web/toolkit/ui.js";
import { TEAM_NAMES } from "../../teams.js";
import { phrase, t } from "../../words.js";
import { KINDS, tokenPicture } from "../screens/rewards.js";
import { portrait, seatsThatMay, TRIES, teamLabel, teamOf } from "../seats.js";

/** @typedef {import("../../../../../web/toolkit/types.js").Move} Move */
/** @typedef {import("../screens/rewards.js").Kind} Kind */

/**
 * A result that waits for the other team's word.
 * @typedef {object} Claim
 * @property {Move} move
 * @property {number} team Who entered it.
 * @property {number} mark Tells it from other claims.
 * @property {boolean} own Whether it was entered on this device.
 */

/** Live messages may be dropped, so a claim is repeated until it is answered. */
const REPEAT_MS = 1000;
const MOST_TOKENS = 6;

/** @type {import("./screen.js").MakeTool} */
export function resultTool(context, show) {
  const { table } = context;
  const { card, key } = context.challenge;
  const kind = card.shape === "real" ? "award" : "report";
  const element = h("div", { class: "dare-tool" });
  /** @type {(number | null)[]} */
  let scores = [null, null];
  /** @type {Kind[][]} */
  const tokens = [[], []];
  /** @type {Claim | null} */
  let claim = null;
  let disputed = 0;

  const mySeats = () => seatsThatMay(context, kind);
  const playersOf = (/** @type {number} */ team) =>
    context.challenge.players.filter((seat) => teamOf(seat) === team);
  const repeat = () => claim?.own && table.live({ kind: "challenge_claim", key, ...claim });
  const timer = setInterval(repeat, REPEAT_MS);

  /** @returns {number[][]} The results that the rules would take. */
  function fitting() {
    const moves = context.state.legal[mySeats()[0]] ?? [];
    return moves.filter((move) => move.do === "report").map((move) => move.scores);
  }

  /** @param {Move} move */
  function propose(move) {
    claim = { move, team: teamOf(mySeats()[0]), mark: Math.random(), own: true };
    repeat();
    draw();
  }

  /** @type {(team: number, score: number) => void} */
  function enter(team, score) {
    scores[team] = score;
    const left = fitting().filter((pair) => pair.every((each, n) => (scores[n] ?? each) === each));
    if (left.length === 1) propose({ do: "report", scores: left[0] });
    else draw();
  }

  function dispute() {
    withdraw();
    table.live({ kind: "challenge_dispute", key, mark: disputed });
  }

  function withdraw() {
    if (!claim) return;
    const { own, mark } = claim;
    disputed = mark;
    claim = null;
    scores = [null, null];
    draw();
    if (!own) show(false);
  }

  /** @type {(team: number, content: Node | Node[] | string) => HTMLElement} */
  function teamRow(team, content) {
    const faces = playersOf(team).map((seat) => portrait(table, seat));
    return h(
      "div",
      { class: "dare-result", role: "group", "aria-label": teamLabel(team) },
      h("p", {}, faces, h("span", {}, teamLabel(team))),
      h("div", { class: "dare-actions" }, content),
    );
  }

  function scoreRows() {
    const rows = [0, 1].map((team) => {
      const open = new Set(fitting().map((pair) => pair[team]));
      const buttons = [...open].sort().map((score) =>
        button(null, String(score), () => enter(team, score), {
          "aria-pressed": String(scores[team] === score),
          "data-key": `${team}/${score}`,
        }),
      );
      return open.size > 1 && teamRow(team, buttons);
    });
    return [
      h(
        "h3",
        {},
        card.shape === "duel"
          ? t("challenges.result.bouts")
          : t("challenges.result.how_many", { total: TRIES }),
      ),
      ...rows,
    ];
  }

  function tokenRows() {
    const rows = tokens.map((earned, team) => {
      const buttons = KINDS.map((each) => {
        const count = earned.filter((token) => token === each).length;
        const add = () => {
          if (earned.length < MOST_TOKENS) earned.push(each);
          draw();
        };
        const label = {
          "aria-label": t(`challenges.result.add.${each}`, { count }),
          "data-key": `${team}/${each}`,
        };
        const adder = button(null, String(count), add, label);
        adder.prepend(tokenPicture(each));
        return adder;
      });
      return teamRow(team, buttons);
    });
    const clear = () => {
      for (const earned of tokens) earned.length = 0;
      draw();
    };
    const done = () => propose({ do: "award", tokens: tokens.map((earned) => [...earned]) });
    return [
      h("h3", {}, t("challenges.result.tokens")),
      context.state.view.round === 3 && h("p", {}, t("challenges.result.doubled")),
      ...rows,
      h(
        "div",
        { class: "dare-actions" },
        button("undo", t("challenges.result.clear"), clear),
        button("check", t("challenges.result.done"), done, { class: "primary" }),
      ),
    ];
  }

  /** The seat in whose name this device may agree to the claim, if there is one. */
  function confirmer() {
    const judging = (/** @type {number} */ seat) => teamOf(seat) !== claim?.team;
    const elsewhere = table.seats.some((each, n) => judging(n) && each.connected && !each.bot);
    // With nobody of the other team at a device, they answer on the one that asked.
    return mySeats().find(judging) ?? (claim?.own && !elsewhere ? mySeats()[0] : undefined);
  }

  function agree() {
    const seat = confirmer();
    return claim && seat !== undefined && table.move(seat, claim.move);
  }

  /** @param {Claim} claimed */
  function confirmation({ move, team, own }) {
    const judges = { team: TEAM_NAMES[1 - team] };
    const asked = confirmer() !== undefined;
    const rows = [0, 1].map((each) => {
      if (move.do === "report")
        return teamRow(each, h("b", { class: "dare-score" }, move.scores[each]));
      /** @type {Kind[]} */
      const earned = move.tokens[each];
      const kinds = earned.map((one) => phrase(`tokens.${one}.name`));
      const label = { role: "img", "aria-label": t("challenges.result.earned", { kinds }) };
      return teamRow(
        each,
        earned.length ? h("span", label, earned.map(tokenPicture)) : t("challenges.result.nothing"),
      );
    });
    table.prompt(phrase("challenges.spoken.confirm", judges), playersOf(1 - team));
    return [
      h("h3", {}, t("challenges.result.confirm")),
      h("div", { class: "dare-claim" }, rows),
      h(
        "p",
        { class: "dare-lead" },
        t(asked ? "challenges.result.decides" : "challenges.result.checking", judges),
      ),
      h(
        "div",
        { class: "dare-actions" },
        (asked || own) &&
          button(
            "close",
            asked ? t("challenges.result.no") : t("challenges.result.change"),
            dispute,
          ),
        asked && button("check", t("challenges.result.yes"), agree, { class: "primary glow" }),
      ),
    ];
  }

  function draw() {
    if (claim) redraw(element, confirmation(claim));
    else redraw(element, kind === "award" ? tokenRows() : scoreRows());
  }

  return {
    element,
    draw,
    live(message) {
      const { move, team, mark } = message;
      if (message.kind === "challenge_dispute" && claim && claim.mark === mark) {
        table.say(phrase("challenges.spoken.disputed"));
        withdraw();
      }
      if (message.kind !== "challenge_claim" || !isClaim(message, kind)) return;
      if (mark === disputed) return table.live({ kind: "challenge_dispute", key, mark });
      // Of two claims that cross, the same one gives way on both devices.
      if (claim && (claim.own ? mark <= claim.mark : mark === claim.mark)) return;
      claim = { move, team, mark, own: false };
      show(true);
      draw();
    },
    close: () => clearInterval(timer),
  };
}

/**
 * @param {import("../../../../../web/toolkit/types.js").Live} message
 * @param {string} kind
 */
function isClaim({ move, team, mark }, kind) {
  const pair = kind === "report" ? move?.scores : move?.tokens;
  const fits = (/** @type {any} */ each) =>
    kind === "report"
      ? Number.isInteger(each)
      : Array.isArray(each) &&
        each.length <= MOST_TOKENS &&
        each.every((one) => KINDS.includes(one));
  const whole = move?.do === kind && Array.isArray(pair) && pair.length === 2 && pair.every(fits);
  return whole && (team === 0 || team === 1) && Number.isFinite(mark);
}
