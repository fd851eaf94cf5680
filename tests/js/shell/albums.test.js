import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, mock, test } from "node:test";
import "./browser.js";
import { restoreHousehold } from "../../../src/narrow_escape/web/net/backup.js";
import { keepPass, passes } from "../../../src/narrow_escape/web/net/device.js";
import { transport } from "../../../src/narrow_escape/web/net/transport.js";
import {
  addToAlbum,
  albumOf,
  gains,
  latestFirst,
  markSeen,
} from "../../../src/narrow_escape/web/screens/family/albums.js";
import { familyFile, loadFamilyFile } from "../../../src/narrow_escape/web/screens/family/file.js";
import {
  bin,
  bringBack,
  family,
  forget,
  meet,
  regulars,
} from "../../../src/narrow_escape/web/screens/family/members.js";
import { quickStart } from "../../../src/narrow_escape/web/screens/family/quick-start.js";
import { catchUp } from "../../../src/narrow_escape/web/screens/family/results.js";
import { allCollections } from "../../../src/narrow_escape/web/toolkit/collections.js";
import { reset, stored } from "./browser.js";

const IDOL = "throw-me-the-idol";
const ada = { id: 0, person: "person-ada", name: "Ada", character: "owl", age: "kid", chosen: {} };
const dad = { ...ada, id: 1, person: "person-dad", name: "Bo", character: "fox" };
const always = () => true;
const sample = (name) => readFileSync(new URL(`samples/${name}.json`, import.meta.url), "utf8");
const award = (key, count) => ({
  title_phrase: { key: `${key}.title` },
  deed_phrase: { key: `${key}.deed`, args: { count } },
});

/** The host answers with one room, in whose games `player` earned these things. */
function hostHolds(code, player, ...games) {
  const results = games.map((earned, index) => ({
    id: `${code}${index}`,
    number: index + 1,
    game: IDOL,
    people: [{ ...player, won: false, stickers: [], stars: {}, award: null, ...earned }],
  }));
  transport.myRooms = mock.fn(async (_, asked) =>
    asked
      .filter((room) => room.code === code)
      .map(({ after }) => ({ code, players: [player], results: results.slice(after) })),
  );
}

beforeEach(() => {
  reset();
  transport.backUp = async (sent) => sent;
});

test("an album keeps each sticker once, the best score and the greatest deed", async () => {
  meet([ada], always);
  keepPass("ROOM", {});
  const daring = `${IDOL}:awards.daredevil`;
  hostHolds(
    "ROOM",
    ada,
    { stickers: ["daredevil"], stars: { "the-swap": 2 }, award: award(daring, 3) },
    { stickers: ["daredevil", "so_close"], stars: { "the-swap": 1 }, award: award(daring, 1) },
    { stars: { "the-swap": 3 }, award: { title_phrase: { key: "pig:name" } } },
  );
  await Promise.all([catchUp(), catchUp()]);
  assert.deepEqual(albumOf(ada.person), {
    stickers: [`${IDOL}:daredevil`, `${IDOL}:so_close`],
    stars: { [`${IDOL}:the-swap`]: 3 },
    awards: { [daring]: { count: 3 } },
  });
  assert.deepEqual(
    gains().map(({ number, id, stars }) => [number, id.split(":")[1], stars]),
    [
      [1, "daredevil", 0],
      [1, "the-swap", 2],
      [2, "so_close", 0],
      [3, "the-swap", 3],
    ],
  );
  markSeen(ada.person);
  transport.myRooms = async () => [];
  await catchUp();
  assert.deepEqual([gains(), albumOf(ada.person).stickers.length], [[], 2]);
});

for (const version of [1, 2]) {
  test(`games that version ${version} counted fill the album, and are not counted again`, async () => {
    for (const entry of Object.entries(JSON.parse(sample(`storage-${version}`))))
      stored.set(...entry);
    await restoreHousehold();
    const [{ profile, played }] = family();
    hostHolds("DJLH", { ...ada, person: null }, { stickers: ["daredevil"] });
    await catchUp();
    await catchUp();
    assert.deepEqual(albumOf(profile.person).stickers, [`${IDOL}:daredevil`]);
    assert.equal(family()[0].played, played);
    const asked = transport.myRooms.mock.calls.map((call) => call.arguments[1]);
    assert.deepEqual(
      asked.map((rooms) => rooms.find(({ code }) => code === "DJLH").after),
      [0, 1],
    );
  });
}

