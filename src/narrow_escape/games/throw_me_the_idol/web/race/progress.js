/** How close each team is: the Explorers' faces, running toward the idol. */

import { whenChanged } from "../../../../web/toolkit/changes.js";
import { fill, h, set } from "../../../../web/toolkit/dom.js";
import { idol } from "../art/things.js";
import { TEAM_NAMES } from "../teams.js";
import { t } from "../words.js";
import { distance } from "./geometry.js";

/** @import { Table, View } from "../types.js" */

/** @param {Table} table */
export function progress(table) {
  const lanes = TEAM_NAMES.map((_, team) => {
    const runner = h("span", { class: "idol-runner" });
    const lane = h("div", { class: `idol-lane idol-team-${team}`, role: "img" }, runner);
    return { lane, runner, changed: whenChanged() };
  });
  const both = h("div", { class: "idol-lanes" }, ...lanes.map(({ lane }) => lane));
  return {
    element: h("div", { class: "idol-progress" }, both, idol()),
    /** @param {View} view */
    draw(view) {
      view.teams.forEach(({ explorer, chamber, distance: left }, team) => {
        const { lane, runner, changed } = lanes[team];
        const whole = distance({ card: 0, x: 0, y: 0, turn: 0 }, chamber);
        const { name, character } = table.seats[explorer];
        set(lane, { "aria-label": t("race.steps_to_go", { name, count: left }) });
        runner.style.transform = `translateX(${100 * Math.max(1 - left / whole, 0)}%)`;
        changed([explorer, character], () => fill(runner, table.face(explorer)));
      });
    },
  };
}
