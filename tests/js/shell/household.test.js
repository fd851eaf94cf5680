import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, mock, test } from "node:test";
import "./browser.js";
import { backUp, restoreHousehold } from "../../../src/narrow_escape/web/net/backup.js";
import { deviceSecret, keepPass, passFor } from "../../../src/narrow_escape/web/net/device.js";
import { transport } from "../../../src/narrow_escape/web/net/transport.js";
import { familyFile, loadFamilyFile } from "../../../src/narrow_escape/web/screens/family/file.js";
import {
  absentMembers,
  bin,
  bringBack,
  family,
  forget,
  meet,
  newcomer,
  regulars,
} from "../../../src/narrow_escape/web/screens/family/members.js";
import { catchUp, identify } from "../../../src/narrow_escape/web/screens/family/results.js";
import { roomsToList } from "../../../src/narrow_escape/web/screens/home/rooms.js";
import {
  allCollections,
  collection,
  mergeCollections,
} from "../../../src/narrow_escape/web/toolkit/collections.js";
import { reset, stored } from "./browser.js";

const ada = { id: 0, person: "person-ada", name: "Ada", character: "owl", age: "kid", chosen: {} };
const namesake = { ...ada, id: 1, person: "person-too", character: "fox" };
const always = () => true;
const sample = (name) => readFileSync(new URL(`samples/${name}.json`, import.meta.url), "utf8");
const summary = () => family().map(({ profile: one, played }) => [one.name, one.character, played]);
const cardTitles = () =>
  collection("own-cards")
    .all()
    .map(({ value }) => value.title);
const SAMPLE_FAMILY = [
  ["Ada", "owl", 2],
  ["Bo", "fox", 1],
  ["", "lion", 1],
  ["", "frog", 1],
];

function store(name) {
  for (const [key, text] of Object.entries(JSON.parse(sample(name)))) stored.set(key, text);
}

beforeEach(() => {
  reset();
  transport.backUp = async (sent) => sent;
});

for (const version of [1, 2]) {
  test(`what version ${version} stored gives the same family, seats and cards`, async () => {
    store(`storage-${version}`);
    await restoreHousehold();
    assert.deepEqual(summary(), SAMPLE_FAMILY);
    const [first, second] = regulars();
    assert.deepEqual(
      [first.age, first.helps, second.name],
      ["little", { "temple-run": { coach: true } }, "Bo"],
    );
    assert.equal(deviceSecret(), "a5b35cc8e9212bfdbc61926f17ee9a5a");
    assert.deepEqual([passFor("DJLH").keys.length, passFor("DJLH").counted], [3, 1]);
    assert.deepEqual(cardTitles(), ["Sock toss"]);
    assert.ok(!stored.has("narrow-escape:family"));
  });
}

test("a tab of version 1 that writes again doubles nobody", async () => {
  for (const _ of ["first", "again"]) {
    store("storage-1");
    await restoreHousehold();
  }
  assert.deepEqual([summary(), cardTitles()], [SAMPLE_FAMILY, ["Sock toss"]]);
});

test("two people may share a name, and a renamed one is still one", () => {
  meet([ada, namesake], always);
  meet([{ ...ada, name: " Addie " }], always);
  assert.deepEqual(summary(), [
    ["Addie", "owl", 0],
    ["Ada", "fox", 0],
  ]);
  assert.deepEqual(
    absentMembers([ada]).map(({ person }) => person),
    [namesake.person],
  );
});

test("helps for a game that a room lacks are still remembered", () => {
  meet([{ ...ada, chosen: { pig: { coach: true }, "temple-run": { coach: true } } }], always);
  meet([{ ...ada, chosen: { "temple-run": {} } }], always);
  assert.deepEqual(family()[0].profile.helps, { pig: { coach: true }, "temple-run": {} });
});

test("picking a character makes a new person, unless a nameless member plays it", () => {
  meet([ada, { ...namesake, name: "" }], always);
  assert.notEqual(newcomer("owl", []).person, ada.person);
  assert.equal(newcomer("fox", []).person, namesake.person);
});