test("a device keeps no album for someone whom it does not remember", async () => {
  meet([ada], always);
  keepPass("ROOM", {});
  hostHolds("ROOM", dad, { stickers: ["daredevil"] });
  await catchUp();
  assert.equal(allCollections().albums, undefined);
});

test("a file's album is joined with ours, though ours is later, and only once", async () => {
  meet([ada], always);
  addToAlbum(ada.person, {
    stickers: ["temple-run:magnet", "temple-run:zoom"],
    stars: { [`${IDOL}:whip-swing`]: 2, [`${IDOL}:the-swap`]: 1 },
    awards: { "temple-run:awards.leapfrog": { count: 2, context: "twice" } },
  });
  const file = new Blob([sample("family-file-1-with-albums")]);
  assert.ok(await loadFamilyFile(file));
  assert.equal(await loadFamilyFile(file), 0);
  const joined = albumOf(ada.person);
  assert.deepEqual(joined, {
    stickers: ["temple-run:magnet", "temple-run:zoom", "dinosaur-escape:roar"],
    stars: { [`${IDOL}:whip-swing`]: 2, [`${IDOL}:the-swap`]: 3 },
    awards: {
      "temple-run:awards.leapfrog": { count: 5, context: "" },
      "shell:awards.champion": { count: 1, game: { key: "temple-run:game.title" }, context: "" },
    },
  });
  const saved = familyFile();
  reset();
  await loadFamilyFile(saved);
  assert.deepEqual([albumOf(ada.person), gains()], [joined, []]);
});

test("a file with a damaged album is refused whole", async () => {
  const good = sample("family-file-1-with-albums");
  for (const [part, damage] of [
    ['"temple-run:zoom"', "7"],
    ['the-swap": 3', 'the-swap": 4'],
    ['"count": 5', '"count": null'],
    ['"stars"', '"moons"'],
  ]) {
    await assert.rejects(loadFamilyFile(new Blob([good.replace(part, damage)])), /damaged/);
  }
  assert.deepEqual(allCollections(), {});
});

test("an album leaves with whoever is forgotten, and comes back from the bin", () => {
  meet([ada], always);
  addToAlbum(ada.person, { stickers: ["temple-run:zoom"] });
  forget(ada.person);
  assert.equal(allCollections().albums[ada.person].value, null);
  bringBack(bin()[0]);
  assert.deepEqual(albumOf(ada.person).stickers, ["temple-run:zoom"]);
});

test("a full album takes no more, and keeps what it had first", () => {
  addToAlbum(ada.person, { stickers: Array.from({ length: 500 }, (_, n) => `pig:s${n}`) });
  const { stickers } = albumOf(ada.person);
  assert.deepEqual([stickers.length, stickers[0]], [120, "pig:s0"]);
});

test("a quick start seats the family, and dresses no bot or stranger as one of them", async () => {
  meet([dad], always);
  meet([ada], always);
  transport.createRoom = mock.fn(async () => ({ code: "ROOM", host_key: "key" }));
  transport.goToRoom = () => {};
  await quickStart({ game: IDOL, players: 3, bots: { 1: "easy" } });
  const { seats } = transport.createRoom.mock.calls[0].arguments[0];
  assert.deepEqual([seats[0], seats[1].bot, seats[2].bot], [regulars()[0], "easy", undefined]);
  assert.equal(new Set([dad, ...seats].map(({ character }) => character)).size, 4);
  assert.equal(passes()[0].code, "ROOM");
});

test("a page opens on the latest gain, then what else was earned, then the empty sheets", () => {
  const sheets = [..."abcd"].map((game) => ({ game, places: [{ id: `${game}:one` }] }));
  const album = { stickers: ["b:one", "c:one"], stars: { "d:one": 2 }, awards: {} };
  const order = (...given) => latestFirst(sheets, ...given).map(({ game }) => game);
  assert.deepEqual(order(album, []), [..."cbda"]);
  assert.deepEqual(order(album, ["d:one"]), [..."dcba"]);
  assert.deepEqual(order({ stickers: [], stars: {}, awards: {} }, []), [..."abcd"]);
});
