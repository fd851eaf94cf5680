/** A box as a components file. Only the host reads one. */

import { isObject } from "../../toolkit/collections.js";

const WIDTH = 100;

/** JSON's text is TOML's too, but for the delete character. @param {unknown} value */
const literal = (value) => JSON.stringify(value).replaceAll("\x7f", "\\u007f");

/** @param {string} key */
const keyOf = (key) => (/^[\w-]+$/.test(key) ? key : literal(key));

/** @type {(value: any) => string} */
function inline(value) {
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  if (!isObject(value)) return literal(value);
  const pairs = entriesOf(value).map(([key, item]) => `${keyOf(key)} = ${inline(item)}`);
  return `{ ${pairs.join(", ")} }`;
}

/** TOML has no null: a key that is left out takes its default. @param {object} table */
const entriesOf = (table) => Object.entries(table).filter(([, value]) => value !== null);

/** @param {[string, any]} entry A long list has one item to a line. */
function line([key, value]) {
  const short = `${keyOf(key)} = ${inline(value)}\n`;
  if (short.length <= WIDTH || !Array.isArray(value)) return short;
  return `${keyOf(key)} = [\n${value.map((item) => `  ${inline(item)},\n`).join("")}]\n`;
}

/** @param {object} components */
export function toToml(components) {
  const entries = entriesOf(components);
  const tables = entries
    .filter(([, value]) => isObject(value))
    .map(([key, table]) => `\n[${keyOf(key)}]\n${entriesOf(table).map(line).join("")}`);
  return [...entries.filter(([, value]) => !isObject(value)).map(line), ...tables].join("");
}
