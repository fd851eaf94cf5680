/** What the bots found, as three pictures: how long, how hard and how fair. */

import { h, picture } from "../../toolkit/dom.js";
import { clamp } from "../../toolkit/motion.js";
import { t, textIn } from "../../toolkit/words.js";
import { character, face } from "../../ui/characters.js";
import { hourglass, mountains, scales } from "./art.js";

/** @import { GameInfo, Verdict } from "../../net/protocol.js" */

export const CAST = ["fox", "frog", "owl", "bunny", "lion", "dragon"];
/** A game of this length fills the hourglass. */
const FULL_MINUTES = 25;

/** @type {(art: string, title: string, detail: import("../../toolkit/dom.js").Child) => HTMLElement} */
const card = (art, title, detail) =>
  h("li", {}, picture("0 0 100 100", art), h("strong", {}, title), h("div", {}, detail));

/** @type {(game: GameInfo, verdict: Verdict, isFinal: boolean) => (HTMLElement | null)[]} */
export function verdictCards(game, verdict, isFinal) {
  return verdict.endless
    ? [card(hourglass(1), t("workshop.trial.endless"), t("workshop.trial.endless_advice"))]
    : [length(verdict), hardness(verdict), fairness(game, verdict, isFinal)];
}

/** @param {Verdict} verdict */
function length({ minutes, longest }) {
  return card(
    hourglass(clamp(Number(minutes) / FULL_MINUTES, 0.15)),
    t("workshop.trial.minutes", { count: Number(minutes) }),
    t("workshop.trial.longest", { count: Number(longest) }),
  );
}

/** @param {Verdict} verdict */
function hardness({ difficulty }) {
  if (!difficulty) return null;
  return card(mountains(difficulty), t(`boxes.difficulty.${difficulty}`), null);
}

/**
 * It takes sides only at the end, since luck would now and then tip a count that is watched all along.
 * @type {(game: GameInfo, verdict: Verdict, isFinal: boolean) => HTMLElement}
 */
function fairness(game, { wins, fair }, isFinal) {
  if (wins.length === 1) {
    const won = t("workshop.trial.won_together", { count: Math.round(10 * wins[0]) });
    return card(scales(0), t("workshop.trial.together"), won);
  }
  const best = wins.indexOf(Math.max(...wins));
  const seats = wins.map((_, seat) => t("workshop.trial.seat", { number: seat + 1 }));
  const names = game.teams.length ? textIn(game, "teams") : seats;
  const bars = wins.map((share, seat) => {
    const id = CAST[seat % CAST.length];
    const label = t("workshop.trial.share", { who: names[seat], percent: Math.round(100 * share) });
    const style = { "--share": share / (wins[best] || 1), "--colour": character(id).colour };
    return h("span", { role: "img", "aria-label": label, title: label, style }, face(id), h("i"));
  });
  const finding = !isFinal ? "counting" : fair === null ? "unsure" : fair ? "fair" : "unfair";
  return card(
    scales(finding === "unfair" ? Math.sign(best + 0.75 - wins.length / 2) : 0),
    t(`workshop.trial.${finding}`, { who: names[best] }),
    h("div", { class: "trial-wins" }, bars),
  );
}
