// The record as one piece of work: its history, its file, outages and other tabs.

import assert from "node:assert/strict";
import { serve, suite } from "./harness.js";

const test = suite("--visits", "24");

async function editReview(user) {
  await user.review();
  await user.visit("Edit");
  await user.unfold("(a) Move 1");
}

async function emptyBoard(user) {
  await user.visit("Edit");
  await user.fill("Board", "9");
  await user.press("Start an empty board");
  await user.finds(".board");
}

test("undo takes back one comment at a time, and redo brings it back, also after a reload", async (user) => {
  await emptyBoard(user);
  await user.click("C3");
  await user.stone("B C3");
  await user.field("Comment").pressSequentially("A low move.");
  await user.press("Back");
  await user.fill("Comment", "The start.");
  await user.reload();
  await user.press("Undo");
  await user.reads("Comment", "");
  await user.press("Forward");
  await user.reads("Comment", "A low move.");
  await user.press("Undo");
  await user.reads("Comment", "");
  await user.press("Undo");
  await user.noStone("B C3");
  await user.reload();
  for (let step = 0; step < 3; step++) await user.page.keyboard.press("Control+Shift+Z");
  await user.reads("Comment", "The start.");
  assert.match(await user.download("Save SGF"), /The start[^]*B\[cg\]C\[A low move/);
});

test("text that is typed over is a step of its own", async (user) => {
  await emptyBoard(user);
  await user.field("Comment").pressSequentially("A long thought");
  await user.fill("Comment", "Oops");
  await user.press("Undo");
  await user.reads("Comment", "A long thought");
});

test("a dropped lesson comes back by undo, and stays dropped through a new review", async (user) => {
  await editReview(user);
  await user.fill("Lesson", "Mine.");
  await user.press("Drop this lesson");
  await user.misses("(a) Move 1");
  await user.reload();
  await user.press("Undo");
  await user.unfold("(a) Move 1");
  await user.reads("Lesson", "Mine.");
  await user.press("Redo");
  await user.visit("Review");
  await user.unfold("Review settings");
  await Promise.all([
    user.page.waitForResponse((it) => it.request().postDataJSON()?.ask === "review"),
    user.press("Review again"),
  ]);
  await user.lacks("progress");
  await user.sees("No move loses enough");
});

test("a teacher's lessons outlast another komi, a new lesson, other moves and a review that is running", async (user) => {
  await editReview(user);
  await user.fill("Lesson", "Before the komi.");
  await user.unfold("About the game");
  await user.fill("Komi", "0.5");
  await user.sees("only its lessons are shown");
  await user.press("To the end");
  await user.press("Add a lesson on this move");
  await user.reads("Lesson", "Before the komi.");
  await user.visit("Review");
  await user.sees("Problem sheet");
  await user.misses("The game as a whole");
  await user.visit("Problem sheet");
  await user.finds(".answers");
  assert.equal(await user.count(".figures figure"), 1);
  await user.visit("Back to the review");

  let release;
  const released = new Promise((resolve) => (release = resolve));
  await user.page.route("**/api/ask", async (route) => {
    if (route.request().postDataJSON().ask === "review") await released;
    await route.continue();
  });
  await user.visit("Review");
  await user.press("Review this game");
  await user.visit("Edit");
  await user.unfold("(a) Move 1");
  await user.fill("Advice for next time", "During the review.");
  release();
  await user.page.getByText("The review is still running.").waitFor({ state: "detached" });
  await user.misses("only its lessons are shown");
  await user.reads("Advice for next time", "During the review.");

  await user.press("Remove from here");
  await user.sees("One of your lessons is on another line");
  await user.reads("Lesson", "Before the komi.");
  await user.press("Undo");
  await user.sees("(b) Move 6");
});

test("a saved record opens as it was left, however often that is done", async (user) => {
  await editReview(user);
  await user.fill("Lesson", "Count your eyes [first].\n\nThen attack.");
  await user.fill("Better move", "H8");
  await user.fill("Comment", "My comment.");
  const saved = await user.download("Save SGF");
  assert.match(saved, /C\[Move 1: Black.s [^\]]*Count your eyes/);

  const reviews = [];
  user.page.on("request", (request) => request.postData()?.includes('"ask":"review"') && reviews.push(request));
  const before = user.page.url();
  await user.drop(["again.sgf", saved]);
  await user.page.waitForURL((url) => url.hash.includes("record=") && url.href !== before);
  await user.reads("Comment", "My comment.");
  await user.press("Forward");
  await user.reads("Comment", "");
  await user.visit("Review");
  await user.region("The game as a whole").waitFor();
  await user.visit("Edit");
  await user.unfold("(a) Move 1");
  await user.reads("Lesson", "Count your eyes [first].\n\nThen attack.");
  await user.reads("Better move", "H8");
  const again = await user.download("Save SGF");
  const count = (sgf, pattern) => sgf.split(pattern).length;
  for (const part of ["Count your eyes", "B[hb]", "My comment."])
    assert.equal(count(again, part), count(saved, part), part);
  assert.deepEqual([reviews, user.asked], [[], []]);
});

test("lessons that are only in a page are not saved, and a record that is replaced can be found again", async (user) => {
  await editReview(user);
  await user.fill("Lesson", "Only here.");
  await user.download("Download HTML");
  user.agrees = false;
  await Promise.all([user.page.waitForEvent("dialog"), user.drop(["other.sgf", "(;SZ[9]PB[Other])"])]);
  await user.reads("Lesson", "Only here.");
  user.agrees = true;
  await user.drop(["other.sgf", "(;SZ[9]PB[Other])"]);
  await user.sees("Other", user.page.locator(".players"));
  await user.visit("Tewari: start");
  await user.visit(/^Record: game/);
  await user.unfold("(a) Move 1");
  await user.reads("Lesson", "Only here.");
});

test("while the server is down, typing, undo and saving work, and it all goes on when it is back", async (user) => {
  let server = await serve("--visits", "8");
  try {
    await user.page.goto(server.url);
    await editReview(user);
    await user.click("H2");
    await user.stone("B H2");
    await server.stop();
    await user.press("Undo");
    await user.noStone("B H2");
    await user.fill("Comment", "Typed in the dark.");
    await user.fill("Lesson", "A lesson in the dark.");
    await user.unfold("About the game");
    await user.fill("White", "Bea");
    await user.fill("Komi", "2.5");
    await user.reads("Komi", "2.5");
    await user.sees("Bea", user.page.locator(".players"));
    await user.sees("No connection.");
    const saved = await user.download("Save SGF");
    for (const text of ["C[Typed in the dark.]", "A lesson in the dark.", "PW[Bea]", "KM[2.5]"])
      assert.ok(saved.includes(text), text);

    server = await serve("--visits", "8", "--port", new URL(server.url).port);
    await user.sees("komi 2.5");
    await user.lacks(".outage");
    await user.reload();
    await user.reads("Comment", "Typed in the dark.");
  } finally {
    await server.stop();
  }
});

test("what is typed just before a reload is kept, and so is what is typed while a move is on its way", async (user) => {
  await emptyBoard(user);
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await user.page.route("**/api/ask", (route) => released.then(() => route.continue()));
  await user.click("C3");
  await user.fill("Comment", "Meanwhile.");
  release();
  await user.stone("B C3");
  await user.unfold("About the game");
  await user.field("Title").pressSequentially("No blur");
  await user.reload();
  assert.match((await user.download("Save SGF")).replaceAll("\n", ""), /C\[Meanwhile.\]GN\[No blur\];B\[cg\]/);
});

test("an idle second tab overwrites nothing, and two tabs may have two records", async (user) => {
  await emptyBoard(user);
  await user.click("C3");
  await user.stone("B C3");
  const other = await user.newTab("edit");
  await user.fill("Comment", "From the first tab.");
  await other.press("To the start");
  await other.fill("Comment", "From the second.");
  await user.press("Back");
  await user.reads("Comment", "From the second.");

  await other.drop(["own.sgf", "(;SZ[9]C[Its own.])"]);
  await other.reads("Comment", "Its own.");
  await user.reload();
  assert.match(await user.download("Save SGF"), /From the second[^]*From the first tab/);
  await other.reload();
  await other.reads("Comment", "Its own.");
});

test("two tabs that change a record at the same moment each keep their own", async (user) => {
  await emptyBoard(user);
  const other = await user.newTab("edit");
  // It hears nothing of the first tab, as if both had typed within a millisecond.
  await other.page.addInitScript(() => {
    for (const type of ["storage", "focus"]) addEventListener(type, (event) => event.stopImmediatePropagation());
  });
  await other.reload();
  await user.fill("Comment", "First.");
  await other.page.waitForFunction(() => Object.values(localStorage).join().includes("First."));
  await other.fill("Comment", "Second.");
  await other.sees("this tab goes on with a copy");
  for (const [tab, text] of [
    [user, "First."],
    [other, "Second."],
  ]) {
    await tab.reload();
    await tab.reads("Comment", text);
  }
});

test("a second tab keeps the first one's progress in Learn", async (user) => {
  const other = await user.newTab("learn");
  await user.visit("Learn");
  await user.press("Begin");
  await user.click("D4");
  await user.sees("✓ Right");
  await other.press("Theme: auto");
  await other.press("On the edge");
  await other.click("A3");
  await other.sees("✓ Right");
  await (await user.newTab("learn")).sees("2 of 40 done");
});

test("a record that the browser has no room for says so, and can still be edited and saved", async (user) => {
  await user.drop(["big.sgf", `(;SZ[9]GC[${"x".repeat(5_400_000)}])`]);
  await user.sees("The browser has no room");
  await user.visit("Edit");
  await user.fill("Comment", "Still mine.");
  assert.ok((await user.download("Save SGF")).includes("Still mine."));
});
