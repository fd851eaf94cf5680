/** The sky above a floor. Players see both Explorers climb to the idol there; watchers see the score. */

import { whenChanged } from "../../../../web/toolkit/changes.js";
import { fill, h, set } from "../../../../web/toolkit/dom.js";
import { explorer } from "../art/explorer.js";
import { badge, idol } from "../art/things.js";
import { t } from "../words.js";
import { standing } from "./standing.js";

/** @import { Table, View } from "../types.js" */

const CLIMB_MS = 640;
const POP = [{ transform: "scale(1.35)" }, {}];
const FLARE = [{ opacity: 1 }, { opacity: 0.2 }, { opacity: 1 }, {}];

/** @param {Element[]} parts */
const sky = (...parts) => h("div", { class: "idol-horizon" }, parts);

/** One team's stairs. @param {Table} table @param {number} team @param {boolean} isRival */
function stairs(table, team, isRival) {
  const figure = explorer(table, team);
  const climber = h("span", { class: "idol-climber" }, figure.element);
  const steps = h("b", { class: "idol-steps" });
  const element = h(
    "div",
    { class: `idol-stairs idol-team-${team}${isRival ? " idol-rival" : ""}`, role: "img" },
    h("span", { class: "idol-flight" }),
    steps,
    climber,
  );
  const moved = whenChanged();
  return {
    element,
    /** @param {View} view */
    draw(view) {
      const seat = view.teams[team].explorer;
      const { left, part, mood } = standing(view, team);
      const { name } = table.seats[seat];
      set(element, { "aria-label": t("race.steps_to_go", { name, count: left }) });
      figure.draw(seat, mood);
      moved([left, part], () => {
        if (steps.textContent) figure.run(CLIMB_MS);
        steps.textContent = `${left}`;
        climber.style.transform = `translate(${100 * part}%, ${-100 * part}%)`;
      });
    },
  };
}

/** A team's own Explorer climbs from the left, and the rival from the right. @param {Table} table @param {number} team */
export function chase(table, team) {
  const flights = [stairs(table, team, false), stairs(table, 1 - team, true)];
  const torchlight = h("div", { class: "idol-torchlight" });
  const goal = idol({ class: "idol-goal" });
  const alarm = h("div", { class: "idol-alarm" });
  const rivalMoved = whenChanged();
  return {
    elements: [alarm, sky(torchlight, ...flights.map((each) => each.element), goal)],
    /** @param {View} view */
    draw(view) {
      for (const flight of flights) flight.draw(view);
      const { part, isNear } = standing(view, 1 - team);
      rivalMoved([part, isNear], () => {
        torchlight.style.opacity = `${isNear ? 0.9 : 0.6 * part}`;
        alarm.classList.toggle("idol-sounding", isNear);
        if (isNear) table.animate(alarm, FLARE, 900);
      });
    },
  };
}

/** Who explores for a team, and how far they have to go. @param {Table} table @param {number} team */
export function scoreboard(table, team) {
  const [face, name, steps] = [h("span"), h("b"), h("strong")];
  const plate = h("div", { class: "idol-plate" }, face, h("p", {}, name, steps), badge(team));
  const [faceChanged, moved] = [whenChanged(), whenChanged()];
  return {
    elements: [sky(plate)],
    /** @param {View} view */
    draw(view) {
      const seat = view.teams[team].explorer;
      const { left, leads, mood } = standing(view, team);
      const player = table.seats[seat];
      plate.classList.toggle("idol-leading", leads);
      faceChanged([player.character, player.name, mood], () => {
        fill(face, table.face(seat, mood));
        fill(name, player.name);
      });
      moved(left, () => {
        fill(steps, t("race.to_go", { count: left }));
        table.animate(steps, POP, 300);
      });
    },
  };
}
