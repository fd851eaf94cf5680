/** Puts a line together from a language's index, which `narration/script.py` writes. */

import { languageOf, phrase, render, templateOf } from "../../toolkit/words.js";

/** @import { Arg, Args, Sentence } from "../../toolkit/words.js" */
/**
 * A clip's id, a pause in milliseconds, an argument to say, or a clip for each value of one.
 * @typedef {string | number | { say: string } | { by: string, clips: Record<string, string> }} Piece
 * @typedef {Record<string, Piece[][]>} Index The takes of each line, by its key.
 * @typedef {{ clip: string, code: string } | { text: string, code: string } | { pause: number }} Part
 */

const BETWEEN_SENTENCES = { pause: 280 };
const BETWEEN_NAMES = { pause: 80 };

/**
 * What no clip holds is left as text, for the device's own voice.
 * @param {Sentence[]} sentences
 * @param {Record<string, Index>} indexes By language.
 * @param {(key: string) => number} times How often a line was said, so that its takes take turns.
 */
export function partsOf(sentences, indexes, times) {
  /** @type {(sentence: Sentence) => Part[]} */
  function sentenceParts(sentence) {
    const code = languageOf(sentence);
    const key = ("key" in sentence && templateOf(sentence)?.key) || "";
    const takes = indexes[code]?.[key];
    if (!takes || !("key" in sentence)) return [{ text: render(sentence), code }];
    const take = takes[times(key) % takes.length];
    return take.flatMap((piece) => pieceParts(piece, sentence.args ?? {}, code));
  }

  /** @type {(piece: Piece, args: Args, code: string) => Part[]} */
  function pieceParts(piece, args, code) {
    if (typeof piece === "number") return [{ pause: piece }];
    if (typeof piece === "string") return [{ clip: piece, code }];
    const values = [args["say" in piece ? piece.say : piece.by] ?? []].flat().map(spokenAs);
    if ("say" in piece) return joined(values.map(sentenceParts), BETWEEN_NAMES);
    const clips = values.map((value) => piece.clips["key" in value ? value.key : value.verbatim]);
    return clips.filter(Boolean).map((clip) => ({ clip, code }));
  }

  return joined(sentences.map(sentenceParts), BETWEEN_SENTENCES);
}

/** @type {(value: Arg) => Sentence} A player is called by their character. */
function spokenAs(value) {
  if (typeof value !== "object") return { verbatim: String(value) };
  if (!("name" in value)) return value;
  return value.character ? phrase(`characters.${value.character}`) : { verbatim: value.name };
}

/** @type {(runs: Part[][], pause: Part) => Part[]} */
function joined(runs, pause) {
  return runs.flatMap((run) => (run.length ? [pause, ...run] : [])).slice(1);
}
