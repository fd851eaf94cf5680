import assert from "node:assert/strict";
import { test } from "node:test";
import { Connection } from "../../../src/narrow_escape/web/net/connection.js";
import { isSettled, reset } from "./browser.js";

const FINAL = 4404;
const LONGEST_RETRY_MS = 2500;

/** A transport whose channels the test opens, answers and breaks. */
class FakeTransport {
  channels = [];

  connect(code, listener) {
    const channel = {
      code,
      sent: [],
      closed: false,
      send: (text) => channel.sent.push(JSON.parse(text)),
      close() {
        channel.closed = true;
      },
      open: listener.opened,
      say: (message) => listener.received(JSON.stringify(message)),
      fail: (closeCode = 1006) => listener.closed(closeCode, ""),
      admit() {
        channel.open();
        channel.say({ type: "state" });
      },
    };
    this.channels.push(channel);
    return channel;
  }

  get latest() {
    return this.channels.at(-1);
  }
}

function connect(run) {
  reset();
  run.mock.timers.enable({ apis: ["setTimeout", "setInterval", "Date"] });
  // The middle of the range that retries are spread over.
  run.mock.method(Math, "random", () => 0.5);
  const host = new FakeTransport();
  const heard = [];
  const closes = [];
  const pass = { keys: ["first"] };
  const connection = new Connection(host, "ABCD", {
    hello: () => pass,
    message: (message) => heard.push(message.type),
    closed(code, reason) {
      closes.push([code, reason]);
      return code !== FINAL;
    },
  });
  connection.start();
  const wait = (milliseconds) => run.mock.timers.tick(milliseconds);
  const reconnect = () => {
    host.latest.fail();
    wait(LONGEST_RETRY_MS);
    host.latest.admit();
  };
  return { connection, host, heard, closes, pass, wait, reconnect };
}

const typesSent = (channel) => channel.sent.map(({ type }) => type);

test("each channel begins with a hello that has the device's latest keys", (run) => {
  const { host, pass, reconnect } = connect(run);
  host.latest.admit();
  pass.keys = ["second"];
  reconnect();
  assert.deepEqual(
    host.channels.map(({ code, sent }) => [code, sent]),
    ["first", "second"].map((key) => ["ABCD", [{ type: "hello", protocol: 1, keys: [key] }]]),
  );
});

test("requests wait for the first state, and then go in order", (run) => {
  const { connection, host } = connect(run);
  connection.request({ type: "join" });
  host.latest.open();
  host.latest.say({ type: "waiting" });
  connection.request({ type: "start" });
  assert.deepEqual(typesSent(host.latest), ["hello"]);
  host.latest.say({ type: "state" });
  host.latest.say({ type: "state" });
  assert.deepEqual(typesSent(host.latest), ["hello", "join", "start"]);
});

test("a request is sent again as it was, with its id, until it is answered", async (run) => {
  const { connection, host, reconnect } = connect(run);
  host.latest.admit();
  const move = { do: "roll" };
  const reply = connection.request({ type: "move", move });
  const [, first] = host.latest.sent;
  move.do = "something else";
  reconnect();
  assert.deepEqual(host.latest.sent.slice(1), [first]);
  assert.equal(await isSettled(reply), false);

  host.latest.say({ type: "ack", id: first.id });
  assert.equal((await reply).ok, true);
  reconnect();
  assert.deepEqual(typesSent(host.latest), ["hello"]);
});

test("each reply settles the request with its id, and goes nowhere else", async (run) => {
  const { connection, host, heard } = connect(run);
  host.latest.admit();
  const replies = ["peek", "start"].map((type) => connection.request({ type }));
  const [, peek, start] = host.latest.sent;
  const why = { code: "forbidden", reason: "No.", reason_phrase: { key: "shell:no" } };
  host.latest.say({ type: "ack", id: "never asked" });
  host.latest.say({ type: "refused", id: start.id, ...why });
  host.latest.say({ type: "answer", id: peek.id, answer: 7 });
  assert.deepEqual(await Promise.all(replies), [
    { ok: true, answer: 7 },
    { ok: false, ...why },
  ]);
  assert.deepEqual(heard, ["state"]);
});

