/** The players on the lobby's stage. Each keeps its element, so that it enters only once. */

import { fill, h, set } from "../../toolkit/dom.js";
import { redraw } from "../../toolkit/redraw.js";
import { t, textIn } from "../../toolkit/words.js";
import { character } from "../../ui/characters.js";
import { figure } from "../../ui/figures.js";
import { nameOf } from "../../ui/players.js";
import { mayEdit, playerButton, stageTags } from "../players/card.js";
import { withSharers } from "../players/seating.js";

/** @typedef {import("../room/room.js").Room} Room */
/** @typedef {import("../../net/protocol.js").Player} Player */
/** @typedef {{ element: HTMLElement, draw: (player: Player) => void }} Actor */

/** They wait, as shadows, on a stage that nobody has joined yet. */
const UNDERSTUDIES = ["bunny", "fox", "dragon"];

export class Party {
  /**
   * @param {Room} room
   * @param {HTMLElement} root
   */
  constructor(room, root) {
    this.room = room;
    /** @type {Map<string, Actor>} */
    this.actors = new Map();
    /** @type {string[]} */
    const teams = textIn(room.game, "teams");
    const list = () => h("ul", { class: "lineup entering", "aria-label": t("lobby.players") });
    this.lists = teams.length ? teams.map(list) : [list()];
    const sides = teams.map((name, team) =>
      h("div", { class: "team" }, h("h2", {}, name), this.lists[team]),
    );
    this.shadows = h(
      "div",
      { class: "lineup understudies" },
      UNDERSTUDIES.map((id, beat) => set(figure(id), { style: { "--beat": beat } })),
    );
    fill(root, this.shadows, teams.length ? h("div", { class: "teams" }, sides) : this.lists);
  }

  update() {
    const { room, lists } = this;
    const before = this.actors;
    this.actors = new Map();
    this.shadows.hidden = room.players.length > 0;
    for (const [team, list] of lists.entries()) {
      const players = withSharers(room, (seat) => seat % lists.length === team);
      const elements = players.map((player) => {
        const key = `${player.id}/${mayEdit(room, player)}`;
        const one = before.get(key) ?? actor(room, player);
        this.actors.set(key, one);
        one.draw(player);
        return one.element;
      });
      arrange(list, elements);
    }
  }
}

/**
 * Moves only what is out of place: an element that moves starts its animations again.
 * @param {HTMLElement} list
 * @param {Element[]} wanted
 */
function arrange(list, wanted) {
  for (const child of [...list.children]) if (!wanted.includes(child)) child.remove();
  for (const [place, element] of wanted.entries()) {
    if (list.children[place] !== element) list.insertBefore(element, list.children[place] ?? null);
  }
}

/** @type {(room: Room, player: Player) => Actor} */
function actor(room, first) {
  const body = h("span", { class: "actor-body" });
  const words = h("span", { class: "actor-words" });
  const button = playerButton(room, first, "actor", [body, words]);
  const element = h("li", { style: { "--beat": room.players.indexOf(first) % 6 } }, button);
  return {
    element,
    draw(player) {
      set(element, { "data-seat": player.shares === null && room.info.seats.indexOf(player) });
      set(button, {
        "data-age": player.age,
        style: { "--colour": character(player.character).colour },
      });
      button.classList.toggle("away", room.isAway(player));
      redraw(body, figure(player.character));
      redraw(
        words,
        h("bdi", { class: "nameplate player-name" }, nameOf(player)),
        h("span", { class: "actor-tags" }, stageTags(room, player)),
      );
    },
  };
}
