/** The race on this device: one team's side, both sides of a shared tablet, or both paths on a TV. */

import { whenChanged } from "../../../../web/toolkit/changes.js";
import { fill, h } from "../../../../web/toolkit/dom.js";
import { clamp } from "../../../../web/toolkit/motion.js";
import { scenery } from "../art/floor.js";
import { seatsHere } from "../teams.js";
import { phrase, t } from "../words.js";
import { keyLegend, pressKey } from "./keyboard.js";
import { nextTap } from "./next-tap.js";
import { Side } from "./side.js";
import { standing } from "./standing.js";
import { tool } from "./tools.js";

/** @import { GameEvent, Live, Look, Placement, State, Table } from "../types.js" */

/** Whether two teams that share this screen sit across it; a screen without touch stands upright. */
let faceToFace = navigator.maxTouchPoints > 0;

/** @param {Table} table @param {Look} look */
export function raceScene(table, look) {
  const floors = h("div", { class: "idol-floors" });
  const count = h("b");
  const call = h("div", { class: "idol-call" }, count, keyLegend());
  const seatings = [
    tool("sideBySide", t("race.words.side_by_side"), t("race.tools.side_by_side"), reseat),
    tool("faceToFace", t("race.words.face_to_face"), t("race.tools.face_to_face"), reseat),
  ];
  const element = h("div", { class: "idol-race", style: scenery(look) }, floors, call);
  const [sidesChanged, teamsChanged] = [whenChanged(), whenChanged()];
  /** @type {Side[]} */
  let sides = [];
  /** @type {State | undefined} */
  let state;
  /** The side that the keyboard plays: the first, until the focus moves into another. @type {Side | undefined} */
  let keyed;
  let ticker = 0;

  /** @param {State} now */
  const teamsHere = (now) => [0, 1].filter((team) => seatsHere(table, now, team).length);

  function reseat() {
    const hadFocus = seatings.some((button) => button === document.activeElement);
    faceToFace = !faceToFace;
    arrange();
    if (hadFocus) seatings[faceToFace ? 0 : 1].focus();
  }

  function arrange() {
    const now = state;
    const { clientWidth: width, clientHeight: height } = element;
    if (!now || !width) return;
    const here = teamsHere(now);
    const [watched, isShared, isWide] = [here.length === 0, here.length === 2, width > height];
    const teams = watched ? [0, 1] : here;
    const facings = isShared && faceToFace ? (isWide ? [90, -90] : [0, 180]) : [0, 0];
    const angles = watched && isWide ? [90, -90] : [0, 0];
    sidesChanged([teams, watched, angles], () => {
      for (const side of sides) side.outbox.close();
      sides = teams.map(
        (team) => new Side(table, now, team, { watched, boardAngle: angles[team], look }),
      );
      giveKeys(watched ? undefined : sides[0]);
      fill(floors, ...sides.map((side) => side.element));
      if (isShared) sides[0].tools.add(seatings);
    });
    element.classList.toggle("idol-watched", watched);
    [seatings[0].hidden, seatings[1].hidden] = [!faceToFace, faceToFace];
    element.classList.toggle("idol-converging", angles[0] !== 0);
    const isStacked = isShared && !isWide;
    const [across, down] = isStacked ? [width, height / 2] : [width / sides.length, height];
    sides.forEach((side, place) => {
      side.element.style.left = `${isStacked ? width / 2 : (place + 0.5) * across}px`;
      side.element.style.top = `${isStacked ? (1.5 - place) * down : height / 2}px`;
      side.draw(now);
      const facing = facings[side.team];
      if (facing % 180) side.resize(down, across, facing);
      else side.resize(across, down, facing);
    });
  }

  /** @param {Side | undefined} side */
  function giveKeys(side) {
    keyed = side;
    for (const each of sides) each.element.classList.toggle("idol-keyed", each === side);
  }

  function tick() {
    const { phase, deadline } = state?.view ?? {};
    call.hidden = phase !== "countdown";
    const seconds = `${clamp(Math.ceil(((deadline ?? 0) - table.now()) / 1000), 1, 3)}`;
    if (call.hidden || count.textContent === seconds) return;
    count.textContent = seconds;
    table.sound.tone({ from: 130, to: 60, seconds: 0.3, wave: "triangle" });
    table.animate(count, [{ transform: "scale(1.8)", opacity: 0 }, {}], 300);
  }

  /** @param {State} now */
  function prompt(now) {
    const explorers = now.view.teams.map((team) => team.explorer);
    if (now.view.phase === "countdown") return table.prompt(phrase("race.spoken.call"), explorers);
    const mine = sides.flatMap((side) => side.seat ?? []);
    const spent = sides.filter((side) => side.may("recycle")).map((side) => side.own.explorer);
    if (spent.length) return table.prompt(phrase("race.spoken.out_of_cards"), spent);
    if (sides.some((side) => side.isExplorer)) {
      return table.prompt(phrase("race.spoken.build"), mine);
    }
    if (!mine.length) return commentate(now);
    const isByHand = table.setup.options.refill === "by-hand";
    return table.prompt(
      phrase(isByHand ? "race.spoken.point_and_refill" : "race.spoken.point"),
      mine,
    );
  }

  /** @param {State} now */
  function commentate({ view }) {
    const explorers = view.teams.map((team) => team.explorer);
    const near = explorers.filter((_, team) => standing(view, team).isNear);
    if (!near.length) return table.prompt(phrase("race.spoken.watch"), explorers);
    if (near.length > 1) return table.prompt(phrase("race.spoken.both_near"), near);
    return table.prompt(phrase("race.spoken.near", { name: table.seats[near[0]] }), near);
  }

  /** A heartbeat for the rival's card, louder as it comes nearer. @param {number} distance */
  function thump(distance) {
    const volume = 0.5 / (1 + distance / 3);
    for (const after of [0, 0.17])
      table.sound.tone({ from: 120, to: 55, seconds: 0.15, after, volume });
  }

  const observer = new ResizeObserver(arrange);
  observer.observe(element);
  floors.addEventListener("focusin", () =>
    giveKeys(sides.find((side) => side.element.contains(document.activeElement))),
  );
  /** @param {KeyboardEvent} event */
  const onKey = (event) => keyed && pressKey(keyed, event);
  document.addEventListener("keydown", onKey);

  return {
    element,
    /** @param {State} next */
    draw(next) {
      state = next;
      teamsChanged(teamsHere(next), arrange);
      for (const side of sides) {
        side.draw(next);
        if (side.watched) side.aim(true);
      }
      clearInterval(ticker);
      if (next.view.phase === "countdown") ticker = window.setInterval(tick, 100);
      tick();
      if (next.view.phase !== "challenge") prompt(next);
    },
    /** Sounds only: nothing here may keep the next card waiting. @param {GameEvent} event */
    play(event) {
      const side = sides.find(({ team }) => team === event.seat % 2);
      if (event.kind === "race_began") table.sound.noise({ from: 6000, to: 900, seconds: 0.25 });
      if (!side && event.kind === "placed") thump(event.distance);
      if (!side) return;
      if (event.kind === "placed") {
        const pitch = 330 + 480 / (1 + event.distance / 3);
        table.sound.tone({ from: pitch, to: pitch * 1.25, seconds: 0.14, wave: "triangle" });
        return;
      }
      table.sound.play(event.kind === "restarted" ? "dice" : "flip");
    },
    /** @param {Live} message */
    live(message) {
      for (const side of sides) side.pointing.hear(message);
    },
    /** @param {Placement | null} placement */
    showPlace: (placement) =>
      sides.filter((side) => !side.watched).map((side) => side.showPlace(placement))[0] ?? null,
    /** @param {number} seat */
    nextTap(seat) {
      const side = sides.find((each) => each.seat === seat);
      return side?.isExplorer ? nextTap(side) : side?.element.querySelector("button.idol-gap");
    },
    destroy() {
      for (const side of sides) side.outbox.close();
      clearInterval(ticker);
      observer.disconnect();
      document.removeEventListener("keydown", onKey);
    },
  };
}
