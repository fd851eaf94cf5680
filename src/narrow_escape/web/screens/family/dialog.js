/** Our family: whom this device remembers, forgetting them, and the family's file. */

import { transport } from "../../net/transport.js";
import { h } from "../../toolkit/dom.js";
import { redraw } from "../../toolkit/redraw.js";
import { phrase, t } from "../../toolkit/words.js";
import { button, fileButton, roundButton } from "../../ui/controls.js";
import { notice, noticeError, openDialog, undoNotice } from "../../ui/dialog.js";
import { avatar, nameOf } from "../../ui/players.js";
import { familyFile, loadFamilyFile } from "./file.js";
import { bin, bringBack, emptyBin, family, forget } from "./members.js";

/** @param {Promise<unknown>} counted Settles once the latest results have been counted. */
export function openFamily(counted) {
  const lists = h("div", { class: "stack" });
  const draw = () => {
    const rows = family().map((member) => memberRow(member, draw));
    redraw(
      lists,
      rows.length ? h("ul", { class: "family" }, rows) : h("p", {}, t("family.empty")),
      bin().length > 0 && binList(draw),
    );
  };
  /** @param {File} file */
  const load = (file) =>
    loadFamilyFile(file).then((taken) => {
      notice(taken ? t("family.file.loaded") : t("family.file.nothing_new"));
      draw();
    }, noticeError);
  draw();
  counted.then(draw);
  openDialog(
    t("family.title"),
    lists,
    h("p", { class: "note" }, t(transport.otherDevices ? "family.note" : "one_device.family_note")),
    h(
      "div",
      { class: "pairs small" },
      button("download", t("family.file.save"), save),
      fileButton(t("family.file.load"), ".json,application/json", load),
    ),
  );
}

function save() {
  h("a", {
    href: URL.createObjectURL(familyFile()),
    download: "narrow-escape-family.json",
  }).click();
}

/**
 * @param {import("./members.js").Member} member
 * @param {() => void} draw
 */
function memberRow({ profile, played, won }, draw) {
  const name = nameOf(profile);
  const results = profile.age
    ? t("family.age_and_results", { age: phrase(`ages.${profile.age}.tag`), played, won })
    : t("family.results", { played, won });
  const remove = () => {
    const forgotten = forget(profile.person);
    draw();
    if (!forgotten) return;
    undoNotice(t("family.forgotten", { name }), () => {
      bringBack(forgotten);
      draw();
    });
  };
  return h(
    "li",
    {},
    avatar(profile.character ?? ""),
    h("span", {}, h("bdi", {}, name), " ", h("small", {}, results)),
    roundButton("trash", t("family.forget", { name }), remove, { "data-key": profile.person }),
  );
}

/** @param {() => void} draw */
function binList(draw) {
  const buttons = bin().map((one) => {
    const name = nameOf(one.member);
    const restore = () => {
      bringBack(one);
      draw();
    };
    return button("undo", t("family.bin.bring_back", { name }), restore, {
      "data-key": one.person,
    });
  });
  const empty = () => {
    const undo = emptyBin();
    draw();
    undoNotice(t("family.bin.emptied"), () => {
      undo();
      draw();
    });
  };
  return h("div", { class: "row small" }, buttons, button("trash", t("family.bin.empty"), empty));
}
