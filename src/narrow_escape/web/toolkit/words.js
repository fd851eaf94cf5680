/** From keys to sentences. `docs/words.md` describes the catalogues; `core/words.py` is the twin. */

/** @typedef {{ key: string, args?: Args }} Phrase Its key begins with its catalogue's name. */
/** @typedef {string | number | Phrase} Arg */
/** @typedef {Record<string, Arg | Arg[]>} Args */
/**
 * What can be spoken: a phrase, text that no catalogue can hold, or several of them in a row.
 * @typedef {Phrase | { verbatim: string }} Sentence
 * @typedef {Sentence | Sentence[]} Line
 */
/** @typedef {{ [name: string]: string | Entries }} Entries */

/** The catalogues' English is British, which puts no comma before a list's "and". */
const LOCALE = "en-GB";
const PLACEHOLDER = /\{\{(\w+)(?:, *(\w+)(?:\((.*?)\))?)?\}\}/g;
const plurals = new Intl.PluralRules(LOCALE);
/** @type {Map<string, string>} */
const templates = new Map();

/**
 * @param {string} name "shell", or a game's name.
 * @param {Entries} entries
 */
export function addWords(name, entries, prefix = `${name}:`) {
  for (const [key, entry] of Object.entries(entries)) {
    if (typeof entry === "string") templates.set(prefix + key, entry);
    else addWords(name, entry, `${prefix}${key}.`);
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
  const template = templateOf(line);
  if (template === undefined) {
    console.error(`No catalogue has ${line.key}`);
    return line.key;
  }
  return template.replace(PLACEHOLDER, (_, name, format, options) => {
    const value = line.args?.[name];
    if (value === undefined) console.error(`${line.key} needs ${name}`);
    return formatted(value ?? "", format, options);
  });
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

/** @param {Phrase} phrase */
function templateOf({ key, args: { count, context } = {} }) {
  const forms = typeof count === "number" ? [`_${plurals.select(count)}`, ""] : [""];
  if (count === 0) forms.unshift("_zero");
  const stems = context ? [`${key}_${context}`, key] : [key];
  return stems
    .flatMap((stem) => forms.map((form) => templates.get(stem + form)))
    .find((template) => template !== undefined);
}

/**
 * @param {Arg | Arg[]} value
 * @param {string} [format]
 * @param {string} [options] As in `type: disjunction; style: short`.
 * @returns {string}
 */
function formatted(value, format, options = "") {
  const pairs = [...options.matchAll(/(\w+): *(\w+)/g)];
  const how = Object.fromEntries(pairs.map(([, name, setting]) => [name, setting]));
  if (Array.isArray(value)) {
    const items = value.map((item) => formatted(item));
    return format === "list" ? new Intl.ListFormat(LOCALE, how).format(items) : items.join(" ");
  }
  if (typeof value === "object") return render(value);
  return format === "number" ? Number(value).toLocaleString(LOCALE, how) : String(value);
}
