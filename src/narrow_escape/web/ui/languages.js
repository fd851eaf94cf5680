/** The menu of languages. */

import { changeLanguage } from "../net/files.js";
import { offeredLanguages } from "../net/language.js";
import { language, t } from "../toolkit/words.js";
import { choiceRow, roundButton } from "./controls.js";
import { noticeError, openDialog } from "./dialog.js";
import { icon } from "./icons.js";

/** @param {string} code */
function ownName(code) {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  return name.replace(/^./u, (first) => first.toLocaleUpperCase(code));
}

/** Each is named in itself, beside a globe, for someone who cannot read the rest of the page. */
export function languageRow() {
  const choices = offeredLanguages().map((code) => ({
    label: ownName(code),
    lang: code,
    on: code === language(),
    pick: () => changeLanguage(code).catch(noticeError),
  }));
  const row = choiceRow(t("menu.language"), choices, { translate: "no" });
  row.classList.add("languages");
  row.firstElementChild?.replaceWith(icon("globe"));
  return row;
}

export function languageButton() {
  const title = t("menu.language");
  return roundButton("globe", title, () => openDialog(title, languageRow()));
}
