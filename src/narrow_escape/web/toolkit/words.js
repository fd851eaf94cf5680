/** From keys to sentences. `docs/words.md` describes the catalogues; `core/words.py` is the twin. */

/** @typedef {{ key: string, args?: Args }} Phrase Its key begins with its catalogue's name. */
/** @typedef {{ name: string, character?: string | null }} Someone Shown by name, said by character. */
/** @typedef {string | number | Phrase | Someone} Arg */
/** @typedef {Record<string, Arg | Arg[]>} Args */
/**
 * What can be spoken: a phrase, text that no catalogue can hold, or several of them in a row.
 * @typedef {Phrase | { verbatim: string }} Sentence
 * @typedef {Sentence | Sentence[]} Line
 */
/** @typedef {{ [name: string]: string | Entries }} Entries */

export const ENGLISH = "en";
/** The window's event for when the words have become another language's. */
export const NEW_WORDS = "newwords";
const PLACEHOLDER = /\{\{(\w+)(?:, *(\w+)(?:\((.*?)\))?)?\}\}/g;

/** @type {(code: string, locale: string) => { code: string, locale: string, plurals: Intl.PluralRules, templates: Map<string, string> }} */
function lexicon(code, locale) {
  return { code, locale, plurals: new Intl.PluralRules(locale), templates: new Map() };
}

/** The catalogues' English is British, which puts no comma before a list's "and". */
const english = lexicon(ENGLISH, "en-GB");
let own = english;

/** The code of the page's language. */
export const language = () => own.code;

/**
 * Forgets all words, to make way for those of this language.
 * @param {string} code
 * @param {string} [locale] For its numbers and lists.
 */
export function setLanguage(code, locale = code) {
  english.templates.clear();
  own = code === ENGLISH ? english : lexicon(code, locale);
}

/**
 * @param {string} name "shell", or a game's name.
 * @param {Entries} entries In the page's language, with the lines that it lacks under `@en`.
 */
export function addWords(name, entries, prefix = `${name}:`, into = own) {
  for (const [key, entry] of Object.entries(entries)) {
    if (typeof entry === "string") into.templates.set(prefix + key, entry);
    else if (key === `@${ENGLISH}`) addWords(name, entry, prefix, english);
    else addWords(name, entry, `${prefix}${key}.`, into);
  }
}

/**
 * One catalogue's words: `t` gives text to show now, and `phrase` a line to speak or pass on.
 * @param {string} name
 */
export function wordsOf(name) {
  /** @type {(key: string, args?: Args) => Phrase} */
  const phrase = (key, args) => ({ key: `${name}:${key}`, args });
  return {
    phrase,
    /** @type {(key: string, args?: Args) => string} */
    t: (key, args) => render(phrase(key, args)),
    /** @type {(key: string) => boolean} */
    has: (key) => templateOf(phrase(key)) !== undefined,
  };
}

/** The shell's own words. */
export const { t, phrase } = wordsOf("shell");

/**
 * Text that people wrote themselves, or that an old record holds.
 * @param {string} text
 * @returns {Sentence}
 */
export const verbatim = (text) => ({ verbatim: text });

/**
 * @param {Line} line
 * @returns {string}
 */
export function render(line) {
  if (Array.isArray(line)) return line.map(render).filter(Boolean).join(" ");
  if ("verbatim" in line) return line.verbatim;
  const found = templateOf(line);
  if (found === undefined) {
    console.error(`No catalogue has ${line.key}`);
    return line.key;
  }
  return found.template.replace(PLACEHOLDER, (_, name, format, options) => {
    const value = line.args?.[name];
    if (value === undefined) console.error(`${line.key} needs ${name}`);
    return formatted(value ?? "", found.locale, format, options);
  });
}

/**
 * The language that a sentence comes out in, which is English where a translation lacks it.
 * @param {Sentence} sentence
 */
export function languageOf(sentence) {
  return ("key" in sentence && templateOf(sentence)?.code) || own.code;
}

/**
 * A number by itself, as on a stopwatch.
 * @param {number} value
 * @param {number} digits After the decimal sign.
 */
export function decimal(value, digits) {
  return numberFormat(own.locale, {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  }).format(value);
}

