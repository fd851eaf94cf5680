/** A team's tokens. Where the numbers are hidden, the team can hold a button to peek. */

import { whenChanged } from "../../../web/toolkit/changes.js";
import { fill, h } from "../../../web/toolkit/dom.js";
import { icon, token } from "./art/things.js";
import { seatsHere, TEAM_NAMES } from "./teams.js";
import { t } from "./words.js";

/** @import { State, Table, Token } from "./types.js" */

/** @param {Token[]} tokens */
export const total = (tokens) => tokens.reduce((sum, { value }) => sum + (value ?? 0), 0);

/** @param {Token} token */
function describe({ kind, value }) {
  const name = t(`tokens.${kind}.name`);
  return value === null ? name : t("tokens.face_up", { kind: name, value });
}

/** @param {Table} table @param {number} team */
export function purse(table, team) {
  const pile = h("span", { class: "idol-pile", role: "img" });
  const label = t("tokens.peek", { team: TEAM_NAMES[team] });
  const peek = h(
    "button",
    { type: "button", class: "idol-tool", "aria-label": label, title: label },
    icon("eye"),
  );
  const changed = whenChanged();
  /** @type {Token[]} */
  let tokens = [];
  /** @type {number | undefined} */
  let seat;
  let isHeld = false;

  /** @param {Token[]} shown */
  function paint(shown) {
    const isOpen = shown.length > 0 && shown.every(({ value }) => value !== null);
    const about = { team: TEAM_NAMES[team], tokens: shown.map(describe), count: shown.length };
    pile.setAttribute("aria-label", t("tokens.pile", about));
    fill(
      pile,
      shown.map(({ kind, value }) => h("span", {}, token(kind, value))),
      isOpen && h("b", {}, `= ${total(shown)}`),
    );
  }

  async function hold() {
    if (isHeld || seat === undefined) return;
    isHeld = true;
    const view = await table.peek(seat);
    if (isHeld && view) paint(view.teams[team].tokens);
  }

  function letGo() {
    if (isHeld) paint(tokens);
    isHeld = false;
  }

  peek.addEventListener("pointerdown", hold);
  peek.addEventListener("keydown", ({ key }) => (key === " " || key === "Enter") && hold());
  peek.addEventListener("contextmenu", (event) => event.preventDefault());
  for (const type of ["pointerup", "pointerleave", "pointercancel", "keyup", "blur"]) {
    peek.addEventListener(type, letGo);
  }

  return {
    element: h("div", { class: "idol-purse", "data-team": team }, pile, peek),
    /** @param {State} state */
    draw(state) {
      [seat] = seatsHere(table, state, team).filter((each) => table.seats[each].mine);
      tokens = state.view.teams[team].tokens;
      peek.hidden = seat === undefined || tokens.every(({ value }) => value !== null);
      changed(tokens, () => paint(tokens));
    },
  };
}
