/** One game's shelf: the family's boxes, and those to start a new one from. */

import { address, gameFile } from "../../net/files.js";
import { transport } from "../../net/transport.js";
import { newId } from "../../toolkit/collections.js";
import { h } from "../../toolkit/dom.js";
import { claimTap } from "../../toolkit/double-tap.js";
import { redraw } from "../../toolkit/redraw.js";
import { t, textIn } from "../../toolkit/words.js";
import { fileButton, link } from "../../ui/controls.js";
import { noticeError } from "../../ui/dialog.js";
import { coverButton, coverPicture } from "./cover.js";
import { addLoadedBox, checkRoomForBox, familyBoxes } from "./family-boxes.js";
import { lobbyCode } from "./play.js";

/** @import { GameInfo } from "../../net/protocol.js" */

export class Shelf {
  /**
   * @param {GameInfo} game
   * @param {GameInfo[]} games
   */
  constructor(game, games) {
    this.game = game;
    this.games = games;
    this.problem = "";
    this.element = h("div", { class: "workshop-shelves" });
  }

  update() {
    const { game } = this;
    const ours = familyBoxes(game.name).map(({ id, name, components }) =>
      coverButton(coverPicture(game, components), name, {
        "data-key": id,
        onclick: () => this.open(id),
      }),
    );
    const builtIn = game.boxes.map((box) =>
      coverButton(coverPicture(game, box.components), textIn(box, "title"), {
        class: "workshop-cover new",
        "data-key": box.name,
        onclick: () => this.startFrom(box.name),
      }),
    );
    const load = fileButton(t("workshop.load"), ".toml,.txt,text/plain", (file) => this.load(file));
    redraw(
      this.element,
      this.head(),
      this.gameTabs(),
      ours.length > 0 && plank(t("workshop.ours"), ours),
      game.box_editor && builtIn.length > 0 && plank(t("workshop.start_from"), builtIn),
      h("div", { class: "row centred" }, load),
      this.problem && h("p", { class: "problem", role: "alert" }, this.problem),
    );
  }

  catchUp() {
    this.update();
  }

  close() {}

  head() {
    const code = lobbyCode();
    const [way, href] = code
      ? [t("workshop.to_lobby"), transport.roomAddress(code)]
      : [t("buttons.home"), address("./")];
    return h(
      "header",
      {},
      link(code ? "left" : "home", "", href, {
        class: "button round",
        "aria-label": way,
        title: way,
      }),
      h("h1", {}, t("home.workshop")),
      h("img", { src: new URL("workshop.svg", import.meta.url).href, alt: "" }),
    );
  }

  gameTabs() {
    const tabs = this.games
      .filter((game) => game.box_editor || game === this.game || familyBoxes(game.name).length)
      .map((game) =>
        coverButton(
          h("img", { src: gameFile(game, "cover.svg"), alt: "" }),
          textIn(game, "title"),
          {
            "aria-pressed": String(game === this.game),
            onclick: () => location.replace(new URL(`#${game.name}`, location.href)),
          },
        ),
      );
    return h("nav", { class: "workshop-games", "aria-label": t("workshop.games") }, tabs);
  }

  /** @param {string} path */
  open(path) {
    if (claimTap()) location.hash = `${this.game.name}/${path}`;
  }

  /** @param {string} origin */
  startFrom(origin) {
    try {
      checkRoomForBox();
      this.open(`${newId()}/${origin}`);
    } catch (error) {
      noticeError(error);
    }
  }

  /**
   * A file does not name its game, so one that this game refuses is offered to the others.
   * @param {File} file
   */
  async read(file) {
    const refusals = [];
    for (const { name } of new Set([this.game, ...this.games])) {
      try {
        return { game: name, components: await transport.readDraft(name, file) };
      } catch (error) {
        refusals.push(error);
      }
    }
    throw refusals[0];
  }

  /** @param {File} file */
  async load(file) {
    try {
      const { game, components } = await this.read(file);
      location.hash = `${game}/${addLoadedBox(game, file, components).id}`;
    } catch (error) {
      const problem = /** @type {Error} */ (error).message;
      this.problem = t("own_box.problem", { file: file.name, problem });
      this.update();
      this.element.querySelector(".problem")?.scrollIntoView();
    }
  }
}

/** @type {(title: string, covers: HTMLElement[]) => HTMLElement} */
const plank = (title, covers) =>
  h(
    "section",
    { "aria-label": title },
    h("h2", {}, title),
    h("div", { class: "workshop-plank" }, covers),
  );
