/** The end of the evening: an award for everyone, for something that they really did. */

import { sound } from "../../audio/sound.js";
import { hush, interrupt, speak } from "../../audio/speech.js";
import { fill, h, picture } from "../../toolkit/dom.js";
import { lineIn, phrase, t, textIn } from "../../toolkit/words.js";
import { confetti } from "../../ui/confetti.js";
import { button } from "../../ui/controls.js";
import { CUP } from "../../ui/cup.js";
import { openDialog } from "../../ui/dialog.js";
import { figure } from "../../ui/figures.js";
import { called, nameOf } from "../../ui/players.js";
import { richText } from "../../ui/rich-text.js";
import { keepAwards } from "../family/in-room.js";
import { loadWorld, Scene } from "../scene/scene.js";
import { Pace } from "../table/pace.js";

/** @typedef {import("../room/room.js").Room} Room */
/** @typedef {{ player: import("../../net/protocol.js").Player, title: string, deed: string, game: string }} Award */

const AWARD_MS = 4500;
/** So many awards share a small screen's whole width, in one row or two. */
const FEW = 4;

/** @param {Room} room */
export async function openCeremony(room) {
  if (room.showingAwards) return;
  room.showingAwards = true;
  const movedOn = nextScreen(room);
  const reply = await room.ask("ceremony");
  if (reply.ok) {
    keepAwards(room, reply.answer.awards);
    /** @type {import("../../net/protocol.js").Player[]} Those who have left earned theirs too. */
    const people = [
      ...room.everyone,
      ...reply.answer.games.flatMap((/** @type {any} */ game) => game.people),
    ];
    const awards = reply.answer.awards
      .map((/** @type {any} */ award) => ({
        ...award,
        player: people.find(({ id }) => id === award.player),
      }))
      .filter((/** @type {Award} */ award) => award.player);
    await present(room, awards, movedOn);
  }
  room.showingAwards = false;
}

/** @type {(room: Room) => Promise<void>} */
function nextScreen(room) {
  return new Promise((resolve) => {
    const stop = room.on("screen", () => resolve(stop()));
  });
}

/**
 * Each award is given in the world where it was earned, and then all stand together.
 * @param {Room} room
 * @param {Award[]} awards
 * @param {Promise<void>} movedOn
 */
async function present(room, awards, movedOn) {
  const pace = new Pace();
  interrupt();
  const dialog = openDialog(t("ceremony.title"));
  dialog.panel.classList.add("ceremony");
  const skip = () => {
    pace.hurry();
    hush();
  };
  dialog.closed.then(skip);
  const head = h("div", { class: "scene-head", "aria-live": "polite" });
  const foot = h("div", { class: "ending-choices" }, button(null, t("ceremony.skip"), skip));
  const element = dialog.body.appendChild(h("div", { class: "spotlight won" }));
  const scene = new Scene(element);
  element.append(head, scene.floor, foot);
  /** @type {(game: string, classes: string, cast: HTMLElement[]) => Promise<void>} */
  const show = async (game, classes, cast) => {
    const world = await loadWorld(room.catalogue.games.find(({ name }) => name === game));
    scene.paint(world.scenery);
    fill(scene.cast, h("ul", { class: `lineup entering ${classes}` }, cast));
    scene.fit();
  };
  for (const award of awards) {
    if (pace.hurried) break;
    fill(head, citation(award));
    await show(award.game, "", [winner(award, 0)]);
    sound.play("win");
    const line = phrase("spoken.award", {
      title: argumentIn(award, "title"),
      name: called(award.player),
      deed: argumentIn(award, "deed"),
    });
    if (!pace.hurried) await Promise.all([speak(line), pace.hold(AWARD_MS)]);
  }
  fill(head);
  element.classList.remove("spotlight");
  const done = button("check", t("ceremony.done"), dialog.close, { class: "primary big" });
  const wasSkipping = foot.contains(document.activeElement);
  fill(foot, done);
  if (wasSkipping) done.focus();
  const everyone = awards.map((award, beat) => winner(award, beat, citation(award)));
  await show(room.state.game, `awards ${awards.length <= FEW ? "few" : ""}`, everyone);
  if (dialog.body.isConnected) confetti();
  // Nobody is holding a TV, to close them when the next game is behind them.
  if (room.pass.tv || !room.own.length)
    Promise.all([movedOn, pace.hold(AWARD_MS)]).then(dialog.close);
  await dialog.closed;
}

/** @type {(award: Award, field: string) => import("../../toolkit/words.js").Arg} */
function argumentIn(award, field) {
  const line = lineIn(award, field);
  return "key" in line ? line : line.verbatim;
}

/** @param {Award} award */
function citation(award) {
  const words = richText(phrase("ceremony.award"), {
    title: textIn(award, "title"),
    name: h("bdi", {}, nameOf(award.player)),
    deed: textIn(award, "deed"),
  });
  return h("p", { class: "award" }, words);
}

/** @type {(award: Award, beat: number, words?: HTMLElement) => HTMLElement} */
function winner({ player }, beat, words) {
  const holder = figure(player.character, "cheer", picture("0 0 100 100", CUP));
  return h("li", { class: "actor", style: { "--beat": beat } }, holder, words);
}
