import assert from "node:assert/strict";
import { LESSON, suite } from "./harness.js";

const test = suite("--visits", "24");

const STRAIGHT_THREE = "SZ[9]AW[ah:eh][ai][ei]AB[ag:fg][fh:fi]";
const FINISHED = "(;SZ[9]KM[0.5]RU[Japanese]AB[ea:ei][ac:dc]AW[fa:fi][ba];B[];W[])";

test("a problem is set up, answered with a proof, and played against the proof", async (user) => {
  await user.visit("Solve");
  await user.fill("Board", "7");
  await user.press("Set up an empty board");
  await user.click("A2", "B2", "B1", "G7");
  await user.press("White");
  await user.click("A3", "B3", "C2");
  await user.press("Erase");
  await user.click("G7");
  await user.noStone("B G7");
  await user.press("△ Target");
  await user.click("A2");
  await user.finds('[data-shape="TR"]');
  await user.select("To play", "W");
  await user.sees("White to play");
  await user.page.reload();
  await user.press("Done");
  await user.press("Show the answer");
  await user.sees(/^Proved:/);
  await user.unfold("Another problem");
  await user.choose(`(;${STRAIGHT_THREE})`);
  await user.stone("W E1");
  await user.press("Show the answer");
  await user.sees("C1, and the group dies.");
  await user.press("▸ Answer: C1");
  await user.stone("B C1");
  await user.press("The proof");
  await user.sees("Play on the board.");
  await user.click("B1");
  await user.sees("That fails to C1: the group lives.");
  await user.press("Take back");
  await user.noStone("W C1");
  await user.click("C1");
  await user.sees("Solved: the group dies.");
});

test("a book's problems are played against the file's answers and against the search", async (user) => {
  await user.visit("Solve");
  await user.choose(
    `(;${STRAIGHT_THREE}(;B[ci];W[bi];B[aa]C[RIGHT, says the book])(;B[di];W[ci]C[Too bad.]))(;SZ[9]AB[dd])`,
  );
  await user.press("The file's answers");
  await user.click("D1");
  await user.sees("Too bad.");
  await user.press("Start again");
  await user.noStone("W C1");
  await user.click("C1");
  await user.sees("Go on: it is your move.");
  await user.click("A9");
  await user.sees("says the book");
  await user.press("The search");
  await user.click("B1");
  await user.stone("W C1");
  await user.press("Next problem");
  await user.sees("Problem 2 of 2");
});

test("a count takes rulings, says why a group is dead, follows more moves, and has a ledger under each rule set", async (user) => {
  await user.choose(FINISHED);
  await user.finds(".board");
  await user.visit("Score");
  await user.sees("Result: B+5.5, under japanese rules.");
  await user.sees("Dead stones taken");
  await user.click("B9");
  await user.lacks(".dead");
  await user.click("B9");
  await user.finds(".dead");
  await user.press("Ask why");
  await user.click("B9");
  await user.sees("The count takes White's chain at B9 as dead.");
  await user.sees(/White to play and (save|live)/);
  await user.press(/^Chinese/);
  await user.sees("Living stones");
  await user.select("Rules", "japanese");
  await user.press("Play on");
  await user.click("A1");
  await user.sees("B+4.5", user.page.locator(".result"));
});

test("two people play, vary, comment and mark, and the SGF has it all", async (user) => {
  await user.visit("Edit");
  await user.fill("Board", "9");
  await user.press("Start an empty board");
  await user.click("C3", "G7", "C7");
  await user.stone("B C7");
  for (const point of ["G3", "E5"]) {
    await user.press("Back");
    await user.click(point);
    await user.stone(`B ${point}`);
  }
  await user.press("Remove from here");
  await user.noStone("B E5");
  await user.page.locator('[data-node="4"]').click();
  await user.stone("B G3");
  await user.press("Make main line");
  await user.finds("button[disabled]:text('Make main line')");
  await user.field("Comment").pressSequentially("Good [shape]");
  for (const [tool, point] of [
    ["△ Triangle", "A1"],
    ["□ Square", "B1"],
    ["○ Circle", "C1"],
    ["✕ Cross", "D1"],
    ["A Label", "E1"],
    ["A Label", "F1"],
  ]) {
    await user.press(tool);
    await user.click(point);
  }
  await user.sees("B", user.page.locator('g:has(> [data-point="F1"])'));
  await user.press("Undo");
  await user.unfold("About the game");
  await user.fill("Black", "Ann");
  await user.sees("Ann");
  await user.page.reload();
  const sgf = (await user.download("Save SGF")).replaceAll("\n", "");
  assert.equal(
    sgf.slice(sgf.indexOf("PB")),
    "PB[Ann];B[cg];W[gc](;B[gg]C[Good [shape\\]]TR[ai]SQ[bi]CR[ci]MA[di]LB[ei:A])(;B[cc]))",
  );
});

