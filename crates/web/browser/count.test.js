// The end of a game, and Score.

import assert from "node:assert/strict";
import { suite } from "./harness.js";

const test = suite("--visits", "24");

/** Black wins if White's stone at B9 is dead, and White if it is not. */
const STONES = "SZ[9]KM[0.5]RU[Japanese]AB[ea:ei][ac:dc]AW[fa:fi][ba]";
const FINISHED = `(;${STONES};B[];W[])`;

async function playToCount(user) {
  await user.page.goto(user.page.url().replace(/#.*|$/, "#new"));
  await user.sees("A new game");
  await user.drop(["saved.sgf", FINISHED]);
  await user.sees("B+5.5", user.region("The count"));
}

async function score(user, sgf) {
  await user.visit("Score");
  await user.choose(sgf);
  await user.finds("p.result");
}

const result = (user) => user.region("The count").locator(".result").textContent();

test("a correction outlasts a step back, a reload and a visit to Review, and the game has one winner", async (user) => {
  await playToCount(user);
  await user.click("B9");
  await user.lacks(".dead");
  const corrected = await result(user);
  assert.match(corrected, /W\+/);
  const ways = [
    () => user.press("Back").then(() => user.press("Forward")),
    () => user.reload(),
    () => user.visit("Review").then(() => user.visit("Play")),
  ];
  for (const goAway of ways) {
    await goAway();
    assert.equal(await result(user), corrected);
  }
  await user.press("Accept the result");
  await user.region("The game is over").waitFor();
  await user.reload();
  await result(user);
  assert.deepEqual(await user.page.locator("p.result").allTextContents(), [corrected, corrected]);
  assert.match((await user.download("Save SGF")).replaceAll("\n", ""), /RE\[W\+[^]*XALIVE\[ba\]TB\[ad\].*TW\[ga\]/);
  await user.press("Review this game");
  await user.region("The game as a whole").waitFor();
  await user.visit("Score");
  assert.equal(await result(user), corrected);
});

test("a count that is accepted under other rules is saved under those", async (user) => {
  await playToCount(user);
  await user.press(/^Chinese/);
  await user.sees("under chinese rules");
  await user.reload();
  await user.sees("under chinese rules");
  const [, margin] = (await result(user)).match(/(B\+[\d.]*\d)/);
  await user.press("Accept the result");
  await user.region("The game is over").waitFor();
  const sgf = await user.download("Save SGF");
  assert.ok(sgf.includes("RU[Chinese]") && sgf.includes(`RE[${margin}]`), sgf);
});

test("a file opened in Score stays there, and its corrections are undone, saved and opened again", async (user) => {
  await score(user, FINISHED);
  await user.click("B9");
  await user.lacks(".dead");
  await user.reload();
  await user.press("Undo");
  await user.finds(".dead");
  await user.press("Redo");
  await user.lacks(".dead");
  await user.visit("Edit");
  const saved = await user.download("Save SGF");
  await user.visit("Score");
  await user.press("Take back my corrections");
  await user.finds(".dead");
  await user.drop(["saved.sgf", saved]);
  await user.sees("Take back my corrections");
  await user.lacks(".dead");
  assert.match(user.page.url(), /#score/);
});

test("a count that differs from the record's result says so, and can replace it", async (user) => {
  await score(user, FINISHED.replace("SZ[9]", "SZ[9]RE[W+1.5]"));
  await user.sees("The record says W+1.5.");
  await user.press("Make B+5.5 its result");
  await user.page.getByText("The record says").waitFor({ state: "detached" });
  await user.press("Undo");
  await user.sees("The record says W+1.5.");
});

test("Tromp-Taylor revives no stone under any other rules", async (user) => {
  await score(user, FINISHED);
  const tiles = () => user.page.locator(".results button").allTextContents();
  const before = await tiles();
  await user.select("Rules", "tromp-taylor");
  await user.lacks(".dead");
  assert.deepEqual(await tiles(), before);
});

test("clicks on a stone in the middle of a game leave the estimate one", async (user) => {
  await score(user, "(;SZ[9];B[cc];W[gg];B[cg];W[gc])");
  const estimate = await result(user);
  for (let click = 0; click < 2; click++) {
    await user.click("C7");
    await user.sees("The game is far from over, so no stones");
  }
  assert.deepEqual([await result(user), await user.count(".results")], [estimate, 0]);
});

test("an answer to why goes when the count changes, and a count that found no server is made again", async (user) => {
  await score(user, FINISHED);
  await user.press("Ask why");
  await user.click("B9");
  await user.sees("as dead.");
  await user.press("Dead or alive");
  await user.click("B9");
  await user.lacks(".dead");
  await user.misses("as dead.");

  await user.setOutage(true);
  await user.press("Back");
  await user.sees("There is no count yet.");
  await user.misses("Counting…");
  await user.setOutage(false);
  await user.finds("p.result");
});
