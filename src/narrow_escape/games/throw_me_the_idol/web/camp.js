/** Before a race: each team names its Explorer and says that it is ready. */

import { whenChanged } from "../../../web/toolkit/changes.js";
import { fill, h } from "../../../web/toolkit/dom.js";
import { render } from "../../../web/toolkit/words.js";
import { badge, icon, idol, token } from "./art/things.js";
import { purse } from "./purse.js";
import { keyLegend } from "./race/keyboard.js";
import { named, ROUNDS, seatsHere, seatThatMay, TEAM_NAMES } from "./teams.js";
import { phrase, t } from "./words.js";

/** @import { State, Table } from "./types.js" */

/** @param {Table} table */
export function camp(table) {
  const heading = h("div", { class: "idol-altar" });
  const headingChanged = whenChanged();
  const tents = TEAM_NAMES.map((_, team) => tent(table, team));
  const keys = keyLegend();
  return {
    element: h(
      "div",
      { class: "idol-camp" },
      heading,
      ...tents.map(({ element }) => element),
      keys,
    ),
    /** @param {number} seat */
    nextTap: (seat) => tents[seat % 2].element.querySelector(".idol-ready"),
    /** @param {State} state */
    draw(state) {
      const { round, teams } = state.view;
      headingChanged(round, () =>
        fill(
          heading,
          idol(),
          h("h2", {}, t("camp.round", { round, rounds: ROUNDS })),
          round === ROUNDS && h("p", {}, token("gold"), token("gold"), t("camp.pays_double")),
        ),
      );
      for (const each of tents) each.draw(state);
      keys.hidden = [0, 1].every((team) => !seatsHere(table, state, team).length);
      const waiting = teams.filter((team) => !team.ready).map((team) => team.explorer);
      const mine = waiting.filter((seat) => seatThatMay(state, seat % 2, "ready") !== undefined);
      const how = round === 1 ? [phrase("camp.spoken.how")] : [];
      const tapReady = phrase("camp.spoken.tap_ready", named(table, mine));
      if (mine.length) table.prompt([...how, tapReady], mine);
      else table.prompt(phrase("camp.spoken.waiting", named(table, waiting)), waiting);
    },
  };
}

/** @param {Table} table @param {number} team */
function tent(table, team) {
  const tokens = purse(table, team);
  const people = h("div", { class: "idol-people" });
  const action = h("div", { class: "idol-readiness" });
  const [peopleChanged, actionChanged] = [whenChanged(), whenChanged()];

  /** @param {number} seat @param {boolean} isExplorer @param {number | undefined} picker */
  function person(seat, isExplorer, picker) {
    const { name } = table.seats[seat];
    const parts = [table.face(seat, isExplorer ? "cheer" : "happy"), h("span", {}, name)];
    if (isExplorer)
      return h(
        "div",
        { class: "idol-person idol-explorer" },
        parts,
        h("small", {}, t("camp.explorer")),
      );
    if (picker === undefined) return h("div", { class: "idol-person" }, parts);
    const onclick = () => table.move(picker, { do: "pick", seat });
    const label = t("camp.pick", { name });
    return h(
      "button",
      { type: "button", class: "idol-person", "aria-label": label, onclick },
      parts,
    );
  }

  /** @param {number} seat */
  function readyButton(seat) {
    const onclick = () => table.move(seat, { do: "ready" });
    return h(
      "button",
      { type: "button", class: "idol-button idol-ready", onclick },
      icon("lay"),
      t("camp.ready_button"),
    );
  }

  return {
    element: h(
      "section",
      { class: `idol-tent idol-team-${team}`, "data-team": team },
      h("h3", {}, badge(team), render(TEAM_NAMES[team])),
      people,
      h("div", { class: "idol-tent-foot" }, tokens.element, action),
    ),
    /** @param {State} state */
    draw(state) {
      const { seats, explorer, ready } = state.view.teams[team];
      const others = seats.filter((seat) => seat !== explorer);
      const pickers = others.map((seat) => seatThatMay(state, team, "pick", seat));
      const looks = seats.map((seat) => [table.seats[seat].name, table.seats[seat].character]);
      const hadFocus = people.contains(document.activeElement);
      people.classList.toggle("idol-crowded", seats.length > 3);
      peopleChanged([explorer, pickers, looks], () =>
        fill(
          people,
          person(explorer, true, undefined),
          others.map((seat, n) => person(seat, false, pickers[n])),
        ),
      );
      const seat = seatThatMay(state, team, "ready");
      actionChanged([seat, ready], () =>
        fill(
          action,
          seat === undefined
            ? h("p", {}, ready ? [icon("lay"), t("camp.is_ready")] : t("camp.getting_ready"))
            : readyButton(seat),
        ),
      );
      if (hadFocus && document.activeElement === document.body)
        action.querySelector("button")?.focus();
      tokens.draw(state);
    },
  };
}
