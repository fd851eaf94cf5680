/** What the page says. Sentences are short, because they are spoken to people of four. */

import { wordsOf } from "../../../web/toolkit/words.js";
import { SPECIES } from "./art/dinosaurs.js";

export const { t, phrase, has } = wordsOf("dinosaur-escape");

/** A box's own token is called what its owner typed. @param {string} token */
export const named = (token) =>
  has(`tokens.${token}.label`) ? phrase(`tokens.${token}.label`) : token;

/** @param {string} token @param {string} habitat @param {boolean} rescued */
export function found(token, habitat, rescued) {
  if (rescued) return phrase(`dinosaurs.${token}.spoken.rescued`);
  if (SPECIES.includes(token))
    return phrase(`dinosaurs.${token}.spoken.spotted`, {
      to_habitat: phrase(`terrains.${habitat}.to`),
    });
  const key = `tokens.${token}.spoken.found`;
  return has(key) ? phrase(key) : phrase("ferns.spoken.own_token", { token });
}

/**
 * What to do next.
 * @param {import("./choices.js").Choices} choices
 * @param {import("../../../web/toolkit/types.js").Seat} name The one whose turn it is.
 */
export function advice({ view, legal, picked }, name) {
  const acting = legal.length > 0;
  const count = Number(view.die);
  switch (view.phase) {
    case "roll": {
      const roll = phrase(acting ? "turn.spoken.roll" : "turn.spoken.other_rolls", { name });
      return view.die === null ? [phrase("turn.spoken.goal"), roll] : roll;
    }
    case "move":
      if (!acting) return phrase("turn.spoken.other_moves", { name, count });
      return picked ? phrase("turn.spoken.land") : phrase("turn.spoken.pick", { count });
    case "flip":
      return acting ? phrase("turn.spoken.flip") : phrase("turn.spoken.other_flips", { name });
    case "regroup":
      return picked
        ? phrase(`dinosaurs.${picked}.spoken.run`)
        : phrase("turn.spoken.other_regroups", { name });
    default:
      return phrase(view.winners?.length ? "ending.spoken.all_safe" : "ending.spoken.lost");
  }
}
