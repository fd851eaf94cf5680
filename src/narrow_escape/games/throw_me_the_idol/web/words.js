/** The game's sentences, from `locales/en.json`. */

import { wordsOf } from "../../../web/toolkit/words.js";

export const { t, phrase, has } = wordsOf("throw-me-the-idol");
