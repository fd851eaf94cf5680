import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { familyFile, loadFamilyFile } from "../../../src/narrow_escape/web/screens/family/file.js";
import { Draft } from "../../../src/narrow_escape/web/screens/workshop/draft.js";
import {
  addBox,
  addLoadedBox,
  familyBoxes,
  keptBoxes,
} from "../../../src/narrow_escape/web/screens/workshop/family-boxes.js";
import { reset } from "../shell/browser.js";

const BOX = { game: "pig", name: "Ours", components: { die: [1] } };
const open = (id = "0123456789abcdef") => new Draft(id, BOX);
const add = (face) => (box) => box.die.push(face);
const keptDie = () => familyBoxes("pig")[0].components.die;
const names = () => familyBoxes("pig").map(({ name }) => name);

beforeEach(reset);

test("a box is the family's from its first change, and what it started from is untouched", () => {
  const draft = open();
  assert.equal(
    draft.change(() => {}),
    false,
  );
  assert.deepEqual(familyBoxes("pig"), []);
  draft.change(add(2));
  assert.deepEqual([keptDie(), BOX.components.die], [[1, 2], [1]]);
});

test("undo and redo outlast the page, and a new change ends what could be redone", () => {
  open().change(add(2));
  open().change(add(3));
  open().undo();
  open().undo();
  open().undo();
  assert.deepEqual(keptDie(), [1]);
  open().redo();
  assert.deepEqual(keptDie(), [1, 2]);
  open().change(add(4));
  open().redo();
  assert.deepEqual(keptDie(), [1, 2, 4]);
});

test("the last hundred steps can be undone", () => {
  const draft = open();
  for (let face = 2; face <= 103; face += 1) draft.change(add(face));
  while (draft.steps.past.length) draft.undo();
  assert.deepEqual(keptDie(), [1, 2, 3]);
});

test("a box that is given another's name gets a number, and its own name is no clash", () => {
  const [one, other] = [open(), open("fedcba9876543210")];
  one.rename("Den");
  other.rename("Den");
  one.rename("Den");
  assert.deepEqual([one.box.name, other.box.name], ["Den", "Den 2"]);
});

test("each box has its own steps", () => {
  const [one, other] = [open(), open("fedcba9876543210")];
  one.change(add(2));
  other.change(add(3));
  one.undo();
  assert.deepEqual([one.box.components.die, other.box.components.die], [[1], [1, 3]]);
});

test("two tabs build on each other's changes, and one brings back what the other deleted", () => {
  const [one, other] = [open(), open()];
  one.change(add(2));
  other.change(add(3));
  one.keep({ name: "Best" });
  keptBoxes.remove(other.id);
  one.change(add(4));
  assert.deepEqual(keptDie(), [1, 2, 3, 4]);
});

test("a change drops the figures that were measured without it", () => {
  const draft = open();
  draft.keep({ minutes: 5, difficulty: 2 });
  draft.change(add(2));
  assert.deepEqual(Object.keys(draft.box), ["game", "name", "components"]);
});

test("what a full storage refuses is in the tab's name, where the next page finds it", async (run) => {
  const { mock } = run.mock.method(localStorage, "setItem", () => {
    throw new Error("full");
  });
  open().change(add(2));
  const nextPage = await import("../../../src/narrow_escape/web/toolkit/storage.js?reloaded");
  assert.deepEqual(nextPage.recall("kept:boxes")[open().id].value.components.die, [1, 2]);
  mock.restore();
  open().change(add(3));
  assert.equal(window.name, "");
});

test("boxes travel in the family's file", async () => {
  open().change(add(2));
  const file = familyFile();
  reset();
  await loadFamilyFile(file);
  assert.deepEqual(keptDie(), [1, 2]);
});

test("a family's file with boxes keeps opening", async () => {
  const sample = new URL("../shell/samples/family-file-1-with-boxes.json", import.meta.url);
  await loadFamilyFile(new Blob([readFileSync(sample)]));
  const [{ name, minutes, components }] = familyBoxes("temple-run");
  assert.deepEqual([name, minutes, components.tiles[0][0]], ["Lava run", 6, "@..X...."]);
});

test("a name that is taken gets a number, and still has 40 letters at most", () => {
  const long = "n".repeat(40);
  for (const name of ["Ours", "Ours", "Ours 2", `${long}more`, long]) addBox({ ...BOX, name });
  assert.deepEqual(names().reverse(), ["Ours", "Ours 2", "Ours 3", long, `${long.slice(4)} 2`]);
});

test("a loaded file is named after itself, and is kept once", () => {
  const first = addLoadedBox("pig", { name: "Real one.TOML" }, BOX.components);
  const again = addLoadedBox("pig", { name: "copy.toml" }, BOX.components);
  assert.deepEqual([names(), again.id], [["Real one"], first.id]);
});

test("the forty-first box is refused, and none is lost", () => {
  for (let count = 0; count < 40; count += 1) addBox(BOX);
  assert.throws(() => addBox(BOX), /40 boxes/);
  assert.equal(new Set(names()).size, 40);
});

test("what is no box is left off the shelf", () => {
  for (const junk of [{ name: 3 }, { components: [] }, { minutes: "<b>" }]) {
    keptBoxes.put(JSON.stringify(junk), { ...BOX, ...junk });
  }
  assert.deepEqual(names(), []);
});
