// Getting about in Learn and Solve.

import assert from "node:assert/strict";
import { suite } from "./harness.js";

const test = suite("--visits", "24");

const THREE = "SZ[9]AW[ah:eh][ai][ei]AB[ag:fg][fh:fi]";
const BOOK = [1, 2, 3, 4]
  .map((number) => `(;${THREE}C[Number ${number}.](;B[ci];W[bi];B[di]C[RIGHT, says the book]))`)
  .join("");

async function step(user, title) {
  await user.visit("Learn");
  await user.press(title);
  await user.finds(".board");
}

async function openBook(user) {
  await user.visit("Solve");
  await user.choose(BOOK);
  await user.sees("Problem 1 of 4");
}

test("in Learn the wheel and the keys take back no half of a turn, and a hint comes at any move", async (user) => {
  await step(user, "The ladder");
  await user.click("E4");
  await user.sees("Go on: it is your move.");
  await user.wheel("A1", -1);
  await user.page.keyboard.press("ArrowLeft");
  await user.drawn();
  assert.equal(await user.count('[data-stone="W D3"]'), 1);
  await user.press("Hint");
  await user.finds('g:has(> [data-point="D2"]) .suggestion');
  await user.click("A7");
  await user.sees("Not yet");
  await user.press("Hint");
  await user.finds('g:has(> [data-point="D2"]) .suggestion');
  await user.stone("B E4");
});

test("White answers as a step's words say, and only stones that are off the board are called captured", async (user) => {
  await step(user, "Double atari");
  await user.click("D4");
  await user.stone("W C3");
  await user.sees("Go on");
  await user.click("E3");
  await user.sees("Solved: one of the chains is captured.");
  await step(user, "Run to a friend");
  for (const [move, reply] of [
    ["D4", "D3"],
    ["C4", "B4"],
  ]) {
    await user.click(move);
    await user.stone(`W ${reply}`);
    await user.sees("Go on");
  }
  await user.click("C3");
  await user.sees("Solved: the stones should get away.");
  await step(user, "Drive it to the edge");
  await user.click("E2");
  await user.sees("Solved: the stones cannot escape.");
});

test("a reload and Back keep the place in Learn", async (user) => {
  await step(user, "A chain");
  await user.press("Next");
  await user.sees("Now it is your stone");
  await user.reload();
  await user.sees("Now it is your stone");
  await user.page.goBack();
  await user.sees("Stones that touch along a line");
  await user.page.goBack();
  await user.sees("Learn Go");
});

test("in Solve the wheel gives no free move", async (user) => {
  await openBook(user);
  await user.press("The search");
  await user.click("B1");
  await user.stone("W C1");
  await user.wheel("C2", -1);
  assert.equal(await user.count('[data-stone="W C1"]'), 1);
});

test("a book outlasts a reload, has a way to any number, and keeps its opponent", async (user) => {
  await openBook(user);
  await user.press("The file's answers");
  await user.fill("Go to problem", "3");
  await user.sees("Number 3.");
  await user.press("Next problem");
  await user.sees("Number 4.");
  await user.reload();
  await user.sees("Problem 4 of 4");
  await user.page.goBack();
  await user.sees("Number 3.");
  assert.equal(await user.button("The file's answers").getAttribute("aria-pressed"), "true");
  await user.click("A9");
  await user.sees("The file's answer does not have that move.");
  await user.fill("Go to problem", "5");
  await user.sees("The problems have the numbers 1 to 4.");
});

test("the answer that is shown is the file's own", async (user) => {
  await user.visit("Solve");
  await user.choose(`(;${THREE}(;B[ci];W[di])(;B[bi]C[RIGHT, in this odd book]))`);
  await user.press("Show the answer");
  await user.sees("The file's answer is B1.", user.region("The answer"));
  await user.sees("in this odd book");
  await user.finds('g:has(> [data-point="B1"]) .suggestion');
  await user.sees("C1, and the group dies.", user.region("Tewari's own reading"));
});

test("stones that were set up are not replaced unasked, and can be undone after a reload", async (user) => {
  await user.visit("Solve");
  await user.fill("Board", "13 x 9");
  await user.press("Set up an empty board");
  await user.click("N9", "A1");
  await user.stone("B A1");
  user.agrees = false;
  await Promise.all([user.page.waitForEvent("dialog"), user.drop(["book.sgf", BOOK])]);
  await user.reload();
  await user.press("Undo");
  await user.noStone("B A1");
  await user.stone("B N9");
});
