// A newcomer's first minute.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { withEachHand } from "./hands.js";
import { GAME, suite } from "./harness.js";

const test = suite("--visits", "4");

withEachHand(test, "the one button that stands out opens a game", async (user, { name, use }) => {
  await user.sees("Choose a file");
  assert.equal(await user.count(".primary"), 1);
  // The keys reach the field itself, and a pointer its label.
  const control = user.page.locator(name === "keyboard" ? ".primary input" : ".primary");
  const [chooser] = await Promise.all([user.page.waitForEvent("filechooser"), use(control)]);
  await chooser.setFiles({ name: "game.sgf", mimeType: "text/plain", buffer: Buffer.from(GAME) });
  await user.region("The game as a whole").waitFor();
});

test("a first lesson opens while the rest is being reviewed, and is still open when that is done", async (user) => {
  const example = readFileSync(join(import.meta.dirname, "../page/example.sgf"), "utf8");
  const [, root, ...moves] = example.split(";");
  // Both players leave fourteen stones in atari on the upper side, which is a lesson by any network.
  const inAtari = "AW[gb:mc]AB[ga:ma][gd:md][fb:fc][nc]PL[B]";
  await user.choose(`(;${root}${inAtari};${moves.slice(0, 64).join(";")})`);
  const early = user.page.locator(".panel:has(.progress) .open .headline > :last-child");
  const headline = await early.textContent();
  await user.button("Download SGF").waitFor();
  await user.sees(headline.split(":")[0], user.page.locator(".lessons .open"));
  await user.misses("This is the first lesson.");
  await user.region("The game as a whole").waitFor();
});
