/** Our family: the album of those whom this device remembers, forgetting them, and the family's file. */

import { transport } from "../../net/transport.js";
import { h } from "../../toolkit/dom.js";
import { claimTap } from "../../toolkit/double-tap.js";
import { redraw } from "../../toolkit/redraw.js";
import { t } from "../../toolkit/words.js";
import { character } from "../../ui/characters.js";
import { button, fileButton, holdButton, roundButton } from "../../ui/controls.js";
import { notice, noticeError, openDialog, undoNotice } from "../../ui/dialog.js";
import { figure } from "../../ui/figures.js";
import { nameOf } from "../../ui/players.js";
import { albumOf } from "./albums.js";
import { familyFile, loadFamilyFile } from "./file.js";
import { bin, bringBack, emptyBin, family, forget } from "./members.js";
import { openPage, resultsOf } from "./person.js";
import { findPlace, loadSheets } from "./places.js";

const ON_A_COVER = 3;

/**
 * @param {import("../../net/protocol.js").GameInfo[]} games
 * @param {Promise<unknown>} counted Settles once the latest results have been counted.
 */
export async function openFamily(games, counted) {
  const sheets = await loadSheets(games);
  const lists = h("div", { class: "stack" });
  const draw = () => {
    const rows = family().map((member) => cover(member, sheets, draw));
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
  const dialog = openDialog(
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
  dialog.panel.classList.add("album");
}

function save() {
  h("a", {
    href: URL.createObjectURL(familyFile()),
    download: "narrow-escape-family.json",
  }).click();
}

/**
 * The cover of someone's page, with their latest stickers.
 * @param {import("./members.js").Member} member
 * @param {import("./places.js").Sheet[]} sheets
 * @param {() => void} draw
 */
function cover(member, sheets, draw) {
  const { profile } = member;
  const name = nameOf(profile);
  const open = () => {
    const now = family().find((one) => one.profile.person === profile.person);
    if (now && claimTap()) openPage(now, sheets);
  };
  const latest = albumOf(profile.person)
    .stickers.flatMap((id) => findPlace(sheets, id) ?? [])
    .slice(-ON_A_COVER);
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
    { style: { "--colour": character(profile.character ?? "").colour } },
    h(
      "button",
      { type: "button", class: "album-cover", onclick: open, "data-key": `open/${profile.person}` },
      h(
        "span",
        { class: "album-cover-art" },
        figure(profile.character ?? ""),
        latest.map((place) => place.picture(0)),
      ),
      h(
        "span",
        { class: "album-label" },
        h("bdi", {}, name),
        " ",
        h("small", {}, resultsOf(member)),
      ),
    ),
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
  return h(
    "div",
    { class: "row small" },
    buttons,
    holdButton("trash", t("family.bin.empty"), empty),
  );
}