test("what is only told is lost while the line is down", (run) => {
  const { connection, host } = connect(run);
  connection.tell({ type: "live", kind: "early" });
  host.latest.admit();
  connection.tell({ type: "live", kind: "in time" });
  assert.deepEqual(host.latest.sent.slice(1), [{ type: "live", kind: "in time" }]);
});

test("retries slow down to a limit, and are quick again after a state", (run) => {
  const { host, wait } = connect(run);
  const assertRetriesAfter = (delay) => {
    const failed = host.latest;
    failed.fail();
    wait(delay - 1);
    assert.equal(host.latest, failed);
    wait(1);
    assert.notEqual(host.latest, failed);
  };
  [200, 400, 800, 1600, LONGEST_RETRY_MS, LONGEST_RETRY_MS].forEach(assertRetriesAfter);
  host.latest.admit();
  assertRetriesAfter(200);
});

test("after a final close nothing reconnects, not even waking", (run) => {
  const { host, wait } = connect(run);
  host.latest.fail(FINAL);
  wait(60_000);
  dispatchEvent(new Event("online"));
  assert.equal(host.channels.length, 1);
});

test("a close that the host announces is explained in the page's own words", (run) => {
  const { host, closes } = connect(run);
  const reason_phrase = { key: "shell:host.limits.room_full" };
  host.latest.say({ type: "closing", code: 4429, reason: "in the host's words", reason_phrase });
  assert.deepEqual([closes, host.latest.closed], [[[4429, "this room is full"]], true]);
});

test("a ping is answered and keeps the line, and eight silent seconds replace it", (run) => {
  const { connection, host, wait } = connect(run);
  const first = host.latest;
  first.admit();
  wait(7000);
  first.say({ type: "ping", n: 3 });
  wait(7000);
  assert.deepEqual([first.sent.at(-1), first.closed], [{ type: "pong", n: 3 }, false]);
  wait(1000);
  assert.deepEqual([first.closed, connection.ready], [true, false]);
  wait(LONGEST_RETRY_MS);
  assert.equal(host.channels.length, 2);
});

test("a page that wakes after three silent seconds reconnects at once", (run) => {
  const { host, wait } = connect(run);
  const channelsOnceVisibility = (hidden) => {
    Object.assign(document, { hidden }).dispatchEvent(new Event("visibilitychange"));
    return host.channels.length;
  };
  host.latest.admit();
  wait(2999);
  assert.equal(channelsOnceVisibility(false), 1);
  wait(1);
  assert.equal(channelsOnceVisibility(true), 1);
  assert.equal(channelsOnceVisibility(false), 2);
});

test("a press made offline is sent if the line is soon back", (run) => {
  const { connection, host, wait } = connect(run);
  connection.request({ type: "move", prompt: "7" }, { lapses: true });
  wait(3999);
  host.latest.admit();
  assert.equal(host.latest.sent.at(-1).prompt, "7");
});

test("a press made offline is given up after four seconds, and finished work is not", async (run) => {
  const { connection, host, wait } = connect(run);
  const press = connection.request({ type: "move", move: "start" }, { lapses: true });
  connection.request({ type: "move", move: "attempt" });
  wait(4000);
  assert.equal((await press).code, "offline");
  host.latest.admit();
  assert.deepEqual(
    host.latest.sent.slice(1).map(({ move }) => move),
    ["attempt"],
  );
});

test("a late move that may have arrived is asked about, in a form that cannot make it", async (run) => {
  const { connection, host, wait, reconnect } = connect(run);
  host.latest.admit();
  const replies = [0, 1].map((seat) =>
    connection.request({ type: "move", seat }, { lapses: true }),
  );
  const [, arrived, lost] = host.latest.sent;
  wait(4000);
  reconnect();
  assert.deepEqual(
    host.latest.sent.slice(1),
    [arrived, lost].map((move) => ({ ...move, prompt: "lapsed" })),
  );
  host.latest.say({ type: "ack", id: arrived.id });
  host.latest.say({ type: "refused", id: lost.id, code: "stale" });
  assert.deepEqual([(await replies[0]).ok, (await replies[1]).code], [true, "offline"]);
});
