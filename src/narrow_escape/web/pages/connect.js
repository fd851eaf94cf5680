/** Help for phones that cannot connect, and for inviting someone far away. */

import { address, get, post, qrAddress } from "../net/api.js";
import { fill, h } from "../toolkit/dom.js";
import { redraw } from "../toolkit/redraw.js";
import { face } from "../ui/characters.js";
import { button, choiceRow, link } from "../ui/controls.js";
import { noticeError } from "../ui/dialog.js";

/** @typedef {{ home_urls: string[], home_url: string, public_url: string | null, url: string, editable: boolean }} Addresses */
/** @typedef {(change: object) => Promise<void>} Change */
/** @typedef {import("../toolkit/dom.js").Child} Child */

/** @type {(title: string, ...text: Child[]) => HTMLElement} */
const step = (title, ...text) => h("li", {}, h("strong", {}, title), " ", text);
/** @param {string} text */
const code = (text) => h("code", {}, text);

/** @param {HTMLElement} root */
export async function mount(root) {
  document.title = "Getting connected · Narrow Escape";
  const near = h("section", { class: "panel stack" });
  const far = h("section", { class: "panel stack", id: "far-away" });
  /** @param {Addresses} addresses */
  const draw = (addresses) => {
    redraw(near, atHome(addresses, change));
    redraw(far, farAway(addresses, change));
  };
  /** @type {Change} */
  const change = (wish) => post("api/addresses", wish).then(draw, noticeError);
  draw(await get("api/addresses"));
  const head = h(
    "div",
    { class: "row spread" },
    h("h1", {}, "Getting connected"),
    link("home", "Home", address("./")),
  );
  fill(root, head, near, far);
  if (location.hash === "#far-away") far.scrollIntoView();
}

/** @type {(addresses: Addresses, change: Change) => Child[]} */
function atHome({ home_urls: all, home_url: chosen, url, editable }, change) {
  const choices = all.map((one) => ({
    label: one,
    on: one === chosen,
    pick: () => change({ home_url: one }),
  }));
  const note =
    "This computer has several addresses. If a phone can't open one, pick another: links and QR codes follow.";
  const tried = editable ? chosen : url;
  return [
    h("h2", { class: "row" }, face("penguin", "scared"), "Phones can't connect?"),
    h(
      "div",
      { class: "row" },
      h("img", { class: "qr", src: qrAddress(tried), alt: "QR code of the game's address" }),
      h("p", {}, "Test with this code, or type ", code(tried), " on the phone."),
    ),
    h(
      "ol",
      { class: "prose" },
      step(
        "Use the same Wi-Fi.",
        "The phone must be on the same network as the computer that runs the game, not on mobile data.",
      ),
      step(
        "Leave the guest network.",
        "Guest, hotel and school Wi-Fi keep devices apart. Use the main network, or put everyone on one phone's hotspot.",
      ),
      step(
        "Windows firewall.",
        "In Settings, mark your Wi-Fi as a private network. Then search for “Allow an app through Windows Firewall” and tick Private for Python.",
      ),
      step(
        "Mac firewall.",
        "In System Settings, open Network, Firewall, Options, and allow incoming connections for Python.",
      ),
      step(
        "Linux firewall.",
        "Open the port in the address above, for example with ",
        code(`sudo ufw allow ${portOf(chosen)}/tcp`),
        ".",
      ),
      step("Switch off any VPN,", "on both the computer and the phone."),
    ),
    editable && all.length > 1 && choiceRow("Address for links", choices, { note }),
  ];
}

/** @param {string | null} url */
function portOf(url) {
  return new URL(url ?? location.href).port || "80";
}

/** @type {(addresses: Addresses, change: Change) => Child[]} */
function farAway({ public_url: tunnel, home_url: home, editable }, change) {
  const title = h("h2", { class: "row" }, face("koala", "cheer"), "Invite someone far away");
  if (tunnel) {
    return [
      title,
      h(
        "p",
        { role: "status" },
        "Links and QR codes now use ",
        code(tunnel),
        ". Go back to your room, press “Copy link” and send it. Someone who has only the short code waits until you let them in.",
      ),
      editable && button("close", "Stop using this address", () => change({ public_url: null })),
    ];
  }
  const field = h("input", {
    type: "url",
    required: true,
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
    h(
      "p",
      {},
      "A tunnel gives this game a temporary address on the internet. Nothing needs restarting.",
    ),
    h(
      "ol",
      { class: "prose" },
      step(
        "Install a tunnel program",
        "on the computer that runs the game. Cloudflare's ",
        code("cloudflared"),
        " is free and needs no account.",
      ),
      step(
        "Run it in a terminal,",
        "and leave it open while you play: ",
        code(`cloudflared tunnel --url ${local}`),
      ),
      step("Copy the address", "that it prints, which starts with https, into the box below."),
    ),
    editable
      ? h(
          "form",
          { class: "stack", onsubmit },
          h(
            "label",
            { class: "field" },
            h("span", { class: "label" }, "The tunnel's address"),
            field,
          ),
          h("button", { class: "button primary" }, "Use this address"),
        )
      : h(
          "p",
          { class: "problem" },
          "The box appears only on the computer that runs the game. There, open ",
          code(`${local}/connect`),
          ".",
        ),
  ];
}
