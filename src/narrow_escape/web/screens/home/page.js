/** The home page: choose a game, join one, or carry on with one. */

import { chooseMusic, HOME_THEME } from "../../audio/music.js";
import { loadCatalogue } from "../../net/catalogue.js";
import { address, gameFile } from "../../net/files.js";
import { transport } from "../../net/transport.js";
import { usualMinutes } from "../../net/usual-boxes.js";
import { fill, h } from "../../toolkit/dom.js";
import { lineIn, NEW_WORDS, phrase, render, t, textIn } from "../../toolkit/words.js";
import { face } from "../../ui/characters.js";
import { button, link, roundButton } from "../../ui/controls.js";
import { noticeError } from "../../ui/dialog.js";
import { languageRow } from "../../ui/languages.js";
import { catchUp } from "../family/results.js";
import { openLobby } from "../lobby/open-lobby.js";
import { logo } from "./logo.js";
import { quitButton } from "./quit.js";
import { roomShelves, tile } from "./tiles.js";

/** @typedef {import("../../net/protocol.js").GameInfo} GameInfo */

/** @param {HTMLElement} root */
export async function mount(root) {
  const { games, can_quit } = await loadCatalogue();
  const { latest, earlier, show } = roomShelves(games);
  show(transport.lastSeenRooms?.() ?? []);
  const counted = catchUp().then(show).catch(noticeError);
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
  const sign = new URL("../workshop/workshop.svg", import.meta.url).href;
  const workshop = tile(address("workshop"), sign, t("home.workshop"), t("home.workshop_blurb"));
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
    h("div", { class: "shelf" }, workshop, extras),
    h(
      "div",
      { class: "row centred small" },
      button("people", t("family.title"), () =>
        import("../family/dialog.js")
          .then(({ openFamily }) => openFamily(games, counted))
          .catch(noticeError),
      ),
      link("film", t("replay.open"), address("replay")),
      transport.otherDevices && link("phone", t("connect.near.title"), address("connect")),
      button("speaker", t("volume.title"), () =>
        import("../room/volume-dialog.js")
          .then(({ openVolumeAlone }) => openVolumeAlone())
          .catch(noticeError),
      ),
      can_quit && quitButton(root),
    ),
    languageRow(),
    h("p", { class: "small-print" }, smallPrint(games)),
  );
  chooseMusic(HOME_THEME);
  addEventListener(NEW_WORDS, () => mountAgain(root).catch(noticeError), { once: true });
}

/** @param {HTMLElement} root The pocket edition may have put a room in its place. */
async function mountAgain(root) {
  if (!root.isConnected) return;
  const typed = root.querySelector("input")?.value;
  await mount(root);
  const field = root.querySelector("input");
  if (field && typed) field.value = typed;
  const chosen = root.querySelector(".languages [aria-pressed=true]");
  /** @type {HTMLElement} */ (chosen).focus();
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
  const learn = game.lesson ? () => openLobby(game, false, { lesson: true }) : undefined;
  const help = async () => (await import("../table/help.js")).openHelp(game, learn);
  const here = button("play", t("home.play_here"), () => openLobby(game, false), {
    class: "primary",
    "aria-label": t("home.play_here_label", { game: title }),
  });
  const facts = [
    t("home.players", { least, most }),
    t("home.age", { age: game.ages }),
    t("home.minutes", { minutes: usualMinutes(game) }),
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
      button("phone", t("home.with_phones"), () => openLobby(game, true), {
        "aria-label": t("home.with_phones_label", { game: title }),
      }),
    ),
  );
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
    // Whoever types a code is probably beside a screen that plays the music already.
    onfocus: () => chooseMusic(null),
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