/**
 * A field of English from the host, as the phrase beside it where this page knows that.
 * @param {any} holder
 * @param {string} field
 */
export function lineIn(holder, field) {
  return known(holder[`${field}_phrase`], holder[field]);
}

/**
 * The same as text. A list comes back as a list, and what is not text as it is.
 * @param {any} holder
 * @param {string} field
 */
export function textIn(holder, field) {
  /** @type {(value: any, beside: any) => any} */
  const translate = (value, beside) => {
    if (Array.isArray(value)) return value.map((item, index) => translate(item, beside?.[index]));
    return typeof value === "string" ? render(known(beside, value)) : value;
  };
  return translate(holder[field], holder[`${field}_phrase`]);
}

/**
 * Writes the sentence that each `data-words` names. `<strong>` is the only markup that it may hold.
 * @param {Element} root
 * @param {string} name The catalogue's.
 */
export function fillWords(root, name) {
  for (const element of root.querySelectorAll("[data-words]")) {
    const parts = wordsOf(name)
      .t(element.getAttribute("data-words") ?? "")
      .split(/<\/?strong>/);
    const strong = (/** @type {string} */ textContent) =>
      Object.assign(document.createElement("strong"), { textContent });
    element.replaceChildren(...parts.map((part, index) => (index % 2 ? strong(part) : part)));
  }
}

/**
 * The text for the voice. The catalogues mark all that is ever spoken, so an unmarked key is a bug.
 * @param {Line} line
 */
export function renderSpoken(line) {
  for (const sentence of [line].flat()) {
    if ("key" in sentence && !/[:.]spoken\./.test(sentence.key)) {
      console.error(`${sentence.key} is spoken, but not marked so`);
    }
  }
  return render(line);
}

/** @type {(beside: Phrase | null | undefined, english: string) => Sentence} */
function known(beside, english) {
  return beside && templateOf(beside) !== undefined ? beside : verbatim(english ?? "");
}

/** @param {Phrase} phrase Its entry: the whole key, with any plural form, and the language. */
export function templateOf({ key, args: { count, context } = {} }) {
  for (const stem of context ? [`${key}_${context}`, key] : [key]) {
    for (const { code, locale, plurals, templates } of [own, english]) {
      for (const form of formsOf(count, plurals)) {
        const template = templates.get(stem + form);
        if (template !== undefined) return { key: stem + form, template, code, locale };
      }
    }
  }
}

/** @type {(count: unknown, plurals: Intl.PluralRules) => string[]} The endings to try, in order. */
function formsOf(count, plurals) {
  // A translation may have plurals for a line that is given no count.
  if (typeof count !== "number") return ["", "_other"];
  const form = plurals.select(count);
  // French and Spanish have a form for whole millions, which no line needs.
  const forms = form === "many" ? ["_many", "_other", ""] : [`_${form}`, ""];
  return count === 0 ? ["_zero", ...forms] : forms;
}

/** @type {Map<string, Intl.NumberFormat>} They are slow to make, and a stopwatch asks in each frame. */
const numberFormats = new Map();

/** @type {(locale: string, how: Intl.NumberFormatOptions) => Intl.NumberFormat} */
function numberFormat(locale, how) {
  const key = JSON.stringify([locale, how]);
  const format = numberFormats.get(key) ?? new Intl.NumberFormat(locale, how);
  numberFormats.set(key, format);
  return format;
}

/**
 * @param {Arg | Arg[]} value
 * @param {string} locale
 * @param {string} [format]
 * @param {string} [options] As in `type: disjunction; style: short`.
 * @returns {string}
 */
function formatted(value, locale, format, options = "") {
  const pairs = [...options.matchAll(/(\w+): *(\w+)/g)];
  const how = Object.fromEntries(pairs.map(([, name, setting]) => [name, setting]));
  if (Array.isArray(value)) {
    const items = value.map((item) => formatted(item, locale));
    return format === "list" ? new Intl.ListFormat(locale, how).format(items) : items.join(" ");
  }
  if (typeof value === "object") return "name" in value ? value.name : render(value);
  if (format === "number") return numberFormat(locale, how).format(Number(value));
  if (typeof value !== "number" || Number.isInteger(value)) return String(value);
  return numberFormat(locale, { useGrouping: false, maximumFractionDigits: 20 }).format(value);
}
