/** What is shown over the game for a moment: a race's end, tokens earned, and the count. */

import { fill, h } from "../../../web/toolkit/dom.js";
import { render } from "../../../web/toolkit/words.js";
import { badge, idol, token } from "./art/things.js";
import { total } from "./purse.js";
import { TEAM_NAMES } from "./teams.js";
import { phrase, t } from "./words.js";

/** @import { GameEvent, Table, View } from "./types.js" */

const POP = [
  { transform: "scale(.3)", opacity: 0 },
  { transform: "scale(1.1)", opacity: 1, offset: 0.7 },
  {},
];
const FLIP = [{ transform: "scaleX(0) translateY(-30%)" }, {}];

/**
 * @param {HTMLElement} root
 * @param {number | null} team
 * @param {(Element | false)[]} parts
 */
export function show(root, team, ...parts) {
  const card = h("div", { class: `idol-moment-card idol-team-${team ?? "both"}` }, parts);
  return root.appendChild(h("div", { class: "idol-moment", role: "status" }, card));
}

/** @param {HTMLElement} root @param {Table} table @param {GameEvent} event */
export async function grabIdol(root, table, { team, seat, milliseconds }) {
  // The Explorer runs up the shrine first.
  await table.wait(1100);
  const line = phrase("race_end.spoken.grabs", { name: table.seats[seat] });
  const prize = idol();
  const moment = show(
    root,
    team,
    h("div", { class: "idol-trophy" }, table.face(seat, "cheer"), prize),
    h("h2", {}, render(line)),
    h("p", {}, t("race_end.seconds", { seconds: milliseconds / 1000 })),
  );
  table.sound.play("good");
  table.say(line, { written: true });
  table.animate(prize, POP, 600);
  await table.hold(2100);
  moment.remove();
}

/** @param {HTMLElement} root @param {Table} table @param {GameEvent} event @param {View} view */
export async function earnTokens(root, table, { team, tokens, source, doubled }, view) {
  // The last challenge's numbers are known by now, but they are kept for the count.
  const earned = view.teams[team].tokens.slice(-tokens.length);
  const pictures = earned.map(({ kind, value }) => token(kind, doubled ? null : value));
  const kinds = [...new Set(tokens)].map((kind) => t(`tokens.${kind}.name`));
  const how = source === "race" ? "for_the_race" : doubled ? "doubled" : "earned";
  const text = t(`tokens.${how}`, { team: TEAM_NAMES[team], kinds });
  const moment = show(root, team, h("div", { class: "idol-trophy" }, pictures), h("h2", {}, text));
  table.sound.tone({ from: 988, to: 1319, seconds: 0.3, wave: "triangle" });
  for (const picture of pictures) table.animate(picture, POP, 500);
  // Who won a race has just been said.
  const prize = phrase("tokens.spoken.prize", { team: TEAM_NAMES[team] });
  await Promise.all([source !== "race" && table.say(prize, { written: true }), table.hold(1700)]);
  moment.remove();
}

/** Both teams' tokens, and their points. @param {Table} table @param {View} view @param {boolean} faceUp */
export function tally(table, view, faceUp) {
  const columns = view.teams.map(({ tokens, seats }, team) => {
    const places = tokens.map(({ kind, value }) =>
      h("span", {}, token(kind, faceUp ? value : null)),
    );
    const points = h("b", { class: "idol-points" }, faceUp ? total(tokens) : 0);
    const element = h(
      "section",
      { class: `idol-column idol-team-${team}` },
      h("h3", {}, badge(team), render(TEAM_NAMES[team])),
      h("div", { class: "idol-faces" }, ...seats.map((seat) => table.face(seat))),
      h("div", { class: "idol-heap" }, places),
      points,
    );
    return { element, places, points };
  });
  return {
    element: h("div", { class: "idol-tally" }, ...columns.map(({ element }) => element)),
    columns,
  };
}

/** Turns the tokens over one by one, the teams taking turns. @param {HTMLElement} root @param {Table} table @param {View} view */
export async function countTokens(root, table, view) {
  const { element, columns } = tally(table, view, false);
  const moment = show(root, null, h("h2", {}, t("count.spoken.turn_over")), element);
  table.say(phrase("count.spoken.turn_over"), { written: true });
  await table.hold(1000);
  const most = Math.max(...view.teams.map(({ tokens }) => tokens.length));
  for (let turned = 1; turned <= most; turned++) {
    for (const [team, { tokens }] of view.teams.entries()) {
      if (turned > tokens.length) continue;
      const { kind, value } = tokens[turned - 1];
      const place = fill(columns[team].places[turned - 1], token(kind, value));
      const points = total(tokens.slice(0, turned));
      columns[team].points.textContent = `${points}`;
      table.sound.tone({ from: 300 + 18 * Math.min(points, 60), seconds: 0.18, wave: "triangle" });
      table.animate(place, FLIP, 260);
      await table.hold(640);
    }
  }
  await table.hold(2000);
  moment.remove();
}