test("a teacher rewords, adds and drops lessons, prints them, and reports a wrong one", async (user) => {
  await user.review();
  await user.press(LESSON);
  await user.press("Skip, and show the answer");
  const report = JSON.parse(await user.download("This lesson is wrong"));
  assert.deepEqual(
    [report.lesson.played, report.sgf.trim().endsWith(";B[eb])"), typeof report.tewari.version],
    ["E8", true, "string"],
  );
  await user.visit("Edit");
  await user.unfold("(a) Move 1");
  await user.fill("Lesson", "Count your eyes first.");
  await user.unfold("(a) Move 1");
  await user.press("To the end");
  await user.press("Back");
  await user.press("Add a lesson on this move");
  await user.fill("Lesson", "Do not pass yet.");
  await user.fill("Better move", "z99");
  await user.sees("“z99” is not a point on this board.");
  await user.fill("Better move", "h8");
  await user.sees("Move 4: White B1");
  await user.visit("Problem sheet");
  await user.sees("The answer is H8.");
  await user.sees("In the game, Black passed. Do not pass yet.");
  await user.sees("Count your eyes first.");
  await user.page.evaluate(() => (window.print = () => (document.title = "printed")));
  await user.press("Print");
  assert.equal(await user.page.title(), "printed");
  await user.page.emulateMedia({ media: "print" });
  assert.ok((await user.count("figure .board")) >= 2 && !(await user.page.locator(".bar").isVisible()));
  await user.page.emulateMedia({ media: "screen" });
  await user.visit("Edit");
  assert.match(await user.download("Download SGF"), /Count your eyes first[^]*Do not pass yet/);
  await user.unfold("(a) Move 1");
  await user.press("Drop this lesson");
  const html = await user.download("Download HTML");
  assert.deepEqual([html.includes("Count your eyes"), html.includes("Do not pass yet.")], [false, true]);
});

/** Lets no question reach the server until the steps are done. */
async function whileServerWaits(user, steps) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await user.page.route("**/api/ask", (route) => released.then(() => route.continue()));
  await steps();
  release();
}

test("a click that waits for the server keeps its own tool", async (user) => {
  for (const [view, begin] of [
    ["Solve", "Set up an empty board"],
    ["Edit", "Start an empty board"],
  ]) {
    await user.visit(view);
    await user.press(begin);
    await user.press("White");
    await whileServerWaits(user, async () => {
      await user.click("A1", "B1");
      await user.press("Black");
      await user.click("D4");
    });
    await user.stone("B D4");
    assert.equal(await user.count('[data-stone^="W "]'), 2, view);
  }
});

test("a download waits for a better move that is still being checked", async (user) => {
  await user.review();
  await user.visit("Edit");
  await user.unfold("(a) Move 1");
  const html = user.nextDownload();
  await whileServerWaits(user, async () => {
    await user.fill("Better move", "h8");
    await user.press("Download HTML");
  });
  assert.match(await html, /The better move is 1, at H8/);
});

test("a file whose encoding is guessed offers a choice of another", async (user) => {
  // 古力 in GBK.
  const name = Buffer.from([0xb9, 0xc5, 0xc1, 0xa6]);
  await user.choose(Buffer.concat([Buffer.from("(;SZ[7]PW[Bo]PB["), name, Buffer.from("];B[dd])")]));
  await user.sees("If the names look wrong, choose its encoding.");
  await user.select("Encoding", "gb18030");
  await user.sees("古力", user.page.locator(".players"));
});
