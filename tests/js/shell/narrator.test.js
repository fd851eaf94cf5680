import assert from "node:assert/strict";
import { test } from "node:test";
import { partsOf } from "../../../src/narrow_escape/web/audio/narrator/parts.js";
import {
  addWords,
  phrase,
  render,
  setLanguage,
  verbatim,
} from "../../../src/narrow_escape/web/toolkit/words.js";

setLanguage("fr");
addWords("shell", {
  characters: { fox: "Renard", owl: "Hibou" },
  spoken: {
    go: "{{names, list}}, allez !",
    hops_one: "Un saut",
    hops_other: "{{count}} sauts",
    card: "{{title}} !",
    unrecorded: "Vite, {{name}} !",
  },
  "@en": { "spoken.stop": "Stop!" },
});
const INDEXES = {
  en: { "shell:spoken.stop": [["stop"]] },
  fr: {
    "shell:characters.fox": [["renard"]],
    "shell:characters.owl": [["hibou"]],
    "shell:spoken.go": [[{ say: "names" }, 130, "allez"], ["partez"]],
    "shell:spoken.hops_one": [["un"]],
    "shell:spoken.hops_other": [[{ by: "count", clips: { 2: "deux" } }]],
    "shell:spoken.card": [[{ say: "title" }]],
  },
};
const [ADA, BO] = [
  { name: "Ada", character: "fox" },
  { name: "Bo", character: "owl" },
];

function said(sentences, times = 0) {
  return partsOf(sentences, INDEXES, () => times).map(
    ({ clip, text, code, pause }) => pause ?? (clip ? `${code}/${clip}` : { text }),
  );
}

test("players are shown by name, and said by character", () => {
  const line = phrase("spoken.go", { names: [ADA, BO] });
  assert.equal(render(line), "Ada et Bo, allez !");
  assert.deepEqual(said([line]), ["fr/renard", 80, "fr/hibou", 130, "fr/allez"]);
});

test("a line's takes take turns", () => {
  const line = phrase("spoken.go", { names: [ADA] });
  assert.deepEqual(said([line], 1), ["fr/partez"]);
  assert.deepEqual(said([line], 2), said([line], 0));
});

test("a number has its own clip, and one that has none is left out", () => {
  const lines = [1, 2, 99].map((count) => phrase("spoken.hops", { count }));
  assert.deepEqual(said(lines), ["fr/un", 280, "fr/deux"]);
});

test("a line that falls back to English is said by the English narrator", () => {
  assert.deepEqual(said([phrase("spoken.stop")]), ["en/stop"]);
});

test("only typed words, and lines with no clips, are left to the device", () => {
  assert.deepEqual(said([phrase("spoken.card", { title: "Hop" })]), [{ text: "Hop" }]);
  assert.deepEqual(said([verbatim("Sit down.")]), [{ text: "Sit down." }]);
  assert.deepEqual(said([phrase("spoken.unrecorded", { name: BO })]), [{ text: "Vite, Bo !" }]);
});
