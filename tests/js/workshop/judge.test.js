import assert from "node:assert/strict";
import { test } from "node:test";
import "../shell/browser.js";
import { useTransport } from "../../../src/narrow_escape/web/net/transport.js";
import { Judge } from "../../../src/narrow_escape/web/screens/workshop/judge.js";

test("a problem is found once the host is back, though Play was tapped while it was away", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const problem = { places: ["die"] };
  const judge = new Judge("pig", () => {});
  useTransport({ findProblem: () => Promise.reject(new Error("away")) });
  judge.follow({ die: [] });
  await assert.rejects(judge.isPlayable(), /away/);
  useTransport({ findProblem: async () => problem });
  t.mock.timers.runAll();
  await new Promise(setImmediate);
  assert.equal(judge.problem, problem);
});
