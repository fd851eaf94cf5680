/** What can be done with a whole box: name it, save it, copy it or delete it. */

import { h } from "../../toolkit/dom.js";
import { isComposing } from "../../toolkit/keys.js";
import { t } from "../../toolkit/words.js";
import { button } from "../../ui/controls.js";
import { noticeError, openDialog, undoNotice } from "../../ui/dialog.js";
import { addBox, keptBoxes, NAME_LENGTH } from "./family-boxes.js";
import { toToml } from "./toml.js";

/** @import { Draft } from "./draft.js" */

/**
 * @param {Draft} draft
 * @param {() => void} renamed
 */
export function openBoxDialog(draft, renamed) {
  const before = draft.box.name;
  const field = h("input", {
    type: "text",
    value: before,
    maxlength: NAME_LENGTH,
    autocomplete: "off",
    enterkeyhint: "done",
    onfocus: () => field.select(),
    oninput() {
      draft.rename(field.value.replace(/[\p{Cc}\s]+/gu, " ").trim() || before);
      renamed();
    },
    onkeydown(/** @type {KeyboardEvent} */ event) {
      if (event.key !== "Enter" || isComposing(event)) return;
      // The key would go on to press the button that gets the focus back.
      event.preventDefault();
      dialog.close();
    },
  });
  const dialog = openDialog(
    t("workshop.box.title"),
    h("label", { class: "field" }, h("span", { class: "label" }, t("workshop.box.name")), field),
    button("check", t("workshop.box.done"), () => dialog.close(), { class: "primary" }),
    h(
      "div",
      { class: "row centred small" },
      saveButton(draft),
      button("copy", t("workshop.box.copy"), () => copy(draft)),
      button("trash", t("workshop.box.delete"), () => remove(draft)),
    ),
  );
}

/** @param {Draft} draft */
export function saveButton(draft) {
  return button("download", t("workshop.box.save"), () => {
    const { name, components } = draft.box;
    const href = URL.createObjectURL(new Blob([toToml(components)], { type: "application/toml" }));
    h("a", { href, download: `${name}.toml` }).click();
  });
}

/** @param {Draft} draft */
function copy(draft) {
  try {
    draft.keep();
    location.hash = `${draft.box.game}/${addBox(draft.box)}`;
  } catch (error) {
    noticeError(error);
  }
}

/** @param {Draft} draft */
function remove({ id, box }) {
  keptBoxes.remove(id);
  location.hash = box.game;
  undoNotice(t("workshop.box.deleted", { name: box.name }), () => {
    keptBoxes.put(id, box);
    location.hash = `${box.game}/${id}`;
  });
}
