/** The shelf of a game's boxes: the built-in ones, the family's own, and the way to make another. */

import { speakNow } from "../../audio/speech.js";
import { gameFile } from "../../net/files.js";
import { rememberBox } from "../../net/usual-boxes.js";
import { h, picture } from "../../toolkit/dom.js";
import { loadStyle } from "../../toolkit/styles.js";
import { lineIn, t, textIn } from "../../toolkit/words.js";
import { button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { openLiveDialog } from "../room/live-dialog.js";
import { hourglass, mountains, PALETTE } from "../workshop/art.js";
import { coverOf, familyBoxes, workshopAddress } from "../workshop/family-boxes.js";
import { cover } from "./box-button.js";
import { changeBox } from "./own-box.js";

/** @typedef {import("../room/room.js").Room} Room */

/**
 * @typedef {object} Shelved
 * @property {string} key
 * @property {string} title
 * @property {string} [blurb]
 * @property {string} address Of its cover.
 * @property {number | null} [minutes]
 * @property {number | null} [difficulty]
 * @property {boolean} inUse
 * @property {() => Promise<unknown>} choose
 */

/** @param {Room} room */
export async function openShelf(room) {
  await loadStyle(new URL("../../styles/box-shelf.css", import.meta.url));
  const game = room.game.name;
  const dialog = openLiveDialog(room, t("boxes.title"), () =>
    room.state.status === "lobby" && room.game.name === game ? shelf(room) : null,
  );
  dialog.panel.classList.add("box-shelf");
}

/** @param {Room} room */
function shelf(room) {
  const { host } = room.you;
  const boxes = [...builtIn(room), ...(host ? ofTheFamily(room) : [])];
  if (!boxes.some(({ inUse }) => inUse)) boxes.push(roomsOwn(room));
  const longest = Math.max(...boxes.map(({ minutes }) => minutes ?? 0));
  return [
    !host && h("p", { class: "note" }, t("boxes.host_chooses")),
    h(
      "div",
      { class: "box-row" },
      boxes.map((box) => shelved(box, longest, host)),
      host && door(room),
    ),
  ];
}

/** @type {(room: Room) => Shelved[]} */
function builtIn(room) {
  const { game } = room;
  return game.boxes.map((box) => ({
    key: box.name,
    title: textIn(box, "title"),
    blurb: textIn(box, "blurb"),
    address: gameFile(game, box.picture),
    minutes: box.minutes,
    difficulty: box.difficulty,
    inUse: room.info.box === box.name,
    async choose() {
      if (!(await changeBox(room, { box: box.name }))) return;
      rememberBox(game.name, box.name);
      speakNow(lineIn(box, "blurb"));
    },
  }));
}

/** @type {(room: Room) => Shelved[]} */
function ofTheFamily(room) {
  const { game, info } = room;
  return familyBoxes(game.name).map(({ id, name, components, minutes, difficulty }) => ({
    key: id,
    title: name,
    address: coverOf(game, components),
    minutes,
    difficulty,
    inUse: info.box_title === name.trim() && isSameSet(components, info.setup.components),
    choose: () => changeBox(room, { components, box_title: name }),
  }));
}

/** @type {(one: object, other: object) => boolean} A lobby has a set just as it was sent. */
const isSameSet = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** One that came from another device, or has changed since. @type {(room: Room) => Shelved} */
function roomsOwn({ game, info }) {
  const title = info.box_title ?? t("boxes.ours");
  const address = coverOf(game, info.setup.components);
  return { key: "own", title, address, inUse: true, choose: async () => {} };
}

/** @param {Room} room */
function door({ game, code }) {
  if (!game.box_editor) return null;
  const href = workshopAddress(game.name, { room: code });
  return h(
    "a",
    { class: "button shelved box-door", href },
    picture("0 0 100 100", PALETTE, { class: "box-cover" }),
    h("strong", {}, t("own_box.make")),
  );
}

/**
 * @param {Shelved} box
 * @param {number} longest The minutes that fill an hourglass.
 * @param {boolean} canChoose
 */
function shelved(box, longest, canChoose) {
  const { minutes, difficulty } = box;
  const element = button(null, "", box.choose, {
    class: "shelved",
    "data-key": `box/${box.key}`,
    "aria-pressed": String(box.inUse),
    disabled: !canChoose,
  });
  element.append(
    cover(box.address),
    h("span", { class: "box-tick" }, icon("check")),
    h("strong", {}, box.title),
    h(
      "span",
      { class: "box-figures" },
      minutes ? figure(hourglass(minutes / longest), t("home.minutes", { minutes })) : null,
      difficulty ? figure(mountains(difficulty), t(`boxes.difficulty.${difficulty}`)) : null,
    ),
    h("small", {}, box.blurb),
  );
  return element;
}

/** @type {(art: string, text: string) => HTMLElement} */
const figure = (art, text) => h("span", {}, picture("0 0 100 100", art), text);
