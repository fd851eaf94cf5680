/** The built-in box with which this device opens a lobby for each game. */

import { recall, remember } from "../toolkit/storage.js";

/** @import { BoxInfo, GameInfo } from "./protocol.js" */

const KEY = "usual-boxes";

/** @type {() => Record<string, string | undefined>} */
const chosen = () => recall(KEY, {});

/**
 * The one last chosen here, if the game still has it, and otherwise its first.
 * @type {(game: GameInfo) => BoxInfo | undefined}
 */
export const usualBox = ({ name, boxes }) =>
  boxes.find((box) => box.name === chosen()[name]) ?? boxes[0];

/** @type {(games: GameInfo[]) => Record<string, string>} Their names, by the game's. */
export function usualBoxes(games) {
  const pairs = games.map((game) => [game.name, usualBox(game)?.name]);
  return Object.fromEntries(pairs.filter(([, box]) => box));
}

/** @type {(game: GameInfo) => number} */
export const usualMinutes = (game) => usualBox(game)?.minutes ?? game.minutes;

/** @type {(game: string, box: string) => void} */
export function rememberBox(game, box) {
  remember(KEY, { ...chosen(), [game]: box });
}
