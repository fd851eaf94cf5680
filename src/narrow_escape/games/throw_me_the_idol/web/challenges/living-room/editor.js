/** The lobby's editor for living-room cards that the players write. */

import { fill, h, picture } from "../../../../../web/toolkit/dom.js";
import { recall, remember } from "../../../../../web/toolkit/storage.js";
import { button, noticeError, roundButton } from "../../../../../web/toolkit/ui.js";
import { textIn } from "../../../../../web/toolkit/words.js";
import { t } from "../../words.js";
import { PROPS } from "../scenery/props.js";
import { loadSheets } from "../sheets.js";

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
    const answer = await save({ own_cards: next });
    problem.textContent = answer.ok
      ? ""
      : (textIn(answer, "reason") ?? t("challenges.editor.not_saved"));
    if (!answer.ok) return;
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
        roundButton("pencil", t("challenges.editor.change", { title: card.title }), () =>
          write(card),
        ),
        roundButton("trash", t("challenges.editor.remove", { title: card.title }), () =>
          keep(cards.filter((each) => each !== card)),
        ),
      ),
    );
    const old = earlier().map((card) =>
      h(
        "li",
        {},
        h("span", {}, card.title),
        button("plus", t("challenges.editor.reuse"), () => keep([...cards, card]), {
          "aria-label": t("challenges.editor.reuse_label", { title: card.title }),
        }),
      ),
    );
    fill(
      root,
      h("p", {}, t("challenges.editor.about")),
      h("ul", { class: "dare-own" }, rows, room && old),
      problem,
      room
        ? button("plus", t("challenges.editor.write"), () => write(null), { class: "primary" })
        : h("p", { class: "note" }, t("challenges.editor.full", { most: MOST.cards })),
    );
    root.focus({ preventScroll: true });
  }

  /** @param {OwnCard | null} old */
  function write(old) {
    const done = (/** @type {OwnCard} */ card) => {
      if (!card.title || !card.rules) problem.textContent = t("challenges.editor.incomplete");
      else if (card.props.length > MOST.props)
        problem.textContent = t("challenges.editor.too_many_props", { most: MOST.props });
      else keep(old ? cards.map((each) => (each === old ? card : each)) : [...cards, card]);
    };
    const form = cardForm(old ?? BLANK, done);
    const actions = h(
      "div",
      { class: "row" },
      h("button", { class: "button primary" }, t("challenges.editor.save")),
      button(null, t("challenges.editor.cancel"), () => {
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
    ["ladder", "block", "duel"].map((value) =>
      h("option", { value, selected: value === card.shape }, t(`challenges.shapes.${value}`)),
    ),
  );
  const boxes = Object.keys(PROPS).map((value) =>
    h("input", { type: "checkbox", value, checked: card.props.includes(value) }),
  );
  const props = boxes.map((box) =>
    h(
      "label",
      {},
      box,
      picture("-52 -52 104 104", PROPS[box.value]),
      t(`challenges.props.${box.value}.name`),
    ),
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
    h("label", {}, t("challenges.editor.title"), title),
    h("label", {}, t("challenges.editor.rules"), rules),
    h("fieldset", {}, h("legend", {}, t("challenges.editor.props")), props),
    h("label", {}, t("challenges.editor.shape"), shape),
    h("label", {}, t("challenges.editor.seconds"), seconds),
  );
}
