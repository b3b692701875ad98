// Sabaki's own GTP library, with the commands that Sabaki sends.

import assert from "node:assert/strict";
import { test } from "node:test";
import { URL, fileURLToPath } from "node:url";

import gtp from "@sabaki/gtp";

const program = fileURLToPath(new URL("../target/debug/tewari", import.meta.url));

function start(context) {
  const controller = new gtp.Controller(program, ["gtp", "--visits", "30"]);
  const tracker = new gtp.ControllerStateTracker(controller);
  controller.start();
  context.after(() => controller.stop());
  const ask = async (name, ...args) => {
    const { error, content } = await controller.sendCommand({ name, args });
    assert.equal(error, false, content);
    return content;
  };
  return { controller, tracker, ask };
}

test("it plays a game to the end from set-up stones", async (context) => {
  const { tracker, ask } = start(context);
  await tracker.sync({ komi: 0.5, boardsize: [7, 5], history: [{ name: "set_free_handicap", args: ["C3", "E3"] }] });
  const moves = [];
  while (!moves.includes("resign") && moves.slice(-2).join() !== "pass,pass") {
    assert.ok(moves.length < 100);
    moves.push(await ask("genmove", moves.length % 2 ? "B" : "W"));
  }
  assert.match(await ask("final_score"), /^B\+/);
});

for (const [name, winRate] of [["kata-analyze", /winrate \d\.\d+ /], ["lz-analyze", /winrate \d+ /]]) {
  test(`${name} reports until the next command`, async (context) => {
    const { controller, tracker, ask } = start(context);
    await tracker.sync({ komi: 7, boardsize: [9, 9], history: [{ name: "play", args: ["B", "E5"] }] });
    const lines = [];
    let interruption;
    await controller.sendCommand({ name, args: ["W", "5"] }, ({ line }) => {
      if (line.startsWith("info ") && lines.push(line) === 3) {
        interruption = ask("protocol_version");
      }
    });
    assert.equal(await interruption, "2");
    for (const info of lines[2].split("info ").slice(1)) {
      assert.match(info, winRate);
      assert.match(info.trim(), /^move (\w+) visits \d+ .* pv \1( ([A-HJ]\d|pass))*$/);
    }
  });
}
