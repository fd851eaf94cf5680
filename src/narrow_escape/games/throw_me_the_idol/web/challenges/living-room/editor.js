/** The lobby's editor for living-room cards that the players write. */

import { fill, h, picture } from "../../../../../web/toolkit/dom.js";
import { isComposing } from "../../../../../web/toolkit/keys.js";
import { recall, remember } from "../../../../../web/toolkit/storage.js";
import { button, noticeError, roundButton, undoNotice } from "../../../../../web/toolkit/ui.js";
import { textIn } from "../../../../../web/toolkit/words.js";
import { t } from "../../words.js";
import { PROPS } from "../scenery/props.js";
import { loadSheets } from "../sheets.js";
import {
  BLANK,
  forgetCard,
  isCard,
  isSame,
  keepCard,
  keptCards,
  MOST,
  SHAPES,
} from "./own-cards.js";

/** @import { OwnCard } from "./own-cards.js" */
/** @typedef {{ card: OwnCard, replaces: OwnCard | null }} Draft */

const DRAFT = "own-challenge-draft";

/**
 * The deck's own cards, and the editor that was opened last: an undo can outlast its dialog.
 * @type {{ cards: OwnCard[], list: () => void, write: (draft: Draft) => void }}
 */
let open;

/**
 * @param {HTMLElement} root
 * @param {{ own_cards?: OwnCard[] }} options
 * @param {(options: object) => Promise<{ ok: boolean, reason?: string }>} save
 */
export function edit(root, options, save) {
  const problem = h("p", { class: "dare-warning", role: "alert" });
  const inDeck = (/** @type {OwnCard} */ card) => open.cards.some((each) => isSame(each, card));
  const without = (/** @type {OwnCard} */ card) => open.cards.filter((each) => !isSame(each, card));

  /** @param {OwnCard[]} cards */
  async function setDeck(cards) {
    if (cards.length > MOST.cards) {
      problem.textContent = t("challenges.editor.full", { most: MOST.cards });
      return false;
    }
    const answer = await save({ own_cards: cards });
    problem.textContent = answer.ok
      ? ""
      : (textIn(answer, "reason") ?? t("challenges.editor.not_saved"));
    if (answer.ok) open.cards = cards;
    return answer.ok;
  }

  /** @param {OwnCard} card */
  async function shuffleIn(card) {
    keepCard(card);
    await setDeck([...without(card), card]);
    if (!savedDraft()) open.list();
  }

  /** @param {OwnCard} card */
  async function remove(card) {
    if (!(await setDeck(without(card)))) return;
    forgetCard(card);
    list();
    undoNotice(t("challenges.editor.removed", { title: card.title }), () => shuffleIn(card));
  }

  /** @param {Draft} draft */
  async function finish({ card, replaces }) {
    const cards =
      replaces && inDeck(replaces)
        ? open.cards.map((each) => (isSame(each, replaces) ? card : each))
        : [...without(card), card];
    if (!(await setDeck(cards))) return;
    if (replaces) forgetCard(replaces);
    keepCard(card);
    remember(DRAFT, null);
    list();
  }

  function cancel() {
    const draft = savedDraft();
    remember(DRAFT, null);
    problem.textContent = "";
    list();
    if (!draft) return;
    undoNotice(t("challenges.editor.discarded"), () => {
      remember(DRAFT, draft);
      open.write(draft);
    });
  }

  function list() {
    const hasRoom = open.cards.length < MOST.cards;
    const rows = open.cards.map((card) =>
      row(
        card,
        roundButton("pencil", t("challenges.editor.change", { title: card.title }), () =>
          write({ card, replaces: card }),
        ),
        roundButton("trash", t("challenges.editor.remove", { title: card.title }), () =>
          remove(card),
        ),
      ),
    );
    const earlier = keptCards()
      .filter((card) => !inDeck(card))
      .map((card) =>
        row(
          card,
          button("plus", t("challenges.editor.reuse"), () => shuffleIn(card), {
            "aria-label": t("challenges.editor.reuse_label", { title: card.title }),
            disabled: !hasRoom,
          }),
        ),
      );
    const begin = () => write({ card: BLANK, replaces: null });
    fill(
      root,
      h("p", {}, t("challenges.editor.about")),
      hasRoom
        ? button("plus", t("challenges.editor.write"), begin, { class: "primary" })
        : h("p", { class: "note" }, t("challenges.editor.full", { most: MOST.cards })),
      problem,
      h("ul", { class: "dare-own" }, rows, earlier),
    );
    root.focus({ preventScroll: true });
  }

  /** @param {Draft} draft */
  function write({ card: begun, replaces }) {
    const changed = (/** @type {OwnCard} */ card) =>
      remember(DRAFT, isSame(card, replaces ?? BLANK) ? null : { card, replaces });
    const done = (/** @type {OwnCard} */ card) => {
      if (!card.title || !card.rules) problem.textContent = t("challenges.editor.incomplete");
      else if (card.props.length > MOST.props)
        problem.textContent = t("challenges.editor.too_many_props", { most: MOST.props });
      else finish({ card, replaces });
    };
    const form = cardForm(begun, changed, done);
    const actions = h(
      "div",
      { class: "row" },
      h("button", { class: "button primary" }, t("challenges.editor.save")),
      button(null, t("challenges.editor.cancel"), cancel),
    );
    form.append(problem, actions);
    fill(root, form);
    form.querySelector("input")?.focus();
  }

  const cards = (options.own_cards ?? []).map((card) => ({ ...BLANK, ...card }));
  open = { cards, list, write };
  loadSheets().then(() => {
    const draft = savedDraft();
    return draft ? write(draft) : list();
  }, noticeError);
}

function savedDraft() {
  /** @type {Draft | null} */
  const draft = recall(DRAFT, /** @type {Draft | null} */ (null));
  return isCard(draft?.card) ? draft : null;
}

/** @type {(card: OwnCard, ...buttons: HTMLElement[]) => HTMLElement} */
function row(card, ...buttons) {
  return h("li", {}, h("span", {}, h("b", {}, card.title), h("small", {}, card.rules)), buttons);
}

/**
 * @param {OwnCard} card
 * @param {(card: OwnCard) => void} changed
 * @param {(card: OwnCard) => void} done
 */
function cardForm(card, changed, done) {
  const title = h("input", { required: true, maxlength: MOST.title, value: card.title });
  const rules = h("textarea", { required: true, maxlength: MOST.rules, rows: 4 }, card.rules);
  const seconds = h("input", { type: "number", min: 0, max: MOST.seconds, value: card.seconds });
  const shape = h(
    "select",
    {},
    SHAPES.map((value) =>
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
  const written = () => ({
    title: title.value.trim(),
    rules: rules.value.trim(),
    props: boxes.filter((box) => box.checked).map((box) => box.value),
    shape: shape.value,
    seconds: Number(seconds.value),
  });
  const oninput = () => changed(written());
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    done(written());
  };
  // The Enter that picks an input method's word must not send the form.
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key === "Enter" && event.target !== rules && isComposing(event))
      event.preventDefault();
  };
  return h(
    "form",
    { class: "dare-form stack", oninput, onsubmit, onkeydown },
    h("label", {}, t("challenges.editor.title"), title),
    h("label", {}, t("challenges.editor.rules"), rules),
    h("fieldset", {}, h("legend", {}, t("challenges.editor.props")), props),
    h("label", {}, t("challenges.editor.shape"), shape),
    h("label", {}, t("challenges.editor.seconds"), seconds),
  );
}
