/** Big pictures that anyone can send to every screen, to cheer from afar. */

import { sound } from "../../audio/sound.js";
import { tune } from "../../toolkit/cues.js";
import { h, picture } from "../../toolkit/dom.js";
import { claimTap } from "../../toolkit/double-tap.js";
import { phrase, t } from "../../toolkit/words.js";
import { face } from "../../ui/characters.js";
import { openDialog } from "../../ui/dialog.js";
import { nameOf } from "../../ui/players.js";
import { richText } from "../../ui/rich-text.js";

/** @typedef {import("../room/room.js").Room} Room */

const SHOWN_MS = 2600;
const AT_ONCE = 4;

/** @type {Record<string, { mood: import("../../ui/characters.js").Mood, notes: number[], art: string }>} */
const REACTIONS = {
  hooray: {
    mood: "cheer",
    notes: [523, 659, 784, 1047],
    art: `<path fill="#ffc93c" d="M50 6l13 28 31 4-23 21 6 31-27-15-27 15 6-31L6 38l31-4z"/><path stroke="#fff" d="M44 38l5-11"/>`,
  },
  love: {
    mood: "happy",
    notes: [659, 880],
    art: `<path fill="#ff5c85" d="M50 90C-20 44 22-12 50 28 78-12 120 44 50 90z"/><path stroke="#fff" d="M21 40q0-12 10-14"/>`,
  },
  yikes: {
    mood: "scared",
    notes: [880, 622, 880, 622],
    art: `<path fill="#ff9a4d" d="M58 4L18 56h26L36 96l46-56H54z"/>`,
  },
  unlucky: {
    mood: "sad",
    notes: [440, 392, 330],
    art: `<path fill="#c9d6ee" d="M26 62C0 62 2 30 26 32 30 4 70 6 72 30c28-2 28 32 2 32z"/><path stroke="#4cc3f0" stroke-width="7" d="M32 74l-4 12M52 74l-4 16M72 74l-4 12"/>`,
  },
};

/**
 * @param {string} name
 * @param {string} [character] A shared screen or a watcher has none.
 */
function reactionArt(name, character) {
  const { art, mood } = REACTIONS[name];
  const outlined = `<g stroke="#2b1b3d" stroke-width="4" stroke-linejoin="round" stroke-linecap="round">${art}</g>`;
  return h(
    "span",
    { class: "reaction-art" },
    character && face(character, mood),
    picture("0 0 100 100", outlined),
  );
}

/** @param {Room} room */
export function openReactions(room) {
  const seat = room.shared ? null : (room.you.seats[0] ?? null);
  const choices = Object.keys(REACTIONS).map((name) => {
    const onclick = () => {
      if (!claimTap()) return;
      const live = { type: "live", kind: "reaction", name, seat };
      dialog.close();
      room.connection.tell(live);
      showReaction(room, live);
    };
    const art = reactionArt(name, room.info.seats[seat ?? -1]?.character);
    return h(
      "button",
      { type: "button", class: "button upright", onclick },
      art,
      t(`reactions.names.${name}`),
    );
  });
  const dialog = openDialog(t("reactions.title"), h("div", { class: "reaction-choices" }, choices));
}

/**
 * @param {Room} room
 * @param {import("../../toolkit/types.js").Live} live
 */
export function showReaction(room, { name, seat }) {
  const showing = document.querySelectorAll(".reaction").length;
  if (!Object.keys(REACTIONS).includes(name) || showing >= AT_ONCE) return;
  const sender = room.info.seats[seat ?? -1];
  const reaction = t(`reactions.names.${name}`);
  const element = h(
    "div",
    { class: "reaction", role: "status", style: { "--place": showing } },
    reactionArt(name, sender?.character),
    h(
      "strong",
      {},
      sender
        ? richText(phrase("reactions.from"), { name: h("bdi", {}, nameOf(sender)), reaction })
        : reaction,
    ),
  );
  document.body.append(element);
  tune(sound, REACTIONS[name].notes, 0.08);
  setTimeout(() => element.remove(), SHOWN_MS);
}
