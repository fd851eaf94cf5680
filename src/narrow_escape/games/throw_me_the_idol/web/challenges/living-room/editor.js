/** The lobby's editor for living-room cards that the players write. */

import { fill, h, picture } from "../../../../../web/toolkit/dom.js";
import { recall, remember } from "../../../../../web/toolkit/storage.js";
import { button, noticeError, roundButton } from "../../../../../web/toolkit/ui.js";
import { SHAPES } from "../seats.js";
import { loadSheets } from "../sheets.js";
import { PROPS } from "./props.js";

/** @typedef {{ title: string, rules: string, props: string[], shape: string, seconds: number }} OwnCard */

/** The limits of `OwnCard` and `own_cards` in `challenges/options.py`. */
const MOST = { cards: 12, title: 40, rules: 300, props: 4, seconds: 600 };
const KEPT = "own-challenge-cards";
/** @type {OwnCard} */
const BLANK = { title: "", rules: "", props: [], shape: "ladder", seconds: 0 };

/**
 * @param {HTMLElement} root
 * @param {{ own_cards?: OwnCard[] }} options
 * @param {(options: object) => Promise<{ ok: boolean, reason?: string }>} save
 */
export function edit(root, options, save) {
  let cards = options.own_cards ?? [];
  const problem = h("p", { class: "dare-warning", role: "alert" });

  /** @param {OwnCard[]} next */
  async function keep(next) {
    const { ok, reason } = await save({ own_cards: next });
    problem.textContent = ok ? "" : (reason ?? "That could not be saved.");
    if (!ok) return;
    // Cards of earlier evenings stay on this device unless they were changed or removed here.
    const touched = new Set([...cards, ...next].map((card) => card.title));
    remember(KEPT, [...next, ...earlier().filter((card) => !touched.has(card.title))]);
    cards = next;
    list();
  }

  /** @returns {OwnCard[]} */
  function earlier() {
    /** @type {OwnCard[]} */
    const kept = recall(KEPT, []);
    return kept.filter((card) => !cards.some(({ title }) => title === card.title));
  }

  function list() {
    const room = cards.length < MOST.cards;
    const rows = cards.map((card) =>
      h(
        "li",
        {},
        h("b", {}, card.title),
        roundButton("pencil", `Change ${card.title}`, () => write(card)),
        roundButton("trash", `Remove ${card.title}`, () =>
          keep(cards.filter((each) => each !== card)),
        ),
      ),
    );
    const old = earlier().map((card) =>
      h(
        "li",
        {},
        h("span", {}, card.title),
        button("plus", "Shuffle in", () => keep([...cards, card]), {
          "aria-label": `Shuffle in ${card.title}`,
        }),
      ),
    );
    fill(
      root,
      h("p", {}, "Write challenges for your living room. They are shuffled in with the others."),
      h("ul", { class: "dare-own" }, rows, room && old),
      problem,
      room
        ? button("plus", "Write a card", () => write(null), { class: "primary" })
        : h("p", { class: "note" }, `The deck takes ${MOST.cards} cards of your own.`),
    );
    root.focus({ preventScroll: true });
  }

  /** @param {OwnCard | null} old */
  function write(old) {
    const done = (/** @type {OwnCard} */ card) => {
      if (!card.title || !card.rules) problem.textContent = "A card needs a title and rules.";
      else if (card.props.length > MOST.props)
        problem.textContent = `Choose at most ${MOST.props} props.`;
      else keep(old ? cards.map((each) => (each === old ? card : each)) : [...cards, card]);
    };
    const form = cardForm(old ?? BLANK, done);
    const actions = h(
      "div",
      { class: "row" },
      h("button", { class: "button primary" }, "Shuffle it in"),
      button(null, "Cancel", () => {
        problem.textContent = "";
        list();
      }),
    );
    form.append(problem, actions);
    fill(root, form);
    form.querySelector("input")?.focus();
  }

  loadSheets().then(list, noticeError);
}

/**
 * @param {OwnCard} card
 * @param {(card: OwnCard) => void} done
 */
function cardForm(card, done) {
  const title = h("input", { required: true, maxlength: MOST.title, value: card.title });
  const rules = h("textarea", { required: true, maxlength: MOST.rules, rows: 4 }, card.rules);
  const seconds = h("input", { type: "number", min: 0, max: MOST.seconds, value: card.seconds });
  const shape = h(
    "select",
    {},
    Object.entries(SHAPES).map(([value, label]) =>
      h("option", { value, selected: value === card.shape }, label),
    ),
  );
  const boxes = Object.keys(PROPS).map((value) =>
    h("input", { type: "checkbox", value, checked: card.props.includes(value) }),
  );
  const props = boxes.map((box) =>
    h("label", {}, box, picture("-52 -52 104 104", PROPS[box.value].art), PROPS[box.value].name),
  );
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    done({
      title: title.value.trim(),
      rules: rules.value.trim(),
      props: boxes.filter((box) => box.checked).map((box) => box.value),
      shape: shape.value,
      seconds: Number(seconds.value),
    });
  };
  return h(
    "form",
    { class: "dare-form stack", onsubmit },
    h("label", {}, "Title", title),
    h("label", {}, "Rules, to be read aloud", rules),
    h("fieldset", {}, h("legend", {}, "Props"), props),
    h("label", {}, "Who tries", shape),
    h("label", {}, "Seconds for a try (0 for no timer)", seconds),
  );
}
