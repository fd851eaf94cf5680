/** Stepping and scrubbing through a game, from a room or from a saved record. */

import { loadCatalogue } from "../../net/catalogue.js";
import { address } from "../../net/files.js";
import { transport } from "../../net/transport.js";
import { fill, h } from "../../toolkit/dom.js";
import { t, textIn } from "../../toolkit/words.js";
import { character } from "../../ui/characters.js";
import { fileButton, link } from "../../ui/controls.js";
import { message } from "../../ui/message.js";
import { castCharacters, nameOf } from "../../ui/players.js";
import { loadGame } from "../table/stage.js";
import { Playback } from "./playback.js";

/** @param {HTMLElement} root */
export async function mount(root) {
  document.title = t("replay.tab_title");
  const query = new URLSearchParams(location.search);
  const code = query.get("room");
  if (!code) return askForRecord(root);
  const number = query.get("game") ?? "1";
  try {
    const record = await transport.record(code, number);
    await watch(root, record, transport.roomAddress(code));
  } catch (error) {
    askForRecord(root, error);
  }
}

/**
 * @param {HTMLElement} root
 * @param {unknown} [error]
 */
function askForRecord(root, error) {
  /** @param {File} file */
  const take = (file) =>
    watch(root, file, address("./")).catch((reason) => askForRecord(root, reason));
  const text = t("replay.text");
  const problem =
    error instanceof Error && h("p", { class: "problem", role: "alert" }, error.message);
  const choose = fileButton(t("replay.choose"), ".json,application/json", take);
  fill(
    root,
    h(
      "div",
      { class: "door" },
      message(t("replay.open"), text, problem ? "sad" : "happy", problem, choose),
    ),
  );
}

/**
 * @param {HTMLElement} root
 * @param {Blob} record
 * @param {string} exit
 */
async function watch(root, record, exit) {
  const [{ games }, replay] = await Promise.all([loadCatalogue(), transport.replay(record)]);
  const game = games.find(({ name }) => name === replay.game);
  if (!game) throw new Error(t("replay.unknown_game", { game: replay.game }));
  const mountGame = await loadGame(game, replay.setup);
  const helps = Object.fromEntries(game.helps.map(({ key, choices }) => [key, choices[0][0]]));
  const people = Array.from({ length: replay.setup.players }, (_, seat) => ({
    id: seat,
    name: "",
    character: null,
    bot: null,
    ...replay.people?.[seat],
  }));
  castCharacters(people);
  const seats = people.map((person) => ({
    name: nameOf(person),
    character: person.character ?? "",
    colour: character(person.character ?? "").colour,
    bot: person.bot,
    mine: false,
    connected: true,
    helps,
  }));
  const playback = new Playback(replay.frames, replay.setup, seats);
  const { stage } = playback;
  /** @type {(label: string) => object} */
  const round = (label) => ({ class: "button round", "aria-label": label, title: label });
  fill(
    stage.bar.tools,
    link("download", "", URL.createObjectURL(record), {
      ...round(t("replay.download")),
      download: `${game.name}.json`,
    }),
    link("close", "", exit, round(t("replay.leave"))),
  );
  const title = h("h1", { class: "sr-only" }, t("replay.title", { game: textIn(game, "title") }));
  fill(
    root,
    h(
      "div",
      { class: "table" },
      title,
      stage.bar.element,
      h("div", { class: "table-top" }, stage.root),
      playback.controls,
    ),
  );
  playback.go(0);
  stage.open(mountGame);
}
