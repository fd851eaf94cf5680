/** The home page: choose a game, join one, or carry on with one. */

import { loadCatalogue } from "../../net/catalogue.js";
import { passes } from "../../net/device.js";
import { address, gameFile } from "../../net/files.js";
import { hostRoom } from "../../net/new-room.js";
import { transport } from "../../net/transport.js";
import { fill, h } from "../../toolkit/dom.js";
import { lineIn, phrase, render, t, textIn } from "../../toolkit/words.js";
import { face } from "../../ui/characters.js";
import { button, link, roundButton } from "../../ui/controls.js";
import { noticeError } from "../../ui/dialog.js";
import { freeCharacter } from "../../ui/players.js";
import { openFamily } from "../family/dialog.js";
import { newcomer, regulars } from "../family/members.js";
import { catchUp } from "../family/results.js";
import { explainPhones } from "../room/one-device.js";
import { logo } from "./logo.js";
import { quitButton } from "./quit.js";
import { roomShelves, tile } from "./tiles.js";

/** @typedef {import("../../net/protocol.js").GameInfo} GameInfo */

/** Of the shorter side, in CSS pixels. Phones stay under it, and many TVs report 540. */
const SMALLEST_TV = 500;

/** @param {HTMLElement} root */
export async function mount(root) {
  const { games, can_quit } = await loadCatalogue();
  const { latest, earlier, show } = roomShelves(games);
  show(transport.lastSeenRooms?.() ?? []);
  const codes = passes().map(({ code }) => code);
  const counted = catchUp(codes).then(show).catch(noticeError);
  const extras = games.flatMap((game) =>
    game.pages.map((page) =>
      tile(
        address(page.path),
        gameFile(game, page.picture),
        textIn(page, "title"),
        textIn(page, "blurb"),
      ),
    ),
  );
  /** @param {string[]} cast */
  const fans = (...cast) =>
    h(
      "div",
      { class: "fans" },
      cast.map((id, index) => face(id, index % 2 ? "cheer" : "happy")),
    );
  fill(
    root,
    h(
      "div",
      { class: "hero" },
      fans("owl", "frog", "fox"),
      h("h1", {}, logo()),
      fans("lion", "bunny", "dragon"),
    ),
    h(
      "div",
      { class: "welcome" },
      h("p", {}, t("home.welcome")),
      transport.otherDevices && joinForm(),
    ),
    latest,
    h("div", { class: "boxes" }, games.map(box)),
    earlier,
    extras.length > 0 && h("div", { class: "shelf" }, extras),
    h(
      "div",
      { class: "row centred small" },
      button("people", t("family.title"), () => openFamily(counted)),
      link("film", t("replay.open"), address("replay")),
      transport.otherDevices && link("phone", t("connect.near.title"), address("connect")),
      can_quit && quitButton(root),
    ),
    h("p", { class: "small-print" }, smallPrint(games)),
  );
}

/** @param {GameInfo[]} games */
function smallPrint(games) {
  return render([
    phrase("home.unofficial"),
    ...games.map((game) => lineIn(game, "marks")),
    phrase("home.not_involved"),
  ]);
}

/** @param {GameInfo} game */
function box(game) {
  const [least, most] = game.players;
  const title = textIn(game, "title");
  const learn = game.lesson ? () => host(game, false, { lesson: true }) : undefined;
  const help = async () => (await import("../table/help.js")).openHelp(game, learn);
  const here = button("play", t("home.play_here"), () => host(game, false), {
    class: "primary",
    "aria-label": t("home.play_here_label", { game: title }),
  });
  const facts = [
    t("home.players", { least, most }),
    t("home.age", { age: game.ages }),
    t("home.minutes", { minutes: game.minutes }),
  ];
  return h(
    "section",
    { class: "panel box", "data-game": game.name },
    h("img", {
      src: gameFile(game, "cover.svg"),
      alt: "",
      width: 400,
      height: 300,
      onclick: () => here.click(),
    }),
    roundButton("help", t("home.how_to_play", { game: title }), help, { class: "corner" }),
    h("h2", {}, title),
    h(
      "ul",
      { class: "facts" },
      facts.map((fact) => h("li", {}, fact)),
    ),
    h("p", {}, textIn(game, "blurb")),
    h(
      "div",
      { class: "pairs" },
      here,
      button("phone", t("home.with_phones"), () => host(game, true), {
        "aria-label": t("home.with_phones_label", { game: title }),
      }),
    ),
  );
}

/**
 * Opens a lobby. To play here it seats whoever played here last, or two characters; with phones, a
 * big screen becomes the TV and a small one takes one seat.
 * @param {GameInfo} game
 * @param {boolean} withPhones
 * @param {{ lesson?: boolean }} [first] Whether the game's lesson comes before the lobby.
 */
async function host(game, withPhones, first) {
  if (withPhones && !transport.otherDevices) return explainPhones();
  const tv = withPhones && Math.min(innerWidth, innerHeight) >= SMALLEST_TV;
  /** @type {import("../../net/protocol.js").Profile[]} */
  const seats = regulars();
  const wanted = withPhones ? Number(!tv) : seats.length || Math.max(2, game.players[0]);
  while (seats.length < wanted) seats.push(newcomer(freeCharacter(seats), seats));
  const request = { game: game.name, seats: seats.slice(0, wanted), ...first };
  await hostRoom(request, { tv }).catch(noticeError);
}

function joinForm() {
  const field = h("input", {
    type: "text",
    "aria-label": t("home.room_code"),
    placeholder: t("home.room_code_hint"),
    required: true,
    pattern: "\\s*[A-Za-z0-9]+\\s*",
    maxlength: 8,
    autocapitalize: "characters",
    autocomplete: "off",
    spellcheck: "false",
  });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    transport.goToRoom(field.value.trim().toUpperCase());
  };
  return h(
    "form",
    { class: "join", onsubmit },
    field,
    h("button", { class: "button" }, t("home.join")),
  );
}