test("a forgotten person returns only from the bin, not with a room or an older copy", () => {
  const unmarked = { ...namesake, person: null };
  const carryOn = () => meet(identify("ROOM", [ada, unmarked]), always);
  carryOn();
  const older = allCollections();
  for (const { profile } of family()) forget(profile.person);
  carryOn();
  mergeCollections(older);
  assert.deepEqual(summary(), []);
  bringBack(bin()[1]);
  assert.deepEqual([summary(), bin().length], [[["Ada", "owl", 0]], 1]);
});

test("a game that ended with the page closed counts once, and only for who played it", async () => {
  meet([ada, namesake], always);
  keepPass("ROOM", { keys: ["host"] });
  const result = { id: "one", number: 1, people: [{ ...ada, bot: null, won: true }] };
  const room = { code: "ROOM", players: [ada, namesake], results: [result] };
  transport.myRooms = mock.fn(async () => [room]);
  await Promise.all([catchUp(["ROOM"]), catchUp(["ROOM"])]);
  await catchUp(["ROOM"]);
  assert.deepEqual(
    family().map(({ played, won }) => [played, won]),
    [
      [1, 1],
      [0, 0],
    ],
  );
  assert.equal(transport.myRooms.mock.calls[2].arguments[1][0].after, 1);
});

test("a change made while the host is answering is not overwritten by the answer", async () => {
  meet([ada], always);
  transport.backUp = async (sent) => {
    transport.backUp = async (later) => later;
    forget(ada.person);
    return sent;
  };
  await backUp();
  assert.deepEqual(summary(), []);
});

test("the family's file carries people and cards, and no key or secret", async () => {
  store("storage-2");
  const file = familyFile();
  const secrets = [deviceSecret(), ...passFor("DJLH").keys, passFor("DJLH").invite];
  const text = await file.text();
  assert.deepEqual(
    secrets.filter((secret) => text.includes(secret)),
    [],
  );
  assert.deepEqual(JSON.parse(text), JSON.parse(sample("family-file-1")));
});

test("loading a file adds to the family, and loading it again adds nothing", async () => {
  meet([{ ...ada, name: "Cy" }], always);
  const file = new Blob([sample("family-file-1")]);
  assert.deepEqual([await loadFamilyFile(file), await loadFamilyFile(file)], [5, 0]);
  assert.deepEqual(
    [summary(), cardTitles()],
    [[...SAMPLE_FAMILY, ["Cy", "owl", 0]], ["Sock toss"]],
  );
});

test("a bad, huge, foreign or newer file says which it is, and changes nothing", async () => {
  meet([ada], always);
  const before = allCollections();
  const good = sample("family-file-1");
  for (const [text, why] of [
    ["\0\x01", /not a family's file/],
    ['{"game": "temple-run"}', /not a family's file/],
    [good + " ".repeat(300_000), /too large/],
    [good.replace('"version": 1', '"version": 2'), /newer/],
    [good.replace('"name": "Bo"', '"name": 7'), /damaged/],
    [good.replace('"own-cards"', '"rooms"'), /damaged/],
    [good.replace('"props": []', `"props": ${"[".repeat(50)}${"]".repeat(50)}`), /damaged/],
  ]) {
    await assert.rejects(loadFamilyFile(new Blob([text])), why);
  }
  assert.deepEqual(allCollections(), before);
});

test("home lists a waiting lobby and a finished room for a day, and an unfinished game for good", () => {
  const rooms = ["lobby", "over", "paused"].map((status) => ({ status, number: 1, touched: 0 }));
  const after = (hours) => roomsToList(rooms, hours * 3_600_000).map(({ heading }) => heading);
  assert.deepEqual(after(1), ["home.waiting", "home.finished", "home.carry_on"]);
  assert.deepEqual(after(25), ["home.carry_on"]);
});
