import assert from "node:assert/strict";
import { test } from "node:test";
import { zip } from "../../../src/narrow_escape/pocket/web/kept.js";
import { downloadRuntime } from "../../../src/narrow_escape/pocket/web/runtime.js";
import { Snapshot } from "../../../src/narrow_escape/pocket/web/snapshot.js";

const HOME = "https://games.test/";
const MEMORY = Uint8Array.from({ length: 4000 }, (_, index) => index * index);
const python = { makeMemorySnapshot: () => MEMORY };

class FakeCache {
  files = new Map();
  match = async (url) => this.files.has(url) && new Response(this.files.get(url));
  put = async (url, response) => this.files.set(url, new Uint8Array(await response.arrayBuffer()));
  delete = async (url, { ignoreSearch } = {}) => {
    const key = (address) => (ignoreSearch ? address.split("?")[0] : address);
    for (const kept of this.files.keys()) if (key(kept) === key(url)) this.files.delete(kept);
  };
}

async function withSnapshot() {
  const cache = new FakeCache();
  await new Snapshot(cache, HOME, "Browser 1").keep(python);
  return cache;
}

test("a later start gets the memory that the first one kept", async () => {
  const options = await new Snapshot(await withSnapshot(), HOME, "Browser 1").options();
  assert.deepEqual(new Uint8Array(await options._loadSnapshot), MEMORY);
});

test("a newer browser makes its own snapshot, in place of the old one", async () => {
  const cache = await withSnapshot();
  const snapshot = new Snapshot(cache, HOME, "Browser 2");
  assert.deepEqual(await snapshot.options(), { _makeSnapshot: true });
  await snapshot.keep(python);
  assert.deepEqual([...cache.files.keys()], [snapshot.url]);
});

const DAMAGE = {
  "cut short": (bytes) => bytes.slice(0, -20),
  "with one wrong bit": (bytes) => bytes.map((byte, index) => byte ^ (index === 50)),
};
for (const [how, damage] of Object.entries(DAMAGE)) {
  test(`a snapshot ${how} is thrown away`, async () => {
    const cache = await withSnapshot();
    for (const [url, bytes] of cache.files) cache.files.set(url, damage(bytes));
    const options = await new Snapshot(cache, HOME, "Browser 1").options();
    assert.deepEqual([options, cache.files.size], [{ _makeSnapshot: true }, 0]);
  });
}

test("a damaged file of Python's is downloaded again", async (context) => {
  const cache = new FakeCache();
  await cache.put(`${HOME}wasm.bin`, new Response("damaged"));
  context.mock.method(globalThis, "fetch", async () => new Response(await zip(new Blob(["ok"]))));
  const runtime = { wasm: { path: "wasm.bin", size: 22 } };
  const { wasm } = await downloadRuntime({ home: HOME, runtime }, cache, () => {});
  assert.equal(await wasm.text(), "ok");
});
