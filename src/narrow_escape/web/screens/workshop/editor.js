/** Loading a game's editor, and the parts that the workshop adds to it. */

import { gameFile, loadWords } from "../../net/files.js";
import { h, picture } from "../../toolkit/dom.js";
import { loadStyle } from "../../toolkit/styles.js";
import { t, textIn } from "../../toolkit/words.js";
import { PALETTE } from "./art.js";
import { coverButton, coverPicture } from "./cover.js";

/** @import { GameInfo } from "../../net/protocol.js" */
/** @import { OpenEditor, Part } from "../../toolkit/bench.js" */

/** @type {(game: GameInfo, look: string | undefined) => ReturnType<OpenEditor>} */
export async function openEditor(game, look) {
  if (!game.box_editor) return { backdrop: h("div"), parts: [filePart(game)] };
  const [editor] = await Promise.all([
    import(gameFile(game, game.box_editor)),
    loadStyle(gameFile(game, game.box_editor.replace(/\.js$/, ".css"))),
    loadWords(game.name, gameFile(game, "../locales/workshop/")),
  ]);
  const { backdrop, parts } = await editor.open(look);
  const hasLooks = game.boxes.some(({ components }) => components.look);
  return { backdrop, parts: hasLooks ? [...parts, lookPart(game)] : parts };
}

/** @type {(game: GameInfo) => Part} The looks are those that the built-in boxes wear. */
function lookPart(game) {
  const wearers = new Map(game.boxes.map((box) => [box.components.look, box]));
  return {
    label: t("workshop.look.label"),
    hint: t("workshop.look.hint"),
    picture: () => picture("0 0 100 100", PALETTE),
    keys: ["look"],
    draw: (box, bench) =>
      h(
        "div",
        { class: "workshop-looks", "data-place": "look" },
        [...wearers].map(([look, wearer]) =>
          coverButton(coverPicture(game, { look }), textIn(wearer, "title"), {
            "aria-pressed": String(look === box.look || wearer.name === box.look),
            "data-key": wearer.name,
            onclick: () => bench.change((draft) => Object.assign(draft, { look })),
          }),
        ),
      ),
  };
}

/** @type {(game: GameInfo) => Part} For a game that has no editor. */
const filePart = (game) => ({
  label: t("workshop.file.label"),
  hint: t("workshop.file.hint"),
  picture: () => coverPicture(game, {}),
  keys: [],
  draw: (box) => h("div", { class: "workshop-lid" }, coverPicture(game, box)),
});
