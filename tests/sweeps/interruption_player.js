/** Runs before a page, and puts its stopwatches, its fingers' times and its line in a test's hands. */
{
  const rig = {
    stopwatch: 0,
    touchedAt: 0,
    /** How many more requests the line dies with. The last of them still arrives. */
    cuts: 0,
    unanswered: new Set(),
    /** The newest that this line has heard. */
    version: null,
    line: null,
  };
  window.rig = rig;

  const now = performance.now.bind(performance);
  performance.now = () => (new Error().stack.includes("stopwatch.js") ? rig.stopwatch : now());
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => rig.touchedAt });

  // The browser then waits for the page to handle a touch, before it tells the test that it is done.
  for (const type of ["touchstart", "touchmove", "touchend"]) {
    addEventListener(type, () => {}, { passive: false });
  }

  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      rig.line = this;
      this.addEventListener("message", ({ data }) => {
        const { type, id, version } = JSON.parse(data);
        rig.unanswered.delete(id);
        if (type === "state" || type === "ack") rig.version = version;
      });
    }

    send(text) {
      const { id, move } = JSON.parse(text);
      if (id) rig.unanswered.add(id);
      if (this.readyState !== WebSocket.OPEN) return;
      const dies = id && move?.do !== "keep" && rig.cuts > 0;
      if (!dies || --rig.cuts === 0) super.send(text);
      if (dies) this.close();
    }

    close() {
      if (rig.line === this) rig.version = null;
      super.close();
    }
  };
}
