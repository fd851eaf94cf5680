/** Little, kid or grown-up: one tap that sets a newcomer's helps in every game. */

import { hush, speakNow } from "../../audio/speech.js";
import { h, picture } from "../../toolkit/dom.js";
import { phrase, t } from "../../toolkit/words.js";
import { characterName, INK, oval, solid } from "../../ui/characters.js";
import { button } from "../../ui/controls.js";
import { notice } from "../../ui/dialog.js";
import { figure } from "../../ui/figures.js";
import { nameOf } from "../../ui/players.js";
import { openLiveDialog } from "../room/live-dialog.js";

/** @typedef {import("../room/room.js").Room} Room */

/** @type {Record<string, string>} What each holds up: a balloon, a kite and a hot drink. */
const THINGS = {
  little: `<path d="M30 92Q48 60 44 22"/>${solid("#f2545f", "M44 16l-8 14h16z")}
    ${solid("#f2545f", oval(44, -32, 42, 50))}<path stroke="#fff" d="M20-42q3-18 18-24"/>`,
  kid: `<path d="M30 92Q52 70 44 40"/>${solid("#ffc93c", "M60-56L96-10L44 42L16-22z")}
    ${solid("#2f6fe0", "M60-56L54-16L16-22zM96-10L54-16L44 42z")}`,
  "grown-up": `<path d="M68 48q26-4 22 14t-24 14"/>${solid("#25cdb5", "M20 36H72L68 82Q66 92 56 92H36Q26 92 24 82z")}
    <path stroke="#9a8fb5" d="M37 24q-8-10 0-18t0-16M56 24q-8-10 0-18t0-16"/>`,
};

/** @type {(character: string, age: string) => HTMLElement} */
function portrait(character, age) {
  const thing = picture(
    "0 0 100 100",
    `<g fill="none" stroke="${INK}" stroke-width="6" stroke-linejoin="round" stroke-linecap="round">${THINGS[age]}</g>`,
  );
  return h("span", { class: "age-portrait", "data-age": age }, figure(character, "cheer", thing));
}

/**
 * The three pictures.
 * @param {Room} room
 * @param {string} character
 * @param {(age: string) => unknown} choose
 * @param {string | null} [chosen] For a player who is in the room already.
 */
export function ageChoices(room, character, choose, chosen) {
  const choices = room.catalogue.ages.map((age) => {
    const element = button(null, t(`ages.${age}.name`), () => choose(age), {
      "aria-pressed": chosen !== undefined && String(age === chosen),
    });
    element.prepend(portrait(character, age));
    return element;
  });
  return h("div", { class: "ages", role: "group", "aria-label": t("player_dialog.age") }, choices);
}

/**
 * Asks someone who has just picked a character. Closing it goes back to the characters.
 * @param {Room} room
 * @param {string} character
 * @param {(age: string) => unknown} answer
 */
export function askAge(room, character, answer) {
  if (document.querySelector(".ages")) return;
  const players = () => room.everyone.filter((one) => one.character === character).length;
  const before = players();
  ask(room, (close) => {
    if (players() > before) {
      notice(t("ages.taken", { character: characterName(character) }));
      return null;
    }
    const choose = (/** @type {string} */ age) => {
      close();
      return answer(age);
    };
    return [ageChoices(room, character, choose)];
  });
}

/**
 * For those whom the home page seated unasked. It asks each in turn, and never holds up Start.
 * @param {Room} room
 */
export function ageButton(room) {
  const unasked = () => room.own.find(({ person, age, bot }) => person && !age && !bot);
  const content = () => {
    const player = unasked();
    if (!player) return null;
    const choose = (/** @type {string} */ age) => room.ask("edit", { player: player.id, age });
    const choices = ageChoices(room, player.character, choose);
    const name = h("bdi", { class: "age-name" }, nameOf(player));
    return [h("div", { class: "stack", "data-key": `age/${player.id}` }, name, choices)];
  };
  const first = unasked();
  if (!first) return null;
  const element = button(null, t("ages.spoken.question"), () => ask(room, content), {
    class: "age-offer",
  });
  element.prepend(...room.catalogue.ages.map((age) => portrait(first.character, age)));
  return element;
}

/**
 * @param {Room} room
 * @param {(close: () => void) => HTMLElement[] | null} content
 */
function ask(room, content) {
  openLiveDialog(room, t("ages.spoken.question"), (close) => {
    const parts = content(close);
    return parts && [...parts, h("p", { class: "note" }, t("ages.why"))];
  }).closed.then(hush);
  speakNow(phrase("ages.spoken.question"));
}
