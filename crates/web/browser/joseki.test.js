import assert from "node:assert/strict";
import { suite } from "./harness.js";

const test = suite();

test("the joseki book is walked by clicks and keys, and keeps its place in the address", async (user) => {
  await user.visit("Joseki");
  await user.sees("An empty corner");
  await user.click("Q16", "O17");
  await user.stone("W O17");
  await user.press("Play elsewhere");
  await user.sees("Move 3");
  await user.press(/^\w R14$/);
  await user.stone("W R14");
  await user.page.waitForURL(/#joseki\?moves=Q16\.O17\.pass\.R14$/);

  await user.reload();
  await user.page.getByRole("heading", { name: "Double approach" }).waitFor();
  await user.click("Q16");
  await user.sees("the point is occupied");
  await user.page.keyboard.press("ArrowLeft");
  await user.noStone("W R14");
  await user.click("T19");
  await user.sees("Move 4, T19, is not in the book.");
  assert.equal(await user.count("table"), 0);

  await user.unfold("Named sequences");
  await user.visit("Taisha");
  await user.stone("B Q14");
  await user.page.goBack();
  await user.stone("W T19");
});
