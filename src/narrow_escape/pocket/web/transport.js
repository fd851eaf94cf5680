/** Python in a worker as the host. */

import { t } from "../../web/toolkit/words.js";
import { followRoom, lastSeenRooms, noteRooms } from "./last-seen.js";
import { NewRooms } from "./new-rooms.js";
import { goToRoom, roomAddress } from "./routes.js";
import { site } from "./site.js";

/** A connection takes silence for a dead line. Here it only means that Python is not ready. */
const SIGN_OF_LIFE = { text: '{"type":"alive"}', everyMs: 1000 };
const CANNOT_BE_OPENED = 4500;

/**
 * @param {import("./python.js").Python} python
 * @returns {import("../../web/net/transport.js").Transport}
 */
export function pocketTransport(python) {
  const newRooms = new NewRooms(python);
  /** @type {(method: string, args: unknown[], file?: Blob) => Promise<any>} */
  const ask = async (method, args, file) => JSON.parse(await python.call(method, args, { file }));
  const needsServer = () => Promise.reject(new Error(t("one_device.text")));
  return {
    otherDevices: false,
    catalogue: async () => site.catalogue,
    createRoom: (wish) => newRooms.create(wish),
    async myRooms(device, rooms) {
      const codes = rooms.map(({ code }) => code);
      await Promise.allSettled(codes.map((code) => newRooms.make(code)));
      const answer = await python.call("my_rooms", [{ device, rooms }], { unseen: true });
      const found = JSON.parse(answer).rooms;
      noteRooms(codes, found);
      return found;
    },
    lastSeenRooms,
    // A second copy would be cleared together with the first.
    backUp: () => Promise.reject(new Error("This host keeps no copy.")),
    async record(code, number) {
      const record = await python.call("record", [code, Number(number), true]);
      return new Blob([record], { type: "application/json" });
    },
    replay: (record) => ask("replay", [], record),
    async componentsAddress(game) {
      const text = await ask("default_components", [game]);
      return URL.createObjectURL(new Blob([text], { type: "application/toml" }));
    },
    checkComponents: async (game, file) => (await ask("check_components", [game], file)).components,
    readDraft: async (game, file) => (await ask("read_draft", [game], file)).components,
    async tryBox(game, components, tally) {
      const answer = await python.call("try_box", [game, { components, tally }], {
        unseen: python.isUp,
      });
      return JSON.parse(answer);
    },
    async findProblem(game, draft) {
      return JSON.parse(await python.call("find_problem", [game, draft], { unseen: true })).problem;
    },
    addresses: needsServer,
    changeAddresses: needsServer,
    qrAddress: () => "",
    connect: (code, listener) => connect(python, newRooms, code, listener),
    roomAddress,
    goToRoom,
  };
}

/**
 * It opens at once, and what is sent waits for Python and for the room to be made.
 * @param {import("./python.js").Python} python
 * @param {NewRooms} newRooms
 * @param {string} code
 * @param {import("../../web/net/transport.js").ChannelListener} listener
 * @returns {import("../../web/net/transport.js").Channel}
 */
function connect(python, newRooms, code, listener) {
  const preview = newRooms.preview(code);
  const made = newRooms.make(code);
  const note = followRoom(code);
  /** @param {string} text */
  const received = (text) => {
    const message = JSON.parse(text);
    if (message.type === "state") note(message);
    listener.received(text);
  };
  const channel = python.connect(code, { ...listener, received }, made);
  const pulse = setInterval(() => listener.received(SIGN_OF_LIFE.text), SIGN_OF_LIFE.everyMs);
  let open = true;
  made.catch((error) => open && listener.closed(CANNOT_BE_OPENED, error.message));
  queueMicrotask(() => {
    listener.opened();
    if (preview) received(JSON.stringify(preview));
    else channel.awaited();
  });
  return {
    send(text) {
      channel.send(text);
      const message = JSON.parse(text);
      if (message.type === "move") python.dispatchEvent(new Event("move"));
      // Behind a preview, nobody waits for Python until they ask for something.
      if (preview && "id" in message) channel.awaited();
    },
    close() {
      open = false;
      clearInterval(pulse);
      channel.close();
    },
  };
}
