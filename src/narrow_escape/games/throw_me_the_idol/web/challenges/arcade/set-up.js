/** Before a card of the arcade: who plays, against whom, and how gently. */

import { h } from "../../../../../web/toolkit/dom.js";
import { avatar, nameOf, people, someoneNew, starsOf } from "../../../../../web/toolkit/family.js";
import { redraw } from "../../../../../web/toolkit/redraw.js";
import { quickStart } from "../../../../../web/toolkit/shell.js";
import { starRow } from "../../../../../web/toolkit/stars.js";
import { recall, remember } from "../../../../../web/toolkit/storage.js";
import { button, choiceRow, noticeError, openDialog } from "../../../../../web/toolkit/ui.js";
import { phrase, t } from "../../words.js";

/** @import { Person } from "../../../../../web/toolkit/family.js" */
/** @typedef {{ opponent: string | null, gentle: boolean, player?: string, friend?: string }} Wish */

export const GAME = "throw-me-the-idol";
const KEPT = "arcade";
const OPPONENTS = ["easy", "normal", "expert", null];

/**
 * Whether their own helps make their tries gentle; `undefined` if they have no say in it.
 * @param {Person} one
 */
function ownGentle({ helps, age }) {
  const chosen = helps?.[GAME]?.gentle;
  if (chosen !== undefined) return Boolean(chosen);
  return age === "little" || age === "kid" ? true : undefined;
}

/** @param {(typeof import("./listing.js").CARDS)[number]} card */
export function openSetUp(card) {
  /** @type {Wish} */
  const wish = recall(KEPT, { opponent: "easy", gentle: false });
  const known = people();
  const stranger = someoneNew([]);
  const players = [...known, stranger];
  const otherStranger = someoneNew([stranger]);
  const player = () => players.find(({ person }) => person === wish.player) ?? players[0];
  const friends = () => [...known.filter((one) => one !== player()), otherStranger];
  const friend = () => friends().find(({ person }) => person === wish.friend) ?? friends()[0];
  let gentle = ownGentle(player()) ?? wish.gentle;
  const rows = h("div", { class: "stack" });

  /** @type {(label: string, choices: Person[], chosen: Person, choose: (one: Person) => void) => HTMLElement} */
  const whoRow = (label, choices, chosen, choose) =>
    h(
      "div",
      { class: "dare-who" },
      choiceRow(
        label,
        choices.map((one) => ({
          label: known.includes(one) ? nameOf(one) : t("challenges.arcade.someone_new"),
          picture: h("span", {}, avatar(one.character ?? ""), starRow(starsOf(one, GAME)(card.id))),
          on: one === chosen,
          pick: () => choose(one),
        })),
      ),
    );

  /** @param {Partial<Wish>} change */
  const pick = (change) => {
    remember(KEPT, Object.assign(wish, change));
    if ("player" in change) gentle = ownGentle(player()) ?? false;
    gentle = change.gentle ?? gentle;
    const opponents = OPPONENTS.map((opponent) => ({
      label: t(`challenges.arcade.opponents.${opponent ?? "friend"}`),
      on: wish.opponent === opponent,
      pick: () => pick({ opponent }),
    }));
    const levels = [false, true].map((level) => ({
      label: level ? t("challenges.gentle.on") : t("challenges.gentle.off"),
      on: gentle === level,
      pick: () => pick({ gentle: level }),
    }));
    redraw(
      rows,
      whoRow(t("challenges.arcade.who"), players, player(), ({ person }) =>
        pick({ player: person }),
      ),
      choiceRow(t("challenges.arcade.against"), opponents),
      !wish.opponent &&
        whoRow(t("challenges.arcade.friend"), friends(), friend(), ({ person }) =>
          pick({ friend: person }),
        ),
      choiceRow(t("challenges.arcade.tries"), levels),
    );
  };

  const play = () => {
    const rival = wish.opponent ? null : friend();
    return quickStart({
      game: GAME,
      players: 2,
      options: { arcade: card.id, gentle: [gentle, Boolean(rival && ownGentle(rival))] },
      bots: [null, wish.opponent],
      people: rival ? [player(), rival] : [player()],
    }).catch(noticeError);
  };
  pick({});
  openDialog(
    t(`cards.${card.id}.spoken.title`),
    h(
      "p",
      {},
      t("challenges.arcade.about", {
        blurb: phrase(`cards.${card.id}.spoken.blurb`),
        shape: phrase(`challenges.shapes.${card.shape}`, { context: "arcade" }),
      }),
    ),
    card.perTeam > 1 && h("p", { class: "note" }, t("challenges.arcade.both_parts")),
    rows,
    button("play", t("challenges.arcade.play"), play, { class: "primary dare-start" }),
  );
}
