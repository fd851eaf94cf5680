/** Entering a living-room result, and asking the other team whether it is right. */

import { h } from "../../../../../web/toolkit/dom.js";
import { redraw } from "../../../../../web/toolkit/redraw.js";
import { button } from "../../../../../web/toolkit/ui.js";
import { keepUnfinished, unfinished } from "../../../../../web/toolkit/unfinished.js";
import { TEAM_NAMES } from "../../teams.js";
import { phrase, t } from "../../words.js";
import { KINDS, tokenPicture } from "../screens/rewards.js";
import { portrait, TRIES, teamLabel, teamOf } from "../seats.js";
import { mySeats, send } from "./moves.js";
import { challengers, claimant, confirmer, facesOf, isBots, rollers } from "./people.js";

/** @import { Child } from "../../../../../web/toolkit/dom.js" */
/** @import { Kind } from "../screens/rewards.js" */
/** @import { Context, Screen } from "../types.js" */
/** @import { Claim } from "./types.js" */

const MOST_TOKENS = 6;
const ENTERED = "throw-me-the-idol:entered";

/** What tells one entry of a result from the next. @param {Context} context */
const entryOf = ({ challenge }) => [challenge.key, challenge.id, challenge.living_room.mark];

/** What this device has entered of a result that it has yet to hand in. @param {Context} context */
export const halfEntered = (context) => unfinished(ENTERED, entryOf(context));

/** @type {(context: Context, entered: unknown) => void} */
const keep = (context, entered) => keepUnfinished(ENTERED, entryOf(context), entered);

/** @type {(context: Context) => Screen} */
export function resultTool(context) {
  const element = h("div", { class: "dare-tool" });
  const makeForm = context.challenge.card.shape === "real" ? tokenForm : scoreForm;
  let form = makeForm(context, draw);

  function draw() {
    const { claim } = context.challenge.living_room;
    if (claim) {
      keep(context, null);
      form = makeForm(context, draw);
    }
    redraw(element, claim ? question(context, claim) : form());
  }

  return { element, draw };
}

/** @type {(context: Context, result: Claim["result"]) => unknown} */
function propose(context, result) {
  const seat = claimant(mySeats(context), context.challenge, result);
  return send(context, { do: "claim", result }, seat);
}

/** @type {(context: Context, team: number, ...content: (Child | Child[])[]) => HTMLElement} */
function teamRow({ table, challenge }, team, ...content) {
  const faces = facesOf(table.seats, challenge, team).map((seat) => portrait(table, seat));
  return h(
    "div",
    { class: "dare-result", role: "group", "aria-label": teamLabel(team) },
    h("p", {}, faces, h("span", {}, teamLabel(team))),
    h("div", { class: "dare-actions" }, ...content),
  );
}

/**
 * The dice's score for each team of bots, which is `null` until they are rolled.
 * @param {Context} context
 */
function rolled({ table, challenge }) {
  const { rolls } = challenge.living_room;
  return new Map(rollers(table.seats, challenge).map((team) => [team, rolls[team]]));
}

/** @type {(context: Context, team: number, score: number | null) => HTMLElement} */
function diceRow(context, team, score) {
  const { table, challenge } = context;
  if (score !== null) {
    const told = h("b", { role: "status" }, t("challenges.result.rolled", { score, total: TRIES }));
    return teamRow(context, team, told, score > 0 && tokenPicture(KINDS[score - 1]));
  }
  const roll = () => {
    const { bot } = table.seats[challengers(challenge, team)[0]];
    table.sound.play("dice");
    return send(context, { do: "roll", team, level: bot === "random" ? "easy" : bot });
  };
  const roller = button("bot", t("challenges.result.roll"), roll, { class: "glow" });
  return teamRow(context, team, roller);
}

/** @type {(context: Context, draw: () => void) => () => Child[]} */
function scoreForm(context, draw) {
  /** @type {(number | null)[]} */
  const scores = halfEntered(context) ?? [null, null];

  /** @returns {number[][]} The results that the rules would take. */
  const fitting = () =>
    (context.state.legal[mySeats(context)[0]] ?? []).flatMap((move) =>
      move.do === "report" ? [move.scores] : [],
    );

  /** The result, once nothing is left open. */
  function settled() {
    const dice = rolled(context);
    /** @type {(score: number, team: number) => boolean} */
    const agrees = (score, team) =>
      score === (dice.has(team) ? dice.get(team) : (scores[team] ?? score));
    const left = fitting().filter((pair) => pair.every(agrees));
    return left.length === 1 ? { do: "report", scores: left[0] } : null;
  }

  function finish() {
    const result = settled();
    return result && propose(context, result);
  }

  /** @param {number} team */
  function row(team) {
    const roll = rolled(context).get(team);
    if (roll !== undefined) return diceRow(context, team, roll);
    const enter = (/** @type {number} */ score) => {
      // Either team's bouts tell the other's.
      if (context.challenge.card.shape === "duel") scores.fill(null);
      scores[team] = score;
      keep(context, scores);
      if (!settled() || rolled(context).size > 0) return draw();
      return finish();
    };
    const open = [...new Set(fitting().map((pair) => pair[team]))].sort();
    const buttons = open.map((score) =>
      button(null, String(score), () => enter(score), {
        "aria-pressed": String(scores[team] === score),
        "data-key": `${team}/${score}`,
      }),
    );
    return open.length > 1 && teamRow(context, team, buttons);
  }

  return () => [
    h(
      "h3",
      {},
      context.challenge.card.shape === "duel"
        ? t("challenges.result.bouts")
        : t("challenges.result.how_many", { total: TRIES }),
    ),
    row(0),
    row(1),
    rolled(context).size > 0 &&
      h("div", { class: "dare-actions dare-last" }, doneButton(finish, Boolean(settled()))),
  ];
}

