/** The boxes that this family has made or loaded. They are kept, backed up and filed with it. */

import { address, gameFile } from "../../net/files.js";
import { collection, isObject, newId } from "../../toolkit/collections.js";
import { t } from "../../toolkit/words.js";

/**
 * @typedef {object} KeptBox
 * @property {string} game
 * @property {string} name It is users' text.
 * @property {Record<string, any>} components A draft, which may not be playable yet.
 * @property {number} [minutes] From "Try it", until the components next change.
 * @property {number} [difficulty] Likewise.
 */
/** @typedef {KeptBox & { id: string }} FamilyBox */

export const NAME_LENGTH = 40;
/** So many of the largest boxes still fit in the household's backup. */
const MOST = 40;

/** @param {any} box */
const isBox = (box) =>
  typeof box.game === "string" &&
  typeof box.name === "string" &&
  box.name.length <= NAME_LENGTH &&
  isObject(box.components) &&
  [box.minutes, box.difficulty].every((figure) => figure === undefined || Number.isInteger(figure));

/** @type {ReturnType<typeof collection<KeptBox>>} */
export const keptBoxes = collection("boxes", isBox);

/** @type {(game: string) => FamilyBox[]} The latest to change first. */
export function familyBoxes(game) {
  return keptBoxes
    .all()
    .filter(({ value }) => value.game === game)
    .map(({ id, value }) => ({ ...value, id }));
}

/**
 * The address of a set's picture, which is that of the built-in box with its look.
 * @type {(game: import("../../net/protocol.js").GameInfo, components: { look?: string }) => string}
 */
export function coverOf(game, { look }) {
  const wearer = game.boxes.find(
    ({ name, components }) => components.look === look || name === look,
  );
  return gameFile(game, wearer?.picture ?? "cover.svg");
}

/** Throws an error that is fit to show, unless the family has room for one more. */
export function checkRoomForBox() {
  if (keptBoxes.all().length >= MOST) throw new Error(t("own_box.too_many", { most: MOST }));
}

/**
 * A name that none of the family's other boxes for the game has.
 * @param {string} game
 * @param {string} wanted
 * @param {string} [own] The id of the box that is being renamed.
 */
export function freeName(game, wanted, own) {
  const taken = familyBoxes(game).flatMap(({ id, name }) => (id === own ? [] : [name]));
  let name = shortened(wanted, NAME_LENGTH);
  const stem = shortened(wanted.replace(/ \d+$/, ""), NAME_LENGTH - 4);
  for (let number = 2; taken.includes(name); number += 1) {
    name = t("own_box.numbered", { name: stem, number });
  }
  return name;
}

/** @type {(text: string, length: number) => string} It never cuts a character in half. */
const shortened = (text, length) => text.slice(0, length).replace(/[\ud800-\udbff]$/, "");

/**
 * Throws an error that is fit to show.
 * @type {(box: KeptBox) => string} Gives its id.
 */
export function addBox(box) {
  checkRoomForBox();
  const id = newId();
  keptBoxes.put(id, { ...box, name: freeName(box.game, box.name) });
  return id;
}

/**
 * Keeps what a components file describes, unless the family has that box already.
 * @type {(game: string, file: { name: string }, components: object) => FamilyBox}
 */
export function addLoadedBox(game, file, components) {
  const same = (/** @type {FamilyBox} */ box) =>
    JSON.stringify(box.components) === JSON.stringify(components);
  const name = file.name.replace(/(\.toml|\.txt)+$/i, "").trim() || file.name;
  if (!familyBoxes(game).some(same)) addBox({ game, name, components });
  return familyBoxes(game).filter(same)[0];
}

/**
 * @param {string} game
 * @param {{ room?: string, box?: string }} [where] The lobby to come back to, and the box to open.
 */
export function workshopAddress(game, { room, box } = {}) {
  const query = room ? `?room=${encodeURIComponent(room)}` : "";
  return address(`workshop${query}#${box ? `${game}/${box}` : game}`);
}
