/** The path that lost a race by the box rules, with each wrong card and its bad joints marked. */

import { fill, h, set } from "../../../web/toolkit/dom.js";
import { render } from "../../../web/toolkit/words.js";
import { symbolName } from "./art/symbols.js";
import { icon } from "./art/things.js";
import { show } from "./moments.js";
import { Board } from "./race/board.js";
import { Layout } from "./race/geometry.js";
import { TEAM_NAMES } from "./teams.js";
import { phrase, t } from "./words.js";

/** @import { Look, Table, View } from "./types.js" */

/**
 * It stays until it is closed. With several wrong cards it shows them all, and then each close up.
 * @param {HTMLElement} root
 * @param {Table} table
 * @param {View} view
 * @param {Look} look
 * @returns {{ closed: Promise<void>, close: () => void }}
 */
export function showEvidence(root, table, view, look) {
  const losers = 1 - (view.race_winners ?? 0);
  const team = view.teams[losers];
  const layout = new Layout(view.cards, team.table, team.path);
  const wrong = team.path.filter(({ card }) => view.wrong_cards.includes(card));
  const shots = wrong.length > 1 ? [wrong, ...wrong.map((each) => [each])] : [wrong];
  let shot = 0;

  const board = new Board(table, losers, 0, look);
  board.drawFloor(team);
  board.drawPath(layout);
  fill(
    board.layers.held,
    wrong.map((placement) => board.outline(placement, "idol-wrong")),
    wrong.flatMap((placement) => layout.clashes(placement)).map((each) => board.clash(each)),
  );
  const stage = h("div", { class: "idol-evidence", role: "img" }, board.element);

  /** @param {boolean} glide */
  function aim(glide) {
    const pairs = shots[shot]
      .flatMap((placement) => layout.clashes(placement))
      .map(({ symbol, faces }) =>
        t("race.status.pair", { symbol: symbolName(symbol), other: symbolName(faces) }),
      );
    set(stage, { "aria-label": t("race_end.clashes", { pairs, count: pairs.length }) });
    Object.assign(board.camera, { width: stage.offsetWidth, height: stage.offsetHeight });
    board.camera.frame(shots[shot]);
    board.aim(glide);
  }

  function lookCloser() {
    shot = (shot + 1) % shots.length;
    aim(true);
  }

  const fault = phrase("race_end.spoken.wrong", { count: wrong.length });
  const verdict = phrase("race_end.spoken.verdict", { team: TEAM_NAMES[1 - losers] });
  const label = t("race_end.next_card");
  const looks = { type: "button", class: "idol-action", "aria-label": label, title: label };
  const next =
    shots.length > 1 &&
    h(
      "button",
      { ...looks, onclick: lookCloser },
      icon("lens"),
      h("span", {}, t("race_end.closer")),
    );
  const goOn = h("button", { type: "button", class: "idol-button" }, t("race_end.go_on"));
  const opener = document.activeElement;
  const moment = show(
    root,
    losers,
    h("h2", {}, render(fault)),
    stage,
    h("p", {}, render(verdict)),
    h("div", { class: "idol-evidence-foot" }, next, goOn),
  );
  const close = () => goOn.click();
  set(moment, { role: "dialog", "aria-label": render(fault) }).classList.add("idol-wrong-path");
  moment.addEventListener("keydown", ({ key }) => key === "Escape" && close());
  root.classList.add("idol-examined");
  const observer = new ResizeObserver(() => aim(false));
  observer.observe(stage);
  if (!opener?.closest("[role=dialog]")) goOn.focus();
  table.say([fault, verdict], { written: true });

  const closed = new Promise((resolve) => goOn.addEventListener("click", resolve)).then(() => {
    observer.disconnect();
    moment.remove();
    root.classList.remove("idol-examined");
    if (opener instanceof HTMLElement && root.contains(opener)) opener.focus();
  });
  return { closed, close };
}