/** @type {(context: Context, draw: () => void) => () => Child[]} */
function tokenForm(context, draw) {
  /** @type {Kind[][]} */
  const tokens = halfEntered(context) ?? [[], []];

  /** @param {number} team */
  function row(team) {
    const roll = rolled(context).get(team);
    if (roll !== undefined) return diceRow(context, team, roll);
    const earned = tokens[team];
    const buttons = KINDS.map((kind) => {
      const count = earned.filter((token) => token === kind).length;
      const add = () => {
        if (earned.length < MOST_TOKENS) earned.push(kind);
        keep(context, tokens);
        draw();
      };
      const adder = button(null, String(count), add, {
        "aria-label": t(`challenges.result.add.${kind}`, { count }),
        "data-key": `${team}/${kind}`,
        repeats: true,
      });
      adder.prepend(tokenPicture(kind));
      return adder;
    });
    return teamRow(context, team, buttons);
  }

  function clear() {
    for (const earned of tokens) earned.length = 0;
    keep(context, tokens);
    draw();
  }

  function finish() {
    const paid = [...tokens];
    for (const [team, roll] of rolled(context)) paid[team] = roll ? [KINDS[roll - 1]] : [];
    return propose(context, { do: "award", tokens: paid });
  }

  return () => [
    h("h3", {}, t("challenges.result.tokens")),
    context.state.view.round === 3 &&
      h("p", { class: "dare-last" }, t("challenges.result.doubled")),
    row(0),
    row(1),
    h(
      "div",
      { class: "dare-actions dare-last" },
      button("undo", t("challenges.result.clear"), clear),
      doneButton(finish, ![...rolled(context).values()].includes(null)),
    ),
  ];
}

/** @type {(finish: () => unknown, ready: boolean) => HTMLElement} */
function doneButton(finish, ready) {
  return button("check", t("challenges.result.done"), finish, {
    class: "primary",
    disabled: !ready,
  });
}

/** @type {(result: Claim["result"], team: number) => Child} */
function gain(result, team) {
  if (result.scores) return h("b", { class: "dare-score" }, result.scores[team]);
  /** @type {Kind[]} */
  const earned = result.tokens[team];
  const kinds = earned.map((kind) => phrase(`tokens.${kind}.name`));
  const label = { role: "img", "aria-label": t("challenges.result.earned", { kinds }) };
  return earned.length
    ? h("span", label, earned.map(tokenPicture))
    : t("challenges.result.nothing");
}

/** @type {(context: Context, claim: Claim) => Child[]} */
function question(context, claim) {
  const { table, challenge } = context;
  const judges = 1 - claim.team;
  const asked = confirmer(table.seats, mySeats(context), claim) !== undefined;
  const own = mySeats(context).some((seat) => teamOf(seat) === claim.team);
  const teams = challenge.card.shape === "block" ? [challenge.race_winners] : [0, 1];
  const status = asked ? "decides" : "checking";

  /** @param {boolean} yes */
  function answer(yes) {
    const { claim: waiting } = context.challenge.living_room;
    if (!waiting) return;
    const seat = confirmer(table.seats, mySeats(context), waiting);
    return send(context, yes ? waiting.result : { do: "dispute" }, seat);
  }

  return [
    h("h3", {}, t("challenges.living_room.result")),
    h(
      "div",
      { class: "dare-claim" },
      teams.map((team) => teamRow(context, team, gain(claim.result, team))),
    ),
    h(
      "p",
      { class: "dare-lead" },
      isBots(table.seats, judges)
        ? t("challenges.result.trusted")
        : t(`challenges.result.${status}`, { team: TEAM_NAMES[judges] }),
    ),
    h(
      "div",
      { class: "dare-actions" },
      (asked || own) &&
        button("close", asked ? t("challenges.result.no") : t("challenges.result.change"), () =>
          answer(false),
        ),
      asked &&
        button("check", t("challenges.result.yes"), () => answer(true), { class: "primary glow" }),
    ),
  ];
}
