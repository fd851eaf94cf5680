/** Our family: whom this device remembers, and forgetting them. */

import { h } from "../../toolkit/dom.js";
import { redraw } from "../../toolkit/redraw.js";
import { phrase, t } from "../../toolkit/words.js";
import { roundButton } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { avatar, nameOf } from "../../ui/players.js";
import { family, forget } from "./members.js";

export function openFamily() {
  const list = h("ul", { class: "family" });
  const draw = () => {
    const rows = family().map(({ profile, played, won }) => {
      const name = nameOf(profile);
      const results = profile.age
        ? t("family.age_and_results", { age: phrase(`ages.${profile.age}.tag`), played, won })
        : t("family.results", { played, won });
      const remove = () => {
        forget(name);
        draw();
      };
      return h(
        "li",
        {},
        avatar(profile.character ?? ""),
        h("span", {}, h("bdi", {}, name), " ", h("small", {}, results)),
        roundButton("trash", t("family.forget", { name }), remove),
      );
    });
    redraw(list, rows.length ? rows : h("li", {}, t("family.empty")));
  };
  draw();
  const note = t("family.note");
  openDialog(t("family.title"), list, h("p", { class: "note" }, note));
}
