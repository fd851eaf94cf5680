/** The dialogs of a challenge: who plays, and the host's orders. */

import { h } from "../../../../../web/toolkit/dom.js";
import { redraw } from "../../../../../web/toolkit/redraw.js";
import {
  button,
  choiceRow,
  holdButton,
  notice,
  openDialog,
} from "../../../../../web/toolkit/ui.js";
import { TEAM_NAMES } from "../../teams.js";
import { t } from "../../words.js";
import { argumentIn } from "../lines.js";
import { seatsThatMay } from "../seats.js";

/** @typedef {import("../types.js").Context} Context */
/** @typedef {import("../types.js").Challenge} Challenge */
/** @typedef {import("../../../../../web/toolkit/types.js").Move} Move */

/** @param {Context} context */
export function pickButton(context) {
  const open = () => {
    const { table, state, challenge } = context;
    /** @type {Map<number, () => unknown>} */
    const picks = new Map();
    for (const seat of seatsThatMay(context, "pick")) {
      for (const move of state.legal[seat]) {
        if (move.do === "pick" && !challenge.players.includes(move.seat)) {
          picks.set(move.seat, () => table.move(seat, move));
        }
      }
    }
    const buttons = [...picks].map(([seat, pick]) =>
      button(null, table.seats[seat].name, () => {
        dialog.close();
        return pick();
      }),
    );
    const dialog = openDialog(t("challenges.pick.title"), h("div", { class: "row" }, buttons));
  };
  const { state, challenge } = context;
  const others = Object.values(state.legal)
    .flat()
    .some((move) => move.do === "pick" && !challenge.players.includes(move.seat));
  return (
    others &&
    button("people", "", open, { "aria-label": t("challenges.pick.open"), class: "round" })
  );
}

/** @param {Context} context */
export function openHostMenu(context) {
  const { table } = context;
  /** @param {Move} order */
  const give = async (order) => {
    dialog.close();
    const answer = await table.order(order);
    if (!answer.ok && answer.code === "illegal")
      notice(t("challenges.host.refused", { reason: argumentIn(answer, "reason") }));
  };
  /** @type {(challenge: Challenge, label: string, team: number | null) => HTMLElement} */
  const formRow = ({ forms, tries }, label, team) => {
    const teams = team === null ? [0, 1] : [team];
    const choice = (/** @type {string} */ form, /** @type {string} */ name) => {
      const on = teams.every((each) => forms[each] === form);
      return { label: name, on, pick: () => on || give({ do: "switch", form, team }) };
    };
    const choices = [
      choice("screen", t("challenges.setting.screen")),
      choice("living-room", t("challenges.setting.living_room")),
    ];
    return choiceRow(label, choices, { disabled: teams.some((n) => tries[n].length) });
  };
  /** @param {number} seat */
  const skipButton = (seat) =>
    button(
      "right",
      t("challenges.host.skip", { name: table.seats[seat].name }),
      () => give({ do: "skip", seat }),
      { "data-key": `skip/${seat}` },
    );
  function draw() {
    const challenge = context.latest;
    if (!challenge?.on_screen) return dialog.close();
    redraw(
      dialog.body,
      formRow(challenge, t("challenges.host.everyone_plays"), null),
      challenge.card.shape === "ladder" &&
        TEAM_NAMES.map((name, team) =>
          formRow(challenge, t("challenges.host.team_plays", { team: name }), team),
        ),
      challenge.waiting.length > 0 && [
        h("p", { class: "note" }, t("challenges.host.skip_note")),
        ...challenge.waiting.map(skipButton),
      ],
    );
  }
  const reveal = () => {
    context.onLatest = draw;
    draw();
    dialog.body.focus();
  };
  const dialog = openDialog(
    t("challenges.host.title"),
    holdButton("lock", t("challenges.host.unlock"), reveal),
  );
  dialog.closed.then(() => {
    context.onLatest = undefined;
  });
}
