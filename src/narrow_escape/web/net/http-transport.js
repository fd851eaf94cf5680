/** A server as the host: its HTTP routes, and a WebSocket for each room. */

import { address, fetchJson, fetchOrExplain } from "./files.js";

/**
 * @param {string} path
 * @param {Blob | object} content A file goes as it is, and anything else as JSON.
 */
function post(path, content) {
  const body = content instanceof Blob ? content : JSON.stringify(content);
  const headers = { "Content-Type": "application/json" };
  return fetchJson(path, { method: "POST", body, headers });
}

/** @param {string} code */
const roomRoute = (code) => `api/rooms/${encodeURIComponent(code)}`;
/** @param {string} game */
const componentsRoute = (game) => `api/games/${game}/components`;
/** @param {string} code */
const roomAddress = (code) => address(`r/${encodeURIComponent(code)}`);

/** @type {import("./transport.js").Transport} */
export const httpTransport = {
  otherDevices: true,
  catalogue: () => fetchJson("api/games"),
  createRoom: (wish) => post("api/rooms", wish),
  myRooms: async (device, rooms) => (await post("api/mine", { device, rooms })).rooms,
  backUp: async (collections) => (await post("api/household", { collections })).collections,
  async record(code, number) {
    const path = `${roomRoute(code)}/record?people=1&game=${encodeURIComponent(number)}`;
    return (await fetchOrExplain(path)).blob();
  },
  replay: (record) => post("api/replay", record),
  componentsAddress: async (game) => address(componentsRoute(game)),
  checkComponents: async (game, file) => (await post(componentsRoute(game), file)).components,
  readDraft: async (game, file) =>
    (await post(`${componentsRoute(game)}?draft=1`, file)).components,
  tryBox: (game, components, tally) => post(`api/games/${game}/trial`, { components, tally }),
  findProblem: async (game, draft) => (await post(`api/games/${game}/problem`, draft)).problem,
  addresses: () => fetchJson("api/addresses"),
  changeAddresses: (change) => post("api/addresses", change),
  quit: () => post("api/quit", {}),
  qrAddress: (text) => address(`api/qr?text=${encodeURIComponent(text)}`),
  connect(code, listener) {
    const socket = new WebSocket(address(`${roomRoute(code)}/ws`).replace(/^http/, "ws"));
    socket.onopen = () => listener.opened();
    socket.onmessage = (event) => listener.received(event.data);
    // A close's own reason is English, for programs. One for people comes as a `closing` message.
    socket.onclose = (event) => listener.closed(event.code, "");
    return {
      send: (text) => socket.send(text),
      close() {
        socket.onopen = socket.onmessage = socket.onclose = null;
        socket.close();
      },
    };
  },
  roomAddress,
  goToRoom: (code) => location.assign(roomAddress(code)),
};
