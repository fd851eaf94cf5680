/** The end of the evening: an award for everyone, for something that they really did. */

import { sound } from "../../audio/sound.js";
import { hush, speak } from "../../audio/speech.js";
import { fill, h, picture } from "../../toolkit/dom.js";
import { lineIn, phrase, t, textIn } from "../../toolkit/words.js";
import { confetti } from "../../ui/confetti.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { avatar, nameOf } from "../../ui/players.js";
import { richText } from "../../ui/rich-text.js";
import { Pace } from "../table/pace.js";

/** @typedef {import("../room/room.js").Room} Room */
/** @typedef {{ player: import("../../net/protocol.js").Player, title: string, deed: string }} Award */

const AWARD_MS = 4500;
const CUP = `<g stroke="#2b1b3d" stroke-width="4" stroke-linejoin="round" stroke-linecap="round">
  <path fill="none" d="M26 20H10q0 26 22 28M74 20h16q0 26-22 28"/>
  <path fill="#e08e0b" d="M44 58h12v20H44z"/><path fill="#8e5bd9" d="M30 78h40l4 16H26z"/>
  <path fill="#ffc93c" d="M24 8h52v24a26 29 0 0 1-52 0z"/>
  <path fill="#fff8e7" stroke="none" d="M50 18l4.5 9.5 10.5 1.5-7.5 7 2 10.5-9.5-5-9.5 5 2-10.5-7.5-7 10.5-1.5z"/></g>`;

/** @param {Room} room */
export async function openCeremony(room) {
  if (room.showingAwards) return;
  room.showingAwards = true;
  const reply = await room.ask("ceremony");
  if (reply.ok) {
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
    await present(awards);
  }
  room.showingAwards = false;
}

/** @param {Award[]} awards */
async function present(awards) {
  const pace = new Pace();
  const dialog = openDialog(t("ceremony.title"));
  dialog.body.parentElement?.classList.add("ceremony");
  const skip = () => {
    pace.hurry();
    hush();
  };
  dialog.closed.then(skip);
  const spotlight = h("div", { class: "spotlight", "aria-live": "polite" });
  fill(dialog.body, spotlight, button(null, t("ceremony.skip"), skip));
  for (const award of awards) {
    if (pace.hurried) break;
    fill(spotlight, awardCard(award));
    sound.play("win");
    const line = phrase("spoken.award", {
      title: argumentIn(award, "title"),
      name: nameOf(award.player),
      deed: argumentIn(award, "deed"),
    });
    await Promise.all([speak(line), pace.hold(AWARD_MS)]);
  }
  fill(
    dialog.body,
    h(
      "ul",
      { class: "awards" },
      awards.map((award) => h("li", {}, awardCard(award))),
    ),
    button("check", t("ceremony.done"), dialog.close, { class: "primary" }),
  );
  if (dialog.body.isConnected) confetti();
  await dialog.closed;
}

/** @type {(award: Award, field: string) => import("../../toolkit/words.js").Arg} */
function argumentIn(award, field) {
  const line = lineIn(award, field);
  return "key" in line ? line : line.verbatim;
}

/** @param {Award} award */
function awardCard(award) {
  const { player } = award;
  const words = richText(phrase("ceremony.award"), {
    title: textIn(award, "title"),
    name: h("bdi", {}, nameOf(player)),
    deed: textIn(award, "deed"),
  });
  return h(
    "div",
    { class: "award" },
    h(
      "span",
      { class: "award-art" },
      avatar(player.character, "cheer"),
      picture("0 0 100 100", CUP),
    ),
    h("p", {}, words),
  );
}
