/** Help for phones that cannot connect, and for inviting someone far away. */

import { address } from "../../net/files.js";
import { transport } from "../../net/transport.js";
import { fill, h } from "../../toolkit/dom.js";
import { redraw } from "../../toolkit/redraw.js";
import { phrase, t } from "../../toolkit/words.js";
import { face } from "../../ui/characters.js";
import { button, choiceRow, link } from "../../ui/controls.js";
import { noticeError } from "../../ui/dialog.js";
import { codeText, richText } from "../../ui/rich-text.js";

/** @typedef {import("../../net/protocol.js").Addresses} Addresses */
/** @typedef {(change: Partial<Addresses>) => Promise<void>} Change */
/** @typedef {import("../../toolkit/dom.js").Child} Child */

const ASK_AGAIN_MS = 3000;

/** @type {(...sentence: Parameters<typeof richText>) => HTMLElement} */
const step = (words, inserts) => h("li", {}, richText(words, inserts));

/** @param {HTMLElement} root */
export async function mount(root) {
  document.title = t("connect.tab_title");
  const near = h("section", { class: "panel stack" });
  const far = h("section", { class: "panel stack", id: "far-away" });
  let drawn = "";
  /** @param {Addresses} addresses */
  const draw = (addresses) => {
    if (JSON.stringify(addresses) === drawn) return;
    drawn = JSON.stringify(addresses);
    redraw(near, atHome(addresses, change));
    redraw(far, farAway(addresses, change));
  };
  /** @type {Change} */
  const change = (wish) => transport.changeAddresses(wish).then(draw, noticeError);
  draw(await transport.addresses());
  // The computer may move to a hotspot, as this page advises, and be out of reach while it does.
  setInterval(() => document.hidden || transport.addresses().then(draw, () => {}), ASK_AGAIN_MS);
  const head = h(
    "div",
    { class: "row spread" },
    h("h1", {}, t("connect.title")),
    link("home", t("buttons.home"), address("./")),
  );
  fill(root, head, near, far);
  if (location.hash === "#far-away") far.scrollIntoView();
}

/** @type {(addresses: Addresses, change: Change) => Child[]} */
function atHome({ home_urls: all, home_url: chosen, url, editable, reach }, change) {
  const title = h("h2", { class: "row" }, face("penguin", "scared"), t("connect.near.title"));
  if (reach !== "devices") {
    const why = richText(phrase(`connect.near.out_of_reach.${reach}`), {
      flag: codeText("--host"),
    });
    return [title, h("p", { class: "problem", role: "status" }, why)];
  }
  const choices = all.map((one) => ({
    label: one,
    on: one === chosen,
    pick: () => change({ home_url: one }),
  }));
  const note = t("connect.near.addresses_note");
  const tried = editable ? chosen : url;
  return [
    title,
    h(
      "div",
      { class: "row" },
      h("img", { class: "qr", src: transport.qrAddress(tried), alt: t("connect.near.qr") }),
      h("p", {}, richText(phrase("connect.near.test"), { address: codeText(tried) })),
    ),
    h(
      "ol",
      { class: "prose" },
      step(phrase("connect.near.same_wifi")),
      step(phrase("connect.near.guest_network")),
      step(phrase("connect.near.windows")),
      step(phrase("connect.near.mac")),
      step(phrase("connect.near.linux"), {
        command: codeText(`sudo ufw allow ${portOf(chosen)}/tcp`),
      }),
      step(phrase("connect.near.vpn")),
    ),
    editable &&
      all.length > 1 &&
      choiceRow(t("connect.near.addresses"), choices, { note, translate: "no" }),
  ];
}

/** @param {string | null} url */
function portOf(url) {
  return new URL(url ?? location.href).port || "80";
}

/** @type {(addresses: Addresses, change: Change) => Child[]} */
function farAway({ public_url: tunnel, home_url: home, editable }, change) {
  const title = h("h2", { class: "row" }, face("koala", "cheer"), t("connect.far.title"));
  if (tunnel) {
    return [
      title,
      h(
        "p",
        { role: "status" },
        richText(phrase("connect.far.in_use"), { address: codeText(tunnel) }),
      ),
      editable && button("close", t("connect.far.stop"), () => change({ public_url: null })),
    ];
  }
  const field = h("input", {
    type: "url",
    required: true,
    translate: "no",
    placeholder: "https://….trycloudflare.com",
  });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    change({ public_url: field.value.trim() });
  };
  const local = `http://localhost:${portOf(home)}`;
  return [
    title,
    h("p", {}, t("connect.far.text")),
    h(
      "ol",
      { class: "prose" },
      step(phrase("connect.far.install"), { program: codeText("cloudflared") }),
      step(phrase("connect.far.run"), { command: codeText(`cloudflared tunnel --url ${local}`) }),
      step(phrase("connect.far.copy")),
    ),
    editable
      ? h(
          "form",
          { class: "stack", onsubmit },
          h(
            "label",
            { class: "field" },
            h("span", { class: "label" }, t("connect.far.address")),
            field,
          ),
          h("button", { class: "button primary" }, t("connect.far.use")),
        )
      : h(
          "p",
          { class: "problem" },
          richText(phrase("connect.far.not_here"), { address: codeText(`${local}/connect`) }),
        ),
  ];
}
