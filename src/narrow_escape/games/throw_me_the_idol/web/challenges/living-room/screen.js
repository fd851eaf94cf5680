/** A card in the living room: its rules, then its clock, then its result. */

import { hush, speak, speakNow } from "../../../../../web/toolkit/audio.js";
import { fill, h } from "../../../../../web/toolkit/dom.js";
import { shrinkToFit } from "../../../../../web/toolkit/fit.js";
import { redraw } from "../../../../../web/toolkit/redraw.js";
import { button, roundButton } from "../../../../../web/toolkit/ui.js";
import { lineIn } from "../../../../../web/toolkit/words.js";
import { TEAM_NAMES } from "../../teams.js";
import { phrase, t } from "../../words.js";
import { argumentIn } from "../lines.js";
import { backdrop } from "../screens/backdrop.js";
import { pickButton } from "../screens/menus.js";
import { seatsThatMay, teamOf, who } from "../seats.js";
import { clockTool } from "./clocks.js";
import { mySeats, send } from "./moves.js";
import { facesOf, isBots, needsScreen, performers, triers } from "./people.js";
import { roomPicture } from "./pictures.js";
import { halfEntered, resultTool } from "./result.js";
import { castLines, rules } from "./rules.js";

/** @typedef {import("../types.js").Context} Context */
/** @typedef {import("../types.js").Screen} Screen */

/**
 * @param {Context} context
 * @returns {Screen}
 */
export function roomScreen(context) {
  const { table } = context;
  const { card } = context.challenge;
  const scene = h("div", { class: "dare-side dare-picture" });
  const actions = h("div", { class: "dare-actions" });
  const words = h("div", {
    class: "dare-rules",
    tabindex: 0,
    role: "group",
    "aria-label": t("challenges.living_room.rules"),
  });
  const face = h(
    "div",
    { class: "dare-split dare-room" },
    scene,
    h("div", { class: "dare-panel" }, words, actions),
  );
  const fit = () => shrinkToFit(words, () => words.scrollHeight <= words.clientHeight);
  new ResizeObserver(fit).observe(face);
  const slot = h("div", { class: "dare-panel dare-call" });
  const over = h("div", { class: "dare-middle", hidden: true }, backdrop(), slot);
  /** @type {Screen | null} */
  let shown = null;
  /** @type {import("./types.js").LivingRoom | null} */
  let seen = null;
  let pictured = "";
  let unread = true;
  // The rules are too long for the bar, and are on the page already.
  const spokenRules = () =>
    [
      castLines(context),
      needsScreen(table.seats, context.challenge) ? [] : lineIn(card.room, "rules"),
    ].flat();
  const readAloud = () => {
    unread = false;
    speakNow(spokenRules());
  };
  const read = roundButton("speaker", t("challenges.living_room.read"), readAloud, {
    class: "dare-read",
  });
  const back = roundButton("left", t("challenges.living_room.back"), () => turnTo(null), {
    class: "dare-back",
  });
  const result = resultTool(context);
  const clock = card.room.clock ? clockTool(context, () => shown !== result) : null;

  /** @param {Screen | null} tool */
  function lay(tool) {
    if (tool === shown) return;
    shown = tool;
    unread = false;
    hush();
    over.hidden = !tool;
    face.hidden = Boolean(tool);
    fill(slot, tool && [back, tool.element]);
    (tool ? back : words).focus({ preventScroll: true });
  }

  /** @param {Screen | null} tool */
  function turnTo(tool) {
    lay(tool);
    draw();
  }

  /** Every screen turns to what is new in the room; after that, each may look where it likes. */
  function follow() {
    const before = seen;
    const { claim, timer, mark, disputed } = context.challenge.living_room;
    seen = context.challenge.living_room;
    if (claim && mark !== before?.mark) lay(result);
    if (!claim && before?.claim) {
      const { team } = before.claim;
      lay(mySeats(context).some((seat) => teamOf(seat) === team) ? result : null);
      if (disputed) table.say(phrase("challenges.spoken.disputed"));
    }
    if (timer && timer.started !== before?.timer?.started) lay(clock);
    if (!timer && shown === clock && before?.timer && mySeats(context).length === 0) lay(null);
    if (!before && !timer?.running && halfEntered(context)) lay(result);
  }

  function buttons() {
    const { claim } = context.challenge.living_room;
    const main = { class: "primary glow" };
    if (claim) return [button(null, t("challenges.result.check"), () => turnTo(result), main)];
    if (mySeats(context).length === 0) return [];
    const onScreen = needsScreen(table.seats, context.challenge);
    const clockName =
      card.room.clock === "caller"
        ? t("challenges.living_room.caller")
        : t("challenges.living_room.timer");
    const toScreen = () => send(context, { do: "play_on_screen" });
    return [
      onScreen && button("play", t("challenges.living_room.on_screen"), toScreen, main),
      clock && !onScreen && button(null, clockName, () => turnTo(clock)),
      button(null, t("challenges.living_room.result"), () => turnTo(result), onScreen ? {} : main),
      seatsThatMay(context, "swap").length > 0 &&
        button(null, t("challenges.living_room.swap"), () => send(context, { do: "swap" }), {
          "aria-label": t("challenges.living_room.swap_label"),
        }),
      !onScreen && pickButton(context),
    ];
  }

  function draw() {
    const { challenge } = context;
    const cast = [0, 1].map((team) => performers(table.seats, challenge, team)).join("/");
    if (pictured !== cast) fill(scene, roomPicture(table, challenge), read);
    pictured = cast;
    redraw(words, rules(context));
    redraw(actions, buttons());
    follow();
    fit();
    clock?.draw();
    result.draw();
    prompt(context).then(() => {
      if (unread) speak(spokenRules());
      unread = false;
    });
  }

  return {
    element: h("div", { class: "dare-living" }, face, over),
    draw,
    close() {
      unread = false;
      clock?.close?.();
    },
  };
}

/**
 * Tells the room who is to do what.
 * @param {Context} context
 */
function prompt({ table, challenge }) {
  const { seats } = table;
  const { claim } = challenge.living_room;
  if (claim) {
    const team = isBots(seats, 1 - claim.team) ? claim.team : 1 - claim.team;
    const line = phrase("challenges.spoken.confirm", { team: TEAM_NAMES[team] });
    return table.prompt(line, facesOf(seats, challenge, team));
  }
  const title = argumentIn(challenge.card, "title");
  const teams = needsScreen(seats, challenge) ? [] : triers(challenge);
  const here = teams.flatMap((team) => performers(seats, challenge, team));
  const key = here.length ? "challenges.spoken.living_room" : "challenges.spoken.card";
  return table.prompt(phrase(key, { ...who(table, here), title }), here);
}
